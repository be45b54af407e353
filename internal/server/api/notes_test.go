package api

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALongNoteIsRefusedAndNotCut(t *testing.T) {
	assert.Empty(t, noteRequest{Text: strings.Repeat("é", 500) + "\n"}.fault())
	assert.Contains(t, noteRequest{Text: strings.Repeat("é", 501)}.fault(), "at most 500")
}
