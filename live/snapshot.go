package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"bbs.example/master/internal/text"
)

// snapshot is a feed's last good content, and how its refreshes have gone.
// It is stored as gob: add fields, and never rename or retype one.
type snapshot struct {
	Content   Content
	Reading   int       // the readingVersion that made the content
	Fetched   time.Time // when the content was read; zero if it never was
	Confirmed time.Time // when it was last known to be current
	Tried     time.Time
	Failures  int // in a row
	Failure   string
	NotBefore time.Time // as the source asked
	Stamp     string    // of a local file, at the last try

	revision int64
}

// readingVersion is raised when the same document comes to give other content, so that unchanged ones are read again.
const readingVersion = 2

// wallNow has no monotonic reading, which would hide that the clock has been set.
func wallNow() time.Time { return time.Now().Round(0) }

// lastTry is zero for a try that seems to be in the future: the clock has been set back, so its times say nothing.
func (s *snapshot) lastTry(now time.Time) time.Time {
	if s.Tried.After(now) {
		return time.Time{}
	}
	return s.Tried
}

// isHeldOff reports whether the source has asked not to be tried yet.
func (s *snapshot) isHeldOff(now time.Time) bool {
	return !s.lastTry(now).IsZero() && now.Before(s.NotBefore)
}

// isDue backs off after failures: a minute, then two, and so on up to six hours.
func (s *snapshot) isDue(feed Feed, now time.Time) bool {
	wait := feed.Every
	if s.Failures > 0 {
		wait = min(min(time.Minute, wait)<<min(s.Failures-1, 20), 6*time.Hour)
	} else if s.Reading != readingVersion {
		wait = 0
	}
	return !s.isHeldOff(now) && now.Sub(s.lastTry(now)) >= wait
}

// tag is empty if the source is to be read whether or not it has changed.
func (s *snapshot) tag(feed Feed, now time.Time) string {
	again := kindOf(feed.Kind).readAgainAfter
	if s.Reading != readingVersion || s.Fetched.After(now) || again > 0 && now.Sub(s.Fetched) > again {
		return ""
	}
	return s.Content.Tag
}

// fetch brings the snapshot up to date. On a failure its content stays.
func (s *snapshot) fetch(ctx context.Context, feed Feed) error {
	ctx, stop := context.WithTimeoutCause(ctx, fetchTimeout, fmt.Errorf("not done after %s", fetchTimeout))
	defer stop()
	s.Tried, s.NotBefore = wallNow(), time.Time{}
	if file, isLocal := feed.Source.(fileSource); isLocal {
		s.Stamp = file.stamp()
	}
	content, err := fetchSafely(ctx, feed.Source, s.tag(feed, s.Tried))
	if err == nil && content.size() > maxItems {
		err = errTooMany
	}
	if err != nil && !errors.Is(err, ErrUnchanged) {
		return s.fail(err)
	}
	if err == nil {
		s.Content = content.cleaned()
		s.Fetched = s.Tried
	}
	s.Reading = readingVersion
	s.Confirmed = s.Tried
	s.Failures, s.Failure = 0, ""
	return nil
}

func (s *snapshot) fail(cause error) error {
	if retry, asked := errors.AsType[*RetryError](cause); asked {
		s.NotBefore = retry.At.Round(0)
	}
	s.Confirmed = oldestKnown(s.Confirmed, s.Tried)
	s.Failures++
	s.Failure = text.Limit(cause.Error(), 1000)
	return errors.New(s.Failure)
}

// oldestKnown keeps a confirmation from before the clock was set back from counting as fresh for good.
func oldestKnown(confirmed, now time.Time) time.Time {
	if confirmed.After(now) {
		return now
	}
	return confirmed
}

// fetchSafely keeps a parser's panic on a hostile feed from ending the board.
func fetchSafely(ctx context.Context, source Source, tag string) (content Content, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("not readable: %v", cause)
		}
	}()
	return source.Fetch(ctx, tag)
}
