package scene

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// shares are the most lines that each beat may have. They go by its minutes, and each gets one if there are enough.
func shares(beats []Beat, lines int) []int {
	total := 0.0
	for _, beat := range beats {
		total += minutes(beat.Duration)
	}
	each := min(1, lines/len(beats))
	spare := float64(lines - each*len(beats))
	all := make([]int, len(beats))
	sum, given := 0.0, 0
	for i, beat := range beats {
		sum += minutes(beat.Duration)
		upTo := int(math.Ceil(sum / total * spare))
		all[i], given = each+upTo-given, upTo
	}
	return all
}

// needs is how many lines it takes to play a beat out. Past that, actors only go round in circles.
func (b Beat) needs() int {
	const forEach = 3 // minute, or event
	return int(math.Ceil(forEach * min(max(minutes(b.Duration), float64(len(clauses(b.Description)))), usualLines)))
}

// minutes reads the first number and unit of a duration in prose, and takes any other for two minutes.
func minutes(duration string) float64 {
	for _, anchor := range facts.Read(duration) {
		n, err := strconv.ParseFloat(anchor.Parts[0], 32)
		if anchor.Kind != facts.Number || err != nil || n <= 0 {
			continue
		}
		for word := range strings.FieldsFuncSeq(strings.ToLower(duration[anchor.Start:]), func(r rune) bool {
			return !unicode.IsLetter(r) && r != '\''
		}) {
			if unit := text.Unit(word); unit > 0 {
				return n * unit.Minutes()
			}
		}
		return n
	}
	return 2
}
