package scene

import (
	"regexp"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

var (
	actionMark = text.Pattern(`\([^()]*\)|\[[^\[\]]*\]|\*[^*]+\*`)
	reported   = text.Pattern(`^(?:\pL+ly, )?([^"“]{1,60}?) ` +
		`(?:says|said|replies|replied|asks|asked)\b[^"“]{0,40}[,:] *["“]([^"”]+)`)
	dashed = text.Pattern(`^(.{1,60}?) - (.*)`)
)

// readLine takes a speaker's own words and action from a model's draft. It ends where another's begin.
func (s *Scene) readLine(draft, speaker string, cut bool) (line, action string) {
	const longest = 400
	var own, actions []string
	for row := range strings.Lines(strings.ReplaceAll(draft, "**", "")) {
		row, acted := withoutActions(strings.TrimSpace(row))
		row, foreign := s.ownWords(text.Plain(row), speaker)
		row = s.withoutNarration(row, speaker)
		if row != "" || !foreign {
			own, actions = append(own, text.Unquote(row)), append(actions, acted...)
		}
		if foreign {
			cut = false
			break
		}
	}
	line = text.Line(strings.Join(own, " "))
	if cut {
		line = line[:strings.LastIndexAny(line, ".!?")+1]
	}
	line, _ = text.CutSpeech(line, longest)
	if strings.Count(line, `"`)%2 == 1 {
		line = strings.Trim(line, `"`)
	}
	action, _ = text.CutSpeech(strings.TrimPrefix(text.Plain(strings.Join(actions, ", ")), speaker+" "), longest)
	return line, asDirection(action)
}

// asDirection has "He sighs." follow a name, as "sighs".
func asDirection(action string) string {
	first, rest, _ := strings.Cut(strings.TrimRight(action, "."), " ")
	first = strings.ToLower(first)
	switch first {
	case "he", "she":
		return rest
	case "i": // it would not read after a name
		return ""
	}
	return strings.TrimSpace(first + " " + rest)
}

// withoutActions takes out what stands in brackets or stars.
// Within a sentence that is an aside or a stress, unless it opens as "sighs" does.
func withoutActions(row string) (rest string, actions []string) {
	done := 0
	for _, at := range actionMark().FindAllStringIndex(row, -1) {
		before := strings.TrimSpace(row[:at[0]])
		inner := row[at[0]+1 : at[1]-1]
		after := strings.TrimSpace(row[at[1]:])
		verb, _, _ := strings.Cut(inner, " ")
		acts := len(verb) > 3 && !words.IsFunction(words.Fold(verb)) && strings.HasSuffix(verb, "s") &&
			unicode.IsLower(rune(verb[0]))
		apart := (before == "" || strings.ContainsAny(before[len(before)-1:], `.!?:"`) || after == "" ||
			after[0] == ':') &&
			(row[at[0]] != '*' || after == "" || !unicode.IsLower(rune(after[0])))
		if acts || apart {
			rest = rest + row[done:at[0]] + " "
			actions = append(actions, inner)
			done = at[1]
		}
	}
	return rest + row[done:], actions
}

// ownWords takes the speaker's label off a row, and cuts it where someone else is given words.
func (s *Scene) ownWords(row, speaker string) (own string, foreign bool) {
	if who := s.billed(row); who != "" && !strings.ContainsAny(row, ".!?") { // a screenplay's cue
		return "", who != speaker
	}
	for _, opening := range []*regexp.Regexp{reported(), dashed()} {
		if told := opening.FindStringSubmatch(row); told != nil && s.billed(told[1]) != "" {
			if s.billed(told[1]) != speaker {
				return "", true
			}
			row = told[2]
		}
	}
	for {
		before, after, labelled := strings.Cut(row, ":")
		if !labelled {
			return strings.TrimSpace(own + row), false
		}
		start := 0
		if s.billed(before) == "" {
			sentences := text.Sentences(before)
			start = len(before) - len(sentences[len(sentences)-1])
		}
		switch who := s.billed(before[start:]); who {
		case "":
			own += before + ":"
		case speaker:
			own += before[:start]
		default:
			return strings.TrimSpace(own + before[:start]), true
		}
		row = after
	}
}
