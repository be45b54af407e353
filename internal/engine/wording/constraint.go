package wording

import "encoding/json"

// constraint is one form of reply, in both of the ways that servers take.
type constraint struct {
	grammar string
	schema  json.RawMessage
}

// openGrammar lets the model say a few words of its own before the placeholder, and after it.
// They can hold no digit or path.
const openGrammar = `root ::= line " ` + Placeholder + `" (" " line)?
line ::= [A-Z] rest (","? " " [A-Za-z] rest){0,6} [.!]
rest ::= [a-z]{0,12} ("'" [a-z]{1,2})?
`

func (v voices) grammar() string {
	grammar := `root ::= (` + literals(v.openers) + `) " ` + Placeholder + `"`
	if len(v.signOffs) > 0 {
		grammar += ` (" " (` + literals(v.signOffs) + `))?`
	}
	return grammar + "\n"
}

// schemaOf is the JSON Schema of a validate.Voice, with any text in a part that has no list.
// It keeps to what every strict mode takes.
func schemaOf(openers, signOffs []string) json.RawMessage {
	type part struct {
		Type        string   `json:"type"`
		Description string   `json:"description"`
		Choices     []string `json:"enum,omitempty"`
	}
	if openers != nil {
		signOffs = append([]string{""}, signOffs...)
	}
	schema, _ := json.Marshal(struct { // strings always encode
		Type       string          `json:"type"`
		Properties map[string]part `json:"properties"`
		Required   []string        `json:"required"`
		Others     bool            `json:"additionalProperties"`
	}{
		Type: "object",
		Properties: map[string]part{
			"opener":   {"string", "A short greeting, said before the facts.", openers},
			"sign_off": {"string", "A short farewell, said after them. It may be empty.", signOffs},
		},
		Required: []string{"opener", "sign_off"},
	})
	return schema
}
