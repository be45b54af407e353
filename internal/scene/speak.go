package scene

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/words"
	"bbs.example/master/llm"
	"bbs.example/master/persona"
)

// speak returns the messages of one turn: a line with any direction, or why there is none.
func (p *performance) speak(ctx context.Context, request persona.Turn, turn int) []Message {
	const attempts = 3
	name := p.Character.Name
	pass := Message{Channel: Meta, MessageType: commentary, Source: name, Turn: turn}
	for range attempts {
		for _, message := range p.chat.Prompt(request) {
			p.Log.Debug("prompt", "role", message.Role, "text", message.Text)
		}
		cut := false
		request.Accept = func(_ string, wasCut bool) bool { cut = wasCut; return true }
		reply, err := p.chat.Generate(ctx, request)
		if err != nil && !errors.Is(err, llm.ErrEmpty) {
			p.Log.Error("the model failed", "cause", err)
			pass.MessageType, pass.Content = failure, err.Error()
			break
		}
		line, action := readLine(reply.Draft, name, p.Scene.Cast, cut)
		if _, repeats := p.said.Load(Slug(line)); repeats || Slug(line) == "" || loops(line) {
			p.Log.Warn("a line is dropped: it is empty, another's or a repeat", "draft", reply.Draft, "cause", err)
			pass.Content, request.Text = "no fit line", "Say something new, as "+name+" only. What does "+name+" say?"
			continue
		}
		spoken := Message{Channel: Dialog, From: name, Content: line, Addressing: named(line, name, p.Scene.Cast), Turn: turn}
		if action == "" {
			return []Message{spoken}
		}
		return []Message{{Channel: Directions, Character: name, Action: action, Turn: turn}, spoken}
	}
	return []Message{pass}
}

// loops reports whether a line is a few words over and over, as small models fall into.
func loops(line string) bool {
	said := words.Bits(line)
	return len(said) >= 8 && 3*len(slices.Compact(slices.Sorted(slices.Values(said)))) < len(said)
}

type marks struct{ action, label, report *regexp.Regexp }

var lineMarks = sync.OnceValue(func() marks {
	return marks{
		action: regexp.MustCompile(`\(([^()]*)\)|\[([^\[\]]*)\]|(?m:^|[.!?:"”] +)\*([^*\n]+)\*(?: +["“\p{Lu}]|(?m: *$))`),
		label:  regexp.MustCompile(`(?:^|[.!?…"”] )((?:\p{Lu}[\pL'.-]* ?){1,3})(?: (?:says|said|replies|asks))?:`),
		report: regexp.MustCompile(`^([^"“]{1,60}?) (?:says|said|replies|replied|asks|asked)\b[^"“]{0,40}["“]([^"”]+)`),
	}
})

// readLine takes a speaker's own words and action from a model's draft. It ends where another's begin.
func readLine(draft, speaker string, cast []string, cut bool) (line, action string) {
	const longest = 400
	var own, actions []string
	for row := range strings.Lines(strings.ReplaceAll(draft, "**", "")) {
		row, acted := withoutActions(strings.TrimSpace(row))
		row, foreign := ownWords(text.Plain(row), speaker, cast)
		if foreign && row == "" {
			cut = false
			break
		}
		if own, actions = append(own, text.Unquote(row)), append(actions, acted...); foreign {
			cut = false
			break
		}
	}
	if line = text.Line(strings.Join(own, " ")); cut {
		line = line[:strings.LastIndexAny(line, ".!?")+1]
	}
	line, _ = text.CutSpeech(line, longest)
	if strings.Count(line, `"`)%2 == 1 {
		line = strings.Trim(line, `"`)
	}
	action, _ = text.CutSpeech(strings.TrimPrefix(text.Plain(strings.Join(actions, ", ")), speaker+" "), longest)
	return line, action
}

func withoutActions(row string) (rest string, actions []string) {
	for _, at := range lineMarks().action.FindAllStringSubmatchIndex(row, -1) {
		for group := 2; group < len(at); group += 2 {
			if from, to := at[group], at[group+1]; from >= 0 {
				actions = append(actions, row[from:to])
				row = row[:from-1] + strings.Repeat(" ", to-from+2) + row[to+1:]
			}
		}
	}
	return row, actions
}

// ownWords takes the speaker's label off a row, and cuts it where another of the cast is given words.
func ownWords(row, speaker string, cast []string) (own string, foreign bool) {
	row = strings.ReplaceAll(row, " :", ":")
	if told := lineMarks().report.FindStringSubmatch(row); told != nil {
		if who := named(told[1], "", cast); who == speaker {
			row = strings.TrimRight(told[2], ",")
		} else if who != "" {
			return "", true
		}
	}
	done := 0
	for _, at := range lineMarks().label.FindAllStringSubmatchIndex(row, -1) {
		label := row[at[2]:at[3]]
		if stop := strings.LastIndex(label, ". "); stop >= 0 && !slices.ContainsFunc(cast, func(name string) bool { return Slug(name) == Slug(label) }) {
			at[2] += stop + 2 // a short sentence came first, and not a title such as Dr.
		}
		switch who := named(label, "", cast); {
		case who == speaker:
			own, done = own+row[done:at[2]], at[1]
		case who != "":
			return strings.TrimSpace(own + row[done:at[2]]), true
		}
	}
	return strings.TrimSpace(own + row[done:]), false
}
