package merge

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/document"
	"bbs.example/master/knowledge"
)

// board is a knowledge file that a FAQ is imported into.
type board struct {
	*testing.T
	file string
}

func newBoard(t *testing.T) board { return board{t, filepath.Join(t.TempDir(), "faq.yml")} }

func (b board) merge(source, faq string) Report {
	b.Helper()
	read, err := document.Read(source, []byte(faq), document.Setting{})
	require.NoError(b, err)
	report, err := Into(b.Context(), b.file, []Draft{{Source: source, Heading: "Drafted.", Entries: read.Entries}})
	require.NoError(b, err)
	return report
}

func (b board) content() string {
	content, err := os.ReadFile(b.file)
	require.NoError(b, err)
	return string(content)
}

func (b board) edit(old, replacement string) {
	b.Helper()
	require.Contains(b, b.content(), old)
	require.NoError(b, os.WriteFile(b.file, []byte(strings.Replace(b.content(), old, replacement, 1)), 0o600))
}

func (b board) facts() []facts.Fact {
	all, err := knowledge.Parse(b.file, []byte(b.content()), time.UTC)
	require.NoError(b, err)
	return all
}

func (b board) texts() (all []string) {
	for _, fact := range b.facts() {
		all = append(all, fact.Text)
	}
	return all
}

const (
	hours = "## Hours\nWe open at nine.\n"
	dues  = "## Dues\nDues are ten dollars.\n"
	dogs  = "## Dogs\nDogs stay on a lead.\n"
)

func TestTheSameSourceChangesNothing(t *testing.T) {
	b := newBoard(t)
	assert.Equal(t, Report{IsNew: true, Added: 2}, b.merge("a.md", hours+dues))
	b.edit("- title: 'Dues'", "# mine\n- title: Fees")
	before := b.content()
	assert.Equal(t, Report{}, b.merge("a.md", hours+dues))
	assert.Equal(t, before, b.content())
}

func TestAFactOfTwoSourcesStaysWhileEitherHasIt(t *testing.T) {
	for _, order := range [][2]string{{"a.md", "b.md"}, {"b.md", "a.md"}} {
		b := newBoard(t)
		b.merge("a.md", hours+dues)
		b.merge("b.md", hours+dues)
		b.merge(order[0], strings.Replace(hours, "nine", "ten", 1))
		assert.Equal(t, []string{"We open at nine.", "Dues are ten dollars.", "We open at ten."}, b.texts())
		b.merge(order[1], dogs)
		assert.Equal(t, []string{"We open at ten.", "Dogs stay on a lead."}, b.texts())
	}
}

func TestARenamedSourceStillChangesItsFacts(t *testing.T) {
	b := newBoard(t)
	b.merge(filepath.Join(t.TempDir(), "gone.md"), hours)
	b.merge("b.md", hours)
	b.merge("b.md", strings.Replace(hours, "nine", "ten", 1))
	assert.Equal(t, []string{"We open at ten."}, b.texts())
}

func TestAChangedSourceKeepsLessonsAndLevels(t *testing.T) {
	b := newBoard(t)
	b.merge("a.md", hours+dues)
	b.edit("  fact: 'We open", "  questions: [when can I call]  # taught\n  level: 10\n  fact: 'We open")
	report := b.merge("a.md", dogs+strings.Replace(hours, "nine", "ten", 1))
	assert.Equal(t, Report{Added: 1, Changed: 1, Removed: 1}, report)
	assert.Equal(t, []string{"We open at ten.", "Dogs stay on a lead."}, b.texts())
	assert.Equal(t, []string{"when can I call"}, b.facts()[0].Questions)
	assert.Equal(t, 10, b.facts()[0].Level)
	assert.Contains(t, b.content(), "# taught")
}

func TestAnEditOutlastsAChangeOrLossOfItsSource(t *testing.T) {
	b := newBoard(t)
	b.merge("a.md", hours+dues+dogs)
	b.edit("at nine.", "at nine sharp.")
	b.edit("ten dollars.", "ten dollars a year.")
	report := b.merge("a.md", strings.Replace(hours, "nine", "ten", 1)+dogs)
	assert.Len(t, report.Kept, 2)
	assert.Equal(
		t,
		[]string{"We open at nine sharp.", "Dues are ten dollars a year.", "Dogs stay on a lead."},
		b.texts(),
	)
	assert.Contains(t, b.content(), "its source now says: We open at ten.")
	assert.Equal(t, Report{}, b.merge("a.md", strings.Replace(hours, "nine", "ten", 1)+dogs), "it is said once")
}

func TestWhatTheSysopDeletedStaysDeleted(t *testing.T) {
	b := newBoard(t)
	b.merge("a.md", hours+dues)
	kept, _, _ := strings.Cut(b.content(), "- title: 'Dues'")
	b.edit(b.content(), kept)
	b.merge("a.md", hours+strings.Replace(dues, "ten", "two", 1))
	assert.Equal(t, []string{"We open at nine."}, b.texts())
}

func TestALessonOfARemovedFactIsKeptAsAComment(t *testing.T) {
	b := newBoard(t)
	b.merge("a.md", hours+dues)
	b.edit("  fact: 'Dues", "  questions: [what does it cost]\n  fact: 'Dues")
	b.merge("a.md", hours)
	assert.Equal(t, []string{"We open at nine."}, b.texts())
	assert.Contains(t, b.content(), "#   questions: [what does it cost]")
}

