package facts

import (
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/words"
)

var (
	pressVerbs = words.NewSet("press presses pressing hit hits hitting tap tapping push punch type typing strike smack")
	pickVerbs  = words.NewSet("choose select pick then option")
	modifiers  = map[string]string{"ctrl": "ctrl", "control": "ctrl", "ctl": "ctrl", "alt": "alt", "shift": "shift", "cmd": "cmd", "meta": "meta"}
	namedKeys  = map[string]string{
		"enter": "enter", "return": "enter", "esc": "esc", "escape": "esc", "tab": "tab", "space": "space", "spacebar": "space",
		"backspace": "backspace", "del": "delete", "delete": "delete", "ins": "insert", "insert": "insert", "home": "home", "end": "end",
		"pgup": "pgup", "pageup": "pgup", "pgdn": "pgdn", "pagedown": "pgdn",
	}
	// neverProse are the key names that are keys wherever they stand capitalised.
	neverProse = words.NewSet("enter return esc escape tab backspace pgup pgdn spacebar")
	placeWords = words.NewSet("menu prompt screen")
)

// hotkeyName spells F2, Alt+X or ^C one way, and is empty for any other word.
func hotkeyName(fold string) string {
	if key, ok := strings.CutPrefix(fold, "^"); ok && len(key) == 1 {
		return "ctrl-" + key
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(fold, "f")); err == nil && fold[0] == 'f' && n > 0 && n < 100 {
		return fold
	}
	parts := strings.FieldsFunc(fold, func(r rune) bool { return r == '-' || r == '+' })
	if len(parts) < 2 || modifiers[parts[0]] == "" {
		return ""
	}
	for i, part := range parts {
		if name := modifiers[part] + namedKeys[part]; name != "" {
			parts[i] = name
		}
	}
	return strings.Join(parts, "-")
}

func (r *reader) hotkey(i int) {
	token := r.at(i)
	if name := hotkeyName(token.Fold); name != "" {
		r.add(Hotkey, i, i, name)
		return
	}
	if modifiers[token.Fold] != "" { // Ctrl + Z, Ctrl Z, hold Ctrl and press Z
		key := i + 1
		if fold := r.at(key).Fold; fold == "+" || fold == "-" || fold == "and" || fold == "plus" {
			key++
		}
		if pressVerbs[r.at(key).Fold] {
			key++
		}
		touching := r.at(key).Start == token.End()+1 && r.at(key-1).Mark // Ctrl-]
		if (r.free(key) || touching) && len(r.at(key).Text) == 1 && (r.at(key-1).Mark || r.at(key).Capitalised()) {
			r.add(Hotkey, i, key, modifiers[token.Fold]+"-"+r.at(key).Fold)
		}
		return
	}
	name := namedKeys[token.Fold]
	next := r.at(r.beside(i, 1))
	isVerb := r.opensSentence(i) && !token.AllCaps() && !next.Mark && !strings.HasSuffix(next.Fold, "s") && next.Fold != "or" && next.Fold != "and"
	if name != "" && (r.pressed(i) || next.Fold == "key" || neverProse[token.Fold] && token.Capitalised() && !isVerb) {
		r.add(Hotkey, i, i, name)
	}
}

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
	stands := after.Mark || words.New(after.Fold).Class == words.Function && after.Fold != "am" && after.Fold != "will" && after.Fold != "can"
	var isKey bool
	switch {
	case token.Mark:
		alone := r.at(i-1).End() != token.Start && r.at(i+1).Start != token.End()
		isKey = strings.Contains("?*!/#=+$%@<", token.Text) && (alone || wrapped || r.pressed(i) && r.at(i-1).End() != token.Start) && (placed || told || r.opensSentence(i))
	case token.Fold == "a" && token.Capitalised() && !r.opensSentence(i):
		isKey = !before.Capitalised() || told
	case !token.Capitalised() && token.Fold == "a", token.Fold == "i":
		isKey = wrapped || placed || stands && (r.pressed(i) || told && after.Mark) || after.Fold == "for" || after.Fold == "," && r.at(i+2).Fold == "then"
	case !token.Capitalised() || token.Fold == "a":
		isKey = placed || told && stands || wrapped && token.Fold >= "a" || token.Capitalised() && (after.Mark || after.Fold == "for")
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
	sequence, first, last := []string{key}, i, i
	r.taken[i] = true
	var then, or bool
	for j := i + 1; j <= last+maxKeyGap && j < len(r.tokens); j++ {
		token := r.at(j)
		if key = r.key(j); key == "" {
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
		r.taken[j], then, or = true, false, false
	}
	r.span(Keys, first, last, sequence).Of = menu
}

// command reads something to type: /WHO, #general, *.ZIP, LOAD"$",8, EXIT, or a word after "type".
func (r *reader) command(i int) {
	token := r.at(i)
	if token.Mark || len(token.Text) < 2 || bracketedKey(token.Fold) != "" {
		return
	}
	verb, next := r.at(r.beside(i, -1)).Fold, r.at(i+1)
	typed := (verb == "type" || verb == "typing") && (token.AllCaps() ||
		words.New(token.Fold).Class != words.Function && (next.Mark || next.Fold == "to" || next.Fold == "and" || next.Fold == "at"))
	entry := words.Lookup(token.Fold)
	shouted := token.AllCaps() && len(token.Text) > 2 && entry.Rarity <= 3 && (entry.Part == words.Verb || entry.Part == words.NounOrVerb) &&
		!strings.HasSuffix(token.Fold, "s")
	if typed || shouted || strings.ContainsAny(token.Text[:1], "/!.#@*") || strings.Contains(token.Text, `"`) {
		r.add(Command, i, i, token.Fold)
	}
}
