package followup

import (
	"regexp"

	"bbs.example/master/internal/text"
)

// need is a kind of thing that a follow-up asks for, and how a fact shows that it has one.
type need struct {
	asked, told func() *regexp.Regexp
}

const (
	number = `(?:\d[\d,.]*|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|a few` +
		`|half an?)`
	figure  = `\b(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|single|unlimited)\b`
	period  = `(?:second|minute|hour|day|night|week|fortnight|month|year)s?\b`
	span    = `\b` + number + `[ -](?:\w+ )?` + period
	size    = `\b\d[\d,.]* ?(?:[kmg]b?|(?:kilo|mega|giga)?bytes?|characters?|chars|letters|lines?|words|columns)\b`
	clock   = `\b\d\d?[:.]\d\d\b|\b\d\d? ?[ap]\.?m\b|\b(?:midnight|noon|dawn|o'clock|evenings?|mornings?|afternoons?)\b`
	weekday = `\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|weekdays?)\b`
	month   = `\b(?:january|february|march|april|june|july|august|september|october|november|december|spring|summer` +
		`|autumn|winter)\b|\d{4}-\d\d`
	often = `\b(?:every|each|once|twice|daily|nightly|weekly|monthly|hourly|yearly|(?:per|a) ` + period + `)`
	price = `[$£€]|\b(?:free|costs?|fees?|price|pay|paid|charges?|dollars?|euros?|pounds|cents?|percent|credits` +
		`|dues|donations?|tokens|coins)\b`
	limit = `\b(?:up to|at (?:most|least)|limit(?:s|ed)?|max(?:imum)?|minimum|no more than|holds?|quota` +
		`|cap(?:ped)?|within|only)\b`
	keys = `\b(?:press|type|hit|key|ctrl|alt|esc|f\d+)\b| /[a-z]`
)

func needFor(asked, told string) need {
	return need{text.Pattern(`\b(?:` + asked + `)\b`), text.Pattern(`(?i)` + told)}
}

// needs are tried in order, so the narrower comes first.
var needs = []need{
	needFor(
		`time limit|deadline|how long (?:does|will|would) .* (?:take|last)|how long do i have|`+
			`how (?:soon|quickly)|expires?`,
		span+`|\buntil\b`,
	),
	needFor(`(?:what|which) time|what hours|how (?:late|early)`, clock),
	needFor(`(?:what|which) (?:day|date|night)s?`, weekday+`|`+month+`|`+often),
	needFor(`how (?:often|frequently)`, often+`|`+span),
	needFor(`how fast|(?:what )?speed`, `\b(?:baud|bps)\b`),
	needFor(`since when`, `\bsince\b|\b(?:19|20)\d\d\b`),
	needFor(`how long`, span+`|`+size+`|\buntil\b`),
	needFor(`how far back|how old`, span+`|\b(?:19|20)\d\d\b`),
	needFor(`how (?:big|large|small)|(?:what |max |maximum )?size(?: limit)?`, size),
	needFor(
		`how much (?:is|are|does .* cost|do .* cost|for|to)|costs?|price|fees?|charge|(?:i|to) pay|free|expensive`,
		price,
	),
	needFor(`minimum`, `\b(?:at least|minimum)\b`),
	needFor(`limits?|limited|maximum|max|cap|quota`, limit+`|`+size+`|\bno \w+ limits?\b`),
	needFor(`how much`, figure+`|`+price),
	needFor(`how many`, figure),
	needFor(`(?:what|which) (?:key|button|command|letter)s?|hotkey|shortcut`, keys+`| > |(?-i:\b[A-HJ-Z]\b)`),
	needFor(`(?:what|which) port`, `:\d\d+|\bport\b`),
	needFor(`^(?:and )?when`, clock+`|`+weekday+`|`+month+`|`+often+`|`+span),
	needFor(
		`^(?:and )?where`,
		` > |\b(?:menu|prompt|press|type|room|shelf|box|area)\b|\w\.\w|(?-i:\b(?:at|in|to|on) (?:the )?[A-Z\d])`,
	),
	needFor(`^(?:and )?why`, `\b(?:because|so that|since|to keep|to stop|as)\b`),
	needFor(
		`^(?:and )?who`,
		`\b(?:sysop|staff|moderators?|members?|anyone|everyone|only|callers?)\b|(?-i:\b(?:by|to|is|ask|pay) [A-Z])`,
	),
}

func needOf(said string) *need {
	for i := range needs {
		if needs[i].asked().MatchString(said) {
			return &needs[i]
		}
	}
	return nil
}

// isMetBy holds for a line with no need, too.
func (n *need) isMetBy(said string) bool { return n == nil || n.told().MatchString(said) }
