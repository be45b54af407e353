package document

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	webcharset "golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/line/art"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/boardcode"
)

var artExtensions = []string{".ans", ".asc", ".msg", ".nfo", ".diz"}

func isArt(name string) bool { return slices.Contains(artExtensions, strings.ToLower(path.Ext(name))) }

// decode reads a file as Unicode.
// One that is not is in charset, which unless given is CP437 for a board's display files,
// and for a web page what it says itself.
func decode(name string, content []byte, charset encoding.Encoding) (string, error) {
	isArt := isArt(name)
	body := content
	if isUTF16 := bytes.HasPrefix(content, []byte("\xff\xfe")) ||
		bytes.HasPrefix(content, []byte("\xfe\xff")); !isUTF16 {
		beforeSauce, _, hasSauce := bytes.Cut(content, []byte("SAUCE00"))
		body = art.Body(content)
		if !isArt && !hasSauce { // DOS files that were joined
			body = bytes.ReplaceAll(bytes.TrimRight(content, "\x00"), []byte{0x1a}, []byte("\n"))
		}
		if !isArt && bytes.Contains(bytes.TrimRight(beforeSauce, "\x00"), []byte{0}) {
			return "", fmt.Errorf(
				"%s: %w: it is not a text file, or is UTF-16 without a byte-order mark", name, ErrNothing,
			)
		}
	}
	document, err := text.Decode(name, body)
	if isArt && charset == nil {
		charset = charmap.CodePage437
	} else if err != nil && charset == nil && isHTML(name, string(body)) {
		charset, _, _ = webcharset.DetermineEncoding(body, "")
	}
	switch {
	case err == nil:
		return document, nil
	case charset == nil:
		return "", fmt.Errorf("%w, or name its character set with --charset", err)
	}
	decoded, err := charset.NewDecoder().Bytes(body)
	return text.Tidy(string(decoded)), err
}

func isDrawn(document string) bool {
	return boardcode.HasColours(document) || text.HasAny(document, "\x1b", "|CL")
}

// linesOf draws a document that has a board's codes, as its spaces may be cursor moves.
func linesOf(document string) []string {
	if !isDrawn(document) {
		return strings.Split(text.Lines(strings.ReplaceAll(document, "\t", "  ")), "\n")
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
