package server

import (
	"cmp"
	"crypto"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"golang.org/x/crypto/ssh"

	"bbs.example/master/internal/files/state"
)

// newSSHConfig lets anyone in, also a client that insists on giving a password or key. It keeps neither.
// Older clients for boards know only RSA host keys, and some only a negotiated Diffie-Hellman group.
func newSSHConfig(dir state.Dir) (*ssh.ServerConfig, error) {
	config := &ssh.ServerConfig{
		NoClientAuth:     true,
		PasswordCallback: func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) { return &ssh.Permissions{}, nil },
		PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, nil
		},
	}
	config.SetDefaults()
	config.KeyExchanges = append(slices.Clip(config.KeyExchanges), ssh.KeyExchangeDHGEXSHA256)
	edwards, edwardsErr := hostKey(dir, "ssh_host_ed25519_key", func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	})
	older, olderErr := hostKey(dir, "ssh_host_rsa_key", func() (crypto.PrivateKey, error) {
		const bits = 2048
		return rsa.GenerateKey(rand.Reader, bits)
	})
	if err := errors.Join(edwardsErr, olderErr); err != nil {
		return nil, err
	}
	config.AddHostKey(edwards)
	config.AddHostKey(older)
	return config, nil
}

func hostKey(dir state.Dir, name string, generate func() (crypto.PrivateKey, error)) (ssh.Signer, error) {
	if dir != "" {
		if stored, err := os.ReadFile(dir.Path(name)); !errors.Is(err, fs.ErrNotExist) {
			signer, parseErr := ssh.ParsePrivateKey(stored)
			if err = cmp.Or(err, parseErr); err != nil {
				return nil, fmt.Errorf("%s: %w", dir.Path(name), err)
			}
			return signer, nil
		}
	}
	key, err := generate()
	if err != nil {
		return nil, err
	}
	if dir != "" {
		block, err := ssh.MarshalPrivateKey(key, "")
		if err != nil {
			return nil, err
		}
		if err := dir.Publish(name, pem.EncodeToMemory(block)); err != nil {
			return nil, err
		}
	}
	return ssh.NewSignerFromKey(key)
}
