package stage

import (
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

// transcripts shows a scene, and writes its files as it is played.
// A file's old content stays until a line is spoken, so that a scene that never starts loses none.
type transcripts struct {
	stage     *Stage
	scene     *scene.Scene
	files     []transcriptFile
	entries   []scene.Entry
	hasSpoken bool
}

type transcriptFile struct {
	*os.File
	format scene.Format
}

func (f transcriptFile) isRegular() bool {
	info, err := f.Stat()
	return err == nil && info.Mode().IsRegular()
}

func (p *Production) openTranscripts(played *scene.Scene) (*transcripts, error) {
	t := &transcripts{stage: &p.Stage, scene: played}
	err := errors.Join(p.checkOutput(p.Output), p.checkOutput(p.Fountain))
	switch {
	case err != nil:
	case p.Output == "":
		err = t.openNew()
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
	fmt.Fprint(p.Screen, scene.Plain().Head(played))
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
	inputs := append(p.Place.Inputs(&board), p.Scene)
	project := scene.ProjectDir(filepath.ToSlash(p.Scene))
	for _, pattern := range []string{p.castDir() + "/*.md", project + "/scenes/*.md", project + "/project.md"} {
		found, _ := filepath.Glob(pattern) // a folder with [ in its name has no match
		inputs = append(inputs, found...)
	}
	return files.CheckOutput(name, inputs...)
}

func (t *transcripts) open(name string, flag int, format scene.Format) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|flag, 0o644)
	if err == nil {
		t.files = append(t.files, transcriptFile{file, format})
	}
	return err
}

func (t *transcripts) openNew() error {
	for second := time.Now().Unix(); ; second++ {
		name := fmt.Sprintf("transcript_scene_%s_%d.txt", cmp.Or(scene.Slug(t.scene.Number), "1"), second)
		if err := t.open(name, os.O_EXCL, scene.Plain()); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
}

func (t *transcripts) add(entry scene.Entry) error {
	t.stage.show(t.scene, entry)
	t.entries = append(t.entries, entry)
	switch {
	case t.hasSpoken:
		return t.write(func(f scene.Format) string { return f.Entry(entry) })
	case entry.Line != "":
		return t.begin()
	}
	return nil
}

// begin writes all that has been held back.
func (t *transcripts) begin() (err error) {
	t.hasSpoken = true
	for _, file := range t.files {
		if file.isRegular() {
			err = errors.Join(err, file.Truncate(0))
		}
	}
	err = errors.Join(err, t.write(func(f scene.Format) string { return f.Head(t.scene) }))
	for _, held := range t.entries {
		err = errors.Join(err, t.write(func(f scene.Format) string { return f.Entry(held) }))
	}
	return err
}

func (t *transcripts) write(piece func(scene.Format) string) error {
	for _, file := range t.files {
		if _, err := file.WriteString(piece(file.format)); err != nil {
			return err
		}
	}
	return nil
}

// finish closes the files, and removes those that stayed empty.
func (t *transcripts) finish() (err error) {
	if t.hasSpoken {
		fmt.Fprint(t.stage.Screen, scene.Plain().Foot(t.entries))
		err = t.write(func(f scene.Format) string { return f.Foot(t.entries) })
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
