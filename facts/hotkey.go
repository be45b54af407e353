package facts

import (
	"strconv"
	"strings"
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
	isVerb := r.opensSentence(i) && !token.AllCaps() && !next.Mark && !strings.HasSuffix(next.Fold, "s") &&
		next.Fold != "or" &&
		next.Fold != "and"
	if name != "" && (r.pressed(i) || next.Fold == "key" || neverProse[token.Fold] && token.Capitalised() && !isVerb) {
		r.add(Hotkey, i, i, name)
	}
}
