// Package secret keeps keys, tokens and passwords out of messages, also when a server repeats them.
package secret

import (
	"encoding/base64"
	"net/url"
	"strings"
	"unicode"
)

// shortestPiece is how much of a secret is hidden wherever it stands: servers cut, escape and half mask what they echo.
const shortestPiece = 6

// Set is the secrets of one address.
type Set []string

// Of collects some keys, and all that may be secret in an address: its login, its query's values and keys in its path.
func Of(address *url.URL, keys ...string) Set {
	secrets := Set(keys[:len(keys):len(keys)])
	password, isSet := address.User.Password()
	if address.User != nil {
		login := address.User.Username() + ":" + password
		secrets = append(secrets, base64.StdEncoding.EncodeToString([]byte(login)), address.User.String())
		if isSet {
			secrets = append(secrets, password)
		} else {
			secrets = append(secrets, address.User.Username())
		}
	}
	for pair := range strings.SplitSeq(address.RawQuery, "&") {
		value := pair[strings.IndexByte(pair, '=')+1:]
		if len(value) < shortestPiece { // alone, it would match ordinary words and numbers
			value = pair[max(0, len(pair)-shortestPiece):]
		}
		plain, _ := url.QueryUnescape(value) // empty if it is malformed
		secrets = append(secrets, value, plain)
	}
	for step := range strings.SplitSeq(address.Path, "/") {
		if LooksLikeKey(step) {
			secrets = append(secrets, step)
		}
	}
	return secrets
}

// LooksLikeKey tells a step of a path that may grant access from a name.
func LooksLikeKey(step string) bool {
	const longestName, shortestKey = 24, 10
	if len(step) > longestName {
		return true
	}
	for part := range strings.FieldsFuncSeq(step, func(r rune) bool { return strings.ContainsRune("-_.", r) }) {
		isMixed := strings.ContainsFunc(part, unicode.IsDigit) || capitalsWithin(part) > 2
		if len(part) >= shortestKey && isMixed {
			return true
		}
	}
	return false
}

func capitalsWithin(word string) (n int) {
	for _, r := range word[1:] {
		if unicode.IsUpper(r) {
			n++
		}
	}
	return n
}

// Hide replaces each secret in a message, and each longer piece of one.
func (s Set) Hide(message string) string {
	isHidden := make([]bool, len(message))
	for _, secret := range s {
		size := min(len(secret), shortestPiece)
		for at := 0; size > 0 && at+size <= len(message); at++ {
			if strings.Contains(secret, message[at:at+size]) {
				for i := range size {
					isHidden[at+i] = true
				}
			}
		}
	}
	var shown strings.Builder
	for i := range len(message) {
		switch {
		case !isHidden[i]:
			shown.WriteByte(message[i])
		case i == 0 || !isHidden[i-1]:
			shown.WriteString("[hidden]")
		}
	}
	return strings.ToValidUTF8(shown.String(), "")
}
