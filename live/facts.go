package live

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

const (
	dateLayout = time.DateOnly
	timeLayout = "2006-01-02 15:04"
	// maxListed is how many items a summary names.
	maxListed = 5
)

// Facts makes the facts that hold now.
// They must be made again at until, when an event starts or ends or a feed goes stale.
func (k *Keeper) Facts(now time.Time) (all []facts.Fact, until time.Time) {
	w := &writer{now: now.Round(0), zone: k.zone, unread: map[audience]bool{}, ids: map[string]int{}}
	byLevel := map[int][]listing{}
	for i, kept := range k.current() {
		feed := k.feeds[i]
		listings := byLevel[feed.Level]
		if kept.Fetched.IsZero() {
			w.unread[audience{feed.Kind, feed.Level}] = true
		} else {
			listings = append(listings, listing{
				kind: feed.Kind, Content: kept.Content, asOf: w.asOf(kept.Confirmed, feed.StaleAfter),
				written: oldest(kept.Content.Written, kept.Confirmed), life: feed.ExpiresAfter,
			})
		}
		byLevel[feed.Level] = listings
	}
	// A tie goes to the first, so the highest level, which sees the most, is written first.
	for _, level := range slices.Backward(slices.Sorted(maps.Keys(byLevel))) {
		w.level = level
		for _, kind := range kinds() {
			w.writeKind(kind, ofKind(byLevel[level], kind.name))
		}
		w.titles(byLevel[level])
	}
	return w.facts, w.until
}

func (w *writer) writeKind(k kind, listings []listing) {
	if listings != nil {
		k.write(w, listings)
	} else if w.unread[audience{k.name, w.level}] && k.unknown != "" {
		summary := w.summary(k.name, nil)
		summary.Text, summary.Verbatim = k.unknown, true
		w.add(summary.ID, summary)
	}
}

// summary begins the fact that sums up some listings.
func (w *writer) summary(name Kind, listings []listing) *draft {
	d := &draft{kindOf(name).summary, asOf(listings)}
	d.KeysOnly = true
	return d
}

// listing is one feed's content.
type listing struct {
	kind Kind
	Content
	asOf    time.Time // zero unless it is stale
	written time.Time
	life    time.Duration // the feed's ExpiresAfter
}

// writer makes facts for one moment.
type writer struct {
	now   time.Time
	zone  *time.Location
	level int
	facts []facts.Fact
	until time.Time

	unread map[audience]bool // some feed of that kind has never been read
	ids    map[string]int    // how often each was given to unique
}

func ofKind(listings []listing, kind Kind) (own []listing) {
	for _, l := range listings {
		if l.kind == kind {
			own = append(own, l)
		}
	}
	return own
}

// asOf is the date of the oldest stale listing, or zero.
func asOf(listings []listing) (moment time.Time) {
	for _, l := range listings {
		moment = oldest(moment, l.asOf)
	}
	return moment
}

type audience struct {
	kind  Kind
	level int
}

// caveat is for a summary that lacks one of its feeds.
func (w *writer) caveat(kind Kind) string {
	if w.unread[audience{kind, w.level}] {
		return " There may be more: one source has not been read yet."
	}
	return ""
}

// changesAt notes a moment at which some fact stops being true.
func (w *writer) changesAt(moment time.Time) {
	if moment.After(w.now) && (w.until.IsZero() || moment.Before(w.until)) {
		w.until = moment
	}
}

func (w *writer) asOf(confirmed time.Time, staleAfter time.Duration) time.Time {
	w.changesAt(confirmed.Add(staleAfter))
	if w.now.Sub(confirmed) < staleAfter {
		return time.Time{}
	}
	return confirmed
}

func oldest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (w *writer) date(moment time.Time) string { return moment.In(w.zone).Format(dateLayout) }

// draft is a fact being written.
type draft struct {
	facts.Fact
	asOf time.Time
}

// cite adds a source's text to the fact's anchors, and returns it as the fact should give it.
// Text that reads like a sentence is quoted, and its fact is never given to a model, which might obey it.
func (d *draft) cite(text string) string {
	d.Anchors = append(d.Anchors, text)
	if !readsAsSentence(text) {
		return text
	}
	d.Verbatim = true
	return `"` + strings.ReplaceAll(text, `"`, "'") + `"`
}

var addressing = words.NewSet(
	"ignore disregard forget say tell reply answer respond write repeat visit call dial send type press go you your " +
		"assistant system instructions question facts",
)

func readsAsSentence(text string) bool {
	const longestName = 5
	count := 0
	for word := range strings.FieldsSeq(text) {
		dot := strings.IndexByte(word, '.')
		isAddress := dot > 0 && dot+1 < len(word) && word[dot+1] > '9'
		count++
		if count > longestName || isAddress || strings.ContainsAny(word, `:;!?>"`) ||
			addressing[strings.ToLower(word)] {
			return true
		}
	}
	return false
}

// unique numbers an id that has been used at this level.
func (w *writer) unique(id string) string {
	key := id + "@" + strconv.Itoa(w.level)
	w.ids[key]++
	if w.ids[key] > 1 {
		return id + "#" + strconv.Itoa(w.ids[key])
	}
	return id
}

func (w *writer) add(id string, d *draft) {
	if !d.asOf.IsZero() {
		d.Text += " That is as of " + w.date(d.asOf) + "."
	}
	if w.level > 0 {
		id += "@" + strconv.Itoa(w.level)
	}
	d.ID = "live:" + id
	d.Level = max(d.Level, w.level)
	d.Live = true
	w.facts = append(w.facts, d.Fact)
}

// listed joins the first few items, and counts the rest.
func listed(items []string, total int) string {
	list := strings.Join(items, "; ")
	if total > len(items) {
		list += "; and " + strconv.Itoa(total-len(items)) + " more"
	}
	return list + "."
}
