// Package live turns release feeds, calendars, catalogs and bulletins into facts, and keeps them fresh.
// It knows nothing of questions, and treats all that a source says as untrusted text.
package live

import (
	"context"
	"errors"
	"time"
)

// Source is where a feed's content comes from. A board written in Go can have its own.
type Source interface {
	// Fetch returns the whole content, or ErrUnchanged if it is still what it was at the given Tag, which may be empty.
	Fetch(ctx context.Context, tag string) (Content, error)
}

// ErrUnchanged is how a Source says that nothing is new.
var ErrUnchanged = errors.New("unchanged")

// RetryError is a failure after which the source asks not to be tried before a time.
type RetryError struct {
	At    time.Time
	Cause error
}

func (e *RetryError) Error() string { return e.Cause.Error() }

func (e *RetryError) Unwrap() error { return e.Cause }

// Content is what a source lists. Its texts need not be clean.
// A new field must be added to cleaned, to size, and to the joining of pages.
type Content struct {
	Titles  []Title   // for Releases and Catalog
	Events  []Event   // for Events, one for each occurrence
	Entries []Entry   // for Bulletins and Facts
	Written time.Time // when the source last changed, if it says
	Skipped []string  // why some items were left out
	Tag     string    // identifies this content to the next Fetch
}

// Title is a release, or an entry of a catalog. Only Name is required.
// Its texts are cut to the lengths in clean.go: a name to 80 characters, and a description to 200.
type Title struct {
	Name        string
	Version     string
	Platform    string
	Address     string
	Description string
	Released    time.Time
	Notes       string // of a release, as HTML, Markdown or plain text
}

// Event is one occurrence of something. An all-day event starts at midnight in the board's time zone.
type Event struct {
	Name       string
	Place      string
	Start, End time.Time // End may be zero
	AllDay     bool
}

// Feed is a source with its place on a board.
type Feed struct {
	Name       string // for reports. It also keys the stored copy, unless Key is set.
	Key        string
	Kind       Kind
	Source     Source
	Every      time.Duration // between refreshes; by default an hour, or for Facts a minute
	StaleAfter time.Duration // from this age its facts say as of when they hold; two days by default
	// ExpiresAfter is how long Facts are told once they were written. By default that is until their own end,
	// or for 15 minutes.
	ExpiresAfter time.Duration
	Level        int // the lowest access level that may see its facts
}
