package settings

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// Protocols are what a server can listen for. PETSCII and ATASCII are telnet in that character set,
// web is the public help page, and IRC is the address of a server to join.
func Protocols() []string {
	return []string{"telnet", "petscii", "atascii", "ssh", "rlogin", "http", "web", "irc"}
}

// Serve is where a server listens.
type Serve struct {
	Addresses      map[string]string // by protocol
	MaxConnections int               // 4,096, or Off
	MaxPerAddress  int               // 16, or Off
	FrameSites     []string          // the other sites that may frame the help page, as https://example.org
	Proxies        []netip.Prefix    // reverse proxies on other machines
}

// IsProxy reports whether an address passes other callers on. This machine's own always may.
func (s Serve) IsProxy(address netip.Addr) bool {
	isWithin := func(proxies netip.Prefix) bool { return proxies.Contains(address) }
	return address.IsLoopback() || slices.ContainsFunc(s.Proxies, isWithin)
}

func (s *Serve) read(section value) {
	s.Addresses = map[string]string{}
	fields := yamlfile.Fields{
		"max_connections": func(v value) { s.MaxConnections = countOrOff(v) },
		"max_per_address": func(v value) { s.MaxPerAddress = countOrOff(v) },
		"frame_sites":     s.readFrameSites,
		"proxies":         s.readProxies,
		"token":           func(v value) { v.Fail("a token does not belong in a file; set MASTER_HTTP_TOKEN") },
	}
	for _, protocol := range Protocols() {
		fields[protocol] = func(v value) {
			if !v.Missing() {
				s.Addresses[protocol] = v.Text()
			}
		}
	}
	section.Read(fields)
}

var site = text.Pattern(`^https?://(?:\*\.)?[a-z\d.-]+(?::\d+)?$`)

func (s *Serve) readFrameSites(v value) {
	for _, written := range strings.FieldsFunc(strings.Join(v.Texts(), ","), isSeparator) {
		name := strings.TrimSuffix(strings.ToLower(written), "/")
		if !strings.Contains(name, "://") {
			name = "https://" + name
		}
		if !site().MatchString(name) {
			v.Fail(fmt.Sprintf("%q is not a site such as https://example.org, with no page after it", written))
		}
		s.FrameSites = append(s.FrameSites, name)
	}
}

func (s *Serve) readProxies(v value) {
	for _, written := range strings.FieldsFunc(strings.Join(v.Texts(), ","), isSeparator) {
		proxies, err := netip.ParsePrefix(written)
		if one, oneErr := netip.ParseAddr(written); oneErr == nil {
			proxies, err = one.Prefix(one.BitLen())
		}
		if err != nil {
			v.Fail(fmt.Sprintf("%q is not an address such as 10.0.0.5, or a range such as 172.17.0.0/16", written))
		}
		s.Proxies = append(s.Proxies, proxies)
	}
}

func isSeparator(r rune) bool { return r == ',' || r == ' ' || r == ';' }
