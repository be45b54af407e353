package llm

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// eventFilter stands between a server's event stream and the client libraries, which lose errors that follow a ping,
// take a cut stream for a whole one or read a line of any length. It passes on only data that holds no error.
type eventFilter struct {
	io.Closer
	lines     *bufio.Scanner
	printable func(string) string
	named     bool   // events are passed on with their names
	event     string // the last name
	pending   []byte
	done      bool // the server sent [DONE]
}

func newEventFilter(body io.ReadCloser, printable func(string) string) *eventFilter {
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, 2*maxReply)
	return &eventFilter{Closer: body, lines: lines, printable: printable}
}

func (f *eventFilter) Read(p []byte) (int, error) {
	if len(f.pending) == 0 {
		data, err := f.next()
		if err != nil {
			return 0, err
		}
		f.done = string(data) == "[DONE]"
		f.pending = f.frame(data)
	}
	n := copy(p, f.pending)
	f.pending = f.pending[n:]
	return n, nil
}

func (f *eventFilter) frame(data []byte) []byte {
	if f.named {
		return fmt.Appendf(nil, "event: %s\ndata: %s\n\n", f.event, data)
	}
	return fmt.Appendf(nil, "data: %s\n", data)
}

func (f *eventFilter) next() ([]byte, error) {
	failing := false
	for f.lines.Scan() {
		field, value, _ := bytes.Cut(bytes.TrimPrefix(f.lines.Bytes(), []byte("\ufeff")), []byte(":"))
		value = bytes.TrimSpace(value)
		switch name := string(field); {
		case name == "event":
			f.event, failing = string(value), string(value) == "error"
		case name != "data" && name != "error", len(value) == 0:
		case errorMessage(value) != "":
			var body struct {
				Error struct {
					Type string `json:"type"`
				} `json:"error"`
			}
			_ = json.Unmarshal(value, &body) // not every server's errors have a type
			return nil, failedInStream(body.Error.Type, f.printable(errorMessage(value)))
		case failing || name == "error":
			return nil, failedInStream("", f.printable(string(value)))
		default:
			return value, nil
		}
	}
	switch err := f.lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, errTooLong
	case err != nil:
		return nil, err
	}
	return nil, io.EOF
}

// errorMessage reads the shapes in which servers report an error, and is empty for any other JSON.
func errorMessage(data []byte) string {
	var body struct {
		Error   json.RawMessage `json:"error"`
		Object  string          `json:"object"`
		Message string          `json:"message"`
	}
	var inner struct {
		Message string `json:"message"`
	}
	switch {
	case json.Unmarshal(data, &body) != nil:
		return ""
	case body.Object == "error":
		return body.Message + " "
	case len(body.Error) == 0 || string(body.Error) == "null":
		return ""
	case json.Unmarshal(body.Error, &inner) == nil && inner.Message != "",
		json.Unmarshal(body.Error, &inner.Message) == nil && inner.Message != "":
		return inner.Message
	}
	return string(body.Error)
}
