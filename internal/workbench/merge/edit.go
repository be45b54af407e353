package merge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/knowledge"
)

// merger is a file being brought in line with its sources.
type merger struct {
	edit    *yamlfile.Edit
	written []facts.Fact
	current []drafted // the same, to compare
	under   []string  // by written: the name of the source whose heading it stands under
	last    []drafted
	claimed []int // the places in current that drafts with no last one have been found at
	inFile  []int // by last: its place in current
	report  Report
	added   map[int][]string // lines, by the entry that they follow
}

func merged(name string, content []byte, last []drafted, drafts []Draft) ([]byte, Report, error) {
	edit, editErr := yamlfile.NewEdit(name, content)
	written, err := knowledge.Parse(name, content, time.UTC)
	if editErr != nil || err != nil {
		return nil, Report{}, fmt.Errorf("%s is no knowledge file to merge into, and is left as it is: %w", name,
			errors.Join(editErr, err))
	}
	m := &merger{edit: edit, written: written, last: last, added: map[int][]string{}}
	for _, fact := range written {
		m.current = append(m.current, asDrafted(fact))
	}
	m.under = sourcesOver(name, content, written)
	m.inFile = pair(last, m.current, byID, byAll, byText, byTitle, byKeys)
	m.findShared()
	for _, draft := range drafts {
		if err := m.merge(draft); err != nil {
			return nil, Report{}, err
		}
	}
	m.noteStrays(drafts)
	for n := range written {
		if lines := m.added[n]; lines != nil {
			edit.InsertAfter(n, lines[1:])
		}
	}
	if lines := m.added[none]; lines != nil {
		edit.InsertAfter(none, lines[1:])
	}
	content, err = edit.Bytes()
	return content, m.report, err
}

func (m *merger) merge(draft Draft) error {
	entries := make([]drafted, len(draft.Entries))
	for i, entry := range draft.Entries {
		entries[i] = draftedOf(draft.Source, entry)
	}
	own, ownPlaces := m.lastOf(draft.Source)
	inLast := pair(entries, own, byID, byAll, byText, byPlace, byTitle)
	unclaimed := m.unclaimed(entries, inLast, ownPlaces)
	isStillDrafted := make([]bool, len(own))
	update := m.update
	if draft.Wins {
		update = m.overrule
	}
	after := none // where the entry before stands
	for i, entry := range entries {
		var err error
		switch was := inLast[i]; {
		case was != none && own[was].Text != entry.Text && m.isShared(ownPlaces[was]):
			after = m.add(after, draft.Entries[i])
		case was != none && own[was].Idle == entry.Idle:
			isStillDrafted[was] = true
			after = m.inFile[ownPlaces[was]]
			err = update(after, own[was], entry)
		case unclaimed[i] != none && draft.Wins:
			after = unclaimed[i]
			err = m.overrule(after, entry, entry)
		case unclaimed[i] != none:
			after = unclaimed[i]
			m.report.IsUnsure = m.report.IsUnsure || m.current[after].Text != entry.Text
			m.noteChange(after, entry)
		default:
			after = m.add(after, draft.Entries[i])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", m.written[after].Source, err)
		}
	}
	m.claimed = append(m.claimed, unclaimed...)
	for was, isKept := range isStillDrafted {
		switch place := ownPlaces[was]; {
		case isKept:
		case m.isShared(place):
			m.inFile[place] = none // it is now the other source's alone
		default:
			m.remove(m.inFile[place], own[was])
		}
	}
	return nil
}

// overrule has the nth fact's wording count as drafted, so that the source's replaces it. An edit stays as a comment.
func (m *merger) overrule(n int, was, now drafted) error {
	if n == none {
		return nil
	}
	written := m.current[n].Text
	isEdited := written != was.Text && written != now.Text
	was.Text = written
	m.edit.DropRemarks(n, keptRemark)
	err := m.update(n, was, now)
	if isEdited {
		m.edit.Remark(n, "Before its source's wording was taken, this said: "+written)
		m.tell(n, "now has its source's wording, in place of: "+written)
	}
	return err
}

func (m *merger) lastOf(source string) (own []drafted, places []int) {
	for i, entry := range m.last {
		if entry.Source == source {
			own, places = append(own, entry), append(places, i)
		}
	}
	return own, places
}

