// Package settings is what a sysop can set in board.yml, and a program in its place.
package settings

import (
	"fmt"
	"io/fs"
	"runtime"
	"time"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/live"
	"bbs.example/master/llm"
)

// Board is all the settings of a board. Each that is zero stands for its default.
type Board struct {
	Name          string
	Sysop         string // their name or handle
	Character     string // who answers doors and servers, if not the help character
	Zone          *time.Location
	Meaning       string // the meaning model's folder
	Synonyms      [][]string
	Model         llm.Settings
	FreePhrasing  bool // the model may reword the facts
	Cold          bool // the model is not warmed at start-up
	Unprepared    bool // phrasings are not made in idle time
	Live          []live.Spec
	Callers       Callers
	Serve         Serve
	OnNote        []string // a program and its arguments, run for each note
	RetentionDays int      // 90, or Off to keep no records
}

// Load reads the settings of the board in dir. The file is optional; with an error come the defaults.
func Load(fsys fs.FS, dir string) (Board, error) {
	var board Board
	name, err := yamlfile.Find(fsys, dir, "board")
	if name == "" {
		return board.WithDefaults(), err
	}
	file, err := yamlfile.Read(fsys, name)
	if err != nil {
		return board.WithDefaults(), err
	}
	file.Root().Read(yamlfile.Fields{
		"name":           func(v value) { board.Name = v.Text() },
		"sysop":          func(v value) { board.Sysop = v.Text() },
		"character":      func(v value) { board.Character = v.Text() },
		"meaning":        func(v value) { board.Meaning = v.Text() },
		"timezone":       board.readZone,
		"synonyms":       board.readSynonyms,
		"model":          board.readModel,
		"live":           board.readLive,
		"callers":        board.Callers.read,
		"serve":          board.Serve.read,
		"on_note":        board.readOnNote,
		"retention_days": func(v value) { board.RetentionDays = countOrOff(v) },
	})
	if err := file.Err(); err != nil {
		return Board{}.WithDefaults(), err
	}
	return board.WithDefaults(), nil
}

type value = yamlfile.Value

func (b *Board) readZone(v value) {
	if v.Text() == "" {
		return
	}
	zone, err := time.LoadLocation(v.Text())
	if err != nil {
		v.Fail(fmt.Sprintf("unknown time zone %q; use a name such as Europe/Budapest or America/Chicago", v.Text()))
		return
	}
	b.Zone = zone
}

// readOnNote takes a list as it is, and gives one line to the system's shell.
func (b *Board) readOnNote(v value) {
	switch {
	case v.IsList():
		b.OnNote = nil
		for word := range v.Items() {
			b.OnNote = append(b.OnNote, word.Raw())
		}
	case v.Text() == "":
	case runtime.GOOS == "windows":
		b.OnNote = []string{"cmd", "/C", v.Raw()}
	default:
		b.OnNote = []string{"/bin/sh", "-c", v.Raw()}
	}
}

func (b *Board) readSynonyms(groups value) {
	for group := range groups.Items() {
		members := group.Terms()
		if len(members) < 2 {
			group.Fail("a group of synonyms needs two or more, as in - [dungeon, rpg]")
		}
		b.Synonyms = append(b.Synonyms, members)
	}
}
