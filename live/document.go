package live

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bbs.example/master/internal/text"
	written "bbs.example/master/internal/text/document"
)

// document is a fetched file or page.
type document struct {
	name      string
	mediaType string
	body      []byte
	format    string
}

// needsUTF8 is for the formats in which a stray byte would spoil a name.
func (d document) needsUTF8() error {
	if !utf8.Valid(d.body) {
		return errors.New("it is not UTF-8; save it as UTF-8, or name its charset in board.yml")
	}
	return nil
}

// page is a document's content, with the address of the next page if it names one.
type page struct {
	Content
	next  string
	links []string // not nil for a folder's index: its documents
}

// reader reads documents as a spec says.
type reader struct {
	spec    Spec
	kind    kind
	address string // empty for a file
	site    Site
}

// The formats that a spec can name.
const (
	formatJSON  = "json"
	formatYAML  = "yaml"
	formatCSV   = "csv"
	formatFiles = "files.bbs"
	formatICS   = "ics"
	formatXML   = "xml"
)

// Formats lists the values of Spec.Format.
func Formats() []string { return []string{formatJSON, formatYAML, formatCSV, formatFiles, formatICS} }

var declaration = text.Pattern(`^\s*<\?xml[^>]*?(?:encoding=["']([^"']*)["'][^>]*)?\?>`)

var errWebPage = errors.New("it is a web page, not a feed: a wrong address, an error page or a check for robots")

func isWebPage(body []byte) bool { return written.LooksLikeHTML(body) }

func (r reader) read(ctx context.Context, doc document) (p page, err error) {
	if r.kind.readRaw != nil {
		return r.kind.readRaw(ctx, r, doc)
	}
	if doc.body, err = r.decode(doc); err != nil {
		return page{}, err
	}
	opening := bytes.TrimSpace(doc.body)
	opening = opening[:min(len(opening), 1024)]
	doc.format = r.format(doc, opening)
	switch {
	case r.kind.read == nil:
		return page{}, fmt.Errorf("%q is no kind of source", r.spec.Kind)
	case len(opening) == 0:
		return page{}, errors.New("it is empty")
	case isWebPage(opening):
		return page{}, errWebPage
	case parts(doc.body, doc.format) > maxParts:
		return page{}, errTooManyParts
	}
	p, err = r.kind.read(ctx, r, doc)
	if !utf8.Valid(doc.body) { // one stray byte need not cost a whole feed
		p.Skipped = append(p.Skipped, "bytes that are not UTF-8; name its charset in board.yml")
	}
	return p, err
}

func (r reader) format(doc document, opening []byte) string {
	name := strings.ToLower(path.Base(doc.name))
	switch {
	case r.spec.Format != "":
		return r.spec.Format
	case strings.HasSuffix(name, ".bbs"):
		return formatFiles
	case strings.HasSuffix(name, ".yml"), strings.HasSuffix(name, ".yaml"):
		return formatYAML
	case strings.HasSuffix(name, ".ics"), bytes.HasPrefix(bytes.ToUpper(opening), []byte("BEGIN:")):
		return formatICS
	case bytes.HasPrefix(opening, []byte("{")), bytes.HasPrefix(opening, []byte("[")):
		return formatJSON
	case bytes.HasPrefix(opening, []byte("<")):
		return formatXML
	case strings.HasSuffix(name, ".json"):
		return formatJSON
	case strings.Contains(doc.mediaType, "yaml"), bytes.HasPrefix(opening, []byte("-")):
		return formatYAML
	}
	return formatCSV
}

// charsetOf is the one that the spec names, or else an XML declaration or the HTTP header. It is empty if none does.
func (r reader) charsetOf(doc document) string {
	_, parameters, _ := mime.ParseMediaType(doc.mediaType) // a malformed header says nothing
	var declared string
	if match := declaration().FindSubmatch(doc.body[:min(len(doc.body), 256)]); match != nil {
		declared = string(match[1])
	}
	return cmp.Or(r.spec.Charset, declared, parameters["charset"])
}

// decode gives a document's text as UTF-8. A byte-order mark wins over any name.
func (r reader) decode(doc document) ([]byte, error) {
	name := r.charsetOf(doc)
	if name == "" && r.format(doc, nil) == formatFiles && !utf8.Valid(doc.body) {
		name = "IBM437"
	}
	charset := encoding.Nop
	if name != "" && !strings.EqualFold(strings.ReplaceAll(name, "-", ""), "utf8") {
		var err error
		if charset, err = text.Charset(name); err != nil {
			return nil, err
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), doc.body)
	return []byte(text.Tidy(string(decoded))), err
}

// jsonError says where JSON is broken.
func jsonError(body []byte, err error) error {
	if broken := (*json.SyntaxError)(nil); errors.As(err, &broken) {
		before := body[:min(int(broken.Offset), len(body))]
		if len(before) > 0 && before[len(before)-1] >= utf8.RuneSelf {
			err = errors.New("a character that JSON does not allow there, such as a curly quote")
		}
		return fmt.Errorf("not readable as JSON: line %d: %w", 1+bytes.Count(before, []byte("\n")), err)
	}
	return fmt.Errorf("not readable as JSON: %w", err)
}
