package persona

import (
	"cmp"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// usualSmallTalk is what any character says. A persona's small_talk has its own words under the same keys.
func usualSmallTalk() map[string]string {
	return map[string]string{
		"greeting":    "Hello! What would you like to know?",
		"thanks":      "You are welcome.",
		"ok":          "Ask me anything else, whenever you like.",
		"sorry":       "No harm done. What would you like to know?",
		"how_are_you": "Very well, thank you. What would you like to know?",
		"who":         "I am {name}, a program that answers callers on this board.",
		"bot":         "I am a computer program, not a person.",
		"goodbye":     "Goodbye!",
		"human":       "I am only a program. The sysop is the person to ask.",
		"wrong":       "I am sorry about that.",
		"again":       "All I have on that is this:",
		"no_more":     "I do not know any more about that.",
		"language":    "I am sorry, I understand only English. Please ask in English.",
	}
}

// SmallTalkReply is what the character says to a kind of small talk, such as "thanks".
// A rule of its fallback that matches the line comes first, then its own wording, and then the usual one.
func (p *Persona) SmallTalkReply(kind, input string) string {
	input = Clean(input)
	matched, _ := firstMatch(p.replies, input) // a rule that ran out of time took nothing
	reply := cmp.Or(matched.reply, p.SmallTalk[kind], usualSmallTalk()[kind])
	return fill(strings.ReplaceAll(reply, "{name}", cmp.Or(p.Name, "the help desk")), input)
}

func (p *Persona) readSmallTalk(section yamlfile.Value) {
	p.SmallTalk = map[string]string{}
	fields := yamlfile.Fields{}
	for kind := range usualSmallTalk() {
		fields[kind] = func(v yamlfile.Value) { p.SmallTalk[kind] = text.Line(v.Prose()) }
	}
	section.ReadLoosely(fields)
}
