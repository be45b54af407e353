package local

import (
	"archive/zip"
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/knowledge"
)

// A server keeps its last good files in memory. A door is a new process for each caller, so it keeps them here.
const lastGoodName = "last-good.zip"

func (b *Board) keepsCopy() bool {
	p := b.Place
	isWholeBoard := p.Dir != "" && p.Knowledge == "" && p.Persona == ""
	return isWholeBoard && p.StateDir() != "" && (b.use.Records || b.use.LastGood)
}

// readOrRecall reads the board, and keeps a copy of what it read. After a slip it may use the copy:
// of the files that are to blame if that is enough, and otherwise of all.
func (b *Board) readOrRecall(mayUseCopy bool) (contents master.Contents, slip, err error) {
	contents, slip = b.readAndCopy(Files{})
	if slip == nil || !mayUseCopy {
		return contents, nil, slip
	}
	copied := b.openCopy()
	mended := mendedFiles{broken: files.Blamed(slip), copied: copied}
	contents, err = b.readAndCopy(mended)
	if err != nil && copied != nil {
		contents, err = b.readWhole(copied)
		contents.Files = mended
	}
	if err != nil {
		return contents, nil, slip
	}
	contents.Facts = withoutHidden(contents.Facts, mended)
	return contents, slip, nil
}

// readWhole also tries the character who is to answer, so that their files are in the copy.
func (b *Board) readWhole(fsys fs.FS) (master.Contents, error) {
	contents, err := b.Place.readFrom(fsys, b.Place.indexCache())
	if err != nil || contents.Settings.Character == "" {
		return contents, err
	}
	file, err := character.Find(fsys, contents.Dir, contents.Settings.Character)
	if err != nil {
		return contents, err
	}
	seated, err := character.Open(fsys, file, character.Config{
		Settings: contents.Settings, IndexCache: b.Place.indexCache(),
	})
	if err != nil {
		return contents, err
	}
	return contents, seated.Close()
}

func (b *Board) readAndCopy(fsys fs.FS) (master.Contents, error) {
	recorder := recordingFiles{fsys, map[string]*bytes.Buffer{}}
	contents, err := b.readWhole(recorder)
	if err != nil {
		return contents, err
	}
	contents.Files = fsys
	if err := b.saveCopy(recorder.read); err != nil {
		b.use.Log.Debug("no copy of the board's files is kept", "cause", err) // the store reports such a folder
	}
	return contents, nil
}

// saveCopy writes only if something has changed, which the archive's comment tells.
func (b *Board) saveCopy(read map[string]*bytes.Buffer) error {
	names, sum := slices.Sorted(maps.Keys(read)), fnv.New128a()
	for _, name := range names {
		fmt.Fprintf(
			sum, "%q %d %08x", withinBoard(b.Place.Folder(), name), read[name].Len(),
			crc32.ChecksumIEEE(read[name].Bytes()),
		)
	}
	stamp := hex.EncodeToString(sum.Sum(nil))
	if old, err := zip.OpenReader(b.Place.StateDir().Path(lastGoodName)); err == nil {
		_ = old.Close() // it was only read
		if old.Comment == stamp {
			return nil
		}
	}
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range names {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: withinBoard(b.Place.Folder(), name), Method: zip.Store})
		if err != nil {
			return err
		}
		_, _ = read[name].WriteTo(file) // a Buffer cannot fail
	}
	if err := errors.Join(archive.SetComment(stamp), archive.Close()); err != nil {
		return err
	}
	return b.Place.StateDir().Publish(lastGoodName, content.Bytes())
}

func withinBoard(folder, name string) string {
	within, _ := filepath.Rel(folder, name) // the name was made from the folder's
	return filepath.ToSlash(within)
}

// openCopy is nil if there is none.
func (b *Board) openCopy() fs.FS {
	content, _ := os.ReadFile(b.Place.StateDir().Path(lastGoodName)) // what cannot be read is no archive
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil
	}
	return copiedFiles{archive, b.Place.Folder()}
}

// copiedFiles has the copy under the names of the board's own files.
type copiedFiles struct {
	archive *zip.Reader
	folder  string
}

func (c copiedFiles) Open(name string) (fs.File, error) {
	return c.archive.Open(withinBoard(c.folder, name))
}

// mendedFiles is this machine's files, with the copy of each that is broken.
// A broken file of knowledge that has no copy is left out, so that the others can answer.
type mendedFiles struct {
	broken []string
	copied fs.FS // may be nil
}

func (m mendedFiles) Open(name string) (fs.File, error) {
	if !slices.Contains(m.broken, name) {
		return Files{}.Open(name)
	}
	if m.copied != nil {
		if file, err := m.copied.Open(name); err == nil {
			return file, nil
		}
	}
	isKnowledge := func(name string) bool { return strings.EqualFold(yamlfile.Stem(name), "knowledge") }
	if isKnowledge(name) || isKnowledge(path.Dir(name)) || knowledge.IsPacks(path.Dir(name)) {
		return os.Open(os.DevNull)
	}
	return Files{}.Open(name)
}

// recordingFiles keeps what is read of each file.
type recordingFiles struct {
	fs.FS
	read map[string]*bytes.Buffer
}

func (r recordingFiles) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(r.FS, name) }

func (r recordingFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(r.FS, name) }

func (r recordingFiles) Open(name string) (fs.File, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		return nil, err
	}
	r.read[name] = bytes.NewBuffer(make([]byte, 0, files.Size(file)))
	return recordingFile{file, r.read[name]}, nil
}

type recordingFile struct {
	fs.File
	read *bytes.Buffer
}

func (f recordingFile) Read(p []byte) (int, error) { return io.TeeReader(f.File, f.read).Read(p) }
