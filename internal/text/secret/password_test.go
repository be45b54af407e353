package secret

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/internal/text"
)

func TestWhatLooksLikeAPasswordIsMasked(t *testing.T) {
	for _, marked := range []string{
		"my password is «hunter2» and it does not work", "My password is «dragon».", "pw:«kumquat»", "pass = «s3cret!»",
		"change my password to «Xyzzy» please", `the password is «"open sesame"», right?`, "my pin is «4711»",
		"I tried to log in with «hunter2»", "«swordfish» is my password", "is «Tr0ub4dor&3» any good?", "«aB3dE9fGh»",
		"my password for the mail is «qwerty»", "password «letmein99» fails", "my passphrase was «monkey» but " +
			"I lost it",
		"change my password from «oldpass1» to «newpass2»",
		"password: «monkey» please help", "pw «12345678»", "password «sunshine» doesnt work",
		"my password is «running»",
		"my password is «blue horse staple»", "my pasword is «hunter07»", "what is my password? " +
			"i think it is «sunflower»",
		"login with «1234abcd»", "my password is «p@ss w0rd», help",
	} {
		want := regexp.MustCompile(`«.*?»`).ReplaceAllString(marked, Mask)
		got, found := MaskPasswords(strings.NewReplacer("«", "", "»", "").Replace(marked), Setting{})
		assert.Equal(t, want, got)
		assert.True(t, found, marked)
	}
}

func TestAQuestionAboutPasswordsIsLeftAlone(t *testing.T) {
	isKnown := func(word string) bool { return word == "Zork2Remix" }
	for _, line := range []string{
		"how do I change my password?", "my password is wrong", "my password is not working",
		"my password isn't accepted",
		"my password is expired", "is my password case-sensitive?", "my password is case-sensitive",
		"password is too short",
		"do I need a password to download files?", "what is my password?", "my password is 8 characters",
		"forgot password: help",
		"do I need a password to upload?", "can I log in with a C64 at 9600bps?",
		"how do I log in to bbs2.example.org:2323",
		"where is DOOM19S.ZIP", "is Zork2Remix here?", "how do I pin a note", "my password is ****",
		"password reset doesn't work", "my password is failing", "password rules?", "I lost my password, it is urgent",
		"my password is only 6 characters long", "is a password of 12 letters ok?",
	} {
		got, found := MaskPasswords(line, Setting{IsKnown: isKnown})
		assert.Equal(t, line, got)
		assert.False(t, found, line)
	}
}

func FuzzMaskPasswords(f *testing.F) {
	f.Add(`my pw: "a b" is 'x' hunter2.`)
	f.Fuzz(func(t *testing.T, line string) {
		masked, found := MaskPasswords(text.Line(line), Setting{})
		assert.True(t, found && strings.Contains(masked, Mask) || masked == text.Line(line))
	})
}
