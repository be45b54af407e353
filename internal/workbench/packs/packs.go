// Package packs makes the ready-made facts that a new board begins with, and holds them against its real menus.
package packs

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"bbs.example/master/data"
	"bbs.example/master/facts"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/internal/workbench/merge"
	"bbs.example/master/knowledge"
	"bbs.example/master/retrieve"
)

// Board is what is known of the board that packs are made for. Any of it may be left out.
type Board struct {
	Software    string
	Name, Sysop string
	Menus       *menus.Tree
}

const subjectsFile = "subjects.yml"

// software lists the board programs that have a pack.
func software() []string { return []string{menus.Enigma, menus.Synchronet, menus.WWIV} }

// idPrefix is that of the ids that packs' facts are given when they have none.
const idPrefix = "pack:"

const generalHeading = `What is true on every board. Edit or delete any fact here, or the whole file.
A fact of your own on the same subject is told in its place.`

const boardHeading = `What callers do on %s.
Edit or delete any entry. A fact of your own on the same subject is told in its place.
An entry with "unknown" is a subject that only you can answer: callers are told that it is not known.
To answer it, change "unknown" to "fact" and write your own words.`

func generalPack() merge.Draft {
	general := merge.Draft{Source: "general", Heading: generalHeading}
	for _, fact := range builtIn("general.yml") {
		general.Entries = append(general.Entries, document.Entry{Fact: fact, Place: fact.Title})
	}
	return general
}

func boardPack(board Board) merge.Draft {
	stock := stockOf(board.Software)
	own := merge.Draft{Source: "board", Heading: fmt.Sprintf(boardHeading, stock.describe(board.Menus))}
	var unknown []document.Entry
	for _, subject := range builtIn(subjectsFile) {
		entry := document.Entry{Fact: subject, Place: subject.ID}
		entry.ID = idPrefix + subject.ID
		if said := board.tell(subject.ID, stock); said != "" {
			entry.Text, entry.Unknown = said, false
			own.Entries = append(own.Entries, entry)
			continue
		}
		if slices.Contains(stock.Lacks, subject.ID) {
			entry.Text = "The stock " + stock.Name +
				" menus have no command for that, and I have not been told of one here."
		}
		unknown = append(unknown, entry)
	}
	own.Entries = append(own.Entries, unknown...)
	return own
}

// tell is empty for a subject that is not known.
func (b Board) tell(subject string, stock stockBoard) string {
	switch {
	case subject == "board-name" && b.Name != "":
		return "This board is " + strings.TrimSuffix(b.Name, ".") + "."
	case subject == "sysop-name" && b.Sysop != "":
		return "The sysop of this board is " + strings.TrimSuffix(b.Sysop, ".") + "."
	}
	return stock.render(stock.Facts[subject], b.Menus)
}

func builtIn(name string) []facts.Fact {
	content, _ := fs.ReadFile(data.Packs(), name) // a test reads every pack
	all, _ := knowledge.Parse(name, content, time.UTC)
	return all
}

// stockOf is zero for a program that has no pack.
func stockOf(software string) (stock stockBoard) {
	content, _ := fs.ReadFile(data.Packs(), software+".yml")
	_ = yaml.Unmarshal(content, &stock) // a test reads every pack
	return stock
}

// Passages lists what the meaning model reads of the packs as they first are, so that this can be done ahead.
func Passages() (texts []string) {
	general := generalPack().Entries
	for _, name := range append(software(), "") {
		var all []facts.Fact
		for _, entry := range slices.Concat(general, boardPack(Board{Software: name}).Entries) {
			all = append(all, entry.Fact)
			texts = append(texts, entry.Keys...) // any may be asked to measure the bar
		}
		texts = append(texts, retrieve.Passages(all)...)
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
