package settings

import (
	"time"

	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/yamlfile"
)

// Callers is how doors and servers treat a caller.
type Callers struct {
	Patience time.Duration // for the model, before the fact comes as written
	Idle     time.Duration
	Stall    time.Duration
	Rate     int              // questions a minute; 0 for no limit
	Charset  terminal.Charset // empty for the one usual on each kind of line
	Plain    bool             // no ANSI
}

func (c *Callers) read(section value) {
	section.Read(yamlfile.Fields{
		"patience":      func(v value) { c.Patience = v.Duration() },
		"idle_timeout":  func(v value) { c.Idle = v.Duration() },
		"write_timeout": func(v value) { c.Stall = v.Duration() },
		"rate":          func(v value) { c.Rate = v.Count() },
		"ansi":          func(v value) { c.Plain = !v.Bool() },
		"charset": func(v value) {
			var err error
			if c.Charset, err = terminal.ParseCharset(v.Text()); err != nil {
				v.Fail(err.Error())
			}
		},
	})
}

// Protocols are what a server can listen for.
var Protocols = []string{"telnet", "ssh", "rlogin", "http"}

// Serve is where a server listens.
type Serve struct {
	Addresses      map[string]string // by protocol
	MaxConnections int
	MaxPerAddress  int
}

func (s *Serve) read(section value) {
	fields := yamlfile.Fields{
		"max_connections": func(v value) { s.MaxConnections = v.Count() },
		"max_per_address": func(v value) { s.MaxPerAddress = v.Count() },
		"token":           func(v value) { v.Fail("a token does not belong in a file; set MASTER_HTTP_TOKEN") },
	}
	for _, protocol := range Protocols {
		fields[protocol] = func(v value) {
			if !v.Missing() {
				s.Addresses[protocol] = v.Text()
			}
		}
	}
	section.Read(fields)
}
