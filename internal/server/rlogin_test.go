package server

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzOnlyTheSecretVouchesAndIsNeverAHandle(f *testing.F) {
	const secret = "0123456789abcdef"
	f.Add(secret+":30", "[OWL]Zed")
	f.Add("Zed", secret[1:])
	f.Fuzz(func(t *testing.T, clientUser, serverUser string) {
		caller, isVouched := vouchedFor(secret, clientUser, serverUser)
		require.Equal(t, strings.HasPrefix(clientUser, secret) || strings.HasPrefix(serverUser, secret), isVouched)
		require.NotContains(t, caller.ID+" "+caller.Handle, secret)
	})
}
