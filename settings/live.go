package settings

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/live"
)

func (b *Board) readLive(list value) {
	for entry := range list.Items() {
		var spec live.Spec
		address := yamlfile.Once(func(v value) { spec.URL = v.Text() })
		if !entry.Read(yamlfile.Fields{
			"kind":        func(v value) { spec.Kind = oneOf(v, live.Kinds()...) },
			"url":         address,
			"file":        address,
			"folder":      address,
			"name":        func(v value) { spec.Name = v.Text() },
			"format":      func(v value) { spec.Format = oneOf(v, live.Formats()...) },
			"charset":     func(v value) { spec.Charset = v.Text() },
			"fields":      func(v value) { spec.Fields = readFields(v) },
			"prereleases": func(v value) { spec.Prereleases = v.Bool() },
			"token_env":   func(v value) { spec.TokenEnv = v.Text() },
			"token": func(v value) {
				v.Fail("a token does not belong in a file; name its environment variable with token_env")
			},
			"every":         func(v value) { spec.Every = v.Duration() },
			"stale_after":   func(v value) { spec.StaleAfter = v.Duration() },
			"expires_after": func(v value) { spec.ExpiresAfter = v.Duration() },
			"level":         func(v value) { spec.Level = v.Count() },
		}) {
			continue
		}
		if spec.Kind == "" || spec.URL == "" {
			entry.Fail("a source needs a kind and a url")
		} else if parsed, err := url.Parse(spec.URL); spec.Remote() &&
			(err != nil || !slices.Contains([]string{"http", "https", "webcal"}, parsed.Scheme)) {
			entry.Fail("this url is neither a file's path nor an http, https or webcal address")
		}
		b.Live = append(b.Live, spec)
	}
}

func readFields(section value) (f live.Fields) {
	fields := yamlfile.Fields{}
	for name, field := range map[string]*string{
		"list": &f.List, "title": &f.Title, "platform": &f.Platform, "version": &f.Version,
		"address": &f.Address, "description": &f.Description,
	} {
		fields[name] = func(v value) { *field = v.Text() }
	}
	section.Read(fields)
	return f
}

func oneOf[T ~string](v value, allowed ...T) T {
	chosen := T(strings.ToLower(v.Text()))
	if !slices.Contains(allowed, chosen) {
		names := strings.ReplaceAll(strings.Trim(fmt.Sprint(allowed), "[]"), " ", ", ")
		v.Fail(fmt.Sprintf("%q is not one of %s", v.Text(), names))
	}
	return chosen
}

// Feeds makes the feeds of the board whose files are at site.
func (b *Board) Feeds(site live.Site) []live.Feed {
	site.Zone = b.Zone
	site.Name, site.Sysop = b.Name, b.Sysop
	feeds := make([]live.Feed, len(b.Live))
	for i, spec := range b.Live {
		feeds[i] = spec.Feed(site)
	}
	return feeds
}
