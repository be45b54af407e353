package state

import (
	"os"
	"time"
)

// Mark notes that something has just happened, for other processes to see.
// A mark that cannot be made only costs them time.
func (d Dir) Mark(event string) { _ = d.Publish(event+".mark", nil) }

// Marked says when an event was last marked, or is zero.
func (d Dir) Marked(event string) time.Time {
	info, err := os.Stat(d.Path(event + ".mark"))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
