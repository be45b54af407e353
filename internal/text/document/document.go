// Package document makes facts of what a board has written for people: FAQs, bulletins, web and wiki pages,
// and menu screens.
package document

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"bbs.example/master/facts"
	"bbs.example/master/internal/line/art"
	"bbs.example/master/internal/text"
)

// MaxSize is the largest document, in bytes.
const MaxSize = art.MaxSize

// Entry is a drafted fact.
type Entry struct {
	facts.Fact
	Place  string // names it within its document, even once its text has changed
	Remark string // for the reviewer
	Idle   bool   // it is not to be told as it stands
}

// Setting is what a document does not say itself. Any of it may be left out.
type Setting struct {
	Charset      encoding.Encoding // of a file that is not Unicode
	Board, Sysop string            // the names that codes stand for
}

// Document is what was read.
type Document struct {
	Entries []Entry
	// Unresolved lists the codes whose values only the board knows. No fact has a sentence with one.
	Unresolved []string
}

// ErrNothing is the error for a file that was read, and has nothing to make a fact of.
var ErrNothing = errors.New("nothing to draft")

// Read drafts the facts of a file's content. It is an error to find none.
func Read(name string, content []byte, setting Setting) (Document, error) {
	written, err := decode(name, content, setting.Charset)
	if err != nil {
		return Document{}, err
	}
	if strings.HasPrefix(strings.TrimSpace(written), `{\rtf`) {
		return Document{}, fmt.Errorf("%s: %w: it is RTF; save it as HTML or plain text", name, ErrNothing)
	}
	resolved := resolveCodes(name, written, setting)
	entries, err := entriesOf(name, resolved.public)
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", name, err)
	}
	if resolved.level > 0 {
		all, _ := entriesOf(name, resolved.whole) // it has the same markup
		entries = append(entries, onlyIn(all, entries, resolved.level)...)
	}
	if len(entries) == 0 {
		return Document{}, fmt.Errorf("%s: %w: it has no sentence of three words or more", name, ErrNothing)
	}
	return Document{entries, resolved.unresolved}, nil
}

func entriesOf(name, written string) ([]Entry, error) {
	var sections []section
	switch extension := strings.ToLower(path.Ext(name)); {
	case extension == ".md" || extension == ".markdown":
		sections = markdownSections([]byte(frontMatter().ReplaceAllString(written, "")))
	case isHTML(name, written):
		var err error
		if sections, err = htmlSections(written); err != nil {
			return nil, err
		}
	case isDokuWiki(written):
		sections = textSections(dokuWikiLines(written))
	default:
		sections = screenOrTextSections(linesOf(written))
	}
	return fromSections(sections, nameWords(name)), nil
}

// onlyIn gives the entries that are not public a level.
func onlyIn(all, public []Entry, level int) []Entry {
	isPublic := map[string]bool{}
	for _, entry := range public {
		isPublic[entry.Text] = true
	}
	all = slices.DeleteFunc(all, func(entry Entry) bool { return isPublic[entry.Text] })
	for i := range all {
		all[i].Level, all[i].Place = level, "restricted "+all[i].Place
		all[i].Continues = false
		if all[i].Remark == "" {
			all[i].Remark = "The board shows this to some callers only."
		}
	}
	return all
}

// extensions are those of the files that are read in a folder. Of files that differ only in this, the first is taken.
var extensions = []string{".md", ".markdown", ".html", ".htm", ".txt", ".wiki", ".asc", ".msg", ".nfo", ".ans"}

// narrowVariant is how boards name a screen's copy for another width.
var narrowVariant = text.Pattern(`\.(?:\d+col|c\d+|\d{2,3})$`)

// Among picks the documents among a folder's files, each in one of its forms.
func Among(names []string) (chosen []string) {
	rank := func(name string) int { return slices.Index(extensions, strings.ToLower(path.Ext(name))) }
	stem := func(name string) string { return strings.ToLower(strings.TrimSuffix(name, path.Ext(name))) }
	best := map[string]string{}
	for _, name := range names {
		other, isTaken := best[stem(name)]
		if rank(name) >= 0 && !strings.HasPrefix(name, ".") && (!isTaken || rank(name) < rank(other)) {
			best[stem(name)] = name
		}
	}
	for _, name := range names {
		wide := narrowVariant().ReplaceAllString(stem(name), "")
		if best[stem(name)] == name && (wide == stem(name) || best[wide] == "") {
			chosen = append(chosen, name)
		}
	}
	return chosen
}
