package yamlfile

import (
	"fmt"
	"strconv"
	"strings"
)

// Count is a whole number, 0 or more.
func (v Value) Count() int {
	n, err := strconv.Atoi(v.Text())
	if err != nil || n < 0 {
		v.Fail(fmt.Sprintf("expected a whole number, 0 or more, not %q", v.Text()))
		return 0
	}
	return n
}

// Bool is true or false, in any of YAML's spellings.
func (v Value) Bool() bool {
	value, ok := boolean(v.Text())
	if !ok {
		v.Fail(fmt.Sprintf("expected true or false, not %q", v.Text()))
	}
	return value
}

func boolean(s string) (value, ok bool) {
	switch strings.ToLower(s) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}
