package facts

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text/words"
)

var (
	// joiners are the small words inside a label, as in "Who is Online".
	joiners = words.NewSet("of the is a an my your are to and or & for in on at with from")
	// particles end a label such as "Log off".
	particles     = words.NewSet("off on in out up")
	takesParticle = words.NewSet("log sign hang check dial set look back opt who")
)

const maxLabelWords = 6

// path reads a menu path whose first arrow is token i.
func (r *reader) path(i int) {
	left := r.beside(i, -1)
	if r.at(i).Fold != words.Arrow || !r.free(left) || !r.free(r.beside(i, 1)) {
		return
	}
	first, last := r.labelStart(left), left
	labels := []string{r.between(first, last)}
	for r.at(r.beside(last, 1)).Fold == words.Arrow && r.free(r.beside(r.beside(last, 1), 1)) {
		start := r.beside(r.beside(last, 1), 1)
		last = r.labelEnd(start)
		labels = append(labels, r.between(start, last))
	}
	if keys := strings.Join(labels, ""); len(keys) == len(labels) {
		r.add(Keys, first, last, strings.Split(strings.ToLower(keys), "")...)
		return
	}
	r.add(Path, first, last, labels...)
}

func (r *reader) between(first, last int) string {
	return r.text[r.tokens[first].Start:r.tokens[last].End()]
}

// labelStart finds where a path's first label begins, given its last word.
func (r *reader) labelStart(last int) int {
	first := last
	if r.at(last).Fold == "menu" && r.free(last-1) && words.New(r.at(last-1).Fold).Class.Telling() {
		first--
	}
	for r.at(first).Capitalised() && r.free(first-1) && r.at(first-1).Capitalised() && !r.opensSentence(first-1) {
		first--
	}
	return first
}

// labelEnd finds where a label ends, given its first word. Nothing marks the end of the last one.
func (r *reader) labelEnd(first int) int {
	last := first
	for last-first < maxLabelWords {
		next := r.at(last + 1)
		switch {
		case titled(next) && next.Fold != "i",
			particles[next.Fold] && takesParticle[r.at(last).Fold] && last == first:
			last++
		case joiners[next.Fold]:
			word := last + 2
			if joiners[r.at(word).Fold] {
				word++
			}
			if !r.at(word).Capitalised() || r.at(word).Fold == "i" ||
				next.Fold != "of" && next.Fold != "the" && next.Fold != "is" && !r.endsLabel(word) {
				return last
			}
			last = word
		case !next.Mark && (isThing(next.Fold) ||
			r.at(last+2).Fold == words.Arrow && words.New(next.Fold).Class.Telling()):
			last++
		default:
			return last
		}
	}
	return last
}

// endsLabel reports whether the capitalised words from i on close a label, and do not open another path or name a key.
func (r *reader) endsLabel(i int) bool {
	if hotkeyName(r.at(i).Fold) != "" || namedKeys[r.at(i).Fold] != "" || len(r.at(i).Text) == 1 {
		return false
	}
	for titled(r.at(i + 1)) {
		i++
	}
	return r.at(r.beside(i, 1)).Fold != words.Arrow
}

func titled(token words.Token) bool {
	return token.Capitalised() ||
		!token.Mark && (unicode.IsDigit(rune(token.Text[0])) || bracketedKey(token.Fold) != "")
}

// isThing reports whether a small word after a label belongs to it, as in "Change password", and is not its verb.
func isThing(fold string) bool {
	entry := words.Lookup(fold)
	return words.New(fold).Class == words.Content && entry.Real() &&
		(entry.Part == words.Noun || entry.Part == words.NounOrVerb) && !strings.HasSuffix(fold, "s")
}

// SameLabel reports whether two labels of paths name one menu item. Prose that was read into either is overlooked.
func SameLabel(a, b string) bool {
	x, y := strings.Fields(a), strings.Fields(b)
	n := 0
	for n < len(x) && n < len(y) && labelWord(x[n]) == labelWord(y[n]) {
		n++
	}
	if n == 0 {
		return false
	}
	if n < len(x) && n < len(y) {
		return n+1 < len(x) && n+1 < len(y) && joiners[x[n]] && joiners[y[n]] && x[n] != y[n]
	}
	rest := slices.Concat(x[n:], y[n:])
	return len(rest) == 0 || unicode.IsLower([]rune(rest[0])[0])
}

var labelMarks = strings.NewReplacer("[", "", "]", "", "(", "", ")", "", "'", "", "-", "")

func labelWord(word string) string { return labelMarks.Replace(words.Fold(word)) }