func TestOtherSourcesAndOwnFactsStay(t *testing.T) {
	b := newBoard(t)
	require.NoError(t, os.WriteFile(b.file, []byte("- fact: Mine is first.\r\n- fact: We open at nine.\r\n"), 0o600))
	b.merge("a.md", hours+dues)
	b.merge("b.md", "## Dues\nJuniors pay only half.\n")
	b.merge("a.md", hours)
	assert.Equal(t, []string{"Mine is first.", "We open at nine.", "Juniors pay only half."}, b.texts())
	assert.NotRegexp(t, "[^\r]\n", b.content())
}

func TestASectionThatGrowsGoesOnInItsPlace(t *testing.T) {
	b := newBoard(t)
	b.merge("a.md", hours+dues)
	b.merge("a.md", hours+strings.Repeat("\nWe close when the last owl has gone home.\n", 20)+dues)
	all := b.facts()
	require.Len(t, all, 4)
	assert.True(t, all[1].Continues && all[2].Continues)
	assert.Equal(t, "Dues", all[3].Title)
}

func TestAFileThatIsNoKnowledgeIsLeftAlone(t *testing.T) {
	b := newBoard(t)
	require.NoError(t, os.WriteFile(b.file, []byte("name: Owl\n"), 0o600))
	_, err := Into(t.Context(), b.file, nil)
	require.ErrorContains(t, err, "left as it is")
	assert.Equal(t, "name: Owl\n", b.content())
}

func TestAnUneditedFileEndsAsItsLastSource(t *testing.T) {
	section := rapid.Custom(func(t *rapid.T) string {
		name := rapid.SampledFrom([]string{"Hours", "Dues", "Dogs", "Owls"}).Draw(t, "name")
		sentence := fmt.Sprintf("%s rule number %d holds. ", name, rapid.IntRange(1, 3).Draw(t, "number"))
		return "## " + name + "\n" + strings.Repeat(sentence, rapid.SampledFrom([]int{1, 30}).Draw(t, "length")) + "\n"
	})
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(r *rapid.T) {
		b, fresh := newBoard(t), newBoard(t)
		var faq string
		for range 3 {
			faq = strings.Join(rapid.SliceOfN(section, 1, 4).Draw(r, "faq"), "")
			b.merge("a.md", faq)
		}
		fresh.merge("a.md", faq)
		require.ElementsMatch(r, fresh.texts(), b.texts())
	})
}

func TestASourceThatHasMovedIsTheSameSource(t *testing.T) {
	b := newBoard(t)
	first, second := filepath.Join(t.TempDir(), "a.md"), filepath.Join(t.TempDir(), "a.md")
	b.merge(first, hours+dues)
	require.NoError(t, os.WriteFile(second, nil, 0o600))
	b.merge(second, strings.Replace(hours, "nine", "ten", 1)+dues)
	assert.Equal(t, []string{"We open at ten.", "Dues are ten dollars."}, b.texts())

	b.merge(filepath.Join(t.TempDir(), "a.md"), dogs) // the other is still there
	assert.Len(t, b.texts(), 3)
}

func TestWithNoLastDraftEachDifferenceIsNamedAndTheSourceCanWin(t *testing.T) {
	b := newBoard(t)
	merge := func(faq string, wins bool) Report {
		read, err := document.Read("faq.md", []byte(faq), document.Setting{})
		require.NoError(t, err)
		report, err := Into(t.Context(), b.file, []Draft{{"/a/faq.md", HeadingFor("faq.md"), read.Entries, wins}})
		require.NoError(t, err)
		return report
	}
	merge("## Uploads\nThey are checked in two days.\n## Tips\nSend them to the tip jar.\n", false)
	require.NoError(t, os.Remove(lastDraftOf(b.file)))

	report := merge("## Uploads\nThey are checked in a week.\n", false)
	assert.True(t, report.IsUnsure)
	require.Len(t, report.Kept, 2)
	assert.Contains(t, report.Kept[1].Text, "faq.md does not have it")

	merge("## Uploads\nThey are checked in a day.\n", false)
	assert.Equal(t, 1, strings.Count(b.content(), "its source now says"))
	merge("## Uploads\nThey are checked in a day.\n", true)
	assert.Equal(t, []string{"They are checked in a day.", "Send them to the tip jar."}, b.texts())
	assert.NotContains(t, b.content(), "its source now says")
	assert.Contains(t, b.content(), "this said: They are checked in two days.")
}

func TestWithNoLastDraftEachSourceKeepsItsOwnFact(t *testing.T) {
	b := newBoard(t)
	var drafts []Draft
	for _, name := range []string{"faq.md", "rules.md"} {
		read, err := document.Read(name, []byte("## Uploads\nThey are as "+name+" says.\n"), document.Setting{})
		require.NoError(t, err)
		drafts = append(drafts, Draft{"/a/" + name, HeadingFor(name), read.Entries, true})
	}
	for _, some := range [][]Draft{drafts[:1], drafts, drafts} {
		report, err := Into(t.Context(), b.file, some)
		require.NoError(t, err)
		assert.Empty(t, report.Kept)
		require.NoError(t, os.Remove(lastDraftOf(b.file)))
	}
	assert.Equal(t, []string{"They are as faq.md says.", "They are as rules.md says."}, b.texts())
}
