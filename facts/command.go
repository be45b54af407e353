package facts

import (
	"strings"

	"bbs.example/master/internal/text/words"
)

// command reads something to type: /WHO, #general, *.ZIP, LOAD"$",8, EXIT, or a word after "type".
func (r *reader) command(i int) {
	token := r.at(i)
	if token.Mark || len(token.Text) < 2 || bracketedKey(token.Fold) != "" {
		return
	}
	verb, next := r.at(r.beside(i, -1)).Fold, r.at(i+1)
	typed := (verb == "type" || verb == "typing") && (token.AllCaps() ||
		words.New(token.Fold).Class != words.Function &&
			(next.Mark || next.Fold == "to" || next.Fold == "and" || next.Fold == "at"))
	shouted := token.AllCaps() && len(token.Text) > 2 && isEverydayVerb(token.Fold)
	if typed || shouted || strings.ContainsAny(token.Text[:1], "/!.#@*") || strings.Contains(token.Text, `"`) {
		r.add(Command, i, i, token.Fold)
	}
}

func isEverydayVerb(fold string) bool {
	entry := words.Lookup(fold)
	return entry.Rarity <= 3 && (entry.Part == words.Verb || entry.Part == words.NounOrVerb) &&
		!strings.HasSuffix(fold, "s")
}
