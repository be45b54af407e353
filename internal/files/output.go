package files

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"bbs.example/master/internal/text"
)

// boardFileName matches the kinds of file that a board reads. None of them is a report or a transcript.
var boardFileName = text.Pattern(
	`(?i)\.(?:ya?ml(?:\.txt)?|h?json|csv|ics|atom|rss|xml|bbs|ans|asc|db(?:-\w+)?|lock|q8|vectors|bars)$|^ssh_host_` +
		`|^master\.log`,
)

// CheckOutput refuses to let a report or a transcript take the place of a file that master reads.
// inputs are more of those: files, or folders with all that is in them.
func CheckOutput(path string, inputs ...string) error {
	target := RealPath(path)
	isInput := func(input string) bool {
		within, err := filepath.Rel(RealPath(input), target)
		return input != "" && (err == nil && filepath.IsLocal(within) || isSameFile(input, target))
	}
	if existing, err := os.Stat(path); err == nil && !existing.Mode().IsRegular() && !existing.IsDir() {
		return nil // such as /dev/stdout
	}
	isNamedAsInput := boardFileName().MatchString(filepath.Base(path)) ||
		boardFileName().MatchString(filepath.Base(target))
	if isNamedAsInput || slices.ContainsFunc(inputs, isInput) {
		return fmt.Errorf("%s is, or is named like, a file that master reads; choose another name for the output", path)
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
