package scene

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// loops reports whether a line is a few words over and over, as small models fall into.
func loops(line string) bool {
	said := words.Bits(line)
	return len(said) >= 8 && 3*len(slices.Compact(slices.Sorted(slices.Values(said)))) < len(said)
}

var (
	actionMark = text.Pattern(`\([^()]*\)|\[[^\[\]]*\]|\*[^*]+\*`)
	reported   = text.Pattern(`^([^"“]{1,60}?) (?:says|said|replies|replied|asks|asked)\b[^"“]{0,40}[,:] *["“]([^"”]+)`)
	dashed     = text.Pattern(`^(.{1,60}?) - (.*)`)
)

// readLine takes a speaker's own words and action from a model's draft. It ends where another's begin.
func readLine(draft, speaker string, cast []string, cut bool) (line, action string) {
	const longest = 400
	var own, actions []string
	for row := range strings.Lines(strings.ReplaceAll(draft, "**", "")) {
		row, acted := withoutActions(strings.TrimSpace(row))
		row, foreign := ownWords(text.Plain(row), speaker, cast)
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
	return line, action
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

// billed is the one whom a label names, if it holds nothing but parts of their name.
func billed(label string, cast []string) string {
	said := slices.DeleteFunc(words.Bits(label), func(word string) bool { return word == "says" || word == "replies" })
	for _, name := range append(slices.Clip(cast), "The Narrator") {
		parts := words.Bits(name)
		if len(said) > 0 &&
			!slices.ContainsFunc(said, func(word string) bool { return !slices.Contains(parts, word) }) {
			return name
		}
	}
	return ""
}

// ownWords takes the speaker's label off a row, and cuts it where someone else is given words.
func ownWords(row, speaker string, cast []string) (own string, foreign bool) {
	if who := billed(row, cast); who != "" && !strings.ContainsAny(row, ".!?") { // a screenplay's cue
		return "", who != speaker
	}
	for _, opening := range []*regexp.Regexp{reported(), dashed()} {
		if told := opening.FindStringSubmatch(row); told != nil && billed(told[1], cast) != "" {
			if billed(told[1], cast) != speaker {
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
		if billed(before, cast) == "" {
			sentences := text.Sentences(before)
			start = len(before) - len(sentences[len(sentences)-1])
		}
		switch who := billed(before[start:], cast); who {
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
