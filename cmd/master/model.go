package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"os/user"
	"path/filepath"

	"github.com/spf13/cobra"

	"bbs.example/master/meaning"
	"bbs.example/master/retrieve"
)

func modelCommand() *cobra.Command {
	var (
		flags    boardFlags
		from, to string
	)
	pull := &cobra.Command{
		Use:   "pull",
		Short: "Fetch the meaning model, which understands callers' own words",
		Long: "Fetches " + meaning.Repository + " (91 MB) from Hugging Face and keeps a 25 MB form of it.\n" +
			"Every command of this account then uses it, unless given --no-meaning. If doors run under another account,\n" +
			"give --board, and it is kept in that board's state folder.",
		Example: "  master model pull\n  master model pull --board myboard --from ~/Downloads/all-MiniLM-L6-v2",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
			defer stop()
			if flags.dir != "" && flags.stateDir() == "" {
				return fmt.Errorf("%s: no such folder", flags.dir)
			}
			if to = cmp.Or(to, flags.meaningDirs()[0]); to == "" {
				return errors.New("this account has no home folder; name a place with --board or --to")
			}
			if dir := flags.stateDir(); dir != "" {
				if err := os.MkdirAll(string(dir), 0o700); err != nil {
					return err
				}
			}
			err := meaning.Pull(ctx, to, meaning.Download{
				From: cmp.Or(from, os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), Standard: retrieve.Passages(nil), Progress: progress,
			})
			if err == nil {
				fmt.Fprintln(command.OutOrStdout(), "The meaning model is in", to)
			}
			return err
		},
	}
	flags.addFolders(pull)
	pull.Flags().StringVar(&from, "from", "", "a `folder` with the model's vocab.txt and model.safetensors, or a hub's address (default $HF_ENDPOINT)")
	pull.Flags().StringVar(&to, "to", "", "keep it in this `folder`, for boards that name it with --meaning or in board.yml")
	command := &cobra.Command{Use: "model", Short: "Manage the meaning model", Example: "  master model pull"}
	command.AddCommand(pull)
	return command
}

// accountDir is where this account keeps the model. Boards often start doors with no environment, hence no XDG variables.
func accountDir() string {
	home, err := os.UserHomeDir()
	if err != nil {
		account, err := user.Current()
		if err != nil {
			return ""
		}
		home = account.HomeDir
	}
	return filepath.Join(home, ".local", "share", "master", "meaning")
}

// meaningDirs are where the model is looked for, in order.
func (f *boardFlags) meaningDirs() []string {
	if dir := f.stateDir(); dir != "" {
		return []string{dir.Path("meaning"), accountDir()}
	}
	return []string{accountDir()}
}

// findMeaning gives the model, if there is one, and the file for this board's vectors.
func (f *boardFlags) findMeaning(fromSettings string) (model *meaning.Model, cache string, err error) {
	if f.noMeaning {
		return nil, "", nil
	}
	if fromSettings != "" && !filepath.IsAbs(fromSettings) {
		fromSettings = filepath.Join(f.dir, fromSettings)
	}
	named, dirs := cmp.Or(f.meaning, fromSettings), f.meaningDirs()
	if named != "" {
		dirs = []string{named}
	}
	for _, dir := range dirs {
		model, err := meaning.Open(dir)
		if err == nil {
			return model, f.vectorFile(dir), nil
		}
		if named != "" || !errors.Is(err, fs.ErrNotExist) {
			return nil, "", err
		}
	}
	return nil, "", nil
}

// vectorFile is in the state folder. A board that has none keeps it with the model, by the path of its facts.
func (f *boardFlags) vectorFile(modelDir string) string {
	if dir := f.stateDir(); dir != "" && f.knowledge == "" {
		return dir.Path("facts.vectors")
	}
	facts := demoDir
	if f.knowledge != "" {
		facts, _ = filepath.Abs(f.knowledge) // any name serves
	}
	return filepath.Join(modelDir, "boards", fmt.Sprintf("%.8x.vectors", sha256.Sum256([]byte(facts))))
}
