package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// eachLine hands each line of input to handle, cut to limit bytes, with a buffered writer for the reply.
// Output is flushed whenever no more input is waiting, so that a program can hold a conversation through pipes.
func eachLine(input io.Reader, output io.Writer, limit int, handle func(line []byte, out io.Writer) error) error {
	in, out := bufio.NewReaderSize(input, limit), bufio.NewWriter(output)
	for {
		part, more, err := in.ReadLine()
		if errors.Is(err, io.EOF) {
			return out.Flush()
		} else if err != nil {
			return err
		}
		line := bytes.Clone(part)
		for more && err == nil {
			_, more, err = in.ReadLine()
		}
		if err := handle(line, out); err != nil {
			return errors.Join(out.Flush(), err)
		}
		if waiting, _ := in.Peek(in.Buffered()); !bytes.Contains(waiting, []byte("\n")) {
			if err := out.Flush(); err != nil {
				return err
			}
		}
	}
}
