package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/scene"
)

// sceneRecord shows a scene and writes its transcripts as it is played.
type sceneRecord struct {
	scene   *scene.Scene
	screen  io.Writer
	files   []transcriptFile
	entries []scene.Entry
	spoken  bool
}

type transcriptFile struct {
	*os.File
	format scene.Format
}

// openRecord leaves a file's old content until a line is spoken, so that a scene that never starts loses none.
func (f *sceneFlags) openRecord(s *scene.Scene, screen io.Writer) (*sceneRecord, error) {
	r := &sceneRecord{scene: s, screen: screen}
	open := func(name string, flag int, format scene.Format) error {
		file, err := os.OpenFile(filepath.Clean(name), os.O_WRONLY|os.O_CREATE|flag, 0o644) //nolint:gosec // a script is for reading
		if err == nil {
			r.files = append(r.files, transcriptFile{file, format})
		}
		return err
	}
	err := fs.ErrExist
	if strings.EqualFold(filepath.Ext(f.output), ".fountain") {
		err = open(f.output, 0, scene.Fountain())
	} else if f.output != "" {
		err = open(f.output, 0, scene.Plain())
	}
	for second := time.Now().Unix(); errors.Is(err, fs.ErrExist); second++ {
		err = open(fmt.Sprintf("transcript_scene_%s_%d.txt", cmp.Or(scene.Slug(s.Number), "1"), second), os.O_EXCL, scene.Plain())
	}
	if err == nil && f.fountain != "" {
		err = open(f.fountain, 0, scene.Fountain())
	}
	if err != nil {
		return nil, errors.Join(err, r.finish(io.Discard))
	}
	fmt.Fprint(screen, scene.Plain().Head(s))
	return r, nil
}

func (r *sceneRecord) add(entry scene.Entry) (err error) {
	showEntry(r.screen, r.scene, entry)
	r.entries = append(r.entries, entry)
	if r.spoken {
		return r.write(func(f scene.Format) string { return f.Entry(entry) })
	} else if entry.Line == "" {
		return nil
	}
	r.spoken = true
	for _, file := range r.files {
		if info, _ := file.Stat(); info != nil && info.Mode().IsRegular() {
			err = errors.Join(err, file.Truncate(0))
		}
	}
	err = errors.Join(err, r.write(func(f scene.Format) string { return f.Head(r.scene) }))
	for _, held := range r.entries {
		err = errors.Join(err, r.write(func(f scene.Format) string { return f.Entry(held) }))
	}
	return err
}

func (r *sceneRecord) write(piece func(scene.Format) string) error {
	for _, file := range r.files {
		if _, err := file.WriteString(piece(file.format)); err != nil {
			return err
		}
	}
	return nil
}

// finish closes the transcripts, and removes those that stayed empty.
func (r *sceneRecord) finish(news io.Writer) (err error) {
	if r.spoken {
		fmt.Fprint(r.screen, scene.Plain().Foot(r.entries))
		err = r.write(func(f scene.Format) string { return f.Foot(r.entries) })
	}
	for _, file := range r.files {
		info, _ := file.Stat()
		if err = errors.Join(err, file.Close()); r.spoken {
			fmt.Fprintln(news, "The transcript is in", file.Name())
		} else if info != nil && info.Mode().IsRegular() && info.Size() == 0 {
			err = errors.Join(err, os.Remove(file.Name()))
		}
	}
	return err
}

// showEntry gives each of the cast a colour.
func showEntry(out io.Writer, s *scene.Scene, entry scene.Entry) {
	switch {
	case !wantsColour(os.Stdout):
		fmt.Fprintln(out, entry)
	case entry.Line == "":
		fmt.Fprintf(out, "\x1b[2m%s\x1b[0m\n", entry)
	default:
		fmt.Fprintf(out, "\x1b[1;%dm%s:\x1b[0m %s\n", 31+max(0, slices.Index(s.Cast, entry.Speaker))%6, entry.Speaker, entry.Line)
	}
}
