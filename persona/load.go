package persona

import (
	"io/fs"
	"slices"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/rubyre"
)

// Load reads a persona file. The error lists every problem in it, with its line.
func Load(fsys fs.FS, name string) (*Persona, error) {
	file, err := yamlfile.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	p := &Persona{History: 6}
	if file.Root().Missing() {
		file.Root().Warn("the file is empty")
	}
	file.Root().ReadLoosely(yamlfile.Fields{
		"name":       func(v yamlfile.Value) { p.Name = v.Text() },
		"greeting":   func(v yamlfile.Value) { p.Greeting = text.Line(v.Prose()) },
		"openers":    func(v yamlfile.Value) { p.Openers = readLines(v) },
		"sign_offs":  func(v yamlfile.Value) { p.SignOffs = readLines(v) },
		"history":    func(v yamlfile.Value) { p.History = v.Count() },
		"system":     func(v yamlfile.Value) { p.System = v.Prose() },
		"examples":   func(v yamlfile.Value) { p.Examples = readExamples(v) },
		"options":    p.readOptions,
		"deflect":    func(v yamlfile.Value) { p.deflect = readRules(v, "reply") },
		"fallback":   p.readFallback,
		"knows":      p.readKnows,
		"look_up":    func(v yamlfile.Value) { p.lookUps = readRules(v, "ask") },
		"small_talk": p.readSmallTalk,
	})
	if err := file.Err(); err != nil {
		return nil, err
	}
	if p.Knows == "" && len(p.lookUps) > 0 {
		p.Knows = LiveFacts
	}
	p.warnings = file.Warnings()
	return p, nil
}

func (p *Persona) readOptions(options yamlfile.Value) {
	p.Options = options.Options()
	for _, own := range []string{"deflect", "fallback", "examples", "history", "greeting", "small_talk"} {
		if p.Options[own] != nil {
			options.Fail(
				own + " is indented under options, and would be sent to the model server; start it at the margin",
			)
		}
	}
}

func (p *Persona) readFallback(fallback yamlfile.Value) {
	readDefault := func(v yamlfile.Value) { p.fallback = text.Line(v.Prose()) }
	if !fallback.IsMap() {
		readDefault(fallback)
		return
	}
	fallback.ReadLoosely(yamlfile.Fields{
		"replies": func(v yamlfile.Value) { p.replies = readRules(v, "reply") },
		"default": readDefault,
		"likely":  p.readLikely,
	})
}

func (p *Persona) readKnows(v yamlfile.Value) {
	p.Knows = Knowledge(strings.ToLower(v.Text()))
	if !slices.Contains([]Knowledge{"", LiveFacts, BoardFacts}, p.Knows) {
		v.Fail("write live for the board's live sources, or board for all its facts")
	}
}

func (p *Persona) readLikely(v yamlfile.Value) {
	p.likely = text.Line(v.Prose())
	if !strings.Contains(p.likely, "{topic}") {
		v.Fail("this needs {topic}, where the likely topic's title goes")
	}
}

func readLines(list yamlfile.Value) []string {
	lines := list.Texts()
	for i := range lines {
		lines[i] = text.Line(lines[i])
	}
	return lines
}

func readExamples(list yamlfile.Value) []Example {
	var examples []Example
	for item := range list.Items() {
		example := Example{Source: item.Source()}
		item.ReadLoosely(yamlfile.Fields{
			"user":      func(v yamlfile.Value) { example.User = v.Prose() },
			"assistant": func(v yamlfile.Value) { example.Assistant = v.Prose() },
		})
		if example.User == "" || example.Assistant == "" {
			item.Fail("an example needs both user and assistant")
		}
		examples = append(examples, example)
	}
	return examples
}

var slashed = text.Pattern(`^/[^/]+/[imx]*$`)

// readRules takes the key of what each rule gives.
func readRules(list yamlfile.Value, gives string) []rule {
	var rules []rule
	for item := range list.Items() {
		r, matches := rule{source: item.Source()}, false
		item.ReadLoosely(yamlfile.Fields{
			gives: func(v yamlfile.Value) { r.reply = text.Line(v.Prose()) },
			"match": func(v yamlfile.Value) {
				var err error
				source := text.Compose(strings.TrimRight(v.Raw(), "\n"))
				matches = source != "" // an empty pattern would swallow every question
				if r.pattern, err = rubyre.Compile(source); err != nil {
					v.Fail("in this pattern, " + err.Error())
				} else if slashed().MatchString(source) {
					v.Warn("a caller must type these slashes too; write the pattern without them")
				}
				// Within [ ], curly quotes are meant.
				if straight := text.Straighten(source); straight != source && !strings.Contains(source, "[") {
					r.straight, _ = rubyre.Compile(straight) // nil if it fails, and the pattern stands as written
				}
			},
		})
		if !matches || r.reply == "" {
			item.Fail("a rule needs both match and " + gives)
		}
		rules = append(rules, r)
	}
	return rules
}
