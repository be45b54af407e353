package menus

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// The levels that ENiGMA½ writes in drop files for its two stock groups.
const enigmaUser, enigmaSysop = 30, 100

// forSysopInCode are modules that have an access rule of their own when the menu gives none.
var forSysopInCode = []string{"wfc", "binkp_poll", "sysop_chat"}

func (e enigma) menuAccess(name string) access {
	menu := e.sections["menus"][name]
	written := e.access(e.get(menu, "acs")).and(e.access(e.get(menu, "config", "acs")))
	if slices.Contains(forSysopInCode, path.Base(e.text(e.get(menu, "module")))) {
		return written.and(access{level: enigmaSysop})
	}
	return written
}

// access takes the most open of a rule's alternatives. One with a negation or brackets is not understood.
func (e enigma) access(value json.RawMessage) access {
	rule := e.text(value)
	easiest := notUnderstood(rule)
	if strings.ContainsAny(rule, "!()") {
		return easiest
	}
	for alternative := range strings.SplitSeq(rule, "|") {
		if needs, isUnderstood := allOf(strings.TrimSpace(alternative)); isUnderstood && needs.level < easiest.level {
			easiest = needs
		}
	}
	return easiest
}

var eachEnigmaCheck = text.Pattern(`([A-Z]{2})(\[[^\[\]]*\]|\d*)`)

func allOf(checks string) (needs access, isUnderstood bool) {
	isUnderstood = strings.Trim(eachEnigmaCheck().ReplaceAllString(checks, ""), "& ") == ""
	isSysopAlone := false
	for _, check := range eachEnigmaCheck().FindAllStringSubmatch(checks, -1) {
		values := strings.FieldsFunc(check[2], func(r rune) bool { return strings.ContainsRune("[], ", r) })
		one, isKnown := enigmaNeeds(check[1], values)
		needs, isUnderstood = needs.and(one), isUnderstood && isKnown
		isSysopAlone = isSysopAlone || check[0] == "ID1"
	}
	return needs, isUnderstood || isSysopAlone
}

// enigmaNeeds knows the checks that set a level, and those that any caller can come to meet.
func enigmaNeeds(code string, values []string) (needs access, isKnown bool) {
	value := strings.Join(values, ",")
	switch {
	case code == "GM" && slices.Contains(values, "users"):
		return access{level: enigmaUser}, true
	case code == "GM" && value == "sysops", code == "ID" && value == "1", code == "SU":
		return access{level: enigmaSysop}, true
	case code == "SC":
		return access{condition: "a secure connection, such as SSH"}, true
	case code == "AE" && value == "1":
		return access{condition: "ActivityPub turned on for your account"}, true
	case (code == "AF" || code == "AR") && value == "2":
		return access{condition: "two-factor login"}, true
	case code == "NC" && len(values) == 1:
		return access{condition: "at least " + value + " calls"}, true
	case code == "NP" && len(values) == 1:
		return access{condition: "at least " + value + " posts"}, true
	}
	// Whoever is logged in has given a password, and has an active account.
	return access{}, (code == "AF" || code == "AR") && value == "1" || code == "AS" && value == "2"
}
