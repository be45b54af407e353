// Package stage puts a scene on: it finds the cast and the model, starts the actors, and writes the transcript.
package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/scene/redisbus"
)

// Stage is what a director and the actors have in common.
type Stage struct {
	Place local.Place // whose model is used
	Scene string      // the scene's file, or a project's folder
	Lines int
	Seed  uint64
	Redis string // empty for the one in the environment, where Redis is used at all
	Run   string // tells this run from others of the same scene on one Redis
	Logs  string
	Debug bool

	Screen, News io.Writer
	HasColour    bool
}

// ErrInterrupted is why a scene ends at a signal.
var ErrInterrupted = errors.New("interrupted")

func (s *Stage) isProject() bool {
	info, err := os.Stat(s.Scene)
	return err == nil && info.IsDir()
}

// projectDir is the folder of the project that is played, or that the scene belongs to.
func (s *Stage) projectDir() string {
	within := s.Scene
	if s.isProject() {
		within = filepath.Join(s.Scene, "scene")
	}
	if absolute, _ := filepath.Abs(within); strings.EqualFold(filepath.Base(filepath.Dir(absolute)), "scenes") {
		return path.Join(filepath.ToSlash(filepath.Dir(within)), "..")
	}
	return filepath.ToSlash(filepath.Dir(within))
}

func (s *Stage) charactersDir() string { return path.Join(s.projectDir(), "characters") }

func (s *Stage) bus(played *scene.Scene) redisbus.Run {
	return redisbus.Run{
		URL:      cmp.Or(s.Redis, s.Place.Getenv("REDIS_URL"), "127.0.0.1:6379"),
		Password: s.Place.Getenv("REDIS_PASSWORD"),
		Name:     cmp.Or(s.Run, played.RunName()),
	}
}

func (s *Stage) tell(news string) { fmt.Fprintln(s.News, news) }

// perform runs an actor with a log of its own.
func (s *Stage) perform(ctx context.Context, actor scene.Actor, join func(context.Context) (scene.Bus, error)) error {
	if err := files.MakeFolder(s.Logs, 0o750); err != nil {
		return err
	}
	name := filepath.Join(s.Logs, fmt.Sprintf("%s_%d.log", scene.Slug(actor.Character.Name), time.Now().Unix()))
	file, err := os.OpenFile(name, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	options := &slog.HandlerOptions{}
	if s.Debug {
		options.Level = slog.LevelDebug
	}
	actor.Log = slog.New(slog.NewTextHandler(file, options))
	return actor.Run(ctx, join)
}

// show gives each of the cast a colour.
func (s *Stage) show(played *scene.Scene, entry scene.Entry) {
	const red, colours = 31, 6
	switch {
	case !s.HasColour:
		fmt.Fprintln(s.Screen, entry)
	case entry.Line == "":
		fmt.Fprintf(s.Screen, "\x1b[2m%s\x1b[0m\n", entry)
	default:
		colour := red + max(0, slices.Index(played.Cast, entry.Speaker))%colours
		fmt.Fprintf(s.Screen, "\x1b[1;%dm%s:\x1b[0m %s\n", colour, entry.Speaker, entry.Speech())
	}
}
