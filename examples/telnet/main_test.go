package main

import (
	"io"
	"net"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/data"
)

func TestACall(t *testing.T) {
	board, err := master.Open(data.Starter(), master.Config{})
	require.NoError(t, err)
	caller, line := net.Pipe()
	go call(line, board)
	go func() { _, _ = io.WriteString(caller, "where is the wall?\r\ng\r\n") }()
	screen, err := io.ReadAll(caller)
	require.NoError(t, err)
	assert.Contains(t, string(screen), "> Main > Wall shows")
}
