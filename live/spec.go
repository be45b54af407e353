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

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text/secret"
)

// Spec describes a source by address, as board.yml does.
type Spec struct {
	Kind         Kind
	URL          string // or a file's path: absolute, or from the board's folder
	Name         string // of the project, for releases that are titled by version alone
	Format       string // json, yaml, csv, files.bbs or ics, where the address does not tell
	Charset      string // where the source does not tell, and it is not UTF-8
	Fields       Fields
	Prereleases  bool
	TokenEnv     string // the environment variable with a token for the URL's own origin
	Every        time.Duration
	StaleAfter   time.Duration
	ExpiresAfter time.Duration
	Level        int
}

// Fields names a catalog's columns or keys. A dot steps into a nested key.
type Fields struct {
	List                                           string // the key that holds the entries
	Title, Platform, Version, Address, Description string
}

// Site is the board that a Spec belongs to.
type Site struct {
	Files       fs.FS
	Dir         string
	Zone        *time.Location
	Name, Sysop string                   // what a bulletin's codes stand for
	Getenv      func(name string) string // may be nil
}

// Remote reports whether the source is on the network.
func (s Spec) Remote() bool {
	return strings.Contains(s.URL, "://") && !strings.HasPrefix(s.URL, "file://")
}

// File is a local source's path, on the board in a folder.
func (s Spec) File(dir string) string {
	name := strings.TrimPrefix(strings.ReplaceAll(s.URL, `\`, "/"), "file://")
	if isAbsolute(name) {
		return name
	}
	return path.Join(dir, name)
}

func isAbsolute(name string) bool { return path.IsAbs(name) || strings.Contains(name, ":/") }

// Feed makes the feed that the spec describes.
func (s Spec) Feed(site Site) Feed {
	feed := Feed{
		Kind: s.Kind, Key: s.key(site.Zone), Level: s.Level,
		Every: s.Every, StaleAfter: s.StaleAfter, ExpiresAfter: s.ExpiresAfter,
	}
	reader := reader{spec: s, kind: kindOf(s.Kind), site: site}
	if !s.Remote() {
		name := s.File(site.Dir)
		if isAbsolute(s.File("")) { // no fs.FS takes such a name
			site.Files = files.Machine{}
		}
		feed.Name, feed.Source = string(s.Kind)+" "+s.URL, fileSource{reader, site.Files, name}
		return feed
	}
	reader.address = s.address()
	source := webSource{reader: reader}
	if s.TokenEnv != "" && site.Getenv != nil {
		source.token = strings.TrimSpace(site.Getenv(s.TokenEnv))
	}
	feed.Name, feed.Source = string(s.Kind)+" "+cmp.Or(s.Name, shortAddress(s.URL)), source
	return feed
}

// key names the stored copy, so its form must never change. It is a hash, as the URL may hold a secret.
func (s Spec) key(zone *time.Location) string {
	const form = "{%s %s %s %s %s {%s %s %s %s %s %s} %t  0s 0s 0} %s"
	f := s.Fields
	described := fmt.Appendf(nil, form, s.Kind, s.URL, s.Name, s.Format, s.Charset,
		f.List, f.Title, f.Platform, f.Version, f.Address, f.Description, s.Prereleases, zone)
	return fmt.Sprintf("%x", sha256.Sum256(described))
}

// address is where a remote source is fetched from.
func (s Spec) address() string {
	address, err := url.Parse(s.URL)
	if err != nil {
		return s.URL
	}
	if address.Scheme == "webcal" {
		address.Scheme = "https"
	}
	if adjust := kindOf(s.Kind).address; adjust != nil {
		adjust(address)
	}
	return address.String()
}

// shortAddress names a source without the parts of its URL that often hold a secret.
func shortAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "(a malformed URL)"
	}
	steps := strings.Split(strings.Trim(parsed.Path, "/"), "/")
	for i, step := range steps {
		if secret.LooksLikeKey(step) {
			steps[i] = "..."
		}
	}
	return parsed.Host + "/" + strings.Join(steps, "/")
}
