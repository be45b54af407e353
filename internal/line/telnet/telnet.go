// Package telnet takes telnet's commands out of a caller's bytes.
package telnet

import "io"

// Codes from RFCs 854, 857, 858, 1073 and 1091.
const (
	iac, do, wont, will      = 255, 253, 252, 251
	subBegin, subEnd         = 250, 240
	echo, suppressGoAhead    = 1, 3
	terminalType, windowSize = 24, 31
	is, send                 = 0, 1
)

// Greeting is what a server sends first: it echoes, wants each key at once, and asks for the window's size
// and the terminal's name. Any request of the client's own stays off by being ignored.
var Greeting = string([]byte{iac, will, echo, iac, will, suppressGoAhead, iac, do, windowSize, iac, do, terminalType})

const maxSub = 42 // a terminal's name has at most 40 characters

type state uint8

const (
	inData state = iota
	afterIAC
	beforeOption
	inSub
	inSubAfterIAC
)

// Reader yields a telnet stream's data bytes. Commands may be split across reads.
type Reader struct {
	Source io.Reader
	// OnSize, if set, is told each window size that the client reports.
	OnSize func(columns, rows int)

	state state
	verb  byte
	sub   []byte // the start of a subnegotiation

	willName, named bool
	name            string
}

// AwaitTerminal reads until the client has named its terminal, refused to, or typed something, which it returns.
func (r *Reader) AwaitTerminal(client io.Writer) (name string, typed []byte, err error) {
	buffer := make([]byte, 128)
	for asked := false; !r.named && len(typed) == 0 && err == nil; {
		var n int
		n, err = r.Source.Read(buffer)
		typed = r.filter(buffer[:n])
		if r.willName && !asked && err == nil {
			asked = true
			_, err = client.Write([]byte{iac, subBegin, terminalType, send, iac, subEnd})
		}
	}
	return r.name, typed, err
}

// filter moves the data bytes to the front of p, and returns them.
func (r *Reader) filter(p []byte) []byte {
	kept := p[:0]
	for _, b := range p {
		if r.isData(b) {
			kept = append(kept, b)
		}
	}
	return kept
}

func (r *Reader) Read(p []byte) (int, error) {
	for {
		n, err := r.Source.Read(p)
		if kept := len(r.filter(p[:n])); kept > 0 || n == 0 || err != nil {
			return kept, err
		}
	}
}

func (r *Reader) isData(b byte) bool {
	was := r.state
	r.state = inData
	switch {
	case was == inData && b == iac:
		r.state = afterIAC
	case was == inData, was == afterIAC && b == iac:
		return true
	case was == afterIAC && b >= will:
		r.state, r.verb = beforeOption, b
	case was == beforeOption && b == terminalType:
		r.willName, r.named = r.verb == will, r.named || r.verb == wont
	case was == afterIAC && b == subBegin:
		r.state, r.sub = inSub, r.sub[:0]
	case was == inSub && b == iac:
		r.state = inSubAfterIAC
	case was == inSubAfterIAC && b == subEnd:
		r.endSub()
	case was == inSub, was == inSubAfterIAC:
		r.state = inSub
		if len(r.sub) < maxSub {
			r.sub = append(r.sub, b)
		}
	}
	return false
}

func (r *Reader) endSub() {
	switch {
	case len(r.sub) == 5 && r.sub[0] == windowSize && r.OnSize != nil:
		r.OnSize(int(r.sub[1])<<8|int(r.sub[2]), int(r.sub[3])<<8|int(r.sub[4]))
	case len(r.sub) >= 2 && r.sub[0] == terminalType && r.sub[1] == is:
		r.name, r.named = string(r.sub[2:]), true
	}
}
