package npc

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/tailscale/hujson"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/words"
	"bbs.example/master/llm"
)

// prefix sets our keys apart in a file that holds a whole server's settings, as ModernUO's does.
const prefix = "aiconversation"

// under returns the settings with a file's in their place.
func (s Settings) under(fsys fs.FS, name string) (Settings, error) {
	if name == "" {
		return s, nil
	}
	file, err := parseSettings(fsys, name)
	if err != nil {
		return s, err
	}
	s.read(file.Root(), !hasPrefix(file.Root()))
	s.refuseMixed(file.Root())
	return s, file.Err()
}

// parseSettings reads JSON as the YAML that it is, once its comments and tabs are blanked, so errors have their lines.
func parseSettings(fsys fs.FS, name string) (*yamlfile.File, error) {
	if !strings.HasPrefix(strings.ToLower(path.Ext(name)), ".json") {
		return yamlfile.Read(fsys, name)
	}
	source, err := files.ReadText(fsys, name)
	if err != nil {
		return nil, err
	}
	standard, err := hujson.Standardize([]byte(source + "\n"))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return yamlfile.Parse(name, bytes.ReplaceAll(standard, []byte("\t"), []byte(" ")))
}

// bare makes one key of maxTokens and max_tokens.
func bare(key string) string { return strings.Join(words.Bits(key), "") }

func hasPrefix(section yamlfile.Value) bool {
	for key := range section.Pairs() {
		if name := bare(key.Text()); name == "settings" || strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}

// refuseMixed names a setting that lacks the prefix of those beside it, and so would pass for another program's.
func (s *Settings) refuseMixed(section yamlfile.Value) {
	fields := s.fields()
	var plain []yamlfile.Value
	var hasPrefixed bool
	for key := range section.Pairs() {
		name, isPrefixed := strings.CutPrefix(bare(key.Text()), prefix)
		if isPrefixed && name != "" {
			hasPrefixed = true
		} else if fields[name] != nil {
			plain = append(plain, key)
		}
	}
	for _, key := range plain {
		if hasPrefixed {
			key.Fail(fmt.Sprintf("write aiConversation.%s, as the other settings have that prefix", key.Text()))
		}
	}
}

// read takes every key if the section is all ours, and otherwise those with the prefix.
func (s *Settings) read(section yamlfile.Value, isOurs bool) {
	fields := s.fields()
	for key, value := range section.Pairs() {
		name, isPrefixed := strings.CutPrefix(bare(key.Text()), prefix)
		switch {
		case name == "settings" && !isPrefixed:
			s.read(value, false)
		case !isPrefixed && !isOurs, value.Missing():
		case name == "":
			s.read(value, true)
		case name == "apikey":
			key.Fail("a key does not belong in a file; name its environment variable in apiKeyEnvVar")
		case fields[name] == nil:
			key.Fail(fmt.Sprintf("unknown setting %q", key.Text()))
		default:
			fields[name](value)
		}
	}
}

func (s *Settings) fields() yamlfile.Fields {
	type value = yamlfile.Value
	count := func(field *int) func(value) {
		return func(v value) { *field = atLeastOne(v) }
	}
	timeout := func(field *time.Duration) func(value) {
		return func(v value) {
			*field = timeSpan(v)
			if *field == 1 {
				v.Fail("no time at all would end everything at once; give a time such as 30s")
			}
		}
	}
	lines := func(field *[]string) func(value) {
		return func(v value) { *field = v.Texts() }
	}
	return yamlfile.Fields{
		"enabled":                 func(v value) { s.Enabled = v.Bool() },
		"model":                   func(v value) { s.LLM.Model = v.Text() },
		"provider":                func(v value) { s.LLM.Provider = llm.Provider(v.Text()) },
		"apiurl":                  s.readURL,
		"apikeyenvvar":            func(v value) { s.KeyVariable = v.Text() },
		"maxtokens":               count(&s.MaxTokens),
		"requesttimeout":          timeout(&s.RequestTimeout),
		"engagerange":             count(&s.Range),
		"sessionidletimeout":      timeout(&s.IdleTimeout),
		"maxhistorymessages":      count(&s.History),
		"maxplayermessagelength":  count(&s.MaxInput),
		"maxresponselength":       count(&s.MaxReply),
		"playercooldown":          func(v value) { s.Cooldown = timeSpan(v) },
		"playerrequestsperminute": count(&s.PerMinute),
		"maxconcurrentrequests":   count(&s.MaxConcurrent),
		"extrainstructions":       func(v value) { s.Instructions = v.Prose() },
		"greetings":               func(v value) { s.Greetings = terms(v) },
		"farewells":               func(v value) { s.Farewells = terms(v) },
		"farewelllines":           lines(&s.FarewellLines),
		"busylines":               lines(&s.BusyLines),
		"failurelines":            lines(&s.FailureLines),
	}
}

// terms also parts "ahoy, hello" in quotes, as JSON has no other way to write it.
func terms(v yamlfile.Value) []string { return strings.Split(strings.Join(v.Texts(), ","), ",") }

func (s *Settings) readURL(v yamlfile.Value) {
	s.LLM.URL = v.Text()
	if strings.HasSuffix(strings.TrimRight(s.LLM.URL, "/"), "/messages") {
		s.LLM.Provider = llm.Anthropic
	}
}

// atLeastOne refuses 0, which would silently mean the default.
func atLeastOne(v yamlfile.Value) int {
	n, err := strconv.Atoi(v.Text())
	if err != nil || n < 1 {
		v.Fail("this is a whole number, 1 or more")
	}
	return n
}

var clockSpan = text.Pattern(`^(\d+):(\d\d):(\d\d(?:\.\d+)?)$`)

// timeSpan takes 20s or, as .NET writes it, 00:00:20. No time at all is the least there is, as 0 means the default.
func timeSpan(v yamlfile.Value) time.Duration {
	span, err := time.ParseDuration(clockSpan().ReplaceAllString(v.Text(), "${1}h${2}m${3}s"))
	if err != nil || span < 0 {
		return v.Duration() // which knows "2 minutes", or else names the slip
	}
	return max(span, 1)
}
