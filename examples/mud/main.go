// Command mud is three rooms over telnet, with an NPC to talk to in each. Every player is staff.
//
//	BBS_LLM_URL=http://127.0.0.1:8080 go run ./examples/mud
//	telnet 127.0.0.1 4000
package main

import (
	"bufio"
	"context"
	"embed"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"net"
	"os"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"bbs.example/master"
	"bbs.example/master/llm"
	"bbs.example/master/npc"
	"bbs.example/master/store"
)

//go:embed ai-personas.json ai-settings.json pilot.yml
var embedded embed.FS

func main() {
	address := flag.String("listen", "127.0.0.1:4000", "where players connect")
	folder := flag.String("state", "mud-state", "where personas set in the game are kept")
	own := flag.String("files", "", "a folder with your own ai-personas.json and ai-settings.json")
	flag.Parse()

	model := llm.Settings{
		URL:      os.Getenv("BBS_LLM_URL"),
		Model:    os.Getenv("BBS_LLM_MODEL"),
		APIKey:   os.Getenv("BBS_LLM_API_KEY"),
		Provider: llm.Provider(os.Getenv("BBS_LLM_PROVIDER")),
	}
	config := npc.Config{
		Settings:     npc.Settings{LLM: model},
		Files:        embedded,
		Templates:    "ai-personas.json",
		SettingsFile: "ai-settings.json",
		Getenv:       os.Getenv,
		Logger:       slog.Default(),
		Store:        store.New(*folder, slog.Default()), // a game of your own may use its world saves
	}
	if *own != "" {
		config.Files = os.DirFS(*own)
	}
	town, err := newTown(config)
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	log.Println("listening on", listener.Addr())
	go town.accept(listener)
	town.run(context.Background())
}

func newTown(config npc.Config) (*town, error) {
	pilot, err := master.Open(embedded, master.Config{
		Knowledge: "pilot.yml", LLM: config.Settings.LLM, Model: config.Model, Getenv: config.Getenv,
	})
	if err != nil {
		return nil, err
	}
	t := &town{events: make(chan func()), players: map[string]*player{}, rooms: []room{
		{
			"The Drowned Bell, a low inn that smells of tar.",
			npc.NPC{ID: "inn", Name: "Marit", Place: "The Drowned Bell", Classes: []string{"Innkeeper", "Shopkeeper"}},
		},
		{
			"The market, wet with melted ice.",
			npc.NPC{ID: "stall", Name: "Fenna the Fishwife", Classes: []string{"Fishmonger", "Shopkeeper"}},
		},
		{
			"The quay. A ferry tugs at its ropes.",
			npc.NPC{ID: "pilot", Name: "Old Tobin", Title: "the harbour pilot", Knowledge: pilot},
		},
	}}
	t.npcs, err = npc.New(context.Background(), t, config)
	return t, err
}

func (t *town) accept(listener net.Listener) {
	for number := 1; ; number++ {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		go t.connect(conn, fmt.Sprint("Traveller ", number))
	}
}

// connect carries a player's lines to the game's loop, and the loop's lines back.
func (t *town) connect(conn net.Conn, name string) {
	p := &player{name: name, out: make(chan string, 64)}
	go func() {
		defer conn.Close()
		for line := range p.out {
			fmt.Fprint(conn, line, "\r\n")
		}
	}()
	t.events <- func() { t.join(p) }
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		line := printable(lines.Text())
		if line == "quit" {
			break
		}
		t.events <- func() { t.obey(p, line) }
	}
	t.events <- func() { t.leave(p) }
}

// printable keeps one player's line from driving another's terminal.
func printable(line string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || r == utf8.RuneError {
			return -1
		}
		return r
	}, line))
}

// run is the game's loop. Nothing else touches the town.
func (t *town) run(ctx context.Context) {
	defer t.npcs.Close()
	for ticks := time.Tick(50 * time.Millisecond); ; {
		select {
		case event := <-t.events:
			event()
		case <-ticks:
			t.npcs.Tick()
		case <-ctx.Done():
			return
		}
	}
}
