package menus

import (
	"io/fs"
	"iter"
	"regexp"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
)

var (
	scriptComment = text.Pattern(`(?m)/\* [^\n]*?\*/|^\s*//.*|(?s:^\s*/\*.*?\*/)`)
	shellMenu     = text.Pattern(`\b(\w+)_menu\s*=\s*\{`)
	shellKey      = text.Pattern(`(?m)^[\s,]*['"](/?[^\s'"\\])['"]\s*:\s*\{`)
	shellAction   = text.Pattern(`\b(?:eval|exec)\s*:\s*(?:'([^']*)'|"([^"]*)")`)
	shellArgument = text.Pattern(`\bargs\s*:\s*\[['"]([^'"]*)`)
	shellRule     = text.Pattern(`\bars\s*:\s*['"]([^'"]*)`)
	shellMove     = text.Pattern(`\bmenu=(?:shell\.)?(\w+)_menu`)
	// openToMost is a rule that only keeps out guests, plain terminals or callers with a restriction.
	openToMost = text.Pattern(`(?i)^(?:(?:ansi|not guest|rest not \w)(?: and )?)*$`)
)

// readSynchronet reads a command shell that is a table of keys, as exec/default.js is.
// The menus that its keys open are programs, which are not read.
func readSynchronet(fsys fs.FS, name string) (*Tree, error) {
	content, err := files.Read(fsys, name, files.MaxText)
	if err != nil {
		return nil, err
	}
	script := scriptComment().ReplaceAllString(string(content), "")
	tree := &Tree{Software: Synchronet, menus: map[string][]choice{}, main: "main"}
	for menu, table := range cutAt(script, shellMenu) {
		for key, entry := range cutAt(table, shellKey) {
			if action := shellAction().FindStringSubmatch(entry); action != nil {
				tree.menus[menu] = append(tree.menus[menu], shellChoice(key, action[1]+action[2], entry))
			}
		}
	}
	return tree, nil
}

func shellChoice(key, action, entry string) choice {
	entry, _, _ = strings.Cut(entry, "},")
	c := choice{Step: Step{Key: strings.ToUpper(key)}, unlisted: true}
	c.target = strings.Trim(strings.ReplaceAll(action, " ", ""), ";")
	if argument := shellArgument().FindStringSubmatch(entry); argument != nil {
		c.target += ":" + argument[1]
	}
	if move := shellMove().FindStringSubmatch(c.target); move != nil {
		c.opens, c.target = move[1], move[1]+"_menu"
	}
	if rule := shellRule().FindStringSubmatch(entry); rule != nil && !openToMost().MatchString(rule[1]) {
		c.access = notUnderstood(rule[1])
	}
	return c
}

// cutAt yields the name that each match of a pattern holds, with the text from there to the next match.
func cutAt(s string, pattern func() *regexp.Regexp) iter.Seq2[string, string] {
	return func(yield func(name, rest string) bool) {
		matches := pattern().FindAllStringSubmatchIndex(s, -1)
		for i, at := range matches {
			end := len(s)
			if i+1 < len(matches) {
				end = matches[i+1][0]
			}
			if !yield(s[at[2]:at[3]], s[at[1]:end]) {
				return
			}
		}
	}
}
