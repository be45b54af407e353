package live

import (
	"slices"
	"strings"
	"time"
)

// clockError is how far ahead a release may be dated. One that is further ahead is only announced.
const clockError = 24 * time.Hour

func (w *writer) isOut(release Title) bool { return !release.Released.After(w.now.Add(clockError)) }

// latestReleases gives the latest release of each project, in the order of the listings.
func (w *writer) latestReleases(listings []listing) (latest []*Title) {
	var order []string
	byProject := map[string][]*Title{}
	for _, l := range listings {
		isClockBehind := !slices.ContainsFunc(l.Titles, w.isOut) // no feed has only announcements
		for i := range l.Titles {
			release := &l.Titles[i]
			if !w.isOut(*release) && !isClockBehind {
				w.changesAt(release.Released.Add(-clockError))
				continue
			}
			key := strings.ToLower(release.Name)
			if byProject[key] == nil {
				order = append(order, key)
			}
			byProject[key] = append(byProject[key], release)
		}
	}
	for _, key := range order {
		latest = append(latest, latestOf(byProject[key]))
	}
	return latest
}

// releases writes the summary of the newest projects' latest releases.
func (w *writer) releases(listings []listing) {
	latest := w.latestReleases(listings)
	slices.SortStableFunc(latest, func(a, b *Title) int { return b.Released.Compare(a.Released) })
	summary := w.summary(Releases, listings)
	var items []string
	for _, release := range latest[:min(len(latest), maxListed)] {
		item := strings.TrimSpace(summary.cite(release.Name) + " " + release.Version)
		if !release.Released.IsZero() {
			item += " (" + w.date(release.Released) + ")"
		}
		items = append(items, item)
	}
	summary.Text = "There are no releases yet."
	if items != nil {
		summary.Text = "The latest releases: " + listed(items, 0)
	}
	summary.Text += w.caveat(Releases)
	w.add(summary.ID, summary)
}
