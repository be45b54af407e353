package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bbs.example/master/data"
	"bbs.example/master/internal/yamlfile"
)

// doorSetUps say how each board software starts the door. PROGRAM and BOARD stand for the paths.
var doorSetUps = map[string]string{
	"enigma": `Add this to your menus, and {value: {command: "?"}, action: "@menu:helpDesk"} to a menu's submit list:

  helpDesk: {
    desc: Help desk
    module: abracadabra
    config: {
      name: Master
      dropFileType: DOOR32
      cmd: "PROGRAM"
      args: ["door", "--board", "BOARD", "--dropfile", "{dropFilePath}", "--columns", "{termWidth}", "--rows", "{termHeight}", "--lf"]
      io: stdio
    }
  }`,
	"synchronet": `In SCFG, add an online program. Make it a native executable with multiple concurrent users, the DOOR32.SYS
drop file, and standard I/O (on Windows, the socket), with this command line:

  "PROGRAM" door --board "BOARD" --dropfile %f --columns %w --rows %r`,
	"mystic": `Add a menu command of type D3 (Exec DOOR32 program) with this data. On Windows add --telnet.

  "PROGRAM" door --board "BOARD" --dropfile %P`,
	"wwiv": `In the chain editor, add a chain that uses STDIO (on Windows, the socket), with this command:

  "PROGRAM" door --board "BOARD" --dropfile %C --lf`,
	"talisman": `Talisman passes only the node's number. Save this script, make it executable, and name it in a RUNDOOR menu item:

  #!/bin/sh
  exec "PROGRAM" door --board "BOARD" --dropfile "temp/$1"`,
}

func initCommand() *cobra.Command {
	var software, name string
	known := slices.Sorted(maps.Keys(doorSetUps))
	command := &cobra.Command{
		Use:     "init DIR",
		Short:   "Write a small board to start from",
		Example: "  master init myboard --bbs enigma --name \"Night Owl BBS\"",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			dir, err := filepath.Abs(args[0])
			if err != nil {
				return err
			}
			out := command.OutOrStdout()
			switch there := boardFileIn(dir); {
			case there == "":
				if err := writeTemplate(dir, name); err != nil {
					return err
				}
				fmt.Fprintf(out, "Wrote a board to %s. The five facts in its knowledge.yml are guesses: make them true, then:\n\n"+
					"  master check --board %[2]s\n  master door --board %[2]s\n\n", args[0], asArgument(args[0]))
			case software == "":
				return fmt.Errorf("%s is there already, and nothing is overwritten; --bbs prints the door's set-up", filepath.Join(args[0], there))
			default:
				fmt.Fprintf(out, "%s has a board already, which is left as it is.\n\n", args[0])
			}
			if software == "" {
				fmt.Fprintf(out, "For the door's set-up, see docs/doors.md, or run this again with --bbs and one of: %s.\n", strings.Join(known, ", "))
				return nil
			}
			program, err := os.Executable()
			fmt.Fprintln(out, strings.NewReplacer("PROGRAM", filepath.ToSlash(program), "BOARD", filepath.ToSlash(dir)).Replace(doorSetUps[software]))
			return err
		},
	}
	command.Flags().Var(parsed(&software, func(given string) (string, error) {
		if given = strings.TrimSuffix(strings.ToLower(given), "½"); doorSetUps[given] == "" {
			return "", errors.New("it is one of " + strings.Join(known, ", "))
		}
		return given, nil
	}), "bbs", "print the door's set-up for this `software`: "+strings.Join(known, ", "))
	command.Flags().StringVar(&name, "name", "My BBS", "the board's `name`")
	_ = command.RegisterFlagCompletionFunc("bbs", cobra.FixedCompletions(known, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return command
}

// boardFileIn names a file that shows a folder to be a board already, if there is one.
func boardFileIn(dir string) string {
	for _, stem := range []string{"board", "knowledge", "persona", "eval"} {
		if found, _ := yamlfile.Named(localFiles{}, filepath.ToSlash(dir), stem); len(found) > 0 { // writing reports a folder that cannot be read
			return path.Base(found[0])
		}
	}
	return ""
}

func writeTemplate(dir, name string) error {
	return fs.WalkDir(data.Template(), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(data.Template(), file)
		if err != nil {
			return err
		}
		return writeNew(filepath.Join(dir, file), strings.ReplaceAll(string(content), "{{name}}", yamlfile.Quote(name)))
	})
}
