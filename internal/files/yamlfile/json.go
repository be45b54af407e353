package yamlfile

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// numeric are the options that every model server wants as numbers.
var numeric = words.NewSet(
	"max_tokens max_completion_tokens temperature top_p top_k min_p seed presence_penalty frequency_penalty " +
		"repeat_penalty",
)

// Options converts a map for a model server. As in Ruby, an unquoted no or off is false; keys are always strings.
func (v Value) Options() map[string]json.RawMessage {
	options := map[string]json.RawMessage{}
	for key, value := range v.Pairs() {
		name := key.Text()
		if known := keyName(name); numeric[known] || known == "stop" { // any other name is the server's own, as typed
			name = known
		}
		options[name] = value.json()
		if numeric[name] && !value.isNull() {
			options[name] = number(strings.Replace(value.Text(), "0,", "0.", 1))
			if options[name] == nil || strings.Index(value.Text(), ",") > 1 {
				value.Fail(fmt.Sprintf("expected a number, not %q", value.Text()))
			}
		}
	}
	return options
}

func (v Value) json() json.RawMessage {
	switch {
	case v.IsMap():
		object := map[string]json.RawMessage{}
		for key, value := range v.Pairs() {
			object[key.Raw()] = value.json()
		}
		return marshal(object)
	case v.IsList():
		list := []json.RawMessage{}
		for item := range v.Items() {
			list = append(list, item.json())
		}
		return marshal(list)
	case v.node.Style&^yaml.TaggedStyle != 0:
		return marshal(v.node.Value)
	case v.isNull():
		return json.RawMessage("null")
	}
	if value, ok := boolean(v.node.Value); ok {
		return json.RawMessage(strconv.FormatBool(value))
	}
	if value := number(v.node.Value); value != nil {
		return value
	}
	return marshal(v.node.Value)
}

// number is nil for a text that is none.
func number(written string) json.RawMessage {
	if n, err := strconv.ParseFloat(written, 64); err == nil && decimal().MatchString(written) {
		return json.RawMessage(strconv.FormatFloat(n, 'f', -1, 64))
	}
	return nil
}

var decimal = text.Pattern(`^[-+.\deE]+$`)

func marshal[T string | []json.RawMessage | map[string]json.RawMessage](value T) json.RawMessage {
	encoded, _ := json.Marshal(value) // these types always encode
	return encoded
}
