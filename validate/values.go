package validate

import (
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

var ruleOfKind = map[facts.Kind]Rule{
	facts.Path: Path, facts.Keys: Key, facts.Hotkey: Key, facts.Command: Key, facts.Address: Address,
	facts.Version: Version, facts.Date: Date, facts.Time: Date, facts.Number: Number, facts.Name: Name,
}

// values fails each anchor of the reply that the facts do not have.
// The question is no source: a caller can say anything.
func (c *checker) values() {
	for _, anchor := range c.reply.anchors {
		if !c.supported(anchor) {
			c.fail(ruleOfKind[anchor.Kind], anchor.Text)
		}
	}
}

// valuesButNames leaves names to the check on voice, which knows where the character may sign its own.
func (c *checker) valuesButNames() {
	for _, anchor := range c.reply.anchors {
		inAside := slices.ContainsFunc(c.proof().asides, func(a aside) bool {
			return strings.Contains(a.text, anchor.Text) && !c.isOwnVoice(a.text)
		})
		if anchor.Kind != facts.Name && inAside && !c.supported(anchor) {
			c.fail(ruleOfKind[anchor.Kind], anchor.Text)
		}
	}
}

func (c *checker) supported(a facts.Anchor) bool {
	switch a.Kind {
	case facts.Path:
		return c.hasPath(a)
	case facts.Keys:
		return c.hasKeys(a) || len(a.Parts) == 1 && c.hasNumber(facts.Anchor{Parts: a.Parts})
	case facts.Address:
		return c.hasAddress(a)
	case facts.Number, facts.Version:
		return c.hasNumber(a)
	case facts.Name:
		return c.hasName(a)
	case facts.Command:
		return c.hasCommand(a)
	}
	return slices.ContainsFunc(c.anchors(a.Kind), func(known facts.Anchor) bool { return agrees(a, known) })
}

// agrees reports whether an anchor gives all or part of a known one, and nothing else.
func agrees(a, known facts.Anchor) bool {
	switch {
	case facts.SameAmount(a, known):
		return true
	case a.Kind == facts.Path && known.Kind == facts.Path:
		return followsPath(a.Parts, known.Parts)
	case a.Kind == facts.Keys && known.Kind == facts.Keys:
		return len(a.Parts) <= len(known.Parts) && slices.Equal(a.Parts, known.Parts[:len(a.Parts)])
	case a.Kind == facts.Number && known.Kind == facts.Address:
		return a.Parts[0] == known.Parts[1]
	case a.Kind == facts.Address && known.Kind == facts.Number:
		return a.Parts[1] == known.Parts[0]
	case a.Kind == facts.Number && known.Kind == facts.Date:
		return a.Parts[0] == known.Parts[0]
	case a.Kind != known.Kind && (!isFigure(a) || !isFigure(known)), len(a.Parts) != len(known.Parts):
		return false
	case a.Kind == facts.Address:
		return a.Parts[0] == known.Parts[0] && (a.Parts[1] == "" || a.Parts[1] == known.Parts[1]) &&
			strings.HasPrefix(known.Parts[2]+"/", a.Parts[2]+"/")
	}
	for i, part := range a.Parts {
		if part != "" && part != known.Parts[i] {
			return false
		}
	}
	return true
}

func isFigure(a facts.Anchor) bool { return a.Kind == facts.Number || a.Kind == facts.Version }

// hasAddress lets a host take a port that its own fact gives as a bare number.
func (c *checker) hasAddress(a facts.Anchor) bool {
	scheme, _, ok := strings.Cut(strings.ToLower(a.Text), "://")
	if ok && !c.known[scheme] && (!strings.HasPrefix(scheme, "http") || a.Parts[1] != "") {
		return false
	}
	portless := a
	portless.Parts = []string{a.Parts[0], "", a.Parts[2]}
	for _, source := range c.sources {
		var host, port bool
		for _, known := range source.anchors {
			host = host || known.Kind == facts.Address && agrees(portless, known)
			port = port || known.Kind == facts.Number && agrees(a, known)
			if known.Kind == facts.Address && agrees(a, known) || host && port {
				return true
			}
		}
	}
	return false
}

func (c *checker) hasNumber(a facts.Anchor) bool {
	for _, known := range c.anchors(
		facts.Number, facts.Version, facts.Address, facts.Date, facts.Time, facts.Keys, facts.Path,
		facts.Name,
	) {
		switch known.Kind {
		case facts.Keys, facts.Path, facts.Name:
			if slices.Contains(strings.FieldsFunc(strings.Join(known.Parts, " "), isNoDigit), a.Parts[0]) &&
				!facts.IsMeasure(a.Of) {
				return true
			}
		case facts.Time:
			hour, _ := strconv.Atoi(known.Parts[0][:2])
			if a.Parts[0] == strconv.Itoa((hour+11)%12+1) && !facts.IsMeasure(a.Of) {
				return true
			}
		default:
			if facts.SameAmount(a, known) ||
				agrees(facts.Anchor{Kind: facts.Number, Parts: a.Parts}, known) && c.sameUnit(a, known) {
				return true
			}
		}
	}
	return false
}

func isNoDigit(r rune) bool { return (r < '0' || r > '9') && r != '.' }

// sameUnit refuses "10 seconds" for "10 minutes", and "ten riddles" where the facts count ten of something else.
func (c *checker) sameUnit(a, known facts.Anchor) bool {
	switch {
	case a.Of == "" || a.Of == known.Of:
		return true
	case known.Of == "":
		return known.Kind == facts.Number || !facts.IsMeasure(a.Of)
	case facts.IsMeasure(a.Of) || facts.IsMeasure(known.Of):
		return false
	case slices.ContainsFunc(c.anchors(facts.Number), func(other facts.Anchor) bool { return other.Of == a.Of }):
		return false
	}
	return !slices.ContainsFunc(c.sources, func(source *passage) bool {
		return slices.ContainsFunc(source.sentences, func(sentence run) bool {
			return vocabularyOf(sentence)[a.Of] &&
				!slices.ContainsFunc(source.anchorsIn(sentence), func(b facts.Anchor) bool { return agrees(a, b) })
		})
	})
}

func (c *checker) hasCommand(a facts.Anchor) bool {
	for _, source := range c.sources {
		for _, token := range source.tokens {
			if token.Fold == a.Parts[0] && token.AllCaps() {
				return true
			}
		}
	}
	return slices.ContainsFunc(c.anchors(facts.Command), func(known facts.Anchor) bool { return agrees(a, known) })
}

// everydayNames need no fact.
var everydayNames = words.NewSet("bbs sysop caller internet")

func (c *checker) hasName(a facts.Anchor) bool {
	for _, t := range c.reply.terms {
		if t.start < a.Start || t.start >= a.End || c.known.has(t) || c.names.has(t) || everydayNames[t.Stem] {
			continue
		}
		plainOpening := t.Class != words.Content && words.OpensSentence(c.reply.tokens, t.token)
		if !plainOpening && !colour[t.Text] {
			return false
		}
	}
	return true
}
