package telnet

// Codes from RFCs 854, 856, 857, 858, 1073 and 1091.
const (
	iac, dont, do, wont, will     = 255, 254, 253, 252, 251
	subBegin, subEnd              = 250, 240
	binary, echo, suppressGoAhead = 0, 1, 3
	terminalType, windowSize      = 24, 31
	is, send                      = 0, 1
)

// Greeting is what a server sends first: it echoes, wants each key at once and all eight bits each way,
// and asks for the window's size and the terminal's name.
var Greeting = string([]byte{
	iac, will, echo, iac, will, suppressGoAhead, iac, will, binary, iac, do, binary,
	iac, do, windowSize, iac, do, terminalType,
})

// optionState is as in RFC 1143, for a side that never asks to turn an option off.
type optionState uint8

const (
	unsupported optionState = iota
	off
	wanted
	on
)

// side is the options of one end of a line, with the words by which we agree to and refuse them.
type side struct {
	states  [windowSize + 1]optionState
	yes, no byte
}

// sidesAfterGreeting are ours and the client's.
func sidesAfterGreeting() (ours, theirs side) {
	ours, theirs = side{yes: will, no: wont}, side{yes: do, no: dont}
	for _, option := range []byte{echo, suppressGoAhead, binary} {
		ours.states[option] = wanted
	}
	for _, option := range []byte{binary, windowSize, terminalType} {
		theirs.states[option] = wanted
	}
	theirs.states[suppressGoAhead] = off
	return ours, theirs
}

// answer takes the client's word on an option. It answers only a request for a change, so that no loop can start.
func (s *side) answer(option byte, isOn bool) (reply []byte) {
	was := unsupported
	if int(option) < len(s.states) {
		was = s.states[option]
	}
	switch {
	case was == unsupported && isOn, was == on && !isOn:
		reply = []byte{iac, s.no, option}
	case was == off && isOn:
		reply = []byte{iac, s.yes, option}
	}
	if was != unsupported && isOn {
		s.states[option] = on
	} else if was != unsupported {
		s.states[option] = off
	}
	return reply
}
