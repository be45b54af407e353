// Package merge writes drafted facts into a knowledge file that the sysop may have changed since the last draft.
// It keeps that draft beside the file, and so can tell the sysop's edits, lessons and deletions from the source's.
package merge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/internal/workbench/boardfile"
	"bbs.example/master/knowledge"
)

// Draft is the facts of one source.
type Draft struct {
	Source  string // tells it from all others, from one run to the next
	Heading string // the comment above its facts
	Entries []document.Entry
	// Wins has its wording replace the file's, wherever they differ.
	Wins bool
}

// HeadingFor is the Heading of a file that is imported.
func HeadingFor(name string) string {
	return "Drafted from " + name + ". Read each fact before callers do."
}

// String gives the draft as a knowledge file.
func (d Draft) String() string {
	var lines []string
	for line := range strings.SplitSeq(d.Heading, "\n") {
		lines = append(lines, strings.TrimSpace("# "+yamlfile.Storable(line)))
	}
	for _, entry := range d.Entries {
		lines = append(append(lines, ""), linesOf(entry)...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// AsFile gives some drafts as one knowledge file.
func AsFile(drafts []Draft) string {
	texts := make([]string, len(drafts))
	for i, draft := range drafts {
		texts[i] = draft.String()
	}
	return strings.Join(texts, "\n")
}

func linesOf(entry document.Entry) (lines []string) {
	const longestRemark = 200
	if entry.Remark != "" {
		lines = append(lines, "# "+yamlfile.Storable(text.Limit(entry.Remark, longestRemark)))
	}
	for n, field := range knowledge.Fields(entry.Fact) {
		line := "  " + field
		if n == 0 {
			line = "- " + field
		}
		if entry.Idle {
			line = "# " + line
		}
		lines = append(lines, line)
	}
	return lines
}

// Report is what a merge did.
type Report struct {
	IsNew                   bool // the file was not there
	Added, Changed, Removed int
	// Kept are the facts that the sysop has edited, and that the source has changed or dropped too.
	Kept []facts.Warning
	// IsUnsure says that some of them may be no edits, as their last draft is not known.
	IsUnsure bool
}

// Print says what became of a file that was there.
func (r Report) Print(out io.Writer, file string) {
	summary := fmt.Sprintf("%d added, %d changed, %d removed", r.Added, r.Changed, r.Removed)
	if r.Added+r.Changed+r.Removed == 0 {
		summary = "no fact changed"
	}
	fmt.Fprintf(out, "Merged into %s: %s.\n", file, summary)
	for _, kept := range r.Kept {
		fmt.Fprintln(out, text.Limit(kept.String(), 300))
	}
}

// drafted is an entry as it was last drafted. It is stored as JSON: add fields, and never rename one.
type drafted struct {
	Source, Place, Title, Group, Text string
	ID                                string   `json:",omitempty"`
	Keys, Questions                   []string `json:",omitempty"`
	Level                             int      `json:",omitempty"`
	Continues, Unknown, Idle          bool     `json:",omitempty"`
}

func draftedOf(source string, entry document.Entry) drafted {
	return drafted{
		ID: entry.ID, Source: source, Place: entry.Place, Title: stored(entry.Title), Group: stored(entry.Group),
		Text: stored(entry.Text), Keys: allStored(entry.Keys), Questions: allStored(entry.Questions),
		Level: entry.Level, Continues: entry.Continues, Unknown: entry.Unknown, Idle: entry.Idle,
	}
}

// stored is a text as it reads back from a file.
func stored(s string) string { return text.Line(yamlfile.Storable(s)) }

func allStored(texts []string) (all []string) {
	for _, each := range texts {
		all = append(all, stored(each))
	}
	return all
}

// lastDraftOf names the file with the last draft of a knowledge file.
func lastDraftOf(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".drafted")
}

// WasDeleted reports whether a file has been drafted, and is no longer there.
func WasDeleted(path string) bool {
	_, fileErr := os.Stat(path)
	_, draftErr := os.Stat(lastDraftOf(path))
	return errors.Is(fileErr, os.ErrNotExist) && draftErr == nil
}

// Into writes drafts to a knowledge file, which need not exist. The facts of other sources stay as they are.
func Into(ctx context.Context, path string, drafts []Draft) (report Report, err error) {
	if err := files.MakeFolder(filepath.Dir(path), 0o755); err != nil {
		return report, err
	}
	err = boardfile.Apply(ctx, []string{path, lastDraftOf(path)}, func(change *boardfile.Change) error {
		var last []drafted
		content := change.Read(path)
		if len(content) == 0 {
			content, report = fresh(drafts)
		} else {
			_ = json.Unmarshal(change.Read(lastDraftOf(path)), &last) // without it, every fact counts as edited
			followMoves(last, drafts)
			if content, report, err = merged(path, content, last, drafts); err != nil {
				return err
			}
		}
		kept, _ := json.Marshal(withDrafts(last, drafts)) // it has only texts and numbers
		change.Write(path, content)
		change.Write(lastDraftOf(path), kept)
		return nil
	})
	return report, err
}

// followMoves takes a new source for an earlier one of the same name that is gone from its place.
// Otherwise moving a board would leave each old fact beside its new one.
func followMoves(last []drafted, drafts []Draft) {
	for _, draft := range drafts {
		if slices.ContainsFunc(last, func(old drafted) bool { return old.Source == draft.Source }) {
			continue
		}
		moved := slices.IndexFunc(last, func(old drafted) bool { return hasMoved(old.Source, draft.Source) })
		if moved == none {
			continue
		}
		from := last[moved].Source
		for i := range last {
			if last[i].Source == from {
				last[i].Source = draft.Source
			}
		}
	}
}

func hasMoved(from, to string) bool { return filepath.Base(from) == filepath.Base(to) && isGone(from) }

func isGone(source string) bool {
	if !filepath.IsAbs(source) {
		return false
	}
	_, err := os.Stat(source)
	return errors.Is(err, os.ErrNotExist)
}

func fresh(drafts []Draft) ([]byte, Report) {
	report := Report{IsNew: true}
	for _, draft := range drafts {
		for _, entry := range draft.Entries {
			if !entry.Idle {
				report.Added++
			}
		}
	}
	return []byte(AsFile(drafts)), report
}

// withDrafts replaces what was last drafted from the same sources.
func withDrafts(last []drafted, drafts []Draft) []drafted {
	all := slices.DeleteFunc(slices.Clone(last), func(old drafted) bool {
		return slices.ContainsFunc(drafts, func(draft Draft) bool { return draft.Source == old.Source })
	})
	for _, draft := range drafts {
		for _, entry := range draft.Entries {
			all = append(all, draftedOf(draft.Source, entry))
		}
	}
	return all
}
