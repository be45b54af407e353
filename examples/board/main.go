// Command board is a complete small bulletin board, with the help desk as one of its doors.
// It has no files of facts or settings: they are in help.go.
//
//	go run ./examples/board
//	telnet 127.0.0.1 2323
//	master gaps --state board-state
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"sync"

	"bbs.example/master"
	"bbs.example/master/door"
	"bbs.example/master/llm"
	"bbs.example/master/store"
)

func main() {
	address := flag.String("listen", "127.0.0.1:2323", "where callers connect")
	folder := flag.String("state", "board-state", "where callers' questions and notes are kept")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	log.Println("listening on", listener.Addr())
	if err := serve(ctx, listener, *folder); err != nil {
		log.Fatal(err)
	}
}

// serve takes calls until the context ends.
func serve(ctx context.Context, listener net.Listener, folder string) error {
	records := store.New(folder, slog.Default())
	defer records.Close()
	config := master.Config{LLM: llm.Settings{URL: os.Getenv("BBS_LLM_URL")}, Logger: slog.Default()}
	helper, err := master.New(helpContents(), records.Attach(config))
	if err != nil {
		return err
	}
	defer helper.Close()
	help, err := door.New(helper, door.Config{Records: records, Logger: slog.Default()})
	if err != nil {
		return err
	}
	defer help.Close()

	b := &board{help: help}
	var calls sync.WaitGroup
	defer calls.Wait()
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return nil
		} else if err != nil {
			return err
		}
		calls.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
			b.call(ctx, conn)
		})
	}
}
