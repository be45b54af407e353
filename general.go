package master

import (
	"regexp"
	"slices"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/retrieve"
)

var (
	asksMeaning = text.Pattern(`^what (?:is|are) (?:an? )?\S+(?: \S+)?$|\b(?:means?|stands? for|difference)\b`)
	// openings are ways of asking what this board has or allows, as words.Of spells them out.
	openings = []func() *regexp.Regexp{
		text.Pattern(`\b(?:do you (?:guys |all )?(?:have|carry|offer|support|allow|run|enforce|accept|take)` +
			`|(?:can|could|will|would) you (?:please )?(?:add|install|carry|get)` +
			`|are you (?:in|on|part)|(?:is|are) your` +
			`|(?:does|is) (?:this|the) (?:board|bbs|system) |(?:is|are) there .*\b(?:here|this board|this bbs)` +
			`|supported)\b`),
		text.Pattern(`^(?:(?:is|are) there|got any|any) `),
		text.Pattern(`^(?:can|could|may) i `),
	}
	asksForAdvice = text.Pattern(`\b(?:tips?|advice|ideas?|recommend\w*|suggestions?|fix|way)\b`)
)

// forThisBoard settles between a fact on boards in general and one on this board, by what a question is after.
// "What is FidoNet?" gets the general one, and "do you carry FidoNet?" is only offered it.
func forThisBoard(question string, found retrieve.Result) retrieve.Result {
	if len(found.Facts) == 0 {
		return found
	}
	said := words.Join(words.Of(question))
	if len(found.Facts) == 2 && isBetterFor(said, found.Facts[1], found.Facts[0]) {
		slices.Reverse(found.Facts)
	}
	if first := found.Facts[0].Fact; first.General && asksWhatItLeavesOpen(said, first) {
		return retrieve.Result{Close: found.Facts}
	}
	return found
}

func isBetterFor(said string, second, first retrieve.Hit) bool {
	wantsGeneral := asksMeaning().MatchString(said) && !text.HasAny(said, " my ", " your ")
	isAsSure := second.Confidence == first.Confidence || !second.Fact.Unknown
	return isAsSure && first.Fact.General != wantsGeneral && second.Fact.General == wantsGeneral
}

// asksWhatItLeavesOpen reports whether a question asks what is on offer, in a way that no example of a fact does.
func asksWhatItLeavesOpen(said string, fact *facts.Fact) bool {
	for _, opening := range openings {
		if opening().MatchString(said) {
			isAlike := func(example string) bool { return opening().MatchString(words.Join(words.Of(example))) }
			return !asksForAdvice().MatchString(said) && !slices.ContainsFunc(fact.Questions, isAlike)
		}
	}
	return false
}
