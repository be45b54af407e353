package server

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"bbs.example/master/door"
)

func (r running) publicKey(t *testing.T, kind string) ssh.PublicKey {
	t.Helper()
	signer, err := hostKey(r.config.State, "ssh_host_"+kind+"_key", nil)
	require.NoError(t, err)
	return signer.PublicKey()
}

func TestAnOlderSSHClientGetsTheRSAKeyAndOthersTheOneThatTheyKnow(t *testing.T) {
	r := start(t, nil)
	for kind, config := range map[string]ssh.ClientConfig{
		"ed25519": {HostKeyAlgorithms: []string{ssh.KeyAlgoED25519}},
		"rsa": {
			HostKeyAlgorithms: []string{ssh.KeyAlgoRSA},
			Config:            ssh.Config{KeyExchanges: []string{ssh.KeyExchangeDHGEXSHA256}},
		},
	} {
		config.HostKeyCallback = ssh.FixedHostKey(r.publicKey(t, kind))
		client, err := ssh.Dial("tcp", r.Addr(SSH).String(), &config)
		require.NoError(t, err, kind)
		require.NoError(t, client.Close())
	}
}

func TestAPortMayHaveItsOwnCharacterSet(t *testing.T) {
	caller := start(t, nil).dial(t, PETSCII)
	caller.Expect("\xd9OU: ")
	caller.Type("LOG OFF\r")
	caller.Expect("\xd0RESS ")
}

const secret = "correct-horse-battery"

func TestABoardThatHasTheSecretIsBelievedOverRLogin(t *testing.T) {
	r := start(t, func(board *setUp) { board.RLoginSecret = secret })
	for fields, want := range map[string][2]string{
		secret + ":200\x00Owl":      {"Hello, Owl!", "level is 200"},
		"[BAT]Owl\x00" + secret:     {"Hello, Owl!", "level is 0"},
		secret + ":-1\x00Owl":       {"Hello, Owl!", "level is 0"},
		secret + "\x00" + secret:    {"Hello, caller!", "take you for a guest"},
		secret[1:] + ":200\x00Owl":  {"Hello, caller!", "take you for a guest"},
		":200\x00Owl":               {"Hello, caller!", "take you for a guest"},
		secret + "\x00Owl:200 \x1b": {"Hello, Owl:200!", "level is 0"},
	} {
		caller := r.dial(t, RLogin)
		caller.Type("\x00" + fields + "\x00ansi/9600\x00")
		caller.Expect(want[0])
		caller.Ask("what is my level?", want[1])
		assert.NotContains(t, caller.Raw(), secret)
	}
	_, err := Listen(Config{Door: &door.Door{}, RLoginSecret: "short", Addresses: map[string]string{RLogin: "0"}})
	assert.ErrorContains(t, err, "at least 16")
}
