package secret

import (
	"slices"
	"strings"
	"unicode"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// Mask stands in for a password.
const Mask = "****"

const passwordWord = `(?:pass ?words?|passwd|pass ?phrase|pass ?code|pwd?|p/w|pass|pin|secret)`

var (
	// given is what comes just before a password: "my password is", "pw:", "change my password to", "log in with".
	given = text.Pattern(`(?i)\b` + passwordWord + `(?:'s)?(?: (?:here|now|(?:for|on) \S+(?: \S+)?))?` +
		`(?: ?[:=]| (?:is|was|to|as|from|be|being|of)(?: (?:still|now|just|currently|set to))?:?) ?$`)
	// named is what comes just after one: "is my password", "as the new password".
	named    = text.Pattern(`(?i)^ ?(?:is|was|as|for)(?: not)? (?:my|the|a) (?:\w+ )?` + passwordWord + `\b`)
	mentions = text.Pattern(`(?i)\b(?:` + passwordWord + `|log ?in|log ?on|sign ?in|credentials)\b`)
	// technical is a file's name, an address, a version or a size, however odd it looks.
	technical = text.Pattern(
		`(?i)://|^\S+@\S+\.\w+$|\.[a-z]{2,4}(?::\d+)?$|^v?\d+(?:[.:/x-]\d+)+\w?$|^\d+[a-z]{1,5}$|^(?:ctrl|alt)[-+]`,
	)
	token = text.Pattern(`"[^"]+"|\B'[^']+'\B|[^\s:=]+(?:[:=]\d+|://\S*)?`)
	// states are what a password is said to be, where the word's form does not tell.
	states = words.NewSet(`wrong right case invalid valid incorrect correct bad weak blank empty plain plaintext clear
		text safe secure ok fine gone lost reset expiring change something default mine login logon ssh telnet`)
)

// MaskPasswords replaces what looks like a password in a caller's line.
// isKnown, which may be nil, tells a word of the board's own, such as a game's odd name.
func MaskPasswords(line string, isKnown func(word string) bool) (masked string, found bool) {
	if !mayHavePassword(line) {
		return line, false
	}
	isMentioned := mentions().MatchString(line)
	var shown strings.Builder
	done := 0
	for _, at := range token().FindAllStringIndex(line, -1) {
		word := strings.TrimRight(line[at[0]:at[1]], ".,;?)")
		end := at[0] + len(word)
		isPointedAt := isMentioned &&
			(given().MatchString(line[max(0, at[0]-60):at[0]]) || named().MatchString(line[end:]))
		isSecret := isPointedAt && mayBeChosen(line[:at[0]], word, line[end:]) || isOdd(word, isMentioned)
		if isSecret && word != Mask && (isKnown == nil || !isKnown(word) || isPointedAt && isOdd(word, true)) {
			shown.WriteString(line[done:at[0]] + Mask)
			done = end
		}
	}
	return shown.String() + line[done:], done > 0
}

// mayHavePassword spares most lines the patterns.
func mayHavePassword(line string) bool {
	lower := strings.ToLower(line)
	has := func(part string) bool { return strings.Contains(lower, part) }
	return strings.ContainsAny(line, "0123456789") ||
		slices.ContainsFunc([]string{"pass", "pw", "p/w", "pin", "secret"}, has)
}

// mayBeChosen tells "my password is dragon" from "my password is wrong" and "the password to enter the vault".
func mayBeChosen(before, word, after string) bool {
	if strings.ContainsAny(word[:min(1, len(word))], `"'`) {
		return true
	}
	folded := words.Fold(strings.TrimRight(word, "!"))
	entry := words.Lookup(folded)
	parts := words.Split(folded)
	if len(parts) == 0 || states[folded] ||
		!slices.ContainsFunc(parts, func(w words.Word) bool { return w.Class == words.Content }) {
		return false
	}
	if strings.Trim(folded, "0123456789") == "" {
		return len(folded) >= 4
	}
	if strings.HasSuffix(strings.ToLower(before), " to ") &&
		entry.Part != words.Noun { // a purpose, and no new password
		return false
	}
	isInflected := strings.HasSuffix(folded, "ed") || strings.HasSuffix(folded, "ing") || states[parts[0].Text]
	next := words.Of(after)
	endsClause := len(next) == 0 || after[0] != ' ' || next[0].Class == words.Function && next[0].Text != "the"
	return !entry.Real() && !states[parts[0].Text] || entry.Part.NamesThing() && !isInflected && endsClause
}

// isOdd reports whether a word is made as passwords are. Where passwords are being talked of, less is needed.
func isOdd(word string, isMentioned bool) bool {
	has := func(is func(rune) bool) bool { return strings.ContainsFunc(word, is) }
	if len(word) < 6 || !has(unicode.IsDigit) || !has(unicode.IsLetter) || strings.Contains(word, " ") {
		return false
	}
	if technical().MatchString(word) || words.NewThesaurus(nil).Vocabulary[strings.ToLower(word)] {
		return false
	}
	hasSymbol := strings.ContainsAny(word, "!@#$%^&*~")
	isJumbled := has(unicode.IsUpper) && has(unicode.IsLower) &&
		strings.ContainsFunc(strings.TrimRight(word, "0123456789"), unicode.IsDigit)
	return isMentioned || len(word) >= 8 && (hasSymbol || isJumbled)
}
