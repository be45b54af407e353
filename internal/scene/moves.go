package scene

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// What may follow a verb of coming or going. Anything else makes it another verb: "leaves a note", "enters the code".
const afterMove = `(?:$| *[^\pL ]| (?:and|with|to|in|into|through|from|for|on|as|when|while|without|after|before|` +
	`again|alone|late|early|first|last|too|at last|\pL+ly|\pL+ing|them|` +
	`the (?:room|stage|scene|house|kitchen|hall|gym|library|office|group|others|party|table))\b)`

var (
	entering = text.Pattern(`(?i)\b(?:(?:re-?)?enters?|arrives?|appears?|returns?|shows? up|turns? up|` +
		`joins? (?:them|the \pL+)|` +
		`(?:comes?|walks?|bursts?|rush(?:es)?|runs?|wanders?|storms?|barges?|sneaks?) (?:back in|in|back))` + afterMove)
	exiting = text.Pattern(`(?i)\b(?:exits?|leaves?|departs?|flees?|go(?:es)? (?:home|away|off|out|to bed)|` +
		`(?:storms?|walks?|runs?|rush(?:es)?|slips?|heads?|stomps?) (?:out of the \pL+|out|off|away))` + afterMove)
	seeming = text.Pattern(`(?i)^(?:appears? (?:to|on edge|in (?:control|charge|pain))|` +
		`\pL+ (?:no|some|any|every)thing|leaves? them (?:\pL+(?:less|ed|ing)|a|an|the|no|in))\b`)
	returning = text.Pattern(`(?i)^(?:returns?|comes? back) to\b`)
	appearing = text.Pattern(`(?i)\b(appears?) \pL+ly (\pL)`) // suddenly at the door, or increasingly nervous
	hedged    = text.Pattern(`(?i)\b(?:nearly|hardly|barely|rarely|scarcely|usually|normally|supposedly) $`)
	pronoun   = text.Pattern(`(?i)^s?he\b *`)

	// Stage directions and beats' names: "Enter Ann and Bo", "Ann's Entrance".
	entrance = text.Pattern(`(?i)^(?:(?:re-?)?enter:? (.+)|(.+)['’]s? (?:\pL+ )?(?:entrance|arrival|return))$`)
	exit     = text.Pattern(`(?i)^(?:(?:exit|exeunt):? (.+)|(.+)['’]s? (?:\pL+ )?(?:exit|departure))$`)

	clauseBreak = text.Pattern(`(?i)[.;!?()\[\]]+(?: +|$)|[(\[]| [-–—] |` +
		`,? (?:but|then|while|when|until|just as|as|so) |, and `)
	everyone = text.Pattern(`(?i)\b(?:every\pL+|all|they|group|others|nobody)\b`)
)

// clauses cuts what happens in a beat into single events.
func clauses(description string) (all []string) {
	for _, clause := range clauseBreak().Split(description, -1) {
		if Slug(clause) != "" {
			all = append(all, strings.TrimSpace(clause))
		}
	}
	return all
}

// subjects are those of the cast that a clause opens with, as in "Suddenly, Ann and Bo laugh".
func (s *Scene) subjects(clause string) (all []string) {
	const longestOpening = 12
	parts := strings.Fields(adverbs().ReplaceAllString(clause, ""))
	for n := 1; n <= min(len(parts), longestOpening); n++ {
		if found := s.listed(strings.Join(parts[:n], " ")); found != nil {
			all = found
		}
	}
	return all
}

var adverbs = text.Pattern(`(?i)^(?:then|now|later|soon|and|but|suddenly|finally),? |` +
	` (?:(?-i:\p{Ll}+ly)|then|also|both|all) $`)

// move is someone's coming or going, as a beat's words tell it.
type move struct {
	who, action string
	at          int  // in its clause
	ifAway      bool // "returns to" is an entrance only for someone who has left
}

// movesIn lists a clause's moves in order. meant is whom it is about if it opens with a pronoun or with its verb.
func (s *Scene) movesIn(clause string, meant []string) []move {
	clause = appearing().ReplaceAllString(clause, "$1 $2")
	all := slices.Concat(
		s.movesBy(clause, meant, enters, entering(), entrance()), s.movesBy(clause, meant, exits, exiting(), exit()),
	)
	slices.SortStableFunc(all, func(a, b move) int { return a.at - b.at })
	return all
}

