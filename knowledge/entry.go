package knowledge

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// maxFactLength is the longest fact, in characters. Two must fit a small model's context.
const maxFactLength = 4000

// entryReader reads one entry after another with one table of fields.
type entryReader struct {
	fact   facts.Fact
	fields yamlfile.Fields
}

func newEntryReader(zone *time.Location) *entryReader {
	r := &entryReader{}
	r.fields = yamlfile.Fields{
		"fact":      r.readText,
		"unknown":   r.readUnknown,
		"continues": func(v yamlfile.Value) { r.fact.Continues = v.Bool() },
		"keys":      func(v yamlfile.Value) { r.fact.Keys = v.Terms() },
		"questions": func(v yamlfile.Value) { r.fact.Questions = v.Texts() },
		"anchors":   func(v yamlfile.Value) { r.fact.Anchors = v.Texts() },
		"id":        func(v yamlfile.Value) { r.fact.ID = v.Text() },
		"title":     func(v yamlfile.Value) { r.fact.Title = text.Line(v.Prose()) },
		"group":     func(v yamlfile.Value) { r.fact.Group = text.Line(v.Prose()) },
		"level":     func(v yamlfile.Value) { r.fact.Level = v.Count() },
		"until":     func(v yamlfile.Value) { r.fact.Until = v.End(zone) },
	}
	return r
}

const factAndUnknown = "an entry has either fact or unknown; if you know the answer, delete its unknown line"

func (r *entryReader) readText(v yamlfile.Value) {
	if v.Missing() {
		return
	}
	if r.fact.Unknown {
		v.Fail(factAndUnknown)
	}
	r.fact.Text = text.Line(v.Prose())
}

func (r *entryReader) readUnknown(v yamlfile.Value) {
	if r.fact.Text != "" && !v.Missing() {
		v.Fail(factAndUnknown)
	}
	r.readText(v)
	r.fact.Unknown = !v.Missing()
}

func (r *entryReader) read(entry yamlfile.Value) facts.Fact {
	r.fact = facts.Fact{Source: entry.Source()}
	if !entry.IsMap() {
		entry.Fail(`expected an entry such as - fact: 'G logs you off.'`)
		return r.fact
	}
	if !entry.Read(r.fields) {
		return r.fact
	}
	switch length := utf8.RuneCountInString(r.fact.Text); {
	case length == 0 || r.fact.Text == "~":
		entry.Fail("this entry has no fact; if its text starts with #, put it in single quotes")
	case length > maxFactLength:
		entry.Fail(fmt.Sprintf("this fact has %d characters, and the limit is %d; split it", length, maxFactLength))
	}
	for _, anchor := range r.fact.Anchors {
		if !strings.Contains(strings.ToLower(r.fact.Text), strings.ToLower(anchor)) {
			entry.Fail(fmt.Sprintf("the anchor %q is not in the fact's text", anchor))
		}
	}
	return r.fact
}
