package settings

import (
	"time"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/line/terminal"
)

// Callers is how doors and servers treat a caller.
type Callers struct {
	Patience time.Duration // 5 s for the model, before the fact comes as written; or Off
	Idle     time.Duration // 5 min of silence ends a call
	Stall    time.Duration // 30 s of a line that takes no output ends it too
	Rate     int           // 30 questions a minute, or Off
	Charset  string        // as door.Charset names it; empty for the one usual on each kind of line
	Plain    bool          // no ANSI
}

func (c *Callers) read(section value) {
	section.Read(yamlfile.Fields{
		"patience":      func(v value) { c.Patience = v.Duration() },
		"idle_timeout":  func(v value) { c.Idle = v.Duration() },
		"write_timeout": func(v value) { c.Stall = v.Duration() },
		"rate":          func(v value) { c.Rate = countOrOff(v) },
		"ansi":          func(v value) { c.Plain = !v.Bool() },
		"charset": func(v value) {
			charset, err := terminal.ParseCharset(v.Text())
			c.Charset = string(charset)
			if err != nil {
				v.Fail(err.Error())
			}
		},
	})
}
