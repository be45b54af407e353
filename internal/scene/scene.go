// Package scene has several characters play a scene: a director cues one actor at a time over a bus.
// It knows neither what carries the bus nor whether the actors share its process.
package scene

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"bbs.example/master/internal/text/words"
)

// Scene is what is to be played.
type Scene struct {
	Number, Name, Week, Location string
	Context, Tone                string
	Project                      string // its title
	Cast                         []string
	Objectives                   map[string]string // by slug; "" holds those of the whole cast
	Beats                        []Beat
	KeyMoments                   []string
	Status                       []Note   // of relationships, by names such as Ann_Bob
	Warnings                     []string // about its file
}

// Beat is a part of a scene.
type Beat struct{ Name, Duration, Description string }

// Note is a text about someone.
type Note struct{ About, Text string }

// Character is a part.
type Character struct {
	Name, Age, Role                     string
	Personality, Voice, Background, Arc string
	Goals                               []string
	Relationships                       []Note
	Talkativeness                       float64  // 1 is usual; 0 speaks only when addressed
	Warnings                            []string // about its file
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

// Billing is the name under which the scene lists a character, or "".
func (s *Scene) Billing(name string) string {
	slug := Slug(name)
	if at := slices.IndexFunc(s.Cast, func(cast string) bool { return Slug(cast) == slug }); at >= 0 {
		return s.Cast[at]
	}
	return ""
}

// named is the one of the names that a line mentions best, other than the speaker's, or "".
func named(line, speaker string, names []string) string {
	said := words.Bits(line)
	best := ""
	bestFit := 0
	for _, name := range names {
		fit := words.Mentions(said, name)
		if first, _, _ := strings.Cut(name, " "); strings.Contains(line, first) { // people go by their first names
			fit = max(fit, words.Mentions(said, first))
		}
		if name != speaker && fit > bestFit {
			best, bestFit = name, fit
		}
	}
	return best
}
