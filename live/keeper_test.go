package live

import (
	"context"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASourceThatWasNeverReadSaysSo(t *testing.T) {
	for _, kind := range kinds() {
		if kind.summary.ID == "" {
			continue
		}
		k := keeperOf(Spec{Kind: kind.name, URL: "https://example.org/a"})
		assert.Contains(t, fact(k, kind.summary.ID).Text, "not known yet")
	}
}

// tagged has a new version at each fetch, unless it is asked whether it has changed.
type tagged struct{ version int }

func (s *tagged) Fetch(_ context.Context, tag string) (Content, error) {
	if tag != "" {
		return Content{}, ErrUnchanged
	}
	s.version++
	return Content{Tag: "same", Titles: []Title{{Name: "A", Version: strconv.Itoa(s.version)}}}, nil
}

func TestAStoredCopyIsReadAgain(t *testing.T) {
	for name, age := range map[string]func(*snapshot){
		"after the clock is set back": func(s *snapshot) {
			s.Tried = s.Tried.AddDate(1, 0, 0)
			s.Fetched = s.Tried
			s.NotBefore = s.Tried.Add(time.Hour)
		},
		"if it was read by older rules": func(s *snapshot) { s.Reading = 0 },
	} {
		k := NewKeeper([]Feed{{Name: "own", Kind: Releases, Source: &tagged{}}}, nil, time.UTC)
		refresh(t, k)
		require.False(t, k.Due(), name)
		age(&k.snapshots[0])
		require.NoError(t, k.RefreshDue(t.Context(), func(Outcome) {}))
		assert.Equal(t, "A is at version 2.", fact(k, "title:a").Text, name)
		assert.False(t, k.Due(), name)
	}
}
