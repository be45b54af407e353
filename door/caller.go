package door

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Caller is who calls. The zero value is a guest of level 0.
type Caller struct {
	ID     string // the board's own, which outlasts a change of handle
	Handle string
	Level  int
	// Until is when their time runs out, if it does. Talk sets it from the Call.
	Until time.Time
	// Unproven says that the handle is only the caller's own word. It then greets them, and is not recorded.
	Unproven bool
	// NeedsTicket says that the handle is good enough for the records, and not for showing the replies to its notes.
	NeedsTicket bool
	// Via names the kind of line in the records. It is "door" by default.
	Via string
	// Key is what the rate limit knows the caller by, such as an address. It is their ID and handle by default.
	Key string
}

// Identity is what is recorded of a caller. Both fields are empty for a guest.
type Identity struct {
	ID     string
	Handle string
}

// Cleaned is the identity as it is recorded: on one line, with single spaces, and cut to 40 characters.
func (i Identity) Cleaned() Identity {
	const longest = 40
	return Identity{text.Limit(i.ID, longest), text.Limit(i.Handle, longest)}
}

func (c Caller) identity() Identity {
	if c.Unproven {
		return Identity{}
	}
	return Identity{c.ID, c.Handle}.Cleaned()
}

// sharedHandles are words in the names of accounts that boards let anybody use.
var sharedHandles = words.NewSet("guest guests visitor anonymous anon newuser demo public")

// hasOwnAccount reports whether the next call under this identity will be the same person's.
func (c Caller) hasOwnAccount() bool {
	isShared := func(word string) bool { return sharedHandles[strings.TrimRight(word, "0123456789")] }
	return c.identity() != (Identity{}) && !c.NeedsTicket && !slices.ContainsFunc(words.Bits(c.Handle), isShared)
}

func (c Caller) completed() Caller {
	given := Identity{c.ID, c.Handle}.Cleaned()
	c.ID, c.Handle = given.ID, given.Handle
	c.Via = cmp.Or(c.Via, "door")
	if c.Key == "" && given == (Identity{}) {
		c.Key = rand.Text()
	}
	c.Key = cmp.Or(c.Key, c.ID+" "+c.Handle)
	return c
}
