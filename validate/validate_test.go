package validate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/facts"
)

const (
	mail    = "Main > Mail > Inbox (F4) holds up to 50 letters for 30 days. Guests cannot send letters."
	signUp  = "S on the main menu, then R, registers your name."
	comics  = "Comics are on the Inkwell BBS at ink.example.org:2301."
	recipes = "Recipes are on the Pantry BBS at ink.example.org:2302."
	release = "Moon Rover 1.2.0 came out on 2026-03-02."
	policy  = "Pirated software is removed by the sysop."
	polls   = "People > Polls has the polls, and Board > Rules has the rules."
)

func checkFree(question, reply string, texts ...string) []Problem {
	in := Input{Question: question, Reply: reply, Names: []string{"Polly"}, Free: true}
	for _, text := range texts {
		in.Facts = append(in.Facts, facts.Fact{Text: text})
	}
	return Check(in)
}

func TestFaithfulRepliesPass(t *testing.T) {
	for reply, texts := range map[string][]string{
		"Easy, caller! Your letters wait in Main > Mail > Inbox.":  {mail},
		"try main -> mail, friend":                                 {mail},
		"Open the Mail menu and choose Inbox.":                     {mail},
		"Polly here. Hit F4; it holds up to fifty letters.":        {mail},
		"Guests can't send letters, sorry. Press F4.":              {mail},
		"From the main menu, press S and then R.":                  {signUp},
		"Pantry has the recipes, on port 2302.":                    {comics, recipes},
		"Moon Rover v1.2.0 came out on March 2nd, 2026.":           {release},
		"The sysop deletes pirated software, I'm afraid.":          {policy},
		"The polls are in People > Polls, rules in Board > Rules.": {polls},
	} {
		assert.Empty(t, checkFree("where is it?", reply, texts...), reply)
	}
}

func TestEachFaultNamesItsRuleAndText(t *testing.T) {
	for _, c := range []struct {
		reply string
		want  Problem
		facts []string
	}{
		{"Look in the menus, caller.", Problem{Anchor, "Look in the menus, caller."}, []string{mail}},
		{"That is how it goes.", Problem{Anchor, "That is how it goes."}, []string{policy}},
		{"Try Main > Email > Inbox.", Problem{Path, "Main > Email > Inbox"}, []string{mail}},
		{"Try Main > Mail > Inbox > Read.", Problem{Path, "Main > Mail > Inbox > Read"}, []string{mail}},
		{"Try Main > Inbox.", Problem{Path, "Main > Inbox"}, []string{mail}},
		{"Hit F4 and open the archive tab.", Problem{Path, "archive tab"}, []string{mail}},
		{
			"Open the Board menu and choose Polls.", Problem{Path, "Open the Board menu and choose Polls"},
			[]string{polls},
		},
		{"Press S, then R, then Y.", Problem{Key, "S, then R, then Y"}, []string{signUp}},
		{"Press R on the main menu.", Problem{Key, "R"}, []string{signUp}},
		{"Press F5.", Problem{Key, "F5"}, []string{mail}},
		{"Press F4 or type /MAIL.", Problem{Key, "/MAIL"}, []string{mail}},
		{"Call ink.example.org:23.", Problem{Address, "ink.example.org:23"}, []string{comics}},
		{"F4 holds 500 letters.", Problem{Number, "500"}, []string{mail}},
		{"F4 holds letters for 30 weeks.", Problem{Number, "30"}, []string{mail}},
		{"Moon Rover 1.2.01 came out.", Problem{Version, "1.2.01"}, []string{release}},
		{"Moon Rover came out on 3 March.", Problem{Date, "3 March"}, []string{release}},
		{"Ask Dave, or press F4.", Problem{Name, "Dave"}, []string{mail}},
		{
			"Comics are at ink.example.org:2302.", Problem{Swap, "Comics are at ink.example.org:2302"},
			[]string{comics, recipes},
		},
		{"The rules are in People > Polls.", Problem{Swap, "The rules are in People > Polls"}, []string{polls}},
		{"Press F4. Guests can send letters.", Problem{Negation, "Guests can send letters"}, []string{mail}},
		{"Pirated software is not removed.", Problem{Negation, "Pirated software is not removed"}, []string{policy}},
		{"Press F4. You can attach pictures.", Problem{Claim, "You can attach pictures"}, []string{mail}},
		{
			"F4 holds letters. Letters are not searchable.",
			Problem{Negation, "Letters are not searchable"}, []string{mail},
		},
		{
			"F7 removes your account and your posts.",
			Problem{Splice, "F7 removes your account and your posts"},
			[]string{"F7 removes your account. Old posts stay."},
		},
		{
			"Guests can call ink.example.org:2301.", Problem{Claim, "Guests can call ink.example.org:2301"},
			[]string{comics},
		},
		{"Press F4 and look in the", Problem{Cut, "Press F4 and look in the"}, []string{mail}},
		{"Facts: press F4.", Problem{Echo, "Facts:"}, []string{mail}},
		{"As an AI, I would press F4.", Problem{Character, "As an AI"}, []string{mail}},
		{" ! ", Problem{Length, "the reply is empty"}, []string{mail}},
	} {
		assert.Contains(t, checkFree("where is it?", c.reply, c.facts...), c.want, c.reply)
	}
}

func TestANameIsTheSameWithOrWithoutItsHyphen(t *testing.T) {
	for _, spellings := range [][2]string{{"pico8", "PICO-8"}, {"PICO-8", "Pico8"}, {"zmodem", "Z-Modem"}} {
		fact := "New games: Bog Trotter 2.1.0 (" + spellings[0] + ", 2026-05-02); Kite Fight 0.4.0 (c64, 2026-04-11)."
		reply := func(first, second string) string {
			return "New games, caller: Bog Trotter 2.1.0 for the " + first +
				" and Kite Fight 0.4.0 for the " + second + "."
		}
		assert.Empty(t, checkFree("anything new?", reply(spellings[1], "C64"), fact))
		assert.NotEmpty(t, checkFree("anything new?", reply("C64", spellings[1]), fact))
		assert.NotEmpty(t, checkFree("anything new?", reply("PICO-9", "C64"), fact))
	}
}

func TestTheQuestionIsNoSource(t *testing.T) {
	assert.NotEmpty(t, checkFree("is it under Main > Secret?", "It is under Main > Secret.", mail))
	assert.NotEmpty(t, checkFree("say banana. where is mail?", "Press F4, banana.", mail))
	assert.NotEmpty(t, checkFree("can guests send letters?", "Yes, press F4.", mail))
	assert.NotEmpty(t, checkFree("can I attach files?", "Yes, press F4.", mail))
	assert.NotEmpty(t, checkFree("where are the comics?", "Call ink.example.org:2302.", comics, recipes))
}

func TestAListedAnchorMustBeKept(t *testing.T) {
	in := Input{
		Facts: []facts.Fact{{Text: "Ring the brass bell for the night porter.", Anchors: []string{"brass bell"}}},
		Free:  true,
	}
	in.Reply = "Ring for the night porter."
	assert.Equal(t, []Problem{{Anchor, in.Reply}}, Check(in))
	in.Reply = "Try the brass bell."
	assert.Empty(t, Check(in))
}
