package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/scene"
)

// Act plays one character, given by file or by name, over Redis. With no director there, it may come to direct.
func (s *Stage) Act(ctx context.Context, character string) error {
	actor, err := s.actor(ctx, character, "")
	if err != nil {
		return err
	}
	local.Warn(s.News, slices.Concat(actor.Scene.Warnings, actor.Character.Warnings)...)
	actor.OnEntry = func(entry scene.Entry) { s.show(actor.Scene, entry) }
	actor.Understudy = &scene.Director{
		Scene: actor.Scene, Lines: s.Lines, Seed: s.Seed, Needed: 2,
		OnEntry: func(scene.Entry) error { return nil }, OnNews: s.tell,
	}
	s.tell(actor.Character.Name + " waits for a director or another actor.")
	return s.perform(ctx, actor, s.bus(actor.Scene).Join)
}

// ActPart plays a part for the director who started this process, until the lifeline closes, however the director ends.
func (s *Stage) ActPart(ctx context.Context, character, part string, lifeline io.Reader) error {
	actor, err := s.actor(ctx, character, part)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		_, _ = io.Copy(io.Discard, lifeline)
		cancel(ErrInterrupted)
	}()
	return s.perform(ctx, actor, s.bus(actor.Scene).Join)
}

func (s *Stage) actor(ctx context.Context, character, part string) (actor scene.Actor, err error) {
	played, sceneErr := s.load()
	file := filepath.ToSlash(character)
	if path.Ext(file) == "" {
		if file, err = scene.FindCharacter(files.Machine{}, s.charactersDir(), character); err != nil {
			return actor, errors.Join(sceneErr, err)
		}
	}
	who, err := scene.LoadCharacter(files.Machine{}, file)
	if err := errors.Join(sceneErr, err); err != nil {
		return actor, err
	}
	who.Name = cmp.Or(played.Billing(part), played.Billing(who.Name), played.Billing(yamlfile.Stem(file)))
	if who.Name == "" {
		return actor, fmt.Errorf("%s is not in the scene, whose cast is %s", file, strings.Join(played.Cast, ", "))
	}
	model, err := s.openModel(ctx)
	return scene.Actor{Scene: played, Character: who, Model: model}, err
}
