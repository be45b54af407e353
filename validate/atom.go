package validate

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bbs.example/master/internal/text/words"
)

// atom is a word or a sign that matters, spelt one way, so that two wordings of a sentence compare equal.
type atom struct {
	text       string
	start, end int
	pause      pause // before it
	written    string
	literal    bool // it is quoted, or has a capital that its place does not explain
}

// isSaidBy holds a password, key or label to its very letters.
func (a atom) isSaidBy(said atom) bool {
	return a.text == said.text && (!a.literal || a.written == said.written)
}

// pause is the strongest punctuation between two atoms.
type pause uint8

const (
	noPause pause = iota
	comma
	halfStop // a semicolon, colon or dash
	fullStop
	questionMark
)

var (
	pauses = map[string]pause{
		",": comma, "(": comma, ")": comma, "…": comma, ";": halfStop, ":": halfStop, "-": halfStop, ".": fullStop,
		"!": fullStop, "\n": fullStop, "?": questionMark,
	}
	quotes = words.NewSet(`" ' [ ]` + " `")

	// These edits cannot change what a sentence means.
	spellings = map[string]string{
		"ye": "you", "yer": "your", "thee": "you", "thou": "you", "thy": "your", "whilst": "while", "till": "until",
		"&": "and", "requires": "needs", "require": "need", "permit": "allow", "permits": "allows",
		"permitted": "allowed",
	}
	// sameVerbs holds only for a verb that gives an instruction.
	sameVerbs = map[string]string{
		"hit": "press", "tap": "press", "push": "press", "select": "choose", "pick": "choose", "head": "go",
		"enter": "type",
	}
	softeners  = words.NewSet("just simply please kindly")
	beforeStep = words.NewSet("then and or to can first just simply please kindly")
	stepVerbs  = words.NewSet(
		"press hit tap push type enter choose select pick go head use open call connect visit try",
	)
)

func atomsOf(text string) (atoms []atom, closing pause) {
	tokens := words.Scan(text)
	pending := fullStop
	for i, token := range tokens {
		isKey := token.Mark && i > 0 && stepVerbs[tokens[i-1].Fold] &&
			token.Start > tokens[i-1].End() // the ? of "press ?"
		isMinus := token.Fold == "-" && i+1 < len(tokens) && tokens[i+1].Start == token.End() && token.Text == "-"
		switch p, isPause := pauses[token.Fold]; {
		case quotes[token.Fold]:
		case isPause && !isKey && !isMinus:
			pending = max(pending, p)
		default:
			for _, spelt := range spell(token) {
				if spelt == "been" && len(atoms) > 0 && atoms[len(atoms)-1].text == "is" { // it's been
					atoms[len(atoms)-1].text = "has"
				}
				isQuoted := i > 0 && tokens[i-1].Fold == `"` && tokens[i-1].End() == token.Start
				literal := isQuoted ||
					token.Capitalised() && !words.OpensSentence(tokens, i) && len(spell(token)) == 1 &&
						spelt == token.Fold
				atoms = append(atoms, atom{spelt, token.Start, token.End(), pending, token.Text, literal})
				pending = noPause
			}
		}
	}
	return plainVerbs(plainPeriods(atoms)), pending
}

// spell writes contractions out, and numbers in digits.
func spell(token words.Token) []string {
	fold := strings.ReplaceAll(token.Fold, "’", "'")
	if plain := spellings[fold]; plain != "" {
		return []string{plain}
	}
	if digits := words.Figure(fold); digits != "" {
		return []string{digits}
	}
	parts := words.Split(fold)
	if len(parts) == 2 && (fold == "cannot" || strings.Contains(fold, "'")) && parts[1].Class == words.Function {
		first := parts[0].Text
		return []string{cmp.Or(spellings[first], first), parts[1].Text}
	}
	return []string{fold}
}

var periods = words.NewSet("minute hour day week month year call")

// plainPeriods writes "10 a day" for "10 per day" and "10 each day".
func plainPeriods(atoms []atom) []atom {
	for i := 2; i+1 < len(atoms); i++ {
		counts := words.Figure(atoms[i-1].text) != "" || words.Figure(atoms[i-2].text) != ""
		if counts && periods[atoms[i+1].text] &&
			(atoms[i].text == "per" || atoms[i].text == "each" || atoms[i].text == "an") {
			atoms[i].text = "a"
		}
	}
	return atoms
}

// plainVerbs gives each instruction its plain verb, with no "just" or "please" before it.
func plainVerbs(atoms []atom) []atom {
	for i := len(atoms) - 1; i >= 0; i-- {
		a := &atoms[i]
		isPolite := i > 0 && atoms[i-1].text == "please"
		if !isPolite && (!stepVerbs[a.text] || a.pause == noPause && !beforeStep[atoms[i-1].text]) {
			continue
		}
		if namesKey(atoms[i+1:]) {
			a.text = cmp.Or(sameVerbs[a.text], a.text)
		}
		if i > 0 && a.pause == noPause && softeners[atoms[i-1].text] {
			a.start, a.pause = atoms[i-1].start, atoms[i-1].pause
			atoms = slices.Delete(atoms, i-1, i)
			i--
		}
	}
	return atoms
}

// namesKey reports whether what follows a verb is a key, command or menu:
// "push your branch" is not "press your branch".
func namesKey(object []atom) bool {
	if len(object) > 1 && object[0].text == "to" {
		object = object[1:]
	}
	if len(object) == 0 {
		return false
	}
	first, _ := utf8.DecodeRuneInString(object[0].written)
	return !unicode.IsLower(first)
}
