package state

import (
	"io"
	"os"
)

// logName is the file that doors log to. When it is full it becomes logName + ".old".
const logName = "master.log"

const maxLogSize = 1 << 20

// Log returns a writer that appends to the log. Each write opens the file, so any number of processes can share it.
func (d Dir) Log() io.Writer { return logWriter{d} }

type logWriter struct{ dir Dir }

func (w logWriter) Write(line []byte) (int, error) {
	if info, err := os.Stat(w.dir.Path(logName)); err == nil && info.Size() > maxLogSize {
		_ = os.Rename(w.dir.Path(logName), w.dir.Path(logName+".old")) // another process may just have done it
	}
	path, err := w.dir.Ensure(logName)
	if err != nil {
		return 0, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.Write(line)
}
