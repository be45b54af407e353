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

const passwordWord = `(?:pas+ ?w[ord]{1,4}s?|passowrd|pass ?phrase|pass ?code|pwd?|p/w|pass|pin|secret)`

var (
	// given is what comes just before a password: "my password is", "pw:", "change my password to", "log in with".
	given = text.Pattern(`(?i)\b` + passwordWord + `(?:'s)?(?: (?:here|now|(?:for|on) \S+(?: \S+)?))?` +
		`(?: ?[:=]| (?:is|was|to|as|from|be|being|of)(?: (?:still|now|just|currently|set to))?:?) ?$`)
	// givenAsIt is the same where passwords are being talked of: "I think it is", "set it to".
	givenAsIt = text.Pattern(`(?i)\b(?:it(?:'?s| is| was)|(?:set|change|changed|reset) it to) $`)
	// beside and failing are round one that has no verb: "password sunshine doesn't work".
	beside  = text.Pattern(`(?i)\b` + passwordWord + ` $`)
	failing = text.Pattern(`(?i)^ (?:(?:does|did|is|wo|will) ?n[o']?t|not|never|no longer) (?:work|accept)|^ fail`)
	// named is what comes just after one: "is my password", "as the new password".
	named    = text.Pattern(`(?i)^ ?(?:is|was|as|for)(?: not)? (?:my|the|a) (?:\w+ )?` + passwordWord + `\b`)
	mentions = text.Pattern(`(?i)\b(?:` + passwordWord + `|log ?in|log ?on|sign ?in|credentials)\b`)
	// technical is a file's name, an address, a version or a size, however odd it looks.
	technical = text.Pattern(
		`(?i)://|^\S+@\S+\.\w+$|\.[a-z]{2,4}(?::\d+)?$|^v?\d+(?:[.:/x-]\d+)+\w?$|^(?:ctrl|alt)[-+]|` +
			`^\d+(?:[kmg]i?b?|k?bps|baud|bits?|bytes?|[km]?hz|mins?|days?|cols?|chars?|[ap]m|st|nd|rd|th)$`,
	)
	token = text.Pattern(`"[^"]+"|\B'[^']+'\B|[^\s:=]+(?:[:=]\d+|://\S*)?`)
	// states are what a password is said to be, where the word's form does not tell.
	states = words.NewSet(`wrong right case invalid valid incorrect correct bad weak blank empty plain plaintext clear
		text safe secure ok fine gone lost reset expiring change something default mine login logon ssh telnet
		failing missing working showing changing nothing recovery prompt screen menu option page form box field time`)
)

// Setting is what is known round a line. The zero value knows nothing.
type Setting struct {
	// IsOnPasswords says that the line before mentioned one.
	IsOnPasswords bool
	// IsKnown tells a word of the board's own, such as a game's odd name.
	IsKnown func(word string) bool
}

// MentionsPassword reports whether a line talks of passwords, or of logging in.
func MentionsPassword(line string) bool {
	return text.HasAny(strings.ToLower(line), "pas", "pw", "p/w", "pin", "secret", "log", "sign", "cred") &&
		mentions().MatchString(line)
}

// MaskPasswords replaces what looks like a password in a caller's line.
func MaskPasswords(line string, setting Setting) (masked string, found bool) {
	isMentioned := setting.IsOnPasswords || MentionsPassword(line)
	if !isMentioned && !strings.ContainsAny(line, "0123456789") {
		return line, false
	}
	var shown strings.Builder
	done := 0
	for _, at := range token().FindAllStringIndex(line, -1) {
		word := strings.TrimRight(line[at[0]:at[1]], ".,;?)")
		if at[0] < done || word == Mask {
			continue
		}
		length := 0
		if isMentioned {
			length = pointedAt(line[max(0, at[0]-60):at[0]], word, line[at[0]+len(word):])
		}
		isKnown := func() bool { return setting.IsKnown != nil && setting.IsKnown(word) }
		switch {
		case length > 0 && (isOdd(word, true) || !isKnown()):
		case isOdd(word, isMentioned) && !isKnown():
			length = len(word)
		default:
			continue
		}
		shown.WriteString(line[done:at[0]] + Mask)
		done = at[0] + length
	}
	return shown.String() + line[done:], done > 0
}

// pointedAt is the length of a password that begins with a word, going by the words round it. It is 0 for none.
func pointedAt(before, word, after string) int {
	switch {
	case given().MatchString(before):
		if more := restOfPhrase(word, after); more > 0 && !strings.HasSuffix(strings.ToLower(before), " to ") {
			return len(word) + more
		}
	case named().MatchString(after), givenAsIt().MatchString(before):
	case beside().MatchString(before) && (strings.Trim(word, "0123456789") == "" || failing().MatchString(after)):
	default:
		return 0
	}
	if mayBeChosen(before, word, after) {
		return len(word)
	}
	return 0
}

// restOfPhrase is how much of what follows a word belongs with it, as in "blue horse staple". A phrase ends its clause.
func restOfPhrase(first, after string) int {
	if end := strings.IndexAny(after, ".,;?"); end >= 0 {
		after = after[:end]
	}
	phrase := strings.Fields(first + after)
	isPlain := func(word string) bool {
		folded := words.Fold(word)
		return states[folded] || words.New(folded).Class != words.Content || strings.Contains(word, "'") ||
			strings.Trim(word, "0123456789") == ""
	}
	if len(phrase) < 2 || slices.ContainsFunc(phrase, isPlain) {
		return 0
	}
	if last := words.Lookup(words.Fold(phrase[len(phrase)-1])); last.Real() && !last.Part.NamesThing() {
		return 0
	}
	return len(strings.TrimRight(after, " "))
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
	isInflected := strings.HasSuffix(folded, "ed") || strings.HasSuffix(folded, "ing") && after != "" ||
		states[parts[0].Text]
	isThing := entry.Part.NamesThing() || strings.HasSuffix(folded, "ing")
	next := words.Of(after)
	endsClause := len(next) == 0 || after[0] != ' ' || next[0].Class >= words.Courtesy && next[0].Text != "the"
	return !entry.Real() && !states[parts[0].Text] || isThing && !isInflected && endsClause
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
