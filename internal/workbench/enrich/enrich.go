// Package enrich has a language model draft example questions for facts, and reads the drafts back once reviewed.
package enrich

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/llm"
)

// heading opens a file of drafts.
const heading = "# Example questions drafted by a language model. Delete those that the fact does not answer,\n" +
	"# then add the rest with: master teach --from THIS-FILE\n"

var lesson = []llm.Message{
	{Role: llm.System, Text: "You write the questions that callers ask at the help desk of a bulletin board. " +
		"Given a fact, write five short, different questions that it answers, one a line, " +
		"in a caller's everyday words."},
	{Role: llm.User, Text: "Fact: Main > Settings > Bell turns the beep on or off."},
	{
		Role: llm.Assistant,
		Text: "how do I stop that noise?\ncan I mute the board?\nwhy does it keep beeping?\n" +
			"where are the sound settings?\nhow do I get the bell back?",
	},
	{Role: llm.User, Text: "Fact: Press N on the main menu to keep up to 12 private notes."},
	{
		Role: llm.Assistant,
		Text: "where can I jot something down?\nis there a notepad?\nhow many notes can I keep?\n" +
			"can I save a reminder for myself?\ncan others read my notes?",
	},
}

const wanted = 5

var numbering = text.Pattern(`^\d+[.)]\s+`)

// Questions drafts some questions for a fact, without those that it has.
func Questions(ctx context.Context, model llm.Model, fact facts.Fact) ([]string, error) {
	result, err := model.Complete(ctx, llm.Request{
		Messages: append(slices.Clone(lesson), llm.Message{Role: llm.User, Text: "Fact: " + fact.Text}),
		Options:  llm.Options{"temperature": []byte("0.7"), "max_tokens": []byte("120")},
		Grammar:  fmt.Sprintf(`root ::= (line "\n"){%d} line`+"\n"+`line ::= [a-z] [^\n?>]{8,70} "?"`, wanted-1),
	})
	var questions []string
	for line := range strings.Lines(result.Text) {
		question := strings.Trim(numbering().ReplaceAllString(text.Plain(line), ""), `"`)
		same := func(other string) bool {
			return strings.EqualFold(strings.TrimSuffix(other, "?"), strings.TrimSuffix(question, "?"))
		}
		copied := slices.ContainsFunc(lesson, func(m llm.Message) bool { return strings.Contains(m.Text, question) })
		if strings.HasSuffix(question, "?") && len(question) <= 120 && len(questions) < wanted && !copied &&
			!slices.ContainsFunc(questions, same) && !slices.ContainsFunc(fact.Questions, same) {
			questions = append(questions, question)
		}
	}
	return questions, err
}

// Entry writes one fact's drafts.
func Entry(fact facts.Fact, questions []string) string {
	entry := fmt.Sprintf("\n# %s\n- id: %s\n  questions:\n", text.Limit(fact.Text, 200), yamlfile.Quote(fact.ID))
	for _, question := range questions {
		entry += "    - " + yamlfile.Quote(question) + "\n"
	}
	return entry
}

// Draft is questions for the fact with an id.
type Draft struct {
	ID        string
	Questions []string
	Source    facts.Source
}

// Load reads a file of drafts.
func Load(fsys fs.FS, name string) ([]Draft, error) {
	file, err := yamlfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	var drafts []Draft
	for entry := range file.Root().Items() {
		d := Draft{Source: entry.Source()}
		entry.Read(yamlfile.Fields{
			"id":        func(v yamlfile.Value) { d.ID = v.Text() },
			"questions": func(v yamlfile.Value) { d.Questions = v.Texts() },
		})
		drafts = append(drafts, d)
	}
	return drafts, file.Err()
}
