package facts

import (
	"strings"

	"bbs.example/master/internal/text/words"
)

var periods = words.NewSet("second minut minute hour day week month year")

// Supplies says which needs a text's values and directions can meet.
func Supplies(text string) (needs words.Needs) {
	if strings.ContainsAny(text, "$£€") {
		needs |= words.Price
	}
	for _, anchor := range Read(text) {
		switch {
		case anchor.Kind.Direction():
			needs |= words.Way | words.Place
		case anchor.Kind == Date, anchor.Kind == Time:
			needs |= words.Time
		case anchor.Kind == Number && periods[anchor.Of]:
			needs |= words.Time | words.Amount
		case anchor.Kind == Number:
			needs |= words.Amount
		}
	}
	return needs
}
