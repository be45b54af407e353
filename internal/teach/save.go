package teach

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"bbs.example/master/facts"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/knowledge"
)

// content is the file as edited, once it has been read back and holds just what was meant.
func (d *draft) content() ([]byte, error) {
	content, err := d.Bytes()
	if err != nil {
		return nil, err
	} else if d.want == nil {
		_, err = yamlfile.NewEdit(d.name, content)
		return content, err
	}
	got, err := knowledge.Parse(d.name, content, time.UTC)
	if err == nil && !slices.EqualFunc(got, d.want, func(a, b facts.Fact) bool {
		a.Source, b.Source = "", ""
		return reflect.DeepEqual(a, b)
	}) {
		err = fmt.Errorf("%s is laid out in a way that cannot be added to safely; add this by hand", d.name)
	}
	return content, err
}

func save(drafts []*draft) error {
	contents := make([][]byte, len(drafts))
	for i, d := range drafts {
		var err error
		if contents[i], err = d.content(); err != nil {
			return err
		}
	}
	for i, d := range drafts {
		if err := replace(d.name, contents[i]); err != nil {
			for _, saved := range drafts[:i] {
				err = errors.Join(err, replace(saved.name, saved.original))
			}
			return err
		}
	}
	return nil
}

// replace keeps a file's mode, and a link a link. No content removes the file.
func replace(name string, content []byte) error {
	if content == nil {
		return os.Remove(name)
	}
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	return files.Replace(name, content, mode)
}
