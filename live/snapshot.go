package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	"bbs.example/master/internal/text"
)

// snapshot is a feed's last good content, and how its refreshes have gone. It is stored as gob: add fields, never retype one.
type snapshot struct {
	Content   Content
	Fetched   time.Time // when the content was read; zero if it never was
	Confirmed time.Time // when it was last known to be current
	Tried     time.Time
	Failures  int // in a row
	Failure   string
	NotBefore time.Time // as the source asked
	Stamp     string    // of a local file, at the last try

	revision int64
}

// fetch brings the snapshot up to date. On a failure its content stays.
func (s *snapshot) fetch(ctx context.Context, feed Feed) error {
	ctx, stop := context.WithTimeoutCause(ctx, fetchTimeout, fmt.Errorf("not done after %s", fetchTimeout))
	defer stop()
	s.Tried = time.Now()
	if file, isLocal := feed.Source.(fileSource); isLocal {
		s.Stamp = file.stamp()
	}
	tag := s.Content.Tag
	const expandAgain = 7 * 24 * time.Hour
	if feed.Kind == Events && s.Tried.Sub(s.Fetched) > expandAgain {
		tag = "" // an unchanged calendar has later occurrences to give
	}
	content, err := fetchSafely(ctx, feed.Source, tag)
	switch {
	case err == nil && len(content.Titles)+len(content.Events) > maxItems:
		err = errTooMany
	case err == nil:
		s.Content, s.Fetched = content.cleaned(), s.Tried
	case errors.Is(err, ErrUnchanged):
		err = nil
	}
	if err == nil {
		s.Confirmed, s.Failures, s.Failure = s.Tried, 0, ""
		return nil
	}
	if retry := (*RetryError)(nil); errors.As(err, &retry) {
		s.NotBefore = retry.At
	}
	s.Failures, s.Failure = s.Failures+1, text.Limit(err.Error(), 1000)
	return errors.New(s.Failure)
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
