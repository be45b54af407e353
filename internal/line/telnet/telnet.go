// Package telnet takes telnet's commands out of a caller's bytes, and answers them as a server.
package telnet

import "io"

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

	client       io.Writer // nil unless we are the server
	ours, theirs side
	replies      []byte // still to be sent
	isNamed      bool
	name         string
}

// Greet opens a call as the server. A Reader that is made in any other way answers nothing, as a door must not.
func Greet(client io.ReadWriter, onSize func(columns, rows int)) (*Reader, error) {
	r := &Reader{Source: client, OnSize: onSize, client: client}
	r.ours, r.theirs = sidesAfterGreeting()
	_, err := io.WriteString(client, Greeting)
	return r, err
}

// Name is that of the client's terminal, or empty.
func (r *Reader) Name() string { return r.name }

// WillName reports whether the client has agreed to name its terminal.
func (r *Reader) WillName() bool { return r.theirs.states[terminalType] == on }

// HasAnswered reports whether the client has named its terminal, or refused to.
func (r *Reader) HasAnswered() bool { return r.isNamed || r.theirs.states[terminalType] == off }

// Await reads until something is done, or the client has typed something, which it returns.
func (r *Reader) Await(isDone func() bool) (typed []byte, err error) {
	buffer := make([]byte, 128)
	for !isDone() && len(typed) == 0 && err == nil {
		typed, err = r.readOnce(buffer)
	}
	return typed, err
}

func (r *Reader) readOnce(p []byte) (data []byte, err error) {
	n, err := r.Source.Read(p)
	data = r.filter(p[:n])
	if len(r.replies) > 0 && err == nil {
		_, err = r.client.Write(r.replies)
	}
	r.replies = nil
	return data, err
}

func (r *Reader) negotiate(option byte) {
	if r.client == nil {
		return
	}
	asksName := r.verb == will && option == terminalType && !r.WillName()
	if r.verb == do || r.verb == dont {
		r.replies = append(r.replies, r.ours.answer(option, r.verb == do)...)
	} else {
		r.replies = append(r.replies, r.theirs.answer(option, r.verb == will)...)
	}
	if asksName {
		r.replies = append(r.replies, iac, subBegin, terminalType, send, iac, subEnd)
	}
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
		if data, err := r.readOnce(p); len(data) > 0 || len(p) == 0 || err != nil {
			return len(data), err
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
	case was == beforeOption:
		r.negotiate(b)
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
		r.name, r.isNamed = string(r.sub[2:]), true
	}
}
