package live

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"time"
)

// Spec describes a source by address, as board.yml does.
type Spec struct {
	Kind        Kind
	URL         string // or a file's path: absolute, or from the board's folder
	Name        string // of the project, for releases that are titled by version alone
	Format      string // json, yaml, csv, files.bbs or ics, where the address does not tell
	Charset     string // where the source does not tell, and it is not UTF-8
	Fields      Fields
	Prereleases bool
	TokenEnv    string // the environment variable with a token for the URL's own origin
	Every       time.Duration
	StaleAfter  time.Duration
	Level       int
}

// Fields names a catalog's columns or keys. A dot steps into a nested key.
type Fields struct {
	List                                           string // the key that holds the entries
	Title, Platform, Version, Address, Description string
}

// Site is the board that a Spec belongs to.
type Site struct {
	Files  fs.FS
	Dir    string
	Zone   *time.Location
	Getenv func(name string) string // may be nil
}

// Remote reports whether the source is on the network.
func (s Spec) Remote() bool {
	return strings.Contains(s.URL, "://") && !strings.HasPrefix(s.URL, "file://")
}

// Feed makes the feed that the spec describes.
func (s Spec) Feed(site Site) Feed {
	content := s
	content.Every, content.StaleAfter, content.Level, content.TokenEnv = 0, 0, 0, ""
	feed := Feed{
		Kind: s.Kind, Every: s.Every, StaleAfter: s.StaleAfter, Level: s.Level,
		Key: fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, content, site.Zone))), // the URL may hold a secret
	}
	reader := reader{s, site.Zone}
	if !s.Remote() {
		name := strings.TrimPrefix(strings.ReplaceAll(s.URL, `\`, "/"), "file://")
		if path.IsAbs(name) || strings.Contains(name, ":/") { // no fs.FS takes such a name
			site.Files = machine{}
		} else {
			name = path.Join(site.Dir, name)
		}
		feed.Name, feed.Source = string(s.Kind)+" "+s.URL, fileSource{reader, site.Files, name}
		return feed
	}
	source := webSource{reader: reader, address: apiAddress(s)}
	if s.TokenEnv != "" && site.Getenv != nil {
		source.token = strings.TrimSpace(site.Getenv(s.TokenEnv))
	}
	feed.Name, feed.Source = string(s.Kind)+" "+cmp.Or(s.Name, shortAddress(s.URL)), source
	return feed
}

// shortAddress names a source without the parts of its URL that often hold a secret.
func shortAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "(a malformed URL)"
	}
	steps := strings.Split(strings.Trim(parsed.Path, "/"), "/")
	const longestPlainStep = 24
	for i, step := range steps {
		if len(step) > longestPlainStep {
			steps[i] = "..."
		}
	}
	return parsed.Host + "/" + strings.Join(steps, "/")
}
