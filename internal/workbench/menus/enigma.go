package menus

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hjson/hjson-go/v4"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
)

// enigma is the merged menu files. Nearly any value may be a string, a list, a map or a reference to one.
type enigma struct {
	sections map[string]map[string]json.RawMessage // menus, common, prompts
}

func readEnigma(fsys fs.FS, names []string) (*Tree, error) {
	e := enigma{sections: map[string]map[string]json.RawMessage{}}
	for i := 0; i < len(names); i++ {
		includes, err := e.load(fsys, names[i])
		if err != nil {
			return nil, err
		}
		for _, include := range includes {
			name := path.Join(path.Dir(names[i]), include)
			if path.IsAbs(include) {
				name = include
			}
			isPlaceholder := strings.HasPrefix(include, "%")
			if !isPlaceholder && !slices.Contains(names, name) { // the stock templates have one
				names = append(names, name)
			}
		}
	}
	tree := &Tree{Software: Enigma, menus: map[string][]choice{}, main: "mainMenu"}
	for name, menu := range e.sections["menus"] {
		tree.menus[name] = e.choices(menu)
	}
	for i := range tree.menus[tree.main] {
		c := &tree.menus[tree.main][i]
		c.access = c.access.and(e.menuAccess(tree.main))
	}
	return tree, nil
}

func hjsonAsJSON(fsys fs.FS, name string) (json.RawMessage, error) {
	content, err := files.Read(fsys, name, files.MaxText)
	if err != nil {
		return nil, err
	}
	var parsed hjson.OrderedMap
	if err := hjson.Unmarshal([]byte(text.Tidy(string(content))), &parsed); err != nil {
		first, _, _ := strings.Cut(err.Error(), " >>>") // what follows is the line, which may hold a password
		return nil, fmt.Errorf("%s: %s", name, first)
	}
	return json.Marshal(&parsed)
}

func (e enigma) load(fsys fs.FS, name string) (includes []string, err error) {
	whole, err := hjsonAsJSON(fsys, name)
	for section, value := range e.object(whole) {
		if e.sections[section] == nil {
			e.sections[section] = map[string]json.RawMessage{}
		}
		maps.Copy(e.sections[section], e.object(value))
	}
	for _, include := range e.list(e.get(whole, "includes")) {
		includes = append(includes, e.text(include))
	}
	return includes, err
}

// choices reads the commands of a prompt, and the items of a lightbar.
func (e enigma) choices(menu json.RawMessage) []choice {
	var all []choice
	for _, submit := range e.list(e.get(menu, "submit")) {
		// The value is named by the prompt: command, menuOption or whatever the sysop chose.
		typed := sortedValues(e.object(e.get(submit, "value")))
		if len(typed) == 1 && typed[0][0] == '"' && e.text(typed[0]) != "" { // a number is a button's place
			all = append(all, e.choice(Step{Key: e.text(typed[0])}, submit)...)
		}
	}
	for _, form := range sortedValues(e.object(e.get(menu, "form"))) {
		for _, layout := range append(sortedValues(e.object(form)), form) { // a form may be keyed by its views
			var items []json.RawMessage
			for _, view := range sortedValues(e.object(e.get(layout, "mci"))) {
				items = append(items, e.list(e.get(view, "items"))...)
			}
			for _, submit := range e.list(e.get(layout, "submit", "*")) {
				if label := e.lightbarLabel(items, sortedValues(e.object(e.get(submit, "value")))); label != "" {
					all = append(all, e.choice(Step{Label: label}, submit)...)
				}
			}
		}
	}
	return all
}

func (e enigma) lightbarLabel(items, chosen []json.RawMessage) string {
	for i, item := range items {
		if len(chosen) == 1 && e.text(chosen[0]) == cmp.Or(e.text(e.get(item, "data")), strconv.Itoa(i)) {
			return cmp.Or(e.text(e.get(item, "text")), e.text(item))
		}
	}
	return ""
}

// choice gives one for each menu that an entry may open. Of several actions, the first whose rule holds is taken.
func (e enigma) choice(step Step, submit json.RawMessage) []choice {
	var all []choice
	var earlier access
	for _, action := range e.list(e.get(submit, "action")) {
		target := e.text(action)
		if e.object(action) != nil {
			target = e.text(e.get(action, "action"))
		}
		own := e.access(e.get(action, "acs"))
		c := choice{Step: step, access: e.access(e.get(submit, "acs")).and(own)}
		_, c.target, _ = strings.Cut(target, ":")
		if menu, opens := strings.CutPrefix(target, "@menu:"); opens {
			c.opens, c.access = menu, c.access.and(e.menuAccess(menu))
			c.help = e.text(e.get(e.sections["menus"][menu], "desc"))
		} else if target == "@systemMethod:logoff" {
			c.help = "Log off"
		}
		c.Label = cmp.Or(c.Label, c.help)
		// What follows a rule or condition is mostly a refusal, and a form's buttons are no places to go.
		c.unlisted = earlier.rule+earlier.condition != "" || c.opens == "" && c.help == ""
		if earlier.rule != "" {
			c.access = c.access.and(earlier)
		}
		earlier = earlier.and(own)
		all = append(all, c)
	}
	return all
}
