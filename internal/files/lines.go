package files

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const dosEnd = "\x1a"

// EachLine hands each line of input to handle, cut to limit bytes, with a buffered writer for the reply.
// Output is flushed whenever no more input is waiting, so that a program can hold a conversation through pipes.
func EachLine(input io.Reader, output io.Writer, limit int, handle func(line []byte, out io.Writer) error) error {
	in, out := bufio.NewReader(input), bufio.NewWriter(output)
	first, _ := in.Peek(1)
	if len(first) > 0 && first[0] >= 0xef { // the decoder would wait for three bytes of any line
		in = bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	}
	var line []byte
	for afterReturn := false; ; {
		if in.Buffered() == 0 {
			if err := out.Flush(); err != nil {
				return err
			}
		}
		b, err := in.ReadByte()
		switch {
		case errors.Is(err, io.EOF) && len(bytes.Trim(line, dosEnd)) > 0:
			return errors.Join(handle(trimmed(line), out), out.Flush())
		case errors.Is(err, io.EOF):
			return out.Flush()
		case err != nil:
			return err
		case afterReturn && (b == '\n' || b == '\r' && feedFollows(in)):
		case (b == '\n' || b == '\r') && string(line) == dosEnd:
			line = line[:0]
		case b == '\n' || b == '\r':
			if err := handle(trimmed(line), out); err != nil {
				return errors.Join(out.Flush(), err)
			}
			line = line[:0]
		case len(line) < limit:
			line = append(line, b)
		}
		afterReturn = b == '\r'
	}
}

func feedFollows(in *bufio.Reader) bool {
	next, _ := in.Peek(min(1, in.Buffered())) // it does not wait for more
	return string(next) == "\n"
}

// trimmed is a line without the marks that stand at the ends of files, which may have been joined.
func trimmed(line []byte) []byte { return bytes.Trim(line, "\ufeff"+dosEnd) }
