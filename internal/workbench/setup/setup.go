// Package setup starts a new board, and says how each board software runs its door.
package setup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/data"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/boardfile"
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
      args: ["door", "--board", "BOARD", "--dropfile", "{dropFilePath}",
        "--columns", "{termWidth}", "--rows", "{termHeight}", "--lf"]
      io: stdio
    }
  }`,
	"synchronet": `In SCFG, add an online program. Make it a native executable with multiple concurrent users,
the DOOR32.SYS drop file, and standard I/O (on Windows, the socket), with this command line:

  "PROGRAM" door --board "BOARD" --dropfile %f --columns %w --rows %r`,
	"mystic": `Add a menu command of type D3 (Exec DOOR32 program) with this data. On Windows add --telnet.

  "PROGRAM" door --board "BOARD" --dropfile %P`,
	"wwiv": `In the chain editor, add a chain that uses STDIO (on Windows, the socket), with this command:

  "PROGRAM" door --board "BOARD" --dropfile %C --lf`,
	"talisman": `Talisman passes only the node's number. Save this script, make it executable,
and name it in a RUNDOOR menu item:

  #!/bin/sh
  exec "PROGRAM" door --board "BOARD" --dropfile "temp/$1"`,
}

// Software lists the board programs whose set-up is known.
func Software() []string { return slices.Sorted(maps.Keys(doorSetUps)) }

// ParseSoftware reads one of those names.
func ParseSoftware(given string) (string, error) {
	name := strings.TrimSuffix(strings.ToLower(given), "½")
	if doorSetUps[name] == "" {
		return "", errors.New("it is one of " + strings.Join(Software(), ", "))
	}
	return name, nil
}

// Run writes a board with a name into a folder that has none, and prints the door's set-up if the software is named.
func Run(ctx context.Context, out io.Writer, dir, name, software string) error {
	switch there := local.BoardFileIn(dir); {
	case there == "":
		if err := writeTemplate(ctx, dir, name); err != nil {
			return err
		}
		fmt.Fprintf(
			out,
			"Wrote a board to %s. The five facts in its knowledge.yml are guesses: make them true, then:\n\n"+
				"  master check --board %[2]s\n  master door --board %[2]s\n\n",
			dir,
			text.Argument(dir),
		)
	case software == "":
		return fmt.Errorf(
			"%s is there already, and nothing is overwritten; --bbs prints the door's set-up",
			filepath.Join(dir, there),
		)
	default:
		fmt.Fprintf(out, "%s has a board already, which is left as it is.\n\n", dir)
	}
	return printSetUp(out, dir, software)
}

func printSetUp(out io.Writer, dir, software string) error {
	if software == "" {
		const advice = "For the door's set-up, see docs/doors.md, or run this again with --bbs and one of: %s.\n"
		_, err := fmt.Fprintf(out, advice, strings.Join(Software(), ", "))
		return err
	}
	dir, dirErr := filepath.Abs(dir)
	program, programErr := os.Executable()
	if err := errors.Join(dirErr, programErr); err != nil {
		return err
	}
	paths := strings.NewReplacer("PROGRAM", filepath.ToSlash(program), "BOARD", filepath.ToSlash(dir))
	_, err := fmt.Fprintln(out, paths.Replace(doorSetUps[software]))
	return err
}

func writeTemplate(ctx context.Context, dir, name string) error {
	contents := map[string]string{}
	err := fs.WalkDir(data.Template(), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(data.Template(), file)
		contents[filepath.Join(dir, file)] = strings.ReplaceAll(string(content), "{{name}}", yamlfile.Quote(name))
		return err
	})
	if err != nil {
		return err
	}
	return boardfile.Create(ctx, contents)
}
