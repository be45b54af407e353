package scene

import (
	"strconv"
	"strings"
	"unicode"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// beatAt is the beat of a line, counted from 0.
// Beats share the lines by their minutes, and each gets one if there are enough.
func beatAt(beats []Beat, line, lines int) int {
	weights, total := make([]float64, len(beats)), 0.0
	for i, beat := range beats {
		weights[i] = minutes(beat.Duration)
		total += weights[i]
	}
	if lines < len(beats) {
		return line * len(beats) / lines
	}
	sum := 0.0
	for i, weight := range weights {
		sum += weight
		if line < i+1+int(sum/total*float64(lines-len(beats))) {
			return i
		}
	}
	return len(beats) - 1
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
