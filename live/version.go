package live

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// version is a release's number, as loosely as projects write them: 1.10, 3.19c, 2.0-rc1, 2026.03.1.
type version struct {
	numbers []string // digits
	suffix  string
}

var versionNumbers = text.Pattern(`^\d+(?:[._]\d+)*`)

func parseVersion(written string) version {
	written, _, _ = strings.Cut(strings.ToLower(written), "+") // a build's mark has no order
	written = strings.TrimPrefix(written, "v")
	numbers := versionNumbers().FindString(written)
	isDot := func(r rune) bool { return r == '.' || r == '_' }
	return version{strings.FieldsFunc(numbers, isDot), written[len(numbers):]}
}

func (v version) number(i int) string {
	if i >= len(v.numbers) {
		return ""
	}
	return v.numbers[i]
}

func compareNumbers(a, b string) int {
	a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
	return cmp.Or(len(a)-len(b), strings.Compare(a, b))
}

// compareVersions is 0 where the numbers cannot say which is later: the dates then do.
func compareVersions(a, b version) int {
	const yearLength = 4
	scheme := func(v version) int { return max(len(v.number(0)), yearLength-1) } // counted, by year, or by date
	if len(a.numbers) == 0 || len(b.numbers) == 0 || scheme(a) != scheme(b) {
		return 0
	}
	for i := range max(len(a.numbers), len(b.numbers)) {
		if order := compareNumbers(a.number(i), b.number(i)); order != 0 {
			return order
		}
	}
	isPreview := func(v version) bool { return prerelease().MatchString("0" + v.suffix) }
	switch {
	case isPreview(a) && !isPreview(b):
		return -1
	case isPreview(b) && !isPreview(a):
		return 1
	}
	lettersA, lettersB := strings.TrimRight(a.suffix, digits), strings.TrimRight(b.suffix, digits)
	return cmp.Or(
		strings.Compare(lettersA, lettersB), compareNumbers(a.suffix[len(lettersA):], b.suffix[len(lettersB):]),
	)
}

const digits = "0123456789"

// mayCountInDecimals reports whether a project writes 1.05, or has a 1.2 and a 1.25 but no 1.9.
// Its 1.3 may then come after its 1.25.
func mayCountInDecimals(all []version) bool {
	lines := map[string]bool{}
	for _, v := range all {
		lines[v.number(0)+"."+v.number(1)] = true
	}
	return slices.ContainsFunc(all, func(v version) bool {
		major, minor := v.number(0)+".", v.number(1)
		return len(minor) == 2 &&
			(minor[0] == '0' || len(v.numbers) == 2 && lines[major+minor[:1]] && !lines[major+"9"])
	})
}

func inDecimals(all []version) []version {
	all = slices.Clone(all)
	for i, v := range all {
		if len(v.numbers) > 1 {
			all[i].numbers = slices.Clone(v.numbers)
			all[i].numbers[1] = (v.numbers[1] + "00")[:3]
		}
	}
	return all
}

// stepsBack counts how often a version is lower than the one before it.
func stepsBack(inOrder []version) (n int) {
	for i := 1; i < len(inOrder); i++ {
		if compareVersions(inOrder[i], inOrder[i-1]) < 0 {
			n++
		}
	}
	return n
}

// latestOf picks a project's highest version, so that neither a backport nor an edited old entry passes for it.
func latestOf(releases []*Title) *Title {
	slices.SortStableFunc(releases, func(a, b *Title) int { return a.Released.Compare(b.Released) })
	versions := make([]version, len(releases))
	for i, release := range releases {
		versions[i] = parseVersion(release.Version)
	}
	if mayCountInDecimals(versions) && !releases[0].Released.IsZero() &&
		stepsBack(inDecimals(versions)) < stepsBack(versions) {
		versions = inDecimals(versions)
	}
	latest := 0
	for i, release := range releases {
		order := cmp.Or(
			min(len(versions[i].numbers), 1)-min(len(versions[latest].numbers), 1), // a post with no version is news
			compareVersions(versions[i], versions[latest]),
			release.Released.Compare(releases[latest].Released),
		)
		if order > 0 {
			latest = i
		}
	}
	return releases[latest]
}
