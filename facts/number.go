package facts

import (
	"strconv"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

var (
	cardinals = map[string]int{
		"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
		"nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15,
		"sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30,
		"forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "twice": 2,
		"thrice": 3,
	}
	ordinals = map[string]int{
		"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8,
		"ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12, "thirteenth": 13, "fourteenth": 14,
		"fifteenth": 15, "twentieth": 20, "thirtieth": 30,
	}
	scales = map[string]int{"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
	// measures gives the spellings of units one name each.
	measures = map[string]string{
		"sec": "second", "second": "second", "min": "minute", "minute": "minute", "hr": "hour",
		"hour": "hour", "day": "day", "week": "week", "month": "month", "year": "year", "byte": "byte",
		"k": "kb", "kb": "kb", "kilobyte": "kb", "mb": "mb", "meg": "mb", "megabyte": "mb", "gb": "gb",
		"gig": "gb", "gigabyte": "gb", "char": "character", "character": "character", "word": "word",
		"line": "line", "dollar": "dollar", "buck": "dollar", "euro": "euro", "cent": "cent",
		"percent": "percent", "%": "percent", "hz": "hz", "khz": "khz", "mhz": "mhz", "ghz": "ghz",
	}
	versionPattern = text.Pattern(`^(?:v(\d+(?:\.\d+)*[a-z\d.-]*)|(\d+(?:\.\d+){2,}[a-z\d.-]*))$`)
	figure         = text.Pattern(`\d+(?:\.\d+)?`)
)

// IsMeasure reports whether a Number's Of is a unit of time, size or money.
func IsMeasure(of string) bool { return measures[of] != "" }

var seconds = map[string]float64{"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}

// SameAmount reports whether two Numbers are one length of time, as 48 hours and two days are.
func SameAmount(a, b Anchor) bool {
	if a.Kind != Number || b.Kind != Number || seconds[a.Of] == 0 || seconds[b.Of] == 0 {
		return false
	}
	x, _ := strconv.ParseFloat(a.Parts[0], 64)
	y, _ := strconv.ParseFloat(b.Parts[0], 64)
	return x*seconds[a.Of] == y*seconds[b.Of]
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func (r *reader) number(i int) {
	fold := r.at(i).Fold
	if r.at(i).Mark {
		return
	}
	if !strings.ContainsAny(fold, "0123456789") {
		r.numberInWords(i)
		return
	}
	if match := versionPattern().FindStringSubmatch(fold); match != nil {
		r.add(Version, i, i, match[1]+match[2])
		return
	}
	if !isDigits(fold[:1]) {
		return // C64 and TIC-80 are names
	}
	// 40x25, 10-minute and 500k are figures with something attached.
	fold = strings.ReplaceAll(fold, ",", "")
	figures := figure().FindAllString(fold, -1)
	suffix := strings.TrimLeft(fold[strings.LastIndexAny(fold, "0123456789")+1:], "-")
	for _, value := range figures {
		if isDigits(value) {
			value = strings.TrimLeft(value[:len(value)-1], "0") + value[len(value)-1:]
		}
		r.add(Number, i, i, value)
	}
	r.anchors[len(r.anchors)-1].Of = r.counted(i, suffix)
}

func (r *reader) numberInWords(i int) {
	if n := ordinals[r.at(i).Fold]; n > 2 || n > 0 && r.isWeekday(i+1) { // "first" and "second" seldom count anything
		r.add(Number, i, i, strconv.Itoa(n))
		return
	}
	total := 0
	last := i - 1
	suffix := ""
	for ; r.free(last+1) && suffix == ""; last++ {
		parts := strings.Split(r.at(last+1).Fold, "-")
		read := 0
		for _, part := range parts {
			n, isCardinal := cardinals[part]
			switch {
			case scales[part] > 0:
				total = max(total, 1) * scales[part]
			case isCardinal && total%10 == 0:
				total += n
			default:
				suffix = part
				continue
			}
			if suffix == "" {
				read++
			}
		}
		if read == 0 {
			suffix = ""
			break
		}
	}
	if last < i {
		return
	}
	of := r.counted(last, suffix)
	if last > i || total != 1 || IsMeasure(of) { // "one" is mostly a pronoun
		r.add(Number, i, last, strconv.Itoa(total)).Of = of
	}
}

func (r *reader) isWeekday(i int) bool {
	return len(r.at(i).Fold) > 5 && strings.HasSuffix(r.at(i).Fold, "day")
}

// counted names what the number at token i counts, if anything.
func (r *reader) counted(i int, suffix string) string {
	if r.at(i-1).Fold == "$" {
		return "dollar"
	}
	if suffix != "" {
		return measures[suffix]
	}
	for _, token := range []words.Token{r.at(i + 1), r.at(i + 2)} {
		if measure := measures[strings.TrimSuffix(token.Fold, "s")]; measure != "" {
			return measure
		}
		if token.Mark || token.Fold != "more" && words.New(token.Fold).Class == words.Function {
			break
		}
		part := words.Lookup(token.Fold).Part
		if part == words.Noun || part == words.NounOrVerb ||
			words.NewThesaurus(nil).Vocabulary[strings.TrimSuffix(token.Fold, "s")] && part == words.Verb {
			return words.Stem(token.Fold)
		}
	}
	return ""
}
