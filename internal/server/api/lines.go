package api

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"

	"bbs.example/master/internal/files"
)

// ServeLines answers each line of input with one line. A request names its action in "do", which is ask by default.
// Whoever starts the process can read the board's files, and so is trusted.
func (s *Service) ServeLines(ctx context.Context, in io.Reader, out io.Writer, usual Who) error {
	client := Client{Via: "ask", Trust: Full, NamesConversations: true}
	return files.EachLine(in, out, MaxRequest+1, func(line []byte, out io.Writer) error {
		action, request, refused := split(line, usual)
		var response []byte
		if refused == nil {
			response, refused = s.Do(ctx, client, action, request)
		}
		if refused != nil {
			response = refused.JSON()
		}
		_, err := out.Write(response)
		return err
	})
}

// TooLarge is the refusal of a request past MaxRequest.
func TooLarge() *Refusal {
	return refusal(http.StatusRequestEntityTooLarge, "the request is larger than 16 KiB")
}

// split takes the action out of a line, and gives the rest the level and dialect of the command line if it has none.
func split(line []byte, usual Who) (action string, request []byte, refused *Refusal) {
	if len(line) > MaxRequest {
		return "", nil, TooLarge()
	}
	fields := map[string]json.RawMessage{}
	fields["level"], _ = json.Marshal(usual.Level) // a number and a text cannot fail
	fields["dialect"], _ = json.Marshal(usual.Dialect)
	err := json.Unmarshal(line, &fields)
	if err == nil && fields["do"] != nil {
		err = json.Unmarshal(fields["do"], &action)
	}
	if err != nil {
		return "", nil, refusal(http.StatusBadRequest, `the line is not JSON such as {"question": "..."}: `+err.Error())
	}
	delete(fields, "do")
	request, _ = json.Marshal(fields) // each value has been parsed
	return cmp.Or(action, "ask"), request, nil
}
