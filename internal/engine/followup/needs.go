package followup

import (
	"regexp"
	"strings"

	"bbs.example/master/internal/text"
)

// need is a kind of thing that a follow-up asks for, and how a fact shows that it has one.
type need struct {
	asked, told func() *regexp.Regexp
	// isNarrow says that few facts have such a thing, so one that does is likely to be the answer.
	isNarrow bool
}

// What facts say.
const (
	smallNumber = `one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty`
	figure      = `\b(?:\d+|` + smallNumber + `|single|unlimited)\b`
	period      = `(?:second|minute|hour|day|night|week|fortnight|month|year)s?\b`
	number      = `\b(?:\d[\d,.]*|an?|a few|half an?|` + smallNumber + `)`
	span        = number + `[ -](?:\w+ )?` + period
	size        = `\b\d+x\d+\b|` + number +
		` ?(?:[kmg]b|(?:kilo|mega|giga)?bytes?|characters?|chars|letters|lines?|words|columns)\b`
	clock   = `\b\d\d?[:.]\d\d\b|\b\d\d? ?[ap]\.?m\b|\b(?:midnight|noon|dawn|o'clock|evening|morning|afternoon)`
	weekday = `\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|weekdays?)\b`
	month   = `\b(?:january|february|march|april|june|july|august|september|october|november|december` +
		`|spring|summer|autumn|winter)\b|\d{4}-\d\d`
	year  = `\b(?:19|20)\d\d\b`
	often = `\b(?:every|each|once|twice|daily|nightly|weekly|monthly|hourly|yearly|(?:per|a) ` + period + `)`
	price = `[$£€]|\b(?:free|costs?|fees?|price|pay|paid|charges?|dollars?|euros?|pounds|cents?|percent` +
		`|commission|credits|dues|donations?|tokens|coins)\b`
	limit = `\b(?:up to|at (?:most|least)|limit(?:s|ed)?|max(?:imum)?|minimum|no more than|holds?|quota` +
		`|cap(?:ped)?|within|only)\b`
	keys    = `\b(?:press|type|hit|key|ctrl|alt|esc|f\d+)\b| /[a-z]|(?-i:\b[A-HJ-Z]\b)`
	path    = ` -?> |\b(?:menu|prompt)\b`
	address = `[a-z]\.[a-z]{2,}\b|\b\d+ \w+ (?:street|road|lane|avenue)\b`
	wayOut  = `\b(?:leaves?|exits?|quits?|returns? to|esc)\b| /[qx]\b`
)

func loose(asked string, told ...string) need {
	return need{asked: text.Pattern(`\b(?:` + asked + `)\b`), told: text.Pattern(`(?i)` + strings.Join(told, "|"))}
}

func narrow(asked string, told ...string) need {
	n := loose(asked, told...)
	n.isNarrow = true
	return n
}

// needs are tried in order, so the more particular comes first.
var needs = []need{
	narrow(`time limit|deadline|expires?|how (?:soon|quickly)`, span, `\buntil\b`),
	narrow(`how long (?:do i have|(?:does|will|would) .* (?:take|last))`, span, `\buntil\b`),
	narrow(`(?:what|which) time|what hours|how (?:late|early)`, clock),
	narrow(`(?:what|which) (?:day|date|night)s?`, weekday, month, often),
	narrow(`how (?:often|frequently)`, often, span),
	narrow(`how fast|(?:what )?speed`, `\b(?:baud|bps|wpm)\b`),
	narrow(`since when`, `\bsince\b`, year),
	narrow(`how long`, span, size, `\buntil\b`, `\d:\d\d (?:to|and) \d`),
	narrow(`how far back|how old`, span, year),
	narrow(`how (?:big|large|small)|(?:what |max |maximum )?size(?: limit)?`, size),
	narrow(`how much (?:is|are|do(?:es)? .* cost|for|to)|costs?|price|fees?|charge|(?:i|to) pay|free|expensive`, price),
	narrow(`minimum`, `\b(?:at least|minimum)\b`),
	loose(`limits?|limited|maximum|max|cap|quota`, limit, size, `\bno \w+ limits?\b`),
	loose(`how much`, figure, price),
	loose(`how many`, figure),
	narrow(`(?:what|which) (?:key|button|command|letter)s?|hotkey|shortcut|what do i (?:type|press)`, keys, path),
	narrow(`(?:what|which) port`, `:\d\d+|\bport\b`),
	narrow(`(?:what|which) menu|how do i (?:get|go) (?:there|to it)`, path, keys, address),
	narrow(`url|link|website|host ?name|(?:the|what|which) address`, address),
	narrow(`(?:what|which) version`, `\d\.\d`),
	narrow(`(?:what|which) protocols?`, `\b[xyz]modem\b|\b(?:kermit|telnet|ssh)\b`),
	narrow(`(?:i|to) (?:leave|exit|quit|get (?:back )?out(?: of)?)`, wayOut),
	loose(`^(?:and )?when`, clock, weekday, month, often, span, `\b(?:until|as soon as|after)\b`),
	loose(`^(?:and )?where`, path, keys, address, `\b(?:room|shelf|box|area)\b|(?-i:\b(?:at|in|to`+
		`|on) (?:the )?[A-Z\d])`),
	loose(`^(?:and )?why`, `\b(?:because|so that|since|to keep|to stop|as)\b`),
	loose(`^(?:and )?who`, `\b(?:sysop|staff|moderator|member|editor|anyone|everyone|only|caller)s?\b`,
		`(?-i:\b(?:by|to|is|ask|pay) [A-Z])`),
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

func (n *need) isNarrowlyMetBy(said string) bool { return n != nil && n.isNarrow && n.isMetBy(said) }
