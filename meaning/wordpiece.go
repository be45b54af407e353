package meaning

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bbs.example/master/internal/text/words"
)

// vocabulary numbers the model's word pieces. One that continues a word starts with ##.
type vocabulary map[string]int32

func readVocabulary(list string) vocabulary {
	v := make(vocabulary, strings.Count(list, "\n"))
	number := int32(0)
	for line := range strings.Lines(list) {
		v[strings.TrimRight(line, "\r\n")] = number
		number++
	}
	return v
}

// tokens cuts text as uncased BERT does, to at most maxTokens with the opening and closing marks.
func (v vocabulary) tokens(text string) []int32 {
	tokens := []int32{v["<s>"]}
	for field := range strings.FieldsSeq(words.Fold(text)) {
		for field != "" && len(tokens) < maxTokens {
			end := strings.IndexFunc(field, standsAlone)
			if end < 0 {
				end = len(field)
			} else if end == 0 {
				_, end = utf8.DecodeRuneInString(field)
			}
			tokens, field = v.appendPieces(tokens, field[:end]), field[end:]
		}
	}
	return append(tokens[:min(len(tokens), maxTokens-1)], v["</s>"])
}

func standsAlone(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r) || unicode.Is(unicode.Han, r)
}

// appendPieces takes the longest piece again and again. A word that cannot be spelt so is unknown.
func (v vocabulary) appendPieces(tokens []int32, word string) []int32 {
	const longestWord, longestPiece = 100, 24
	before := len(tokens)
	for mark := ""; word != ""; mark = "##" {
		end := min(len(word), longestPiece)
		for end > 0 && v[mark+word[:end]] == 0 {
			end--
		}
		if end == 0 || len(word) > longestWord {
			return append(tokens[:before], v["[UNK]"])
		}
		tokens, word = append(tokens, v[mark+word[:end]]), word[end:]
	}
	return tokens
}
