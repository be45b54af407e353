package irc

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"bbs.example/master/internal/text"
)

// Login is for SASL. With no password there is none, and with no account that is the nick.
type Login struct{ Account, Password string }

// address is where a bot goes, as in ircs://Master@irc.example.org:6697/help,lobby.
type address struct {
	server   string
	isSecure bool
	nick     string
	channels []string
}

var (
	nickPattern    = text.Pattern("^[A-Za-z\\[\\]\\\\`_^{|}][\\w\\[\\]\\\\`^{|}-]{0,29}$")
	channelPattern = text.Pattern(`^[#&][^\s,:\x00-\x1f]{1,49}$`)
)

func parseAddress(written, usualNick string) (address, error) {
	parsed, err := url.Parse(strings.ReplaceAll(written, "#", "%23"))
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "irc" && parsed.Scheme != "ircs" {
		return address{}, errors.New("its address looks like ircs://Master@irc.example.org/help, or irc:// with no TLS")
	}
	if _, hasPassword := parsed.User.Password(); hasPassword {
		return address{}, errors.New("a password does not belong in its address; set MASTER_IRC_PASSWORD")
	}
	a := address{isSecure: parsed.Scheme == "ircs", nick: cmp.Or(parsed.User.Username(), usualNick)}
	usualPort := map[bool]string{false: "6667", true: "6697"}[a.isSecure]
	a.server = net.JoinHostPort(parsed.Hostname(), cmp.Or(parsed.Port(), usualPort))
	if !nickPattern().MatchString(a.nick) {
		return address{}, fmt.Errorf("%q cannot be a nick; give one as in ircs://Master@%s", a.nick, parsed.Host)
	}
	for _, channel := range strings.FieldsFunc(strings.Trim(parsed.Path, "/"), func(r rune) bool { return r == ',' }) {
		channel = strings.TrimSpace(channel)
		if !strings.HasPrefix(channel, "#") && !strings.HasPrefix(channel, "&") {
			channel = "#" + channel
		}
		if !channelPattern().MatchString(channel) {
			return address{}, fmt.Errorf("%q cannot be a channel", channel)
		}
		a.channels = append(a.channels, channel)
	}
	return a, nil
}

// isExposed reports whether others could read what is sent there.
func (a address) isExposed() bool {
	host, _, _ := net.SplitHostPort(a.server) // it was joined here
	return !a.isSecure && host != "localhost" && !net.ParseIP(host).IsLoopback()
}
