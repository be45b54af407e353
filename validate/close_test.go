package validate

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/facts"
)

func judge(question, fact, reply string) Judgement {
	return Judge(Input{Question: question, Facts: []facts.Fact{{Text: fact}}, Reply: reply})
}

func TestWhatCannotBeProvedIsNotShown(t *testing.T) {
	for _, c := range [][3]string{
		{"", "No registration is needed.", "No, registration is needed."},
		{"", "No, guests can post.", "No guests can post."},
		{"", "The password is Tiger.", "The password is tiger."},
		{"", `Type "two" at the gate.`, `Type "2" at the gate.`},
		{"", "Push your branch first.", "Press your branch first."},
		{"can guests post?", "Guests cannot post adverts or spam.", "No. Guests cannot post adverts or spam."},
		{"can guests send mail?", "Guests cannot post or send mail.", "Yes. Guests cannot post or send mail."},
		{"can guests post?", "Guests cannot post.", "Why not? Guests cannot post."},
		{"can guests post?", "Guests cannot post.", "Suits me fine. Guests cannot post."},
		{"can moderators post?", "Only members can post.", "No. Only members can post."},
		{"is the wiki open?", "The wiki will open next year.", "Yes. The wiki will open next year."},
		{"is parking free?", "Parking is free for members.", "Yes. Parking is free for members."},
	} {
		assert.Empty(t, judge(c[0], c[1], c[2]).Text, c[2])
	}
}

func TestVoiceThatMayClaimIsNotShown(t *testing.T) {
	const fact = "Press U to upload."
	for _, voice := range []string{
		"Bad advice: %", "Here is a common story: %", "Veterans: %", "A quick way to leave is to. %",
		"In summer. %", "Uploading is hopeless? %", strings.Repeat("oh, ", 3900) + "%",
		"% Have your password ready.", "% Best zip the file beforehand.", "% Bring your passport.",
		"% Thanks to our virus scanner!",
		"% May the sysop delete your files.", "% Leftovers roll over.", "% I've set yours for you.",
		"% Es kostet Geld.", "% Загрузка стоит денег.",
	} {
		assert.Empty(
			t, judge("how do I upload?", fact, strings.Replace(voice, "%", fact, 1)).Text,
			voice[:min(len(voice), 40)],
		)
	}
}

func TestWhatIsLeftOutIsAProblemAndIsAdded(t *testing.T) {
	for fact, reply := range map[string]string{
		"Press R to reset the game; your score goes to zero.": "Ahoy! Press R to reset the game.",
		"Press S to set your status line: >":                  "Ahoy! Press S to set your status line.",
		"Press K to pack your mail. This erases old letters.": "Ahoy! Just hit K to pack your mail.",
	} {
		judged := judge("", fact, reply)
		require.NotEmpty(t, judged.Problems, fact)
		assert.Equal(t, Omission, judged.Problems[0].Rule)
		assert.Equal(t, "Ahoy! "+fact, judged.Text)
	}
}

func TestThePartAskedForIsAdded(t *testing.T) {
	for _, c := range [][3]string{
		{"which protocol can resume?", "Zmodem can resume. Xmodem cannot resume.", "Xmodem cannot resume."},
		{"who is the sysop?", "The sysop is Odile. The co-sysop is Bram.", "The co-sysop is Bram."},
		{"where can I post an ad?", "Ads are allowed only in Swap. " +
			"Ads posted elsewhere are removed.", "Ads posted elsewhere are removed."},
	} {
		judged := judge(c[0], c[1], c[2])
		assert.NotEmpty(t, judged.Problems, c[0])
		assert.Equal(t, c[1], judged.Text)
	}
}

func TestASecondFactIsToldIfItHasWhatIsAsked(t *testing.T) {
	both := []facts.Fact{{Text: "Press W to write to a friend here."}, {Text: "Press I for your inbox."}}
	assert.Contains(
		t, Needed(Input{Question: "A friend said she would write here. Where is my inbox?", Facts: both}),
		"Press I",
	)
	assert.NotContains(
		t, Needed(Input{Question: "My inbox is empty. How do I write to a friend here?", Facts: both}), "Press I",
	)
}

func TestBeingGladIsNoYes(t *testing.T) {
	const fact = "Guests cannot post."
	for _, opener := range []string{"Glad to help.", "Happy to help!", "Glad you asked!"} {
		assert.NotEmpty(t, judge("can guests post?", fact, opener+" "+fact).Text, opener)
	}
	assert.Empty(t, judge("can guests post?", fact, "Gladly! "+fact).Text)
}

func TestANoThatTheFactBearsOutIsShown(t *testing.T) {
	for question, fact := range map[string]string{
		"can guests send mail?":                 "Guests cannot post or send mail.",
		"can passwords contain spaces?":         "Passwords need 8 letters. They must not contain spaces.",
		"do text files count against my ratio?": "Text files do not count against your download ratio.",
	} {
		assert.Equal(t, "No. "+fact, judge(question, fact, "No. "+fact).Text)
	}
}

func TestACommandInTheVoiceIsMarked(t *testing.T) {
	for opener, bids := range map[string]bool{
		"Punch the button.": true, "Just pick up the phone.": true, "Get out of here!": true,
		"Pull up a chair.": false, "Hey there!": false,
	} {
		const fact = "Press U to upload."
		judged := Judge(Input{Facts: []facts.Fact{{Text: fact}}, Reply: opener + " " + fact, Free: true})
		assert.Equal(t, bids, judged.Bids || judged.Text == "", opener)
	}
}

func FuzzJudge(f *testing.F) {
	f.Add("can I?", "Press S: 🙂. Only a, b or c; then d.", "Yes, friend: press S. 1. May it be")
	f.Fuzz(func(t *testing.T, question, fact, reply string) {
		for _, free := range []bool{false, true} {
			in := Input{Question: question, Facts: []facts.Fact{{Text: fact}}, Reply: reply, Free: free}
			if judged := Judge(in); judged.Text != "" {
				require.True(t, onlyOmissions(judged.Problems))
			}
			CheckSoFar(in)
			Needed(in)
			Answers(in)
			OpenerOf(in)
		}
	})
}
