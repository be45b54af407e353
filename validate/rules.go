package validate

// Rule names a way in which a reply can fail. docs/models.md lists them, and mend.go those that the code can put right.
type Rule string

// The rules. A value that the facts lack is named by its kind.
const (
	Anchor    Rule = "anchor"    // tells no sentence of the facts; if free, keeps no anchor or too few of their words
	Reworded  Rule = "reworded"  // changes a sentence of the facts, so that it cannot be proved
	Claim     Rule = "claim"     // adds something of its own
	YesOrNo   Rule = "yes-or-no" // a Yes or No that the facts do not bear out
	Order     Rule = "order"     // steps or sentences in an order that changes them
	Omission  Rule = "omission"  // leaves out a step, a warning or the part that was asked for
	Path      Rule = "path"      // a menu path or step beyond the facts
	Key       Rule = "key"       // a key, key sequence or command
	Address   Rule = "address"   // a host, port or URL
	Number    Rule = "number"    // a number, or its unit
	Date      Rule = "date"      // a date, weekday or time
	Version   Rule = "version"   // a version
	Name      Rule = "name"      // a name
	Swap      Rule = "swap"      // a true value or role attached to the wrong thing
	Splice    Rule = "splice"    // joins words that the facts keep apart
	Negation  Rule = "negation"  // says the opposite
	Condition Rule = "condition" // drops what a statement depends on
	Quantity  Rule = "quantity"  // changes or drops a word such as "only", "some" or "must"
	Cut       Rule = "cut"       // stops in mid-sentence
	Echo      Rule = "echo"      // repeats the prompt, the question or itself
	Character Rule = "character" // speaks as a model, or in markup
	Length    Rule = "length"    // empty, or far too long
)

// check is one row of the tables below. A test holds each to its examples.
type check struct {
	run      func(*checker)
	examples []example
}

// example is a fact with a reply that passes, and one that the check fails by the rule.
type example struct {
	rule                          Rule
	question, fact, passes, fails string
}

var (
	mannerCheck = check{(*checker).manner, []example{
		{Character, "", "Press G.", "Ahoy! Press G.", "As an AI, I say hello. Press G."},
		{Echo, "", "Press G.", "Listen: press G.", "Facts: press G."},
		{Cut, "", "Press G.", "Press G. Enjoy the evening", "Press G. Enjoy the"},
	}}
	valueCheck = check{(*checker).values, []example{
		{Path, "", "Main > Mail has your letters.", "Main -> Mail has your letters.", "Main > Email has your letters."},
		{Key, "", "Press F4.", "Just hit F4.", "Press F5."},
		{Address, "", "Call ink.example.org:23.", "Call ink.example.org:23, friend.", "Call ink.example.org:24."},
		{Number, "", "You get 10 minutes.", "You get ten minutes.", "You get 10 hours."},
		{Date, "", "We meet on Friday.", "Hello! We meet on Friday.", "We meet on Monday."},
		{Version, "", "We run version 1.2.0.", "We run version v1.2.0.", "We run version 1.2.1."},
	}}
	placeCheck = check{
		(*checker).misplaced,
		[]example{
			{Order, "", "Save your text. Press X.", "Save your text, then press X.", "Press X. Save your text."},
			{
				Order, "", "Mail is private. It stays here. Posts are public.",
				"Posts are public. Mail is private. It stays here.",
				"Mail is private. Posts are public. It stays here.",
			},
		},
	}
)

// everyReplyChecks hold under both kinds of phrasing. A new rule is a file with its check, and a line here.
var everyReplyChecks = []check{
	mannerCheck,
}

// closePhrasingChecks prove a reply: each statement is a sentence of the facts, and all the rest claims nothing.
var closePhrasingChecks = []check{
	{(*checker).valuesButNames, valueCheck.examples},
	{
		(*checker).voices,
		[]example{
			{Reworded, "", "Only members can upload.", "Only members can upload, caller.", "All members can upload."},
			{Reworded, "", "If you are idle, a bell rings.", "A bell rings if you're idle.", "A bell rings."},
			{
				Reworded, "", "Calls are free on weekends.", "Splendid question! Calls are free on weekends.",
				"Calls are free. On weekends.",
			},
			{
				Claim, "", "Press U to upload.", "Shiver me timbers! Press U to upload. Fair winds.",
				"Press U to upload. It's free.",
			},
			{
				Claim, "", "Press U to upload.", "Press U to upload. Happy uploading!",
				"Press U to upload. Just kidding!",
			},
		},
	},
	{(*checker).unproven, []example{
		{Anchor, "", "Press G.", "Glad to help. Press G.", "Glad to help."},
		{Echo, "", "Press G. Bye.", "Press G. Bye!", "Press G. Press G."},
	}},
	{
		(*checker).verdicts,
		[]example{
			{
				YesOrNo, "can guests post?", "Guests cannot post.", "No, friend. Guests can't post.",
				"Of course! Guests cannot post.",
			},
			{
				YesOrNo, "can I upload?", "Press U to upload.", "Yes. Press U to upload.",
				"Afraid not. Press U to upload.",
			},
			{
				YesOrNo, "can I upload films?", "Press U to upload.", "Well now. Press U to upload.",
				"Yes. Press U to upload.",
			},
		},
	},
	placeCheck,
	{
		(*checker).omissions,
		[]example{
			{
				Omission, "", "Press R to reset. This cannot be undone.", "Press R to reset. This can't be undone.",
				"Press R to reset.",
			},
			{
				Omission, "how many letters fit?", "Mail is private. An inbox holds 50 letters.",
				"An inbox holds 50 letters.", "Mail is private.",
			},
		},
	},
}

