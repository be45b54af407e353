// Package words cuts text into tokens and words, and knows what ordinary English words are like.
// Retrieval, anchors and validation all read text through it, so that they agree on what a word is.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Arrow is the Fold of every way to write a step in a menu path.
const Arrow = ">"

// Token is a word or a punctuation mark. Alt-X, 1.2.0, host:23, C++ and LOAD"$",8 are one token each.
type Token struct {
	Text  string
	Fold  string // lower case, without accents
	Start int    // byte offset in the text
	Mark  bool   // punctuation or a symbol
}

// End is the byte offset just past the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// Capitalised reports whether the token begins with a capital letter.
func (t Token) Capitalised() bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(r)
}

// AllCaps reports whether the token has capitals and no small letters.
func (t Token) AllCaps() bool {
	return strings.ContainsFunc(t.Text, unicode.IsUpper) && !strings.ContainsFunc(t.Text, unicode.IsLower)
}

// EndsSentence reports whether the token is a full stop or the like.
func (t Token) EndsSentence() bool {
	return t.Fold == "." || t.Fold == "!" || t.Fold == "?" || t.Fold == "\n"
}

// EndsClause reports whether the token ends a sentence or a part of one.
func (t Token) EndsClause() bool {
	return t.EndsSentence() || t.Fold == "," || t.Fold == ";" || t.Fold == ":" || t.Fold == "-"
}

// Scan cuts text into tokens. A line break is a token too.
func Scan(text string) []Token {
	tokens := make([]Token, 0, len(text)/4+1)
	for start := 0; start < len(text); {
		r, size := utf8.DecodeRuneInString(text[start:])
		if r != '\n' && unicode.IsSpace(r) {
			start += size
			continue
		}
		token := Token{Start: start}
		if n := wordLength(text, start); n > 0 {
			token.Text = text[start : start+n]
			token.Fold = Fold(token.Text)
		} else {
			token.Mark = true
			token.Text, token.Fold = mark(text[start:], size)
		}
		tokens = append(tokens, token)
		start = token.End()
	}
	return tokens
}

var markSpellings = [][2]string{
	{"-->", Arrow}, {"->", Arrow}, {"=>", Arrow}, {">>", Arrow}, {"→", Arrow}, {"⇒", Arrow}, {"➔", Arrow},
	{"»", Arrow}, {"›", Arrow}, {"▸", Arrow}, {"►", Arrow},
	{"...", "…"}, {"--", "-"}, {"—", "-"}, {"–", "-"}, {"“", `"`}, {"”", `"`}, {"‘", "'"}, {"’", "'"},
}

func mark(rest string, size int) (text, fold string) {
	for _, spelling := range markSpellings {
		if strings.HasPrefix(rest, spelling[0]) {
			return spelling[0], spelling[1]
		}
	}
	return rest[:size], rest[:size]
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func startsWithLetter(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return isLetter(r)
}

// wordLength is the length in bytes of the word at text[start:], or 0 if a mark stands there.
func wordLength(text string, start int) int {
	rest := text[start:]
	n := 0
	if !startsWithLetter(rest) {
		n = sigilLength(text, start)
		if n == 0 {
			return 0
		}
	}
	for n < len(rest) {
		r, size := utf8.DecodeRuneInString(rest[n:])
		switch {
		case isLetter(r):
		case strings.HasPrefix(rest[n:], "://"), r == '"' && opensArgument(rest[:n], rest[n+1:]):
			return unbrokenLength(rest)
		case strings.ContainsRune("-‑.:/_@'’+&", r) && startsWithLetter(rest[n+size:]):
		case r == ',' && isDigit(rest[n-1]) && isThousands(rest[n+1:]):
		case n == 1 && strings.HasPrefix(rest[n:], "++"):
			return n + 2
		case n == 1 && r == '#':
			return n + 1
		default:
			return n
		}
		n += size
	}
	return n
}

// sigilLength measures what may open a word in place of a letter: #chat, /who, *.ZIP, ^C, [M]ail.
func sigilLength(text string, start int) int {
	if start > 0 && !strings.ContainsRune(" \t\n(\"'`", rune(text[start-1])) {
		return 0
	}
	rest := text[start:]
	n := 0
	switch {
	case strings.HasPrefix(rest, "*."):
		n = 2
	case strings.ContainsRune("#/^@!.", rune(rest[0])):
		n = 1
	case len(rest) > 3 && isLetter(rune(rest[1])) &&
		(rest[0] == '[' && rest[2] == ']' || rest[0] == '(' && rest[2] == ')'):
		n = 3
	}
	if n == 0 || !startsWithLetter(rest[n:]) {
		return 0
	}
	return n
}

// opensArgument tells the quote in LOAD"NAME" from one that closes a quotation.
func opensArgument(word, after string) bool {
	return word == strings.ToUpper(word) &&
		(startsWithLetter(after) || strings.HasPrefix(after, "$") || strings.HasPrefix(after, "*"))
}

// unbrokenLength measures up to the next space, less the punctuation of the sentence round it.
func unbrokenLength(rest string) int {
	if end := strings.IndexFunc(rest, unicode.IsSpace); end >= 0 {
		rest = rest[:end]
	}
	trailing := ".,;:!?)]>'’”…*`"
	if strings.Count(rest, `"`)%2 == 1 {
		trailing += `"`
	}
	return len(strings.TrimRight(rest, trailing))
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func isThousands(s string) bool {
	return len(s) >= 3 && isDigit(s[0]) && isDigit(s[1]) && isDigit(s[2]) && (len(s) == 3 || !isDigit(s[3]))
}

// OpensSentence reports whether tokens[i] stands where any word would be capitalised.
func OpensSentence(tokens []Token, i int) bool {
	for i--; i >= 0 && tokens[i].Mark; i-- {
		if tokens[i].EndsSentence() || tokens[i].Fold == ":" || tokens[i].Fold == "…" {
			return true
		}
	}
	return i < 0
}
