// Package boardfile is the one way in which a sysop's files are written.
// It locks out other writers, keeps each file's owner and mode, and leaves nothing that does not load.
package boardfile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/local"
	"bbs.example/master/knowledge"
)

// Change is the files of one command, from their locking to their saving.
type Change struct {
	paths    []string
	original map[string][]byte // nil for a file that does not exist
	written  map[string][]byte
}

// Apply locks some files, has edit read and write them, and saves the result. After an error all are as they were.
func Apply(ctx context.Context, paths []string, edit func(*Change) error) error {
	unlock, err := lock(ctx, paths)
	if err != nil {
		return err
	}
	defer unlock()
	c := &Change{original: map[string][]byte{}, written: map[string][]byte{}}
	for _, path := range paths {
		content, err := files.Read(files.Machine{}, path, files.MaxText)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		c.original[path] = content
	}
	if err := edit(c); err != nil {
		return err
	}
	return c.save()
}

// Create writes new files, by their paths, and makes their folders. It overwrites nothing.
func Create(ctx context.Context, contents map[string]string) error {
	paths := slices.Sorted(maps.Keys(contents))
	for _, path := range paths {
		if err := files.MakeFolder(filepath.Dir(path), 0o755); err != nil {
			return err
		}
	}
	return Apply(ctx, paths, func(c *Change) error {
		for _, path := range paths {
			if _, err := os.Lstat(path); err == nil {
				return fmt.Errorf("%s is there already, and nothing is overwritten", path)
			}
			c.Write(path, []byte(contents[path]))
		}
		return nil
	})
}

// Read is a locked file as it was, or nil if it does not exist.
func (c *Change) Read(path string) []byte { return c.original[path] }

// Write gives a locked file its new content.
func (c *Change) Write(path string, content []byte) {
	if !slices.Contains(c.paths, path) {
		c.paths = append(c.paths, path)
	}
	c.written[path] = content
}

// lock takes the folders in order, so that two writers cannot wait for each other.
func lock(ctx context.Context, paths []string) (unlock func(), err error) {
	ctx, stop := context.WithTimeoutCause(
		ctx, time.Minute, errors.New("another command has been writing here for a minute"),
	)
	defer stop()
	var folders []string
	for _, path := range paths {
		folders = append(folders, filepath.Dir(files.RealPath(path)))
	}
	var releases []func()
	unlock = func() {
		for _, release := range releases {
			release()
		}
	}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		release, err := files.LockFolder(ctx, folder)
		if err != nil {
			unlock()
			return nil, err
		}
		releases = append(releases, release)
	}
	return unlock, nil
}

func (c *Change) save() error {
	var soundBoards []string
	for _, path := range c.paths {
		if err := checkFile(path, c.written[path]); err != nil {
			return err
		}
		if dir := BoardOf(path); !slices.Contains(soundBoards, dir) && loads(dir) == nil {
			soundBoards = append(soundBoards, dir)
		}
	}
	for saved, path := range c.paths {
		if err := files.Save(path, c.written[path], 0o644); err != nil {
			return errors.Join(err, c.restore(c.paths[:saved]))
		}
	}
	for _, dir := range soundBoards {
		if err := loads(dir); err != nil {
			return errors.Join(
				fmt.Errorf("nothing was changed, as the board would no longer load: %w", err), c.restore(c.paths),
			)
		}
	}
	return nil
}

func (c *Change) restore(paths []string) (err error) {
	for _, path := range paths {
		if c.original[path] == nil {
			err = errors.Join(err, os.Remove(path))
		} else {
			err = errors.Join(err, files.Save(path, c.original[path], 0o644))
		}
	}
	return err
}

func checkFile(path string, content []byte) error {
	if len(content) > files.MaxText {
		return fmt.Errorf("%s would be larger than %d MiB, which is the limit; split it", path, files.MaxText>>20)
	}
	file, err := yamlfile.Parse(path, content)
	if err != nil {
		return err
	}
	return file.Err()
}

// BoardOf is the folder of the board that would read a file.
func BoardOf(path string) string {
	dir := filepath.Dir(path)
	absolute, _ := filepath.Abs(dir) // with no working folder, saving fails too
	if name := filepath.Base(absolute); strings.EqualFold(name, "knowledge") || knowledge.IsPacks(name) {
		return filepath.Join(dir, "..")
	}
	return dir
}

// loads fails too for a folder that is no board.
func loads(dir string) error {
	_, err := local.Place{Dir: dir}.Read()
	return err
}
