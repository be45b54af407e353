package live

import (
	"context"
	"net/url"
	"time"

	"bbs.example/master/facts"
)

// Kind says what a source lists.
type Kind string

// kind is all that the package knows of one Kind. A new one is a file with such a value, and a line in kinds.
type kind struct {
	name Kind
	// read turns a document, decoded to UTF-8, into content.
	read func(ctx context.Context, r reader, doc document) (page, error)
	// readRaw is set in its place by a kind that decodes and checks its documents itself.
	readRaw func(ctx context.Context, r reader, doc document) (page, error)
	// write makes the facts of all the listings of this kind that one level sees, apart from those of each title.
	// It begins a fact with w.summary, passes each text of a feed through the draft's cite,
	// and ends with w.caveat and w.add.
	write func(w *writer, listings []listing)
	// summary has the id, title and keys of the fact that sums the kind up.
	summary facts.Fact
	// unknown is that fact's text until a source has been read. It must say "not known yet".
	// A kind with no summary has none.
	unknown string

	// address, if set, turns the address that a sysop has pasted into the one to fetch.
	address func(pasted *url.URL)
	// among, if set, lets a source be a folder, and picks the files to read there.
	among func(names []string) []string
	// every is the time between refreshes, where that is not the usual hour.
	every time.Duration
	// newestFirst lets a paged source be cut short, as its later pages have only what is old.
	newestFirst bool
	// readAgainAfter, if set, has even an unchanged source read again, as what it gives depends on the date.
	readAgainAfter time.Duration
}

func kinds() []kind {
	return []kind{
		releasesKind(),
		eventsKind(),
		catalogKind(),
		bulletinsKind(),
		factsKind(),
	}
}

// Kinds lists the kinds of source.
func Kinds() (names []Kind) {
	for _, k := range kinds() {
		names = append(names, k.name)
	}
	return names
}

// kindOf is the zero kind for a name that is none.
func kindOf(name Kind) kind {
	for _, k := range kinds() {
		if k.name == name {
			return k
		}
	}
	return kind{}
}
