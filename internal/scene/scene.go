// Package scene has several characters play a scene: a director cues one actor at a time over a bus.
// It knows neither what carries the bus nor whether the actors share its process.
package scene

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"

	"bbs.example/master/internal/text/words"
)

// Scene is what is to be played.
type Scene struct {
	File                         string
	Number, Name, Week, Location string
	Context                      string
	Details                      []Note // the rest of what all its actors are told
	Project                      *Project
	Cast                         []string
	Aliases                      map[string][]string // by the name in Cast
	Objectives                   map[string]string   // by slug; "" holds those of the whole cast
	Beats                        []Beat
	Status                       []Note   // of relationships, by names such as Ann_Bob
	Warnings                     []string // about its file
}

// Beat is a part of a scene. Those who enter do so at its start, and those who exit at its end.
type Beat struct {
	Name, Duration, Description string
	Enter, Exit                 []string
}

// Note is a text about someone or something.
type Note struct{ About, Text string }

// Character is a part.
type Character struct {
	File, Name    string
	Aliases       []string
	Details       []Note // all that its actor is told of it
	Relationships []Note
	Talkativeness float64  // 1 is usual; 0 speaks only when addressed
	Warnings      []string // about its file
}

// Slug is a name as it stands in a file's name.
func Slug(name string) string { return strings.Join(words.Bits(name), "_") }

// RunName is the same for everyone who has this scene's file, so that actors started by hand find each other.
func (s *Scene) RunName() string {
	return fmt.Sprintf(
		"%s-%08x", cmp.Or(Slug(s.Name), "scene"),
		crc32.ChecksumIEEE(fmt.Append(nil, s.Number, s.Name, s.Cast, s.Context)),
	)
}
