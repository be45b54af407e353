package llm

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

var versionSegment = text.Pattern(`/v\d[a-z\d]*(/|$)`)

// baseURL turns what people paste into the address that "/chat/completions" is added to.
func baseURL(written string) (*url.URL, error) {
	written = strings.TrimSpace(written)
	hasScheme := strings.Contains(written, "://")
	if !hasScheme {
		written = "http://" + written
	}
	base, err := url.Parse(written)
	if err != nil || base.Hostname() == "" || base.Scheme != "http" && base.Scheme != "https" {
		// The text is not repeated: it may hold a password.
		return nil, errors.New("the model's URL is not an http or https address such as http://127.0.0.1:8080")
	}
	if isPublicName := strings.Contains(base.Hostname(), ".") &&
		net.ParseIP(base.Hostname()) == nil; !hasScheme && isPublicName &&
		base.Port() == "" {
		base.Scheme = "https"
	}
	path, complete := strings.CutSuffix(
		strings.TrimSuffix(strings.TrimRight(base.Path, "/"), "/messages"), "/chat/completions",
	)
	if !complete && !versionSegment().MatchString(path) {
		path += "/v1"
	}
	base.Path = path
	base.RawPath = ""
	base.Fragment = ""
	return base, nil
}

func providerOf(named Provider, base *url.URL) (Provider, error) {
	named = Provider(strings.ToLower(strings.TrimSpace(string(named))))
	switch {
	case slices.Contains(providers, named):
		return named, nil
	case named != "":
		return "", fmt.Errorf("unknown model provider %q; the providers are %s", named, providers)
	case base.Hostname() == "api.openai.com" || strings.HasSuffix(base.Hostname(), ".openai.azure.com"):
		return OpenAI, nil
	case base.Hostname() == "api.anthropic.com":
		return Anthropic, nil
	case base.Hostname() == "api.groq.com":
		return Groq, nil
	case base.Hostname() == "openrouter.ai":
		return OpenRouter, nil
	case base.Port() == "11434":
		return Ollama, nil
	}
	return LlamaCPP, nil
}

func isNearby(host string) bool {
	if ip := net.ParseIP(host); ip != nil {
		return ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified()
	}
	domain := host[strings.LastIndexByte(host, '.')+1:]
	return domain == host || slices.Contains([]string{"local", "lan", "home", "internal", "localhost", "arpa"}, domain)
}
