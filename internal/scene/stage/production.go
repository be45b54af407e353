package stage

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/scene"
	"bbs.example/master/llm"
)

// Production is a scene or a whole project, with its director's choices.
type Production struct {
	Stage
	Characters       string // their folder, if it is not the project's
	Output, Fountain string // the script's files
	Wait             bool   // for actors who are started by hand
	Restart          bool   // a project that was stopped
	// Environment is that of the actors' processes.
	Environment []string

	sceneFiles []string // which no script may replace
}

// programme is all that is to be played.
type programme struct {
	project *scene.Project
	scenes  []*scene.Scene
	parts   map[*scene.Scene][]scene.Actor
}

// Play plays the scene, or each of the project's in order.
func (p *Production) Play(ctx context.Context) (err error) {
	all, err := p.prepare(ctx)
	if err != nil {
		return err
	}
	for _, played := range all.scenes {
		p.sceneFiles = append(p.sceneFiles, played.File)
	}
	saved := &progress{}
	if p.isProject() {
		if saved, err = p.openProgress(all.project); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, saved.close(err == nil, p.tell)) }()
	}
	script, err := p.openScript(all.scenes[0])
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, script.finish()) }()
	for i, played := range all.scenes {
		past := saved.of(played, p.tell)
		director := scene.Director{
			Scene: played, Lines: p.Lines, Seed: p.Seed + uint64(i), OnNews: p.tell,
			Earlier: script.takes, IsFinale: p.isProject() && i == len(all.scenes)-1, Played: past.entries,
			OnEntry: func(entry scene.Entry) error { return errors.Join(saved.add(played, entry), script.add(entry)) },
		}
		if err := script.beginScene(played, past.entries); err != nil {
			return err
		} else if past.isDone {
			continue
		}
		if err := p.direct(ctx, director, all.parts[played]); err != nil {
			return err
		}
		if err := saved.finishScene(played); err != nil {
			return err
		}
	}
	return nil
}

func (p *Production) castDir() string {
	return cmp.Or(filepath.ToSlash(p.Characters), p.charactersDir())
}

// prepare reads every file and finds the model, so that all that is wrong is reported at once.
func (p *Production) prepare(ctx context.Context) (programme, error) {
	if p.Wait && p.isProject() {
		return programme{}, errors.New("--wait is for one scene, as an actor started by hand plays only one")
	}
	company := scene.OpenCompany(files.Machine{}, p.castDir())
	project, projectErr := scene.OpenProject(files.Machine{}, p.projectDir(), company)
	all := programme{project: project, parts: map[*scene.Scene][]scene.Actor{}}
	problems := []error{projectErr}
	if p.isProject() {
		var err error
		all.scenes, err = project.Scenes()
		problems = append(problems, err, company.Check())
	} else if only, err := project.Scene(filepath.ToSlash(p.Scene)); err != nil {
		return all, errors.Join(projectErr, err)
	} else {
		all.scenes = []*scene.Scene{only}
	}
	if !p.Wait {
		model, err := p.openModel(ctx)
		problems = append(problems, err, all.cast(model))
	}
	local.Warn(p.News, all.warnings()...)
	if err := errors.Join(problems...); err != nil { // several scenes may lack one character
		return all, errors.New(strings.Join(distinct(strings.Split(err.Error(), "\n")), "\n"))
	}
	return all, nil
}

func (all programme) cast(model llm.Model) error {
	var problems []error
	for _, played := range all.scenes {
		for _, name := range played.Cast {
			found, err := all.project.Company.Find(name)
			if err != nil {
				problems = append(problems, err)
				continue
			}
			billed := *found
			billed.Name = name
			all.parts[played] = append(all.parts[played], scene.Actor{Scene: played, Character: &billed, Model: model})
		}
	}
	return errors.Join(problems...)
}

func (all programme) warnings() []string {
	found := slices.Clone(all.project.Warnings)
	for _, played := range all.scenes {
		found = append(found, played.Warnings...)
		for _, part := range all.parts[played] {
			found = append(found, part.Character.Warnings...)
		}
	}
	return distinct(found)
}

func distinct(lines []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(lines, func(line string) bool {
		wasSeen := seen[line]
		seen[line] = true
		return wasSeen
	})
}
