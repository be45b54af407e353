package door

import (
	"fmt"
	"strings"
	"time"

	"bbs.example/master/internal/engine/smalltalk"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

const (
	pleasantry = `^(?:(?:hi|hey|hello|ok|okay|so|and|um|please|btw|(?:can|could) you tell me|tell me|do you know) )*`
	ending     = `(?: (?:now|right now|today|tonight|here|on here|on this (?:board|bbs|system|call)` +
		`|this (?:call|session)|for today|currently|again|please|thanks|then))*$`
	timeWord  = `(?:time|minutes|mins|min)`
	levelWord = `(?:(?:access|security|sec|user|account|current) )*(?:level|lvl|sl|access)`
	nameWord  = `(?:handle|name|user ?name|alias|nick|nickname|login|login name|screen name)`
)

// Questions about the caller's own call, as words.Of spells them out.
var (
	asksTime = text.Pattern(
		pleasantry + `(?:(?:what is )?(?:my |the )?(?:` + timeWord + ` (?:left|remaining)|remaining ` + timeWord + `)` +
			`|how (?:much|many)(?: more)? ` + timeWord + `(?: (?:left|remaining|remains?))?` +
			`(?: (?:do i (?:still )?(?:have|got)|have i(?: got)?|i (?:have|got)|is|are|is there))?` +
			`(?: (?:left|remaining))?` +
			`|how long (?:do i have|have i(?: got)?|i (?:have|got)|is) (?:left|remaining)|how long left` +
			`|how much longer (?:do i have|have i(?: got)?|can i stay(?: on| online| connected)?)(?: left)?` +
			`|how long (?:until|till|before) (?:my time (?:is up|runs out)` +
			`|i (?:get|am) (?:kicked|booted|cut|logged)(?: off| out)?)` +
			`|when (?:does|will) my time (?:run out|end|be up)|am i (?:almost|nearly|running) out of time)` + ending,
	)
	asksLevel = text.Pattern(
		pleasantry + `(?:(?:what is |check |show (?:me )?)?my ` + levelWord + `|what my ` + levelWord + ` is` +
			`|(?:what|which) ` + levelWord + ` (?:am i(?: at| on)?|do i have|have i(?: got)?` +
			`|is my account|i (?:am|have)))` + ending,
	)
	asksHandle = text.Pattern(
		pleasantry + `(?:(?:what is )?my ` + nameWord + `|what my ` + nameWord + ` is|who i am|whoami` +
			`|who am i(?: (?:logged|signed) (?:in|on) as)?|what am i (?:called|(?:logged|signed) (?:in|on) as)` +
			`|(?:what|which) ` + nameWord + ` (?:am i using|do i have|am i (?:logged|signed) (?:in|on) ` +
			`(?:as|with|under)))` + ending,
	)
)

var clauseBreak = text.Pattern(`[,.!?;]+ *| and `)

// aboutCaller answers from what the board has said of the caller, if a line asks for nothing else.
// Otherwise it is empty.
func (c *Conversation) aboutCaller(line string) string {
	isCandidate := text.HasAny(strings.ToLower(line), "time", "min", "long", "level", "lvl", "sl", "access",
		"handle", "name", "alias", "nick", "log", "sign", "who", "called")
	if !c.isHelpDesk() || !isCandidate {
		return ""
	}
	var answers []string
	for _, clause := range clauseBreak().Split(line, -1) {
		said := words.Join(words.Of(clause))
		own := c.ownFact(said)
		if own == "" && answers != nil { // "what is my handle and level?"
			own = c.ownFact("my " + said)
		}
		if own != "" {
			answers = append(answers, own)
		} else if said != "" && smalltalk.Whole(clause) == "" {
			return ""
		}
	}
	return strings.Join(answers, " ")
}

func (c *Conversation) ownFact(said string) string {
	caller := c.caller
	isNamed := caller.identity().Handle != ""
	isBare := said == "how long do i have" && !c.hasAnswer // after an answer, it is about that
	switch {
	case !caller.Until.IsZero() && (isBare || text.HasAny(said, "time", "min", "long") && asksTime().MatchString(said)):
		return timeLeft(time.Until(caller.Until))
	case text.HasAny(said, "level", "lvl", "sl", "access") && asksLevel().MatchString(said):
		if !isNamed && caller.Level == 0 {
			return "The board has not told me your level, so I take you for a guest."
		}
		return fmt.Sprintf("Your access level is %d.", caller.Level)
	case !asksHandle().MatchString(said):
		return ""
	case isNamed:
		return "You are logged in as " + caller.Handle + "."
	case caller.Handle != "":
		return "You gave the name " + caller.Handle + "."
	}
	return "The board has not told me who you are."
}

func timeLeft(left time.Duration) string {
	minutes := int(left.Round(time.Minute).Minutes())
	if left < time.Minute {
		return "You have less than a minute left."
	}
	return "You have about " + text.Count(minutes, "minute") + " left."
}
