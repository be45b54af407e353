package words

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"bbs.example/master/data"
)

// Class says how much a word tells about a topic.
type Class uint8

// The classes, from the most telling to the least.
const (
	Content  Class = iota
	Generic        // fits any fact of a board: "board", "menu"
	Light          // fits any question: "find", "way"
	Courtesy       // "hello", "thanks"
	Function       // grammar
)

// Telling reports whether words of the class say something about a topic.
func (c Class) Telling() bool { return c <= Generic }

var classes = sync.OnceValue(func() map[string]Class {
	headings := map[string]Class{"[function]": Function, "[light]": Light, "[courtesy]": Courtesy, "[generic]": Generic}
	table := make(map[string]Class, 512)
	var class Class
	for line := range ListLines(data.Classes()) {
		if named, ok := headings[line]; ok {
			class = named
			continue
		}
		for word := range strings.FieldsSeq(line) {
			table[word] = class
		}
	}
	return table
})

func classOf(text, stem string) Class {
	if class, ok := classes()[text]; ok {
		return class
	}
	// Only inflections count: "helper" and "likely" are other words than "help" and "like".
	for _, ending := range [...]string{"s", "ed", "ing"} {
		if root, ok := strings.CutSuffix(text, ending); ok {
			for _, base := range [...]string{root, root + "e", stem, strings.TrimSuffix(root, "i") + "y"} {
				if class := classes()[base]; class == Light || class == Generic {
					return class
				}
			}
		}
	}
	return Content
}

// IsFunction reports whether a folded word is grammar.
func IsFunction(word string) bool { return classes()[word] == Function }

// Everyday lists the words of the built-in classes, forms and synonyms, sorted.
func Everyday() []string {
	all := slices.Collect(maps.Keys(classes()))
	all = slices.AppendSeq(all, maps.Keys(forms()))
	all = slices.AppendSeq(all, maps.Keys(builtIn().Vocabulary))
	slices.Sort(all)
	return all
}

// ListLines yields the lines of a built-in list that are neither blank nor comments.
func ListLines(list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(list) {
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

var auxiliaries = NewSet("is are am was were do does did can could may will would should has have")

// IsAuxiliary reports whether a folded word is a verb that can open a yes-or-no question.
func IsAuxiliary(word string) bool { return auxiliaries[word] }

var amounts = NewSet("many much long often big large far old")

// IsAmount reports whether a folded word asks for a figure after "how".
func IsAmount(word string) bool { return amounts[word] }
