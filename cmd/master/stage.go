package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/signal"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"bbs.example/master/internal/redisbus"
	"bbs.example/master/internal/scene"
	"bbs.example/master/internal/yamlfile"
	"bbs.example/master/llm"
)

// stageFlags are what the director and the actors have in common.
type stageFlags struct {
	board                   boardFlags
	scene, redis, run, logs string
	lines                   int
	seed                    uint64
	debug                   bool
}

func (f *stageFlags) add(command *cobra.Command) {
	f.board.model.add(command)
	flags := command.Flags()
	flags.StringVarP(&f.board.dir, "board", "b", "", "a board's `folder`, whose model is used")
	flags.StringVarP(&f.scene, "scene", "s", "", "the scene's `file`")
	flags.IntVarP(&f.lines, "max-lines", "l", 50, "how many lines are spoken")
	flags.Uint64Var(&f.seed, "seed", 0, "repeat the order of speakers of another run with this `number`")
	flags.StringVar(&f.redis, "redis", "", "the `URL` of a Redis server that carries the messages; a password can go in $REDIS_PASSWORD")
	flags.StringVar(&f.run, "run", "", "a `name` that tells this run from others of the same scene on one Redis")
	flags.StringVar(&f.logs, "logs", "logs", "the `folder` for the actors' logs")
	flags.BoolVar(&f.debug, "debug", os.Getenv("DEBUG_ME") != "", "log each prompt (default: whether $DEBUG_ME is set)")
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if !command.Flags().Changed("seed") {
			f.seed = rand.Uint64() //nolint:gosec // no secret
		}
		if f.scene == "" || f.lines < 1 {
			return errors.New("name a scene with -s FILE, and at least one line with -l")
		}
		return nil
	}
}

func (f *stageFlags) bus(s *scene.Scene) redisbus.Run {
	return redisbus.Run{URL: cmp.Or(f.redis, os.Getenv("REDIS_URL"), "127.0.0.1:6379"), Password: os.Getenv("REDIS_PASSWORD"), Name: cmp.Or(f.run, s.RunName())}
}

var errInterrupted = errors.New("interrupted")

func interruptible(ctx context.Context) (context.Context, context.CancelCauseFunc) {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not cost the transcript its end
	signalled, stop := signal.NotifyContext(ctx, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	ctx, cancel := context.WithCancelCause(ctx)
	context.AfterFunc(signalled, func() { cancel(errInterrupted) })
	context.AfterFunc(ctx, stop)
	return ctx, cancel
}

// modelSettings are the product's own, or else the Writer's Room's variables, the project's config.yml and a local Ollama.
func (f *stageFlags) modelSettings() (llm.Settings, error) {
	board, err := f.board.settings()
	own := f.board.model.settings().Or(board.Model).Keyed(os.Getenv)
	if err != nil || own.Named() {
		return own, err
	}
	var provider, model string
	file, err := yamlfile.Read(localFiles{}, path.Join(scene.ProjectDir(filepath.ToSlash(f.scene)), "config.yml"))
	if err == nil {
		file.Root().ReadKnown(yamlfile.Fields{
			"provider": func(v yamlfile.Value) { provider = v.Text() }, "model_name": func(v yamlfile.Value) { model = v.Text() },
		})
		err = file.Err()
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return own, err
	}
	chosen := strings.ToLower(cmp.Or(string(own.Provider), os.Getenv("RUBY_LLM_PROVIDER"), provider, "ollama"))
	if provider != "" && !strings.EqualFold(chosen, provider) {
		model = "" // it is another provider's
	}
	own.Provider, own.Model = llm.Provider(chosen), cmp.Or(own.Model, os.Getenv("RUBY_LLM_MODEL"), model)
	switch own.Provider {
	case llm.Ollama:
		own.URL, own.Model = cmp.Or(os.Getenv("OLLAMA_URL"), "http://localhost:11434"), cmp.Or(own.Model, "gpt-oss")
	case llm.OpenAI:
		own.URL, own.Model, own.APIKey = "https://api.openai.com", cmp.Or(own.Model, "gpt-4o-mini"), cmp.Or(own.APIKey, os.Getenv("OPENAI_API_KEY"))
		if own.APIKey == "" {
			return own, errors.New("the provider openai needs a key in OPENAI_API_KEY")
		}
	case llm.Anthropic:
	default:
		return own, fmt.Errorf("the provider %q needs its address in BBS_LLM_URL", chosen)
	}
	return own.Keyed(os.Getenv), nil
}

// openModel finds out whether the model is there before anything starts.
func (f *stageFlags) openModel(ctx context.Context) (llm.Model, error) {
	settings, err := f.modelSettings()
	if err != nil {
		return nil, err
	}
	if err := llm.Probe(ctx, settings); err != nil {
		return nil, fmt.Errorf("a scene needs a model: %w\nStart the server, or name another with BBS_LLM_URL and BBS_LLM_MODEL", err)
	}
	const longestLine = 2 * time.Minute
	settings.ReadTimeout = cmp.Or(settings.ReadTimeout, longestLine) // no caller waits, and a model may have to load
	model, err := llm.New(settings, unrested{})
	return llm.Retry{Model: model, Pause: time.Second, Timeout: cmp.Or(settings.Timeout, longestLine)}, err
}

// unrested never leaves a slow server alone. That spares callers a wait, but would make one timeout the end of a scene.
type unrested struct{}

func (unrested) Slots(n int) llm.Slots   { return llm.NewSlots(n) }
func (unrested) Mark(string)             {}
func (unrested) Marked(string) time.Time { return time.Time{} }

// perform runs an actor with a log of its own.
func (f *stageFlags) perform(ctx context.Context, actor scene.Actor, join func(context.Context) (scene.Bus, error)) error {
	if err := os.MkdirAll(f.logs, 0o750); err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(f.logs, fmt.Sprintf("%s_%d.log", scene.Slug(actor.Character.Name), time.Now().Unix())), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	options := &slog.HandlerOptions{}
	if f.debug {
		options.Level = slog.LevelDebug
	}
	actor.Log = slog.New(slog.NewTextHandler(file, options))
	return actor.Run(ctx, join)
}

// showEntry gives each of the cast a colour.
func showEntry(out io.Writer, s *scene.Scene, entry scene.Entry) {
	switch {
	case !wantsColour(os.Stdout):
		fmt.Fprintln(out, entry)
	case entry.Line == "":
		fmt.Fprintf(out, "\x1b[2m%s\x1b[0m\n", entry)
	default:
		fmt.Fprintf(out, "\x1b[1;%dm%s:\x1b[0m %s\n", 31+max(0, slices.Index(s.Cast, entry.Speaker))%6, entry.Speaker, entry.Line)
	}
}
