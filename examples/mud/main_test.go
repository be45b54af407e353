package main

import (
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/internal/calltest"
	"bbs.example/master/internal/llmtest"
	"bbs.example/master/internal/state"
	"bbs.example/master/internal/store"
	"bbs.example/master/npc"
)

func TestAVisitToSaltby(t *testing.T) {
	kept := store.New(state.Dir(t.TempDir()))
	defer kept.Close()
	config := npc.Config{
		Settings: npc.Settings{Enabled: true, Cooldown: 1}, Files: embedded, Templates: "ai-personas.json", Store: kept,
		Model: llmtest.Saying("The ferry leaves at 9:00."),
	}
	saltby, err := newTown(config)
	require.NoError(t, err)
	go saltby.run(t.Context())
	near, far := net.Pipe()
	defer near.Close()
	go saltby.connect(far, "Ann")
	ann := calltest.New(t, near, near)
	for _, step := range [][2]string{
		{"hello", "Marit says: The ferry"}, {"[setpersona You brew ale.", "Done."}, {"east", "market"}, {"[personainfo", "class Shopkeeper"},
		{"east", "quay"}, {"Tobin, when is the ferry?", "Old Tobin says: The ferry to Gull Island leaves at 7:30"}, {"[aichat status", "2 made"},
	} {
		ann.Type(step[0] + "\r\n")
		ann.Expect(step[1])
	}
	closed := make(chan struct{})
	saltby.events <- func() { saltby.npcs.Close(); close(closed) }
	<-closed
	restarted, err := newTown(config)
	require.NoError(t, err)
	persona, _ := restarted.npcs.Persona(&restarted.rooms[0].keeper)
	assert.Equal(t, "You brew ale.", persona)
}
