package retrieve

import (
	"slices"

	"bbs.example/master/internal/text/words"
)

var (
	negators = words.NewSet("not no never nor")
	// wanting, after a negator, sets what follows aside. Most other verbs tell of a fault: "I cannot log in".
	wanting  = words.StemSet("want need mean ask look care try interest talk wish like about after")
	pivots   = words.NewSet("just only i how where what rather instead but")
	replacer = map[string]string{"instead": "of", "rather": "than", "other": "than"}
)

// markRefusals finds what a caller sets aside, as in "not X, Y", "Y instead of X" and "I don't want X, just Y".
// If nothing else is asked for, as in "I don't want X any more", the caller wants X undone, which it reports.
func markRefusals(list []word) (wantsUndone bool) {
	refusing, unwanted := false, false
	for i := range list {
		if i > 0 && (list[i].clause != list[i-1].clause || pivots[list[i].Text] && !negators[list[i-1].Text]) {
			refusing = false
		}
		if isUnwanted(list, i) {
			refusing, unwanted = true, true
		}
		refusing = refusing || setsAside(list, i)
		list[i].refused = refusing
	}
	if slices.ContainsFunc(list, isWanted) {
		return false
	}
	for i := range list {
		list[i].refused = false
	}
	return unwanted
}

func isWanted(w word) bool {
	return !w.refused && (w.Class.Telling() || w.Text == "on" || w.Text == "off")
}

// isUnwanted reports whether word i is the negator of "do not want", "no longer need", "do not delete" or "no colour".
func isUnwanted(list []word, i int) bool {
	if !negators[list[i].Text] {
		return false
	}
	opens := func(at int) bool {
		return at == 0 || list[at-1].clause != list[at].clause || list[at-1].Class == words.Courtesy
	}
	forbids := i > 0 && list[i-1].Text == "do" && opens(i-1) // "do not delete it", but not "don't know how"
	if next := i + 1; next < len(list) && list[next].Class == words.Content &&
		(forbids || i == 0 && list[i].Text == "no" && list[next].attached) {
		return true
	}
	for _, next := range list[i+1 : min(i+3, len(list))] {
		if wanting[next.Stem] && next.clause == list[i].clause {
			return true
		}
		if next.Class != words.Function && next.Text != "longer" {
			break
		}
	}
	return false
}

// setsAside reports whether word i opens "instead of X", or is a "not" that belongs to no verb.
func setsAside(list []word, i int) bool {
	if i+1 == len(list) {
		return false
	}
	w, next := &list[i], &list[i+1]
	if replacer[w.Text] == next.Text {
		return true
	}
	if w.Text != "not" {
		return false
	}
	if i == 0 || list[i-1].clause != w.clause || openers[list[i-1].Text] {
		return true
	}
	// "Upload not download" sets a word aside. "Upload not working" and "it is not there" tell of a fault.
	before := &list[i-1]
	follows := before.Class.Telling() || words.IsParticle(before.Text)
	isFault := next.Class == words.Light || next.Text != next.Stem && !next.entry.Part.NamesThing() ||
		next.entry.Part == words.Adjective
	return follows && !isFault
}
