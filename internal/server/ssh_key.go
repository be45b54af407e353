package server

import (
	"cmp"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/crypto/ssh"

	"bbs.example/master/internal/files/state"
)

const hostKeyName = "ssh_host_ed25519_key"

func hostKey(dir state.Dir) (ssh.Signer, error) {
	if dir != "" {
		if stored, err := os.ReadFile(dir.Path(hostKeyName)); !errors.Is(err, fs.ErrNotExist) {
			signer, parseErr := ssh.ParsePrivateKey(stored)
			if err = cmp.Or(err, parseErr); err != nil {
				return nil, fmt.Errorf("%s: %w", dir.Path(hostKeyName), err)
			}
			return signer, nil
		}
	}
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	if dir != "" {
		block, err := ssh.MarshalPrivateKey(key, "")
		if err != nil {
			return nil, err
		}
		if err := dir.Publish(hostKeyName, pem.EncodeToMemory(block)); err != nil {
			return nil, err
		}
	}
	return ssh.NewSignerFromKey(key)
}
