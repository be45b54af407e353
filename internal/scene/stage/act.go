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
	local.Warn(s.News, slices.Concat(actor.Scene.Project.Warnings, actor.Scene.Warnings, actor.Character.Warnings)...)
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
	if s.isProject() {
		return actor, errors.New("an actor plays one scene; name its file with -s")
	}
	file := filepath.ToSlash(character)
	company := scene.OpenCompany(files.Machine{}, s.charactersDir())
	var who *scene.Character
	if path.Ext(file) == "" {
		who, err = company.Find(character)
	} else {
		company = scene.OpenCompany(files.Machine{}, path.Dir(file))
		who, err = scene.LoadCharacter(files.Machine{}, file)
	}
	project, projectErr := scene.OpenProject(files.Machine{}, s.projectDir(), company)
	played, sceneErr := project.Scene(filepath.ToSlash(s.Scene))
	if err := errors.Join(projectErr, sceneErr, err); err != nil {
		return actor, err
	}
	who.Name = cmp.Or(played.Billing(part), played.Billing(who.Name), played.Billing(yamlfile.Stem(who.File)))
	if who.Name == "" {
		return actor, fmt.Errorf("%s is not in the scene, whose cast is %s", who.File, strings.Join(played.Cast, ", "))
	}
	model, err := s.openModel(ctx)
	return scene.Actor{Scene: played, Character: who, Model: model}, err
}