// freePhrasingChecks look for faults in a reply that is in the model's own words.
var freePhrasingChecks = []check{
	valueCheck,
	{
		(*checker).prosePaths,
		[]example{
			{
				Path, "", "Main > Mail > Inbox has your letters.", "Open the Mail menu and choose Inbox.",
				"Main > Mail has an archive tab.",
			},
		},
	},
	{
		(*checker).swaps,
		[]example{
			{
				Swap, "", "People > Polls has the polls, and Board > Rules has the rules.",
				"The rules are in Board > Rules.", "The rules are in People > Polls.",
			},
		},
	},
	{
		(*checker).crossings,
		[]example{
			{
				Swap, "", "Guests read the news, but members write the wiki.",
				"Members write the wiki, while guests read the news.",
				"Guests write the wiki, but members read the news.",
			},
		},
	},
	{
		(*checker).roles,
		[]example{
			{
				Swap, "", "Sysops can delete messages from callers.",
				"Messages from callers can be deleted by sysops.", "Callers can delete messages from sysops.",
			},
			{
				Order, "", "Save your message before you log off.",
				"Remember to save your message before you log off.", "Log off before you save your message.",
			},
		},
	},
	{
		(*checker).substitutions,
		[]example{
			{
				Swap, "", "Use SSH or telnet. Telnet is not encrypted on the way.",
				"Use SSH or telnet. Telnet is not encrypted along the way.",
				"Use SSH or telnet. SSH is not encrypted on the way.",
			},
			{
				Negation, "", "This erases your mail and cannot be undone.",
				"That erases your mail and can't be undone.", "This does not erase your mail and can be undone.",
			},
		},
	},
	{
		(*checker).steps,
		[]example{
			{
				Order, "", "First fetch your packet. Then purge your mailbox.",
				"Fetch the packet first. Then purge the mailbox.",
				"First purge your mailbox. Then fetch your packet.",
			},
		},
	},
	placeCheck,
	{
		(*checker).conditions,
		[]example{
			{
				Condition, "", "You can post after the sysop validates you.",
				"After the sysop validates you, you may post.", "You can post.",
			},
			{
				Condition, "", "Verified members can post adverts.", "Verified members may post adverts.",
				"Members can post adverts.",
			},
		},
	},
	{
		(*checker).quantities,
		[]example{
			{Quantity, "", "Some uploads are scanned.", "Some of the uploads are scanned.", "All uploads are scanned."},
			{
				Quantity, "", "A handle must be at least 3 letters.", "Your handle must be at least 3 letters.",
				"A handle must be at most 3 letters.",
			},
		},
	},
	{
		(*checker).splices,
		[]example{
			{
				Splice, "", "F7 removes your account. Old posts stay.",
				"F7 deletes your account, and old posts stay.", "F7 removes your account and your posts.",
			},
		},
	},
	{
		(*checker).negations,
		[]example{
			{
				Negation, "", "Pirated software is removed by the sysop.", "The sysop deletes pirated software.",
				"Pirated software is not removed.",
			},
		},
	},
	{
		(*checker).yesOrNo,
		[]example{
			{
				YesOrNo, "can guests send letters?", "Press F4. Guests cannot send letters.",
				"Hit F4. Sadly, guests cannot send any letters.", "Of course, just use F4.",
			},
		},
	},
	{
		(*checker).claims,
		[]example{
			{
				Claim, "", "Press F4 for your letters.", "Your letters wait under F4, caller.",
				"Press F4. You can attach pictures.",
			},
		},
	},
	{
		(*checker).afterthoughts,
		[]example{
			{
				Claim, "", "Press F4 for your letters.", "Press F4 for your letters. Fair winds.",
				"Press F4 for your letters. Or so it was.",
			},
		},
	},
	{
		(*checker).keepsAnchor,
		[]example{
			{
				Anchor, "where is my mail?", "Main > Mail has your letters.", "Look in Main > Mail.",
				"Look in the menus, caller.",
			},
		},
	},
	{
		(*checker).warnings,
		[]example{
			{
				Omission, "", "Press K to pack your mail. This erases old letters.",
				"K packs your mail, erasing old letters.", "Press K and pack your mail.",
			},
		},
	},
}
