package llm

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Probe finds what it can without asking the model: a server that is away, a refused key,
// a model that Ollama has not pulled.
func Probe(ctx context.Context, settings Settings) error {
	settings, base, err := settings.resolve()
	if err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(ctx, settings.ReadTimeout)
	defer stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, base.JoinPath("models").String(), nil)
	if err != nil {
		return err
	}
	c := newConnection(settings, base)
	c.authorise(request)
	response, err := c.client.Do(request)
	if err != nil {
		return c.away(err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusUnauthorized {
		return c.refusal(response)
	}
	var list struct {
		Data []struct {
			ID string `json:"id"`
		} `json:"data"`
	}
	// Other servers answer to names that they do not list, and some have no list.
	if listed := response.StatusCode == http.StatusOK &&
		json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&list) == nil; !listed ||
		settings.Provider != Ollama {
		return nil
	}
	for _, model := range list.Data {
		name, _, _ := strings.Cut(model.ID, ":")
		if strings.EqualFold(model.ID, settings.Model) || strings.EqualFold(name, settings.Model) {
			return nil
		}
	}
	return fmt.Errorf("the server has no model %q; fetch it with: ollama pull %s", settings.Model, settings.Model)
}
