// Package dropfile reads what a board tells a door about its caller.
//
// The files hold passwords, phone numbers and birth dates. Only the fields of Caller are kept,
// no error quotes a file's content, and nothing is ever written back.
package dropfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Caller is what a door needs to know. A field that the file lacks, or has garbled, is zero.
type Caller struct {
	ID            string // the board's own, which outlasts a change of handle
	Handle        string
	Level         int
	TimeLeft      time.Duration // 0 for no limit
	Plain         bool          // the terminal has no ANSI
	Columns, Rows int
	Charset       string // an IANA name
	Socket        int    // an inherited socket that the file promises, which may be untrue
}

// maxSize is far more than any drop file holds.
const maxSize = 16 << 10

// Read reads a drop file, or the current one in a folder. Names may be in any letter case.
func Read(path string, now time.Time) (Caller, error) {
	path, err := locate(path)
	if err != nil {
		return Caller{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return Caller{}, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxSize))
	if err != nil {
		return Caller{}, err
	}
	return Parse(path, content, now)
}

type found struct {
	path    string
	rank    int
	written time.Time
}

func locate(path string) (string, error) {
	dir, wanted := path, ""
	switch info, err := os.Stat(path); {
	case err != nil:
		dir, wanted = filepath.Dir(path), filepath.Base(path)
	case info.Mode().IsRegular():
		return path, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var all []found
	for _, entry := range entries {
		rank, name := formatOf(entry.Name()), filepath.Join(dir, entry.Name())
		if rank < 0 || wanted != "" && !strings.EqualFold(entry.Name(), wanted) {
			continue
		}
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			all = append(all, found{name, rank, info.ModTime()})
		}
	}
	if len(all) == 0 {
		return "", fmt.Errorf("%s: no drop file there", path)
	}
	// An earlier caller's file, left in a node's folder, would lend this caller its name and level.
	const together = 2 * time.Second
	newest := slices.MaxFunc(all, func(a, b found) int { return a.written.Compare(b.written) })
	all = slices.DeleteFunc(all, func(f found) bool { return newest.written.Sub(f.written) > together })
	return slices.MinFunc(all, func(a, b found) int {
		if a.rank == b.rank {
			return b.written.Compare(a.written)
		}
		return a.rank - b.rank
	}).path, nil
}
