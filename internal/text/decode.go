package text

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads a text file: UTF-8, or UTF-16 with a byte-order mark. The error names the file and the line.
func Decode(name string, content []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	whole, number := Tidy(string(decoded)), 0
	for line := range strings.Lines(whole) {
		number++
		if strings.Contains(line, "\x00") {
			return "", fmt.Errorf(
				"%s:%d: NUL bytes: this is not UTF-8 text (UTF-16 without a byte-order mark?); save the file as UTF-8",
				name, number,
			)
		} else if !utf8.ValidString(line) {
			return "", fmt.Errorf(
				"%s:%d: bytes that are not UTF-8 (CP437 or Windows-1252?); save the file as UTF-8", name, number,
			)
		}
	}
	return whole, nil
}

// Tidy ends every line in "\n", and drops a DOS end-of-file mark and the byte-order marks left inside joined files.
func Tidy(file string) string {
	for _, change := range [][2]string{{"\ufeff", ""}, {"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}} {
		file = strings.ReplaceAll(file, change[0], change[1])
	}
	if body := strings.TrimRight(file, "\x1a\n"); strings.Contains(file[len(body):], "\x1a") {
		return file[:len(body)+strings.IndexByte(file[len(body):], '\x1a')]
	}
	return file
}

// Charset finds a character set by its IANA name or alias, such as cp437 or windows-1252.
func Charset(name string) (encoding.Encoding, error) {
	charset, err := ianaindex.IANA.Encoding(name)
	if err != nil {
		charset, err = htmlindex.Get(name) // the web's names, such as cp1252 and ascii
	}
	if err != nil || charset == nil {
		return nil, fmt.Errorf(
			"unknown charset %.40q; some that are known are cp437, windows-1252 and iso-8859-1", name,
		)
	}
	return charset, nil
}