// unclaimed finds the new entries that the file has already, though no last draft says so.
func (m *merger) unclaimed(entries []drafted, inLast, ownPlaces []int) []int {
	wanted, titled := slices.Clone(entries), slices.Clone(m.current)
	for i := range wanted {
		if inLast[i] != none || wanted[i].Idle {
			wanted[i] = drafted{}
		}
	}
	for _, n := range slices.Concat(m.inFile, m.claimed) {
		if n != none { // another source may rightly use the same title
			titled[n].Title = ""
		}
	}
	for _, place := range ownPlaces {
		if n := m.inFile[place]; n != none { // it stands for another entry of this source
			titled[n] = drafted{}
		}
	}
	return pair(wanted, titled, byID, byText, byTitle)
}

// add puts a fact that goes on from another right after it, and any other at the end. It says which.
func (m *merger) add(after int, entry document.Entry) int {
	if !entry.Continues {
		after = none
	}
	m.added[after] = append(append(m.added[after], ""), linesOf(entry)...)
	if !entry.Idle {
		m.report.Added++
	}
	return after
}

func (m *merger) noteChange(n int, now drafted) {
	if m.current[n].Text != now.Text {
		m.keep(n, "its source now says: "+now.Text)
	}
}

const keptRemark = "Your wording is kept, but "

func (m *merger) keep(n int, why string) {
	m.edit.DropRemarks(n, keptRemark)
	m.edit.Remark(n, keptRemark+why)
	m.tell(n, "is kept as you have it, but "+why)
}

func (m *merger) tell(n int, what string) {
	fact := &m.written[n]
	name := cmp.Or(knowledge.Heading(fact), knowledge.TitleOf(fact))
	m.report.Kept = append(m.report.Kept, facts.Warning{
		Source: facts.Source{File: fact.Source.File}, Text: fmt.Sprintf("%q %s", name, what),
	})
}

// remove takes out a fact that its source no longer has, unless the sysop has made it their own.
func (m *merger) remove(n int, was drafted) {
	if n == none {
		return
	}
	is := m.current[n]
	if is.Text != was.Text || was.Idle {
		m.keep(n, "its source no longer has it.")
		return
	}
	m.report.Removed++
	if slices.Equal(is.Questions, was.Questions) && slices.Equal(is.Keys, was.Keys) {
		m.edit.Delete(n)
		return
	}
	m.edit.CommentOut(n)
	m.edit.Remark(n, "Its source no longer has this. It stays here for the keys and questions that you gave it.")
}

// update takes each change of the source that the sysop has not made one of their own to.
func (m *merger) update(n int, was, now drafted) (err error) {
	if n == none { // the sysop has deleted it
		return nil
	}
	is, isChanged := m.current[n], false
	set := func(isWanted bool, key, value string) {
		if isWanted && err == nil {
			isChanged, err = true, m.edit.Set(n, key, value)
		}
	}
	set(now.Title != was.Title && is.Title == was.Title, "title", yamlfile.Quote(now.Title))
	set(now.Group != was.Group && is.Group == was.Group, "group", yamlfile.Quote(now.Group))
	set(now.Level != was.Level && is.Level == was.Level, "level", strconv.Itoa(now.Level))
	set(now.Continues != was.Continues, "continues", strconv.FormatBool(now.Continues))
	set(!slices.Equal(now.Keys, was.Keys), "keys", yamlfile.QuoteAll(mergedList(was.Keys, is.Keys, now.Keys)))
	questions := mergedList(was.Questions, is.Questions, now.Questions)
	set(!slices.Equal(now.Questions, was.Questions), "questions", yamlfile.QuoteAll(questions))
	takesText := now.Text != was.Text && is.Text == was.Text
	set(takesText && is.Unknown != now.Unknown, textKey(is), "")
	set(takesText, textKey(now), yamlfile.Quote(now.Text))
	if isChanged {
		m.report.Changed++
	}
	if now.Text != was.Text && !takesText {
		m.noteChange(n, now)
	}
	return err
}

func textKey(entry drafted) string {
	if entry.Unknown {
		return "unknown"
	}
	return "fact"
}

// mergedList is the sysop's list, with what the source has added and without what it has dropped.
func mergedList(was, is, now []string) []string {
	has := func(list []string, item string) bool {
		return slices.ContainsFunc(list, func(other string) bool { return strings.EqualFold(other, item) })
	}
	list := slices.DeleteFunc(slices.Clone(is), func(item string) bool { return has(was, item) && !has(now, item) })
	for _, item := range now {
		if !has(was, item) && !has(list, item) {
			list = append(list, item)
		}
	}
	return list
}
