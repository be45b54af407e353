package live

import (
	"bytes"
	"errors"
	"fmt"
	"time"
)

// Limits on one fetch.
const (
	maxItems     = 50_000
	maxPages     = 200
	maxFiles     = 2000
	maxBody      = 16 << 20
	fetchTimeout = time.Minute
	// A parser's memory goes by values and not by bytes, so they are counted before it runs.
	maxParts = 1_000_000
)

var (
	errTooMany      = fmt.Errorf("it has more than %d items, which is the limit", maxItems)
	errTooManyParts = fmt.Errorf("it has more than %d values or tags, which is the limit", maxParts)
)

// parts is no less than the number of a document's values.
func parts(body []byte, format string) (n int) {
	for _, mark := range []byte(map[string]string{formatJSON: ",{", formatXML: "<", formatICS: "\n,;"}[format]) {
		n += bytes.Count(body, []byte{mark})
	}
	return n
}

// checkXML looks over a feed's tags for what would cost the parser far more memory than the feed's size.
func checkXML(body []byte) error {
	const deepest, longestTag = 10_000, 1 << 20
	items, depth := 0, 0
	for {
		var found bool
		_, body, found = bytes.Cut(body, []byte("<"))
		if !found {
			return nil
		}
		if bytes.HasPrefix(body, []byte("![CDATA[")) {
			_, body, _ = bytes.Cut(body, []byte("]]>"))
			continue
		}
		tag := body // attributes may hold a >, and never a <
		if next := bytes.IndexByte(body, '<'); next >= 0 {
			tag = body[:next]
		}
		tag = tag[:bytes.LastIndexByte(tag, '>')+1]
		name, closes := bytes.CutPrefix(tag, []byte("/"))
		name = name[:max(0, bytes.IndexAny(name, " \t\n/>"))]
		name = name[bytes.LastIndexByte(name, ':')+1:]
		switch isItem := bytes.EqualFold(name, []byte("item")) || bytes.EqualFold(name, []byte("entry")); {
		case isItem && closes: // whatever HTML it left open ends with it
			depth = 0
		case isItem:
			items++
		case closes:
			depth--
		case !bytes.HasSuffix(tag, []byte("/>")):
			depth++
		}
		if items > maxItems {
			return errTooMany
		} else if depth > deepest || len(tag) > longestTag {
			return errors.New("its tags are far longer, or nested far deeper, than a feed's")
		}
	}
}
