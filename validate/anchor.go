package validate

import (
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// keepsAnchor fails a reply that has lost what makes the facts useful.
func (c *checker) keepsAnchor() {
	for i, source := range c.sources {
		listed := c.in.Facts[i].Anchors
		if c.keepsListed(listed) || c.keepsDirection(source) || c.keepsValue(source) ||
			len(listed) == 0 && !hasDirection(source) && c.keepsWords(source) {
			return
		}
	}
	c.fail(Anchor, c.reply.text)
}

func (c *checker) keepsListed(listed []string) bool {
	return slices.ContainsFunc(listed, func(anchor string) bool {
		want := words.Of(anchor)
		for i := 0; i+len(want) <= len(c.reply.terms); i++ {
			if slices.EqualFunc(want, c.reply.terms[i:i+len(want)], func(w words.Word, t term) bool {
				return w.Text == t.Text
			}) {
				return true
			}
		}
		return false
	})
}

func (c *checker) keepsDirection(source *passage) bool {
	named := c.labelsIn(c.reply.terms)
	for _, known := range source.anchors {
		if known.Kind == facts.Path && slices.Contains(named, known.Parts[len(known.Parts)-1]) &&
			slices.Contains(named, known.Parts[len(known.Parts)-2]) {
			return true
		}
		if known.Kind == facts.Keys && c.namesItem(source, known) {
			return true
		}
		for _, a := range c.reply.anchors {
			if (known.Kind.Direction() || family(known) == facts.Path) &&
				(agrees(a, known) || a.Kind == facts.Keys && known.Kind == facts.Keys && c.hasKeys(a)) {
				return true
			}
		}
	}
	return false
}

// namesItem reports whether the reply names the item that a sequence such as "[E]mail, then [S]end" ends at.
func (c *checker) namesItem(source *passage, keys facts.Anchor) bool {
	at := slices.IndexFunc(source.terms, func(t term) bool { return t.end == keys.End })
	return at >= 0 && len(source.terms[at].Text) > 1 && slices.ContainsFunc(c.reply.terms, func(t term) bool {
		return t.anchor == facts.Name && t.Stem == source.terms[at].Stem
	})
}

// keepsValue accepts a figure or a name in place of directions, unless the caller asked the way.
func (c *checker) keepsValue(source *passage) bool {
	if !hasDirection(source) || c.asksTheWay() {
		return false
	}
	asked := vocabularyOf(c.question.terms)
	return slices.ContainsFunc(c.reply.anchors, func(a facts.Anchor) bool {
		isNew := !asked[words.Stem(a.Parts[0])] &&
			(a.Kind != facts.Name || len(a.Parts) > 1 && strings.HasPrefix(c.question.terms[0].Text, "wh"))
		return isNew && slices.ContainsFunc(source.anchors, func(known facts.Anchor) bool { return agrees(a, known) })
	})
}

// keepsWords reports whether the reply's statements have enough of a fact's own words.
func (c *checker) keepsWords(source *passage) bool {
	stated := vocabulary{}
	for _, sentence := range c.reply.sentences {
		if c.reply.closer(sentence) != "?" {
			stated.add(sentence)
		}
	}
	own, kept := words.Set{}, words.Set{}
	for _, t := range telling(source.terms) {
		own[t.Stem] = true
		if stated.covers(t) {
			kept[t.Stem] = true
		}
	}
	const enough = 3
	return len(kept) >= min(enough, (len(own)+2)/3) && len(kept) > 0
}
