package stage

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/scene"
)

// progress is a file beside a project's script, with a line of JSON for each step, until the last scene is over.
// The zero value keeps nothing.
type progress struct {
	file   *os.File
	unlock func()
	past   map[string]*pastScene // by file name
}

type step struct {
	Scene   string      `json:"scene"`
	Version string      `json:"version"`
	Entry   scene.Entry `json:"entry,omitzero"`
	IsDone  bool        `json:"done,omitempty"`
}

type pastScene struct {
	version string
	entries []scene.Entry
	isDone  bool
}

const progressSuffix = ".progress"

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// scriptName is the first of a project's usual names that is unfinished or free.
func scriptName(project *scene.Project) string {
	stem := strings.TrimSuffix("script_"+scene.Slug(project.Title), "_")
	name := stem + ".txt"
	for take := 2; exists(name) && !exists(name+progressSuffix); take++ {
		name = fmt.Sprintf("%s_%d.txt", stem, take)
	}
	return name
}

// openProgress also gives the script its name, if it has none.
func (p *Production) openProgress(project *scene.Project) (*progress, error) {
	p.Output = cmp.Or(p.Output, scriptName(project))
	name := p.Output + progressSuffix
	if info, err := os.Lstat(p.Output); err == nil && !info.Mode().IsRegular() { // as /dev/stdout is
		name = scriptName(project) + progressSuffix
	}
	if err := errors.Join(p.checkOutput(p.Output), files.MakeFolder(p.Logs, 0o750)); err != nil {
		return nil, err
	}
	unlock, err := files.TryLock(filepath.Join(p.Logs, filepath.Base(name)+".lock"))
	if err != nil || unlock == nil {
		return nil, cmp.Or(err, fmt.Errorf("another run is writing %s; name another script with -o", p.Output))
	}
	saved := &progress{unlock: unlock, past: map[string]*pastScene{}}
	if saved.file, err = os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o644); err != nil {
		unlock()
		return nil, err
	}
	var whole int64
	if !p.Restart {
		whole = saved.read()
	}
	if whole > 0 {
		p.tell("Going on from where the last run stopped. --restart begins again.")
	}
	_, err = saved.file.Seek(whole, io.SeekStart)
	return saved, errors.Join(err, saved.file.Truncate(whole))
}

// read returns how many bytes are whole steps, as a crash may have torn the last.
func (p *progress) read() (whole int64) {
	for lines := bufio.NewReader(p.file); ; {
		line, err := lines.ReadBytes('\n')
		var done step
		if err != nil || json.Unmarshal(line, &done) != nil {
			return whole
		}
		whole += int64(len(line))
		past := p.past[done.Scene]
		if past == nil || past.version != done.Version {
			past = &pastScene{version: done.Version}
			p.past[done.Scene] = past
		}
		if done.IsDone {
			past.isDone = true
		} else {
			past.entries = append(past.entries, done.Entry)
		}
	}
}

// stepIn names a scene by its file and by what is played in it.
func stepIn(s *scene.Scene) step {
	version := crc32.ChecksumIEEE(fmt.Append(nil, s.Name, s.Cast, s.Context, s.Details, s.Objectives, s.Beats))
	return step{Scene: path.Base(s.File), Version: fmt.Sprintf("%08x", version)}
}

// of is what has been played of a scene as it now stands.
func (p *progress) of(s *scene.Scene, tell func(string)) pastScene {
	now := stepIn(s)
	past := p.past[now.Scene]
	if past == nil {
		return pastScene{}
	} else if past.version != now.Version {
		tell(s.File + " has changed, so it is played again.")
		return pastScene{}
	}
	return *past
}

func (p *progress) add(s *scene.Scene, entry scene.Entry) error {
	done := stepIn(s)
	done.Entry = entry
	return p.write(done)
}

func (p *progress) finishScene(s *scene.Scene) error {
	done := stepIn(s)
	done.IsDone = true
	return p.write(done)
}

func (p *progress) write(done step) error {
	if p.file == nil {
		return nil
	}
	return json.NewEncoder(p.file).Encode(done)
}

func (p *progress) close(isFinished bool, tell func(string)) error {
	defer p.unlock()
	size, _ := p.file.Seek(0, io.SeekCurrent) // closing reports a broken file
	err := p.file.Close()
	if isFinished || size == 0 {
		return errors.Join(err, os.Remove(p.file.Name()))
	}
	tell("Run the same command again to go on from here.")
	return err
}
