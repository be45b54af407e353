package main

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master/store"
)

func TestACallerUsesTheHelpDeskAndComesBackToTheMenu(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	folder, served := t.TempDir(), make(chan error)
	ctx, stop := context.WithCancel(t.Context())
	go func() { served <- serve(ctx, listener, folder) }()
	conn, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	defer conn.Close()
	screen := bufio.NewReader(conn)
	for _, step := range [][2]string{
		{"Ann", "(G)oodbye"}, {"h", "Hello, "}, {"graffiti", "to read the wall"}, {"any zebras?", "do not know"},
		{"note: more zebras", "left that"}, {"exit", "(G)oodbye"}, {"p", "Say: "}, {"hi", "(G)oodbye"},
		{"r", "Ann: hi"},
	} {
		fmt.Fprint(conn, step[0], "\r\n")
		for shown := ""; !strings.Contains(shown, step[1]); {
			next, err := screen.ReadByte()
			require.NoError(t, err, shown)
			shown += string(next)
		}
	}
	stop()
	require.NoError(t, <-served)

	records := store.New(folder, nil)
	defer records.Close()
	questions, err := records.Questions(t.Context(), time.Time{})
	require.NoError(t, err)
	assert.Len(t, questions, 2)
	notes, err := records.Notes(t.Context(), time.Time{})
	require.NoError(t, err)
	assert.Len(t, notes, 1)
}
