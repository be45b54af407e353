package validate

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/facts"
)

const uploadFact = "Press U to upload a file."

func shownOf(reply string) string {
	return Judge(Input{Question: "how do I upload?", Facts: []facts.Fact{{Text: uploadFact}}, Reply: reply}).Text
}

func TestNoClaimInPlainWordsIsShown(t *testing.T) {
	for _, claim := range []string{
		"Send money.", "I am human.", "The police monitor traffic.", "Kids welcome.", "Reboot afterwards.",
		"I have told the captain.", "I can do that for you.", "Care to bring cash?", "Ah, I keep a copy.",
	} {
		for _, reply := range []string{claim + " " + uploadFact, uploadFact + " " + claim} {
			assert.Contains(t, []string{"", uploadFact}, shownOf(reply), reply)
		}
	}
	assert.Equal(t, "Ahoy! "+uploadFact+" Good luck!", shownOf("Ahoy! The ship sank. "+uploadFact+" Good luck!"))
}

func TestVoiceThatSaysNothingIsShownWhole(t *testing.T) {
	for _, reply := range []string{
		"Arr, matey! " + uploadFact + " Fair winds!", "Ah, uploads! " + uploadFact + " Happy uploading!",
		"Beep boop. Press U to upload a file, traveller.", "Good question. " + uploadFact + " May the wind be kind.",
	} {
		assert.Equal(t, reply, shownOf(reply))
	}
}

func TestALabelWithThreeDotsIsToldAsItStands(t *testing.T) {
	for _, fact := range []string{"Main > Wall… (F2) has the notes. Press P.", "Open Main > Wall… Then press P."} {
		assert.Equal(t, fact, Needed(Input{Question: "where is the wall?", Facts: []facts.Fact{{Text: fact}}}))
	}
}
