// Package cache keeps what is slow to work out in a file, for the next process. A file is used only if it is whole,
// and was made from the same inputs by the same program, so it is never stale.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"

	"bbs.example/master/internal/files"
)

// program tells one build from another, so that no version number has to be remembered.
var program = sync.OnceValue(func() []byte {
	var identity []byte
	if build, isKnown := debug.ReadBuildInfo(); isKnown {
		identity = fmt.Append(identity, build.Main.Version, build.Settings)
	}
	name, _ := os.Executable() // then there is no file either
	if info, err := os.Stat(name); err == nil {
		identity = fmt.Append(identity, info.Size(), info.ModTime().UnixNano())
	}
	return identity
})

const keySize, headSize = sha256.Size, sha256.Size + crc32.Size

// Get gives the value that is kept at a path for some inputs, or else works it out and keeps it.
// With no path, or one that cannot be written, it is worked out each time. An error is not kept.
func Get[T any](path string, inputs []byte, work func() (T, error)) (T, error) {
	if path == "" {
		return work()
	}
	key := sha256.Sum256(slices.Concat(program(), inputs))
	content, _ := os.ReadFile(path)
	var kept T
	if isFor(key, content) && gob.NewDecoder(bytes.NewReader(content[headSize:])).Decode(&kept) == nil {
		return kept, nil
	}
	value, err := work()
	var body bytes.Buffer
	if err == nil && gob.NewEncoder(&body).Encode(value) == nil && files.MakeFolder(filepath.Dir(path), 0o700) == nil {
		head := binary.BigEndian.AppendUint32(key[:], crc32.ChecksumIEEE(body.Bytes()))
		_ = files.Replace(path, append(head, body.Bytes()...), 0o644) // its folder says who may read it
	}
	return value, err
}

func isFor(key [keySize]byte, content []byte) bool {
	return len(content) > headSize && bytes.HasPrefix(content, key[:]) &&
		binary.BigEndian.Uint32(content[keySize:]) == crc32.ChecksumIEEE(content[headSize:])
}
