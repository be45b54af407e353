package draft

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/art"
	"bbs.example/master/internal/text"
)

var artExtensions = []string{".ans", ".asc", ".msg", ".nfo", ".diz"}

// decode goes by a file's bytes more than its name: boards keep CP437 in .txt files, and UTF-8 in .asc files.
func decode(content []byte, extension string) (document string, isText bool) {
	isArt := slices.Contains(artExtensions, extension)
	if !bytes.HasPrefix(content, []byte("\xff\xfe")) && !bytes.HasPrefix(content, []byte("\xfe\xff")) {
		const sauceSize = 128
		if n := len(content) - sauceSize; n >= 0 && bytes.HasPrefix(content[n:], []byte("SAUCE00")) {
			content = content[:n]
		}
		body, trailer, _ := bytes.Cut(content, []byte{0x1a})
		hasTrailer := bytes.HasPrefix(trailer, []byte("COMNT")) || len(bytes.Trim(trailer, "\x1a\x00\r\n")) == 0
		if !isArt && (bytes.Contains(body, []byte{0}) || !hasTrailer) {
			return "", false
		}
		content = body
	}
	if document, err := text.Decode(content); err == nil {
		return document, true
	}
	page := charmap.CodePage437
	if !isArt && looksLikeWindows(content) {
		page = charmap.Windows1252
	}
	decoded, _ := page.NewDecoder().Bytes(content) // every byte has a character
	return string(decoded), true
}

// looksLikeWindows finds curly quotes or common accents, which in CP437 would be Æ and Greek, and no frames.
func looksLikeWindows(content []byte) (found bool) {
	for i, b := range content {
		if b >= 0xb0 && b <= 0xdf && i > 0 && content[i-1] == b {
			return false
		}
		found = found || strings.IndexByte("\x92\x93\xe4\xe8\xe9\xf6\xfc", b) >= 0
	}
	return found
}

var boardCodes = text.Pattern(`[\x01\x03\x1b]|\|[0-2]\d|\|CL|@X[0-9A-F]{2}`)

// linesOf draws a document that has a board's codes, as its spaces may be cursor moves.
func linesOf(document string) []string {
	if !boardCodes().MatchString(document) {
		return strings.Split(text.Lines(document), "\n")
	}
	const columns = 80
	var lines []string
	var wrapped bool
	for _, row := range art.Draw(inCP437(document)).Lines(columns, false) {
		if first, _ := utf8.DecodeRuneInString(row); wrapped && unicode.IsLower(first) { // the screen's edge cut a word
			lines[len(lines)-1] += row
		} else {
			lines = append(lines, row)
		}
		last, _ := utf8.DecodeLastRuneInString(row)
		wrapped = utf8.RuneCountInString(row) == columns && unicode.IsLetter(last)
	}
	return lines
}

var plainMarks = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "–", "-", "—", "-", "…", "...", "•", "*")

func inCP437(document string) []byte {
	var encoded []byte
	for _, r := range plainMarks.Replace(document) {
		b, known := charmap.CodePage437.EncodeRune(r)
		if !known {
			b = '?'
		}
		encoded = append(encoded, b)
	}
	return encoded
}
