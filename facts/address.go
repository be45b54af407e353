package facts

import (
	"strings"

	"bbs.example/master/internal/text"
)

// addressPattern matches a host, IPv4 or e-mail address with optional scheme, port and path,
// a FidoNet address or a phone number.
var addressPattern = text.Pattern(
	`^(?:(?:[a-z]+://)?((?:[^@/]+@)?(?:(?:[a-z\d-]+\.)+[a-z]{2,}|\d+(?:\.\d+){3}|localhost))(?::(\d+))?([/?#].*)?` +
		`|(\d+:\d+/\d+(?:\.\d+)?(?:@\w+)?|(?:\d+-)*\d{3}-\d{4})|([a-z]+://.*))$`,
)

func (r *reader) address(i int) {
	fold := r.at(i).Fold
	if r.at(i).Mark || !strings.ContainsAny(fold, ".:-") {
		return
	}
	if match := addressPattern().FindStringSubmatch(fold); match != nil {
		r.add(Address, i, i, match[1]+match[4]+match[5], match[2], strings.TrimSuffix(match[3], "/"))
	}
}
