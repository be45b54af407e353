package yamlfile

import (
	"encoding/json"
	"strconv"

	"gopkg.in/yaml.v3"

	"bbs.example/master/internal/text"
)

// JSONMap converts a map for a model server. As in Ruby, an unquoted no or off is false; keys are always strings.
func (v Value) JSONMap() map[string]json.RawMessage {
	object := map[string]json.RawMessage{}
	for key, value := range v.Pairs() {
		object[key.Raw()] = value.json()
	}
	return object
}

func (v Value) json() json.RawMessage {
	switch {
	case v.IsMap():
		return marshal(v.JSONMap())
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
	if number, err := strconv.ParseFloat(v.node.Value, 64); err == nil && decimal().MatchString(v.node.Value) {
		return json.RawMessage(strconv.FormatFloat(number, 'f', -1, 64))
	}
	return marshal(v.node.Value)
}

var decimal = text.Pattern(`^[-+.\deE]+$`)

func marshal[T string | []json.RawMessage | map[string]json.RawMessage](value T) json.RawMessage {
	encoded, _ := json.Marshal(value) // these types always encode
	return encoded
}
