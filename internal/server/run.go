package server

import (
	"context"
	"log/slog"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"bbs.example/master/internal/local"
	"bbs.example/master/settings"
)

// Run serves a board until the context ends, and reloads it at each signal.
// It listens on the given addresses, or else the board's, or else the defaults.
func Run(ctx context.Context, board *local.Board, config Config, reloads <-chan os.Signal) error {
	config.Door, config.State = board.Door, board.Place.StateDir()
	if len(config.Addresses) == 0 {
		config.Addresses = board.Settings().Serve.Addresses
	}
	if len(config.Addresses) == 0 {
		config.Addresses = map[string]string{Telnet: "2323", HTTP: "8323"}
	}
	s, err := Listen(config)
	if err != nil {
		return err
	}
	board.GetReady()
	limitMemory(board.Settings().Serve.MaxConnections)
	for _, protocol := range settings.Protocols() {
		if address := s.Addr(protocol); address != nil {
			config.Log.Info("listening", protocol, address.String())
		}
	}
	var reloading sync.WaitGroup
	defer reloading.Wait()
	reloading.Go(func() { reloadOn(ctx, reloads, board, config.Log) })
	s.Serve(ctx)
	return nil
}

func reloadOn(ctx context.Context, signals <-chan os.Signal, board *local.Board, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-signals:
		}
		if err := board.Reload(); err != nil {
			log.Error("not reloaded; the last good files still answer", "cause", err)
		} else {
			log.Info("reloaded")
		}
	}
}

// limitMemory has Go collect garbage sooner when a server is full, in place of letting its heap double.
// A limit that the sysop has set with GOMEMLIMIT stays.
func limitMemory(connections int) {
	const perConnection, spare = 64 << 10, 48 << 20
	if connections == settings.Off || debug.SetMemoryLimit(-1) != math.MaxInt64 {
		return
	}
	var board runtime.MemStats
	runtime.ReadMemStats(&board)
	forBoards := 3 * int64(board.HeapAlloc) // a reload holds two
	debug.SetMemoryLimit(forBoards + int64(max(connections, 4096))*perConnection + spare)
}
