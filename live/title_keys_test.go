package live

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATitleIsFoundAsCallersSayIt(t *testing.T) {
	for title, key := range map[string]string{
		"Bog Trotter (USA) [!]": "Bog Trotter", "Salt Mine, The (1984)": "Salt Mine",
		"Salt Mine, A - Part One": "Salt Mine - Part One",
		"The Long Dive":           "Long Dive", "Kite Fight V: Storm": "Kite Fight 5",
	} {
		assert.Contains(t, keysOf(title), key)
	}
	assert.Equal(t, []string{"(Untitled)"}, keysOf("(Untitled)"))
}
