// Package files reads whole files within limits, and writes them so that no crash or second writer loses anything.
package files

import (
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
		content, err = ReadAll(file, limit)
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

// ReadAll is Read for a stream.
func ReadAll(stream io.Reader, limit int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(stream, int64(limit)+1))
	if len(content) > limit {
		return nil, fmt.Errorf("larger than %d MiB, which is the limit", limit>>20)
	}
	return content, err
}
