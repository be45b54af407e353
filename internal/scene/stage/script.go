package stage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/scene"
)

// script shows what is played, and writes its files as it grows.
// A file's old content stays until a line is spoken, so that a scene that never starts loses none.
type script struct {
	stage     *Stage
	files     []*scriptFile
	takes     []scene.Take
	hasSpoken bool
}

type scriptFile struct {
	*os.File
	format scene.Format
	held   bytes.Buffer
}

func (f *scriptFile) isRegular() bool {
	info, err := f.Stat()
	return err == nil && info.Mode().IsRegular()
}

func (p *Production) openScript(first *scene.Scene) (*script, error) {
	t := &script{stage: &p.Stage}
	err := errors.Join(p.checkOutput(p.Output), p.checkOutput(p.Fountain))
	switch {
	case err != nil:
	case p.Output != "" && p.Fountain != "" && files.RealPath(p.Output) == files.RealPath(p.Fountain):
		err = fmt.Errorf("%s cannot hold both the script and its copy; give --fountain another name", p.Fountain)
	case p.Output == "":
		err = t.openNew(first)
	case strings.EqualFold(filepath.Ext(p.Output), ".fountain"):
		err = t.open(p.Output, 0, scene.Fountain())
	default:
		err = t.open(p.Output, 0, scene.Plain())
	}
	if err == nil && p.Fountain != "" {
		err = t.open(p.Fountain, 0, scene.Fountain())
	}
	if err != nil {
		return nil, errors.Join(err, t.finish())
	}
	return t, nil
}

// checkOutput also guards the project's Markdown files, which their names do not give away.
func (p *Production) checkOutput(name string) error {
	if name == "" {
		return nil
	}
	board, err := p.Place.Settings()
	if err != nil {
		return err
	}
	inputs := append(p.Place.Inputs(&board), p.sceneFiles...)
	project := p.projectDir()
	for _, pattern := range []string{p.castDir() + "/*.md", project + "/scenes/*.md", project + "/project.md"} {
		found, _ := filepath.Glob(pattern) // a folder with [ in its name has no match
		inputs = append(inputs, found...)
	}
	return files.CheckOutput(name, inputs...)
}

func (t *script) open(name string, flag int, format scene.Format) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|flag, 0o644)
	if err == nil {
		t.files = append(t.files, &scriptFile{File: file, format: format})
	}
	return err
}

func (t *script) openNew(only *scene.Scene) error {
	for second := time.Now().Unix(); ; second++ {
		name := fmt.Sprintf("transcript_scene_%s_%d.txt", cmp.Or(scene.Slug(only.Number), "1"), second)
		if err := t.open(name, os.O_EXCL, scene.Plain()); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

// beginScene takes what an earlier run has played of it.
func (t *script) beginScene(s *scene.Scene, played []scene.Entry) error {
	isFirst := len(t.takes) == 0
	t.takes = append(t.takes, scene.Take{Scene: s})
	fmt.Fprint(t.stage.Screen, scene.Plain().Head(s, isFirst))
	err := t.write(func(f scene.Format) string { return f.Head(s, isFirst) })
	for _, entry := range played {
		err = errors.Join(err, t.add(entry))
	}
	return err
}

func (t *script) add(entry scene.Entry) (err error) {
	take := &t.takes[len(t.takes)-1]
	take.Entries = append(take.Entries, entry)
	t.stage.show(take.Scene, entry)
	if entry.Line != "" && !t.hasSpoken {
		t.hasSpoken = true
		for _, file := range t.files {
			if file.isRegular() {
				err = errors.Join(err, file.Truncate(0))
			}
		}
	}
	return errors.Join(err, t.write(func(f scene.Format) string { return f.Entry(entry) }))
}

func (t *script) write(piece func(scene.Format) string) error {
	for _, file := range t.files {
		file.held.WriteString(piece(file.format))
		if !t.hasSpoken {
			continue
		}
		if _, err := file.held.WriteTo(file); err != nil {
			return err
		}
	}
	return nil
}

// finish closes the files, and removes those that stayed empty.
func (t *script) finish() (err error) {
	if t.hasSpoken {
		fmt.Fprint(t.stage.Screen, scene.Plain().Foot(t.takes))
		err = t.write(func(f scene.Format) string { return f.Foot(t.takes) })
	}
	for _, file := range t.files {
		info, statErr := file.Stat()
		err = errors.Join(err, file.Close())
		if t.hasSpoken {
			t.stage.tell("The transcript is in " + file.Name())
		} else if statErr == nil && info.Mode().IsRegular() && info.Size() == 0 {
			err = errors.Join(err, os.Remove(file.Name()))
		}
	}
	return err
}
