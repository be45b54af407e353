// Package files reads whole files within limits, and writes them so that no crash or second writer loses anything.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"bbs.example/master/internal/text"
)

// Read reads a file of at most limit bytes, a whole number of MiB. The error names the file, and then the cause.
func Read(fsys fs.FS, name string, limit int) ([]byte, error) {
	var content []byte
	file, err := fsys.Open(name)
	if err == nil {
		defer file.Close()
		content, err = readSized(file, limit, Size(file))
	}
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) {
		err = failed.Err
	}
	if err != nil {
		return nil, Blame(name, fmt.Errorf("%s: %w", name, err))
	}
	return content, nil
}

// MaxText is the largest text file that is read, in bytes.
const MaxText = 8 << 20

// ReadText is Read and text.Decode.
func ReadText(fsys fs.FS, name string) (string, error) {
	content, err := Read(fsys, name, MaxText)
	if err != nil {
		return "", err
	}
	return text.Decode(name, content)
}

// NamesIn lists a folder's files, without its folders.
func NamesIn(fsys fs.FS, folder string) (names []string, err error) {
	entries, err := fs.ReadDir(fsys, folder)
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// Size is how much room to make for a file's content, or 0 if that is not known.
func Size(file fs.File) int {
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return int(min(max(info.Size(), 0), MaxText))
}

func readSized(stream io.Reader, limit, expected int) ([]byte, error) {
	content := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	_, err := content.ReadFrom(io.LimitReader(stream, int64(limit)+1))
	if content.Len() > limit {
		return nil, fmt.Errorf("larger than %d MiB, which is the limit", limit>>20)
	}
	return content.Bytes(), err
}
