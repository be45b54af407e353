package facts

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text/words"
)

var (
	pressVerbs = words.NewSet("press presses pressing hit hits hitting tap tapping push punch type typing strike smack")
	pickVerbs  = words.NewSet("choose select pick then option")
	modifiers  = map[string]string{
		"ctrl": "ctrl", "control": "ctrl", "ctl": "ctrl", "alt": "alt", "shift": "shift", "cmd": "cmd",
		"meta": "meta",
	}
	namedKeys = map[string]string{
		"enter": "enter", "return": "enter", "esc": "esc", "escape": "esc", "tab": "tab", "space": "space",
		"spacebar": "space", "backspace": "backspace", "del": "delete", "delete": "delete", "ins": "insert",
		"insert": "insert", "home": "home", "end": "end", "pgup": "pgup", "pageup": "pgup", "pgdn": "pgdn",
		"pagedown": "pgdn",
	}
	// neverProse are the key names that are keys wherever they stand capitalised.
	neverProse = words.NewSet("enter return esc escape tab backspace pgup pgdn spacebar")
	placeWords = words.NewSet("menu prompt screen")
)

// pressed reports whether "press" or the like stands before token i.
func (r *reader) pressed(i int) bool { return pressVerbs[r.at(r.beside(i, -1)).Fold] }

// bracketedKey is the m of [M]ail.
func bracketedKey(fold string) string {
	if len(fold) > 3 && (fold[0] == '[' || fold[0] == '(') {
		return fold[1:2]
	}
	return ""
}

// key is the single key that token i names, if it does.
func (r *reader) key(i int) string {
	token := r.at(i)
	if key := bracketedKey(token.Fold); key != "" {
		return key
	}
	if len(token.Text) != 1 || r.taken[i] || token.Fold == "\n" {
		return ""
	}
	before, after := r.at(r.beside(i, -1)), r.at(r.beside(i, 1))
	wrapped := wrappers[r.at(i-1).Fold] && wrappers[r.at(i+1).Fold]
	isArticle := token.Text == "a" || token.Text == "A" && r.opensSentence(i)
	placed := r.menuAfter(i) != "" || after.Fold == "key" && !isArticle
	told := r.pressed(i) || pickVerbs[before.Fold]
	stands := after.Mark ||
		words.New(after.Fold).Class == words.Function && after.Fold != "am" && after.Fold != "will" &&
			after.Fold != "can"
	var isKey bool
	switch {
	case token.Mark:
		alone := r.at(i-1).End() != token.Start && r.at(i+1).Start != token.End()
		isKey = strings.Contains("?*!/#=+$%@<", token.Text) &&
			(alone || wrapped || r.pressed(i) && r.at(i-1).End() != token.Start) &&
			(placed || told || r.opensSentence(i))
	case token.Fold == "a" && token.Capitalised() && !r.opensSentence(i):
		isKey = !before.Capitalised() || told
	case !token.Capitalised() && token.Fold == "a", token.Fold == "i":
		isKey = wrapped || placed || stands && (r.pressed(i) || told && after.Mark) || after.Fold == "for" ||
			after.Fold == "," && r.at(i+2).Fold == "then"
	case !token.Capitalised() || token.Fold == "a":
		isKey = placed || told && stands || wrapped && token.Fold >= "a" ||
			token.Capitalised() && (after.Mark || after.Fold == "for")
	default:
		inName := before.Capitalised() && !r.opensSentence(r.beside(i, -1)) && len(before.Text) > 1
		isKey = told || placed || !inName
	}
	if !isKey {
		return ""
	}
	return token.Fold
}

// menuAfter is the "main" of a key followed by "on the main menu".
func (r *reader) menuAfter(i int) string {
	i = r.beside(i, 1)
	if fold := r.at(i).Fold; fold != "on" && fold != "at" && fold != "from" && fold != "in" {
		return ""
	}
	for last := i + 2; last <= i+4 && !r.at(last).Mark; last++ {
		if placeWords[r.at(last).Fold] && r.at(last-1).Fold != "the" {
			return words.Stem(r.at(last - 1).Fold)
		}
	}
	return ""
}

// menuBefore is the "main" of "from the main menu, press" and a key.
func (r *reader) menuBefore(i int) string {
	for j := i - 1; j >= i-4 && !r.at(j).EndsSentence() && !r.taken[j]; j-- {
		if placeWords[r.at(j).Fold] && r.at(j-2).Fold == "the" && r.pressed(i) {
			return words.Stem(r.at(j - 1).Fold)
		}
	}
	return ""
}

const maxKeyGap = 12 // tokens between two keys of one sequence

// keys reads the key sequence that starts at token i. "F, then U or D" gives two.
func (r *reader) keys(i int) {
	key := r.key(i)
	if key == "" {
		return
	}
	menu := r.menuAfter(i)
	if menu == "" {
		menu = r.menuBefore(i)
	}
	sequence := []string{key}
	first := i
	last := i
	r.taken[i] = true
	var then, or bool
	for j := i + 1; j <= last+maxKeyGap && j < len(r.tokens); j++ {
		token := r.at(j)
		key = r.key(j)
		if key == "" {
			if token.EndsSentence() && r.at(j+1).Fold != "then" || token.Fold == ";" && r.at(j+1).Fold != "then" {
				break
			}
			then = then || token.Fold == "then" || token.Fold == "followed"
			or = or || token.Fold == "or"
			continue
		}
		if r.menuAfter(j) == "main" || !then && (!or || len(sequence) == 1) {
			break
		}
		if !then {
			r.span(Keys, first, last, sequence).Of = menu
			sequence, first = slices.Clone(sequence[:len(sequence)-1]), j
		}
		sequence, last = append(sequence, key), j
		r.taken[j] = true
		then = false
		or = false
	}
	r.span(Keys, first, last, sequence).Of = menu
}
