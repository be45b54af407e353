package text

import (
	"fmt"
	"strings"
)

// Count is a number with its noun: "1 fact", "2 facts".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Argument is a path as it goes in a command that the user is told to type.
func Argument(path string) string {
	if strings.ContainsAny(path, " '&()") {
		return `"` + path + `"`
	}
	return path
}