func (s *Scene) movesBy(clause string, meant []string, action string, verb, direction *regexp.Regexp) (all []move) {
	var movers []string
	found := move{action: action}
	if parts := direction.FindStringSubmatch(clause); parts != nil {
		names, _, _ := strings.Cut(parts[1]+parts[2], " with ")
		movers = s.subjects(names)
	} else if at := verb.FindStringIndex(clause); at != nil && !seeming().MatchString(clause[at[0]:]) {
		found.at, found.ifAway = at[0], returning().MatchString(clause[at[0]:])
		movers = s.movers(clause[:at[0]], meant)
	}
	for _, who := range movers {
		found.who = who
		all = append(all, found)
	}
	return all
}

// movers are those whom the words before a verb have come or go.
func (s *Scene) movers(before string, meant []string) []string {
	if hedged().MatchString(before) {
		return nil
	} else if strings.HasSuffix(before, " and ") { // Ann insults Bo and walks out
		return s.about(before, meant)
	}
	before = adverbs().ReplaceAllString(before, "")
	if before == "" || pronoun().ReplaceAllString(before, "") == "" {
		return meant
	} else if movers := s.listed(before); movers != nil {
		return movers
	}
	return s.listed(before[strings.LastIndex(before, ",")+1:]) // Ann sulks, Bo leaves
}

// about is a clause's subjects, or those whom its opening pronoun stands for.
func (s *Scene) about(clause string, meant []string) []string {
	if pronoun().MatchString(clause) {
		return meant
	}
	return s.subjects(clause)
}

// toldMoves gives those who enter at the start of a text and exit at its end, so someone who steps out and comes
// back does neither. It keeps isAway up to date.
func (s *Scene) toldMoves(told string, isAway map[string]bool) (enter, leave []string) {
	last := map[string]string{}
	var meant []string
	for _, clause := range clauses(told) {
		for _, each := range s.movesIn(clause, meant) {
			if each.ifAway && !isAway[each.who] {
				continue
			} else if each.action == enters && last[each.who] == "" {
				enter = append(enter, each.who)
			}
			last[each.who], isAway[each.who] = each.action, each.action == exits
		}
		meant = s.about(clause, meant)
		isOther := func(who string) bool { return !slices.Contains(meant, who) }
		if len(meant) != 1 || slices.ContainsFunc(s.mentioned(clause), isOther) {
			meant = nil // "he" could be either
		}
	}
	for who, action := range last {
		if action == exits {
			leave = append(leave, who)
		}
	}
	return enter, leave
}

// findMoves gives each beat's entrances and exits the cast's names, and adds those that its words tell of.
func (s *Scene) findMoves() (err error) {
	isAway := map[string]bool{}
	for i := range s.Beats {
		beat := &s.Beats[i]
		enter, enterErr := s.billAll(beat.Enter)
		leave, leaveErr := s.billAll(beat.Exit)
		err = errors.Join(err, enterErr, leaveErr)
		for _, told := range []string{beat.Name, beat.Description} {
			coming, going := s.toldMoves(told, isAway)
			enter, leave = append(enter, coming...), append(leave, going...)
		}
		beat.Enter, beat.Exit = s.inOrder(enter), s.inOrder(leave)
		for _, who := range slices.Concat(enter, leave) {
			isAway[who] = slices.Contains(leave, who)
		}
	}
	return err
}

func (s *Scene) billAll(names []string) (all []string, err error) {
	for _, name := range names {
		found := s.listed(name)
		if found == nil {
			err = errors.Join(err, fmt.Errorf("%s: %q enters or exits, but is not in the cast", s.File, name))
		}
		all = append(all, found...)
	}
	return all, err
}

func (s *Scene) inOrder(names []string) (all []string) {
	for _, who := range s.Cast {
		if slices.Contains(names, who) {
			all = append(all, who)
		}
	}
	return all
}

// isThereAtFirst is true unless the first thing that someone does is to enter.
func (s *Scene) isThereAtFirst(who string) bool {
	for _, beat := range s.Beats {
		if slices.Contains(beat.Enter, who) {
			return false
		} else if slices.Contains(beat.Exit, who) {
			break
		}
	}
	return true
}

// firstBeat is when someone who is there joins the talk.
// If a scene opens on some of the cast by name, the others wait for the beat that names them.
func (s *Scene) firstBeat(who string) int {
	if len(s.Beats) == 0 {
		return 0
	}
	if opening := s.Beats[0].String(); everyone().MatchString(opening) || len(s.mentioned(opening)) < 2 {
		return 0
	}
	return max(0, slices.IndexFunc(s.Beats, func(beat Beat) bool {
		return slices.Contains(beat.Enter, who) || slices.Contains(s.mentioned(beat.String()), who)
	}))
}

func (b Beat) String() string { return strings.Trim(b.Name+": "+b.Description, ": ") }
