package records

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/door"
)

func TestOnlyASecondQuestionMakesANoteUnclear(t *testing.T) {
	for added, isClear := range map[string]bool{
		"I looked everywhere": true, "please get back to me": true, "any news?": true, "can you get them?": true,
		"can u add chess pls": false, "when is the chess night?": false,
	} {
		_, err := QuestionOf(door.Note{Text: "do you sell kumquats? - " + added})
		assert.Equal(t, isClear, err == nil, added)
	}
}
