package yamlfile

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFileOfTooManyValuesIsRefusedUnparsed(t *testing.T) {
	for _, value := range []string{"- a\n", "a,"} {
		_, err := Parse("dense.yml", bytes.Repeat([]byte(value), maxParts+1))
		assert.ErrorContains(t, err, "dense.yml: more than 750000 lines, commas and colons")
	}
}
