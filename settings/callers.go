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
	Charset  string        // cp437, utf-8 or ascii; empty for the one usual on each kind of line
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

// Protocols are what a server can listen for.
func Protocols() []string { return []string{"telnet", "ssh", "rlogin", "http"} }

// Serve is where a server listens.
type Serve struct {
	Addresses      map[string]string // by protocol
	MaxConnections int               // 4,096, or Off
	MaxPerAddress  int               // 16, or Off
}

func (s *Serve) read(section value) {
	s.Addresses = map[string]string{}
	fields := yamlfile.Fields{
		"max_connections": func(v value) { s.MaxConnections = countOrOff(v) },
		"max_per_address": func(v value) { s.MaxPerAddress = countOrOff(v) },
		"token":           func(v value) { v.Fail("a token does not belong in a file; set MASTER_HTTP_TOKEN") },
	}
	for _, protocol := range Protocols() {
		fields[protocol] = func(v value) {
			if !v.Missing() {
				s.Addresses[protocol] = v.Text()
			}
		}
	}
	section.Read(fields)
}
