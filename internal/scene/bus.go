package scene

import (
	"time"
)

// The channels of a bus, one for each type of message.
const (
	Dialog     = "dialog"
	Control    = "control"
	Directions = "stage_directions"
	Meta       = "meta"
)

// Commands on Control. A reset calls the roll, and a resume cues one actor.
const (
	start  = "start"
	resume = "resume"
	reset  = "reset"
	end    = "end"
)

// Types of message on Meta: a sign of life, a turn that gave no fit line, and one that the model failed.
const (
	system     = "system"
	commentary = "commentary"
	failure    = "error"
)

// Message is any of the four types. Each uses the fields under its channel's name.
type Message struct {
	Channel   string `json:"-"`
	Run       string `json:"run"`
	Sender    string `json:"sender"` // one actor or director, as two may be started for one part
	Scene     string `json:"scene"`
	Timestamp int64  `json:"timestamp"`
	Turn      int    `json:"turn,omitempty"`

	// Dialog
	From       string `json:"from,omitempty"`
	Content    string `json:"content,omitempty"` // also in Meta
	Addressing string `json:"addressing,omitempty"`
	Emotion    string `json:"emotion,omitempty"`
	Ends       bool   `json:"ends,omitempty"` // the speaker takes the scene to be over

	// Control
	Command    string `json:"command,omitempty"`
	Parameters Cue    `json:"parameters,omitzero"`

	// Directions
	Character string `json:"character,omitempty"`
	Action    string `json:"action,omitempty"`
	Beat      string `json:"beat,omitempty"`

	// Meta
	MessageType   string  `json:"message_type,omitempty"`
	Source        string  `json:"source,omitempty"` // a character, or empty for the director
	Talkativeness float64 `json:"talkativeness,omitempty"`
}

// Cue gives one actor the turn, with all that has happened as far as they know.
type Cue struct {
	Actor    string   `json:"actor"`
	Before   []string `json:"before,omitempty"` // the earlier scenes, in brief
	Ending   string   `json:"ending,omitempty"` // of the whole story
	Heard    []string `json:"heard,omitempty"`
	Present  []string `json:"present,omitempty"`
	Beat     string   `json:"beat,omitempty"`
	Event    string   `json:"event,omitempty"` // the part of the beat that is due
	Entering bool     `json:"entering,omitempty"`
	Leaving  bool     `json:"leaving,omitempty"`
	Closing  bool     `json:"closing,omitempty"`
}

// Bus is one member's connection to a run. Members hear all that is published after they join, in order,
// or else get an error. It is used from one goroutine.
type Bus interface {
	Publish(message Message) error
	Messages() <-chan Message
	// Lead takes or keeps the director's chair for a sender, and reports whether they have it. It lapses after Silence.
	Lead(sender string) (bool, error)
	Close() error
}

const pulse = time.Second

// mostMissed is how many pulses a member may miss before it counts as gone. Pulses are counted, not timed,
// so that a process that was suspended does not blame the others.
const mostMissed = 4

// Silence is how long those pulses take.
const Silence = mostMissed * pulse

// member stamps what one actor or director publishes.
type member struct {
	bus    Bus
	id     string
	number string // the scene's
}

func (m member) send(message Message) error {
	message.Sender = m.id
	message.Scene = m.number
	message.Timestamp = time.Now().Unix()
	return m.bus.Publish(message)
}
