package live

import (
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
)

// SourceForge's feed lists files by their paths, such as /stable/1.6.2/owlterm-1.6.2.tar.gz.

var (
	fileEnding = text.Pattern(`(?i)(?:\.tar)?\.(?:[a-z][a-z\d]{1,7}|7z)$`)
	// versionInPath takes no more after the numbers than a preview's mark, a letter or a revision:
	// the rest names a platform.
	versionInPath = text.Pattern(
		`(?i)^(.*?)[ _-]*v?(\d+(?:\.\d+)+(?:[ ._-]?(?:alpha|beta|rc|pre)\.?\d*|[a-z]\d*\b|-\d\d?$)?)`)
	// plainFolders sort files, and name no project of their own.
	plainFolders = words.NewSet(`stable release releases files download downloads latest current old older oldfiles
		archive archives versions version source sources src code binary binaries bin build builds packages installers
		windows win win32 win64 linux mac macos osx dos x64 x86 beta betas rc nightly preview testing`)
)

// fileReleases makes one release of all the files of a version, dated by the first of them.
func (r reader) fileReleases(files []Title, feedTitle string) (releases []Title) {
	places := map[[2]string]int{}
	for _, file := range files {
		release := releaseOfFile(file, r.projectName(feedTitle))
		if release.Version == "" || isPreviewFile(file.Name, release.Name) && !r.spec.Prereleases {
			continue
		}
		key := [2]string{strings.ToLower(release.Name), release.Version}
		if at, isKnown := places[key]; isKnown {
			releases[at].Released = oldest(releases[at].Released, release.Released)
		} else {
			places[key] = len(releases)
			releases = append(releases, release)
		}
	}
	return releases
}

func isPreviewFile(path, project string) bool {
	path = strings.ReplaceAll(strings.ToLower(path), strings.ToLower(project), "")
	return prerelease().MatchString(path) || strings.Contains(path, "/testing/") || strings.Contains(path, "/unstable/")
}

// releaseOfFile takes the first step of a path that has a version. What names something else there is not the project.
func releaseOfFile(file Title, project string) Title {
	steps := strings.Split(strings.Trim(file.Name, "/"), "/")
	steps[len(steps)-1] = fileEnding().ReplaceAllString(steps[len(steps)-1], "")
	release := Title{Name: project, Released: file.Released}
	for _, step := range steps {
		match := versionInPath().FindStringSubmatch(step)
		switch {
		case match == nil && release.Version == "":
			release.Name = nameWithin(release.Name, step, project)
		case match == nil:
		case release.Version == "":
			release.Name, release.Version = nameWithin(release.Name, match[1], project), match[2]
		case strings.HasPrefix(match[2], release.Version+"."): // the folder above is for a whole line, as 1.6 is
			release.Version = match[2]
		}
	}
	return release
}

// nameWithin is a step's own name, or that of the folder above if the step only sorts files or names the project.
func nameWithin(above, step, project string) string {
	own := slices.DeleteFunc(words.Bits(step), func(word string) bool { return plainFolders[word] })
	squashed := strings.Join(own, "")
	whole := strings.Join(words.Bits(project), "")
	switch {
	case strings.Contains(whole, squashed), squashed == whole+"setup", squashed == whole+"portable":
		return above
	case strings.Contains(squashed, whole):
		return step
	}
	return step + " for " + project
}
