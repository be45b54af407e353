package scene

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

var (
	moods = words.NewSet("afraid amused angry annoyed anxious ashamed bitter bored calm cheerful confused curious " +
		"defensive defiant delighted determined disappointed dry eager embarrassed exasperated excited " +
		"firm frustrated furious gentle gloomy grateful grim guilty happy hesitant hopeful hurt impatient " +
		"nervous proud puzzled quiet relieved sad sarcastic scared serious sheepish shocked shy skeptical stern " +
		"surprised suspicious tender thoughtful tired upset warm weary wistful worried")
	degrees = words.NewSet("a bit little very still and but almost")
	manner  = text.Pattern(`(?i)^(?:with an? (?:hint|touch|note) of |in an? .*(?:voice|tone|whisper)$)`)
)

// emotionOf parts how a line is said, as in "nervously" or "a bit sad", from what is done.
func emotionOf(direction string) (emotion, action string) {
	var felt, done []string
	for part := range strings.SplitSeq(direction, ", ") {
		said := slices.DeleteFunc(words.Bits(part), func(word string) bool { return degrees[word] })
		isDeed := func(word string) bool { return !moods[word] && !strings.HasSuffix(word, "ly") }
		if len(said) > 0 && !slices.ContainsFunc(said, isDeed) || manner().MatchString(part) {
			felt = append(felt, strings.ToLower(strings.TrimSuffix(part, ".")))
		} else {
			done = append(done, part)
		}
	}
	return strings.Join(felt, ", "), strings.Join(done, ", ")
}
