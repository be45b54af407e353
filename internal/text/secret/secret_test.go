package secret

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEchoedAddressShowsNoSecret(t *testing.T) {
	address, err := url.Parse(
		"https://owl:hunter2@example.org/dav/Xk7Qp2Lm9RtZ4a/club.ics?token=a%2Fb%2Bsesame&k=77&n=100",
	)
	require.NoError(t, err)
	secrets := Of(address, "sk-0123456789", "")
	for said, want := range map[string]string{
		"no route /dav/Xk7Qp2Lm9RtZ4a/club.ics?token=a%2Fb%2Bsesame&k=77": "" +
			"no route /dav/[hidden]/club.ics?token=[hidden]&[hidden]",
		"bad token a/b+sesame":           "bad token [hidden]",
		"bad token a%2Fb%2B...":          "bad token [hidden]...",
		"Basic b3dsOmh1bnRlcjI= refused": "Basic [hidden] refused",
		"wrong password hunter2":         "wrong password [hidden]",
		"wrong key sk-012***456789":      "wrong key [hidden]***[hidden]",
		"more than 1000 items":           "more than 1000 items",
	} {
		assert.Equal(t, want, secrets.Hide(said))
	}
}

func TestNamesInAPathAreNoKeys(t *testing.T) {
	for _, name := range []string{"releases.atom", "enigma-bbs", "SyncTERM", "calendar-2027.ics", "v1", ""} {
		assert.False(t, LooksLikeKey(name), name)
	}
}
