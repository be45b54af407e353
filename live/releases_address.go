package live

import (
	"cmp"
	"net/url"
	"strings"

	"bbs.example/master/internal/text"
)

var (
	repositoryPage = text.Pattern(`^/([^/]+/[^/]+?)(?:\.git)?(?:/releases)?/?$`)
	gitLabPage     = text.Pattern(`^/([^/]+(?:/[^/-][^/]*)+?)(?:\.git)?(/-/releases)?/?$`)
	sourceForge    = text.Pattern(`^/projects/([^/]+)(?:/files(/.*?))?/?$`)
	releasesAPI    = text.Pattern(`/(?:repos/[^/]+/|projects/(?:[^/]*%2[Ff])?)([^/]+)/releases/?$`)
)

// releasesAddress turns a project's page into its API or feed, and asks forges for their largest pages.
func releasesAddress(address *url.URL) {
	host := strings.TrimPrefix(strings.ToLower(address.Host), "www.")
	repository := repositoryPage().FindStringSubmatch(address.Path)
	project := gitLabPage().FindStringSubmatch(address.Path)
	downloads := sourceForge().FindStringSubmatch(address.Path)
	switch {
	case strings.HasPrefix(address.Path, "/api/"):
	case host == "github.com" && repository != nil:
		address.Host = "api.github.com"
		address.Path = "/repos/" + repository[1] + "/releases"
	case host == "codeberg.org" && repository != nil && !strings.HasSuffix(address.Path, ".rss"):
		address.Path = "/api/v1/repos/" + repository[1] + "/releases"
	case project != nil && (host == "gitlab.com" || project[2] != ""):
		address.Path = "/api/v4/projects/" + project[1] + "/releases"
		address.RawPath = "/api/v4/projects/" + url.PathEscape(project[1]) + "/releases"
	case host == "sourceforge.net" && downloads != nil:
		address.Path = "/projects/" + downloads[1] + "/rss"
		address.RawQuery = url.Values{"path": {cmp.Or(downloads[2], "/")}}.Encode()
	}
	if releasesAPI().MatchString(address.EscapedPath()) && address.RawQuery == "" {
		address.RawQuery = "per_page=100&limit=50" // GitHub's and GitLab's name, and Gitea's
	}
}

// projectIn is the project that an API's address names, or "".
func projectIn(address string) string {
	address, _, _ = strings.Cut(address, "?")
	match := releasesAPI().FindStringSubmatch(address)
	if match == nil || strings.Trim(match[1], "0123456789") == "" {
		return ""
	}
	return match[1]
}
