// Package menus reads a board's menu tree, as ENiGMA½, Synchronet and WWIV keep it.
package menus

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The board programs whose menus are read.
const (
	Enigma     = "enigma"
	Synchronet = "synchronet"
	WWIV       = "wwiv"
)

// hidden is the level of an item whose access rule is not understood.
const hidden = 255

// Step is one choice on a menu.
type Step struct {
	Key   string // empty on a lightbar
	Label string
}

// Item is something that a caller can reach from the main menu.
type Item struct {
	Steps     []Step
	Help      string
	Level     int
	Condition string // what else a caller needs, if anything
	Rule      string // the access rule that was not understood, if any
}

// Tree is every choice of every menu that can be reached, each menu by its shortest and most open way.
type Tree struct {
	Software string
	Items    []Item
	ways     map[string][]Step // to each target that an ordinary caller can reach
	menus    map[string][]choice
	main     string
}

type choice struct {
	Step
	help     string
	target   string // what it does, in the words of the menu files
	opens    string // the menu that it leads to, if any
	access   access
	unlisted bool // it can be followed, but is no item
}

// access is what a choice asks of a caller.
type access struct {
	level     int
	rule      string
	condition string
}

func notUnderstood(rule string) access { return access{level: hidden, rule: rule} }

func (a access) and(b access) access {
	condition := a.condition
	if !strings.Contains(condition, b.condition) {
		condition = strings.TrimPrefix(condition+", and "+b.condition, ", and ")
	}
	if b.level > a.level || b.level == a.level && a.rule == "" {
		a = b
	}
	a.condition = condition
	return a
}

// Is reports whether a file or folder looks like a menu tree.
func Is(fsys fs.FS, name string) bool {
	lower := strings.ToLower(name)
	return strings.HasSuffix(lower, ".hjson") || strings.HasSuffix(lower, ".json") ||
		len(filesIn(fsys, name, ".hjson"))+len(filesIn(fsys, name, ".mnu.json")) > 0
}

func filesIn(fsys fs.FS, dir, ending string) []string {
	entries, _ := fs.ReadDir(fsys, dir) // what is no folder has no files
	var names []string
	for _, entry := range entries {
		if strings.HasSuffix(strings.ToLower(entry.Name()), ending) {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names
}

// Read reads ENiGMA½'s main .hjson file, a WWIV menu set's main .mnu.json file, the folder of either,
// or a Synchronet command shell.
func Read(fsys fs.FS, name string) (tree *Tree, err error) {
	enigmaFiles, wwivFiles := filesIn(fsys, name, ".hjson"), filesIn(fsys, name, ".mnu.json")
	switch lower := strings.ToLower(name); {
	case strings.HasSuffix(lower, ".hjson"):
		tree, err = readEnigma(fsys, []string{name})
	case len(enigmaFiles) > 0:
		tree, err = readEnigma(fsys, enigmaFiles)
	case strings.HasSuffix(lower, ".json"):
		tree, err = readWWIV(fsys, append(filesIn(fsys, path.Dir(name), ".mnu.json"), name))
	case len(wwivFiles) > 0:
		tree, err = readWWIV(fsys, wwivFiles)
	case strings.HasSuffix(lower, ".js"):
		tree, err = readSynchronet(fsys, name)
	default:
		err = fmt.Errorf("%s: no menus found; name the folder that ENiGMA½, Synchronet or WWIV is in", name)
	}
	if err != nil {
		return nil, err
	}
	if len(tree.menus[tree.main]) == 0 {
		return nil, fmt.Errorf(
			"%s: no menu named %q with any choices, which is where callers start; name the folder with all the menus",
			name, tree.main,
		)
	}
	tree.walk()
	return tree, nil
}

// walk visits each menu once, so cycles end.
func (t *Tree) walk() {
	type visit struct {
		menu   string
		steps  []Step
		access access
	}
	seen := map[string]bool{}
	t.ways = map[string][]Step{}
	for queue := []visit{{menu: t.main}}; len(queue) > 0; {
		slices.SortStableFunc(queue, func(a, b visit) int { return a.access.level - b.access.level })
		next := queue[0]
		queue = queue[1:]
		if seen[next.menu] {
			continue
		}
		seen[next.menu] = true
		for _, c := range t.menus[next.menu] {
			steps, needs := append(slices.Clone(next.steps), c.Step), next.access.and(c.access)
			if !seen[c.opens] && c.Label != "" && !c.unlisted {
				t.Items = append(t.Items, Item{steps, c.help, needs.level, needs.condition, needs.rule})
			}
			if t.ways[c.target] == nil && needs.level <= ordinary && c.Key+c.Label != "" {
				t.ways[c.target] = steps
			}
			if len(t.menus[c.opens]) > 0 {
				queue = append(queue, visit{c.opens, steps, needs})
			}
		}
	}
}

// ordinary is the highest level that these programs give an ordinary caller as they come.
const ordinary = enigmaUser

// WayTo is how an ordinary caller reaches a target: by the usual steps if those lead there. It is nil if none can.
func (t *Tree) WayTo(target string, usual []Step) []Step {
	menu, last := t.main, choice{}
	for _, step := range usual {
		at := slices.IndexFunc(t.menus[menu], func(c choice) bool { return strings.EqualFold(c.Key, step.Key) })
		if at < 0 || t.menus[menu][at].access.level > ordinary {
			return t.ways[target]
		}
		last = t.menus[menu][at]
		menu = last.opens
	}
	if last.target != target {
		return t.ways[target]
	}
	return usual
}

// HasLabels reports whether the menu files name their choices. Synchronet's have only keys.
func (t *Tree) HasLabels() bool { return t.Software != Synchronet }

// Follows reports whether there is a way from the main menu on which each step matches.
// If anywhere is set, it may start on any menu.
func (t *Tree) Follows(steps int, anywhere bool, matches func(n int, step Step) bool) bool {
	var from func(menu string, n int) bool
	from = func(menu string, n int) bool {
		isUnread := menu == "" && t.Software == Synchronet
		return n == steps || isUnread ||
			slices.ContainsFunc(t.menus[menu], func(c choice) bool { return matches(n, c.Step) && from(c.opens, n+1) })
	}
	for menu := range t.menus {
		if (anywhere || menu == t.main) && from(menu, 0) {
			return true
		}
	}
	return false
}
