package main

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/llm"
	"bbs.example/master/npc"
	"bbs.example/master/store"
)

// saying is a model that always says the same.
type saying string

func (s saying) Complete(context.Context, llm.Request) (llm.Result, error) {
	return llm.Result{Text: string(s)}, nil
}

func TestAVisitToSaltby(t *testing.T) {
	kept := store.New(t.TempDir(), nil)
	defer kept.Close()
	config := npc.Config{
		Settings: npc.Settings{Cooldown: 1}, Files: embedded, Store: kept,
		Templates: "ai-personas.json", SettingsFile: "ai-settings.json",
		Model: saying("The ferry leaves at 9:00."),
	}
	saltby, err := newTown(config)
	require.NoError(t, err)
	go saltby.run(t.Context())
	near, far := net.Pipe()
	defer near.Close()
	go saltby.connect(far, "Ann")
	screen := bufio.NewScanner(near)
	for _, step := range [][2]string{
		{"ahoy", "Marit says: The ferry"}, {"[setpersona You brew ale.", "Done."}, {"east", "market"},
		{"[personainfo", "class Shopkeeper"},
		{"east", "quay"}, {"Tobin, when is the ferry?", "Old Tobin says: The ferry to Gull Island " +
			"leaves at 7:30"}, {"[aichat status", "2 made"},
	} {
		fmt.Fprint(near, step[0], "\r\n")
		for !strings.Contains(screen.Text(), step[1]) {
			require.True(t, screen.Scan(), step[1])
		}
	}
	closed := make(chan struct{})
	saltby.events <- func() { saltby.npcs.Close(); close(closed) }
	<-closed
	restarted, err := newTown(config)
	require.NoError(t, err)
	persona, _ := restarted.npcs.Persona(&restarted.rooms[0].keeper)
	assert.Equal(t, "You brew ale.", persona)
}
