// Package facts defines a board's facts and reads their anchors: the paths, keys, addresses and values
// that a rewording must not change. It knows nothing of where facts come from or how they are chosen.
package facts

import "time"

// Fact is one thing that the help character may say. Only Text is required.
type Fact struct {
	ID        string
	Title     string // its name in a list of topics
	Group     string // the part of that list that it is in; by default its words choose one
	Text      string
	Keys      []string  // words and phrases that call for it
	Questions []string  // examples of how callers ask
	Anchors   []string  // parts of Text that count as directions, besides those that Read finds
	Level     int       // the lowest access level that may see it
	Until     time.Time // when it stops being true; zero for never
	Source    Source

	// Continues says that it goes on from the fact before it, and is told when a caller asks for more.
	Continues bool
	// Unknown marks a subject that has no answer here. Text says so, and no other fact is told in its place.
	Unknown bool
	// Pack marks a ready-made fact. It is told only if the board has none of its own on the subject.
	Pack bool
	// General marks a pack's fact on boards in general, which is no answer to what this one has or allows.
	General bool

	// KeysOnly has the fact found only by a whole key: "new" alone must not summon "what is new".
	KeysOnly bool
	// Verbatim keeps the fact from any model.
	Verbatim bool
	// Live marks a fact that is made from a live source, and not written by the sysop.
	Live bool
	// Lasting marks a live fact that seldom changes, and is searched just as the sysop's are.
	Lasting bool
	// Item marks one of the many entries of a feed or catalog, which lists of topics leave out.
	Item bool
}

// Holds reports whether a caller of the given level may be told the fact at that moment.
func (f *Fact) Holds(level int, now time.Time) bool {
	return f.Level <= level && (f.Until.IsZero() || now.Before(f.Until))
}
