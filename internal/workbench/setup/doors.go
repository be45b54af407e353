package setup

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/files"
)

// doorSetUp says how one board program starts the door.
type doorSetUp struct {
	// steps are for the sysop. COMMAND stands for the launcher and its arguments, and PROGRAM and BOARD for paths.
	steps string
	// flags are the door's, in a launcher that is given the arguments. With none, there is no launcher.
	flags, arguments string
	// longest is how much of a command the program keeps, or 0 if that is no concern.
	longest int
	// copyTo is the folder for a launcher whose own path will not do, and there is how a command names it.
	copyTo, there string
}

var doorSetUps = map[string]doorSetUp{
	"enigma": {steps: `Add this under "menus" in your main menu file, and this line to the submit list of mainMenu:

  {value: {command: "?"}, action: "@menu:helpDesk"}

  helpDesk: {
    desc: Help desk
    module: abracadabra
    config: {
      name: Master
      dropFileType: DOOR32
      cmd: PROGRAM
      args: ["door", "--board", BOARD, "--dropfile", "{dropFilePath}",
        "--columns", "{termWidth}", "--rows", "{termHeight}", "--lf"]
      io: stdio
    }
  }

The menu's art does not change by itself, so draw the ? into it too.`},
	"synchronet": {
		steps: `In SCFG, open External Programs > Online Programs (Doors), a section, and its Online Programs.
Add one with any name and internal code, and these settings:

  Command Line               COMMAND
  Multiple Concurrent Users  Yes
  Native Executable          Yes
  I/O Method                 Socket
  BBS Drop File Type         DOOR32.SYS`,
		flags: "--dropfile $1 --columns $2 --rows $3", arguments: "%f %w %r",
		longest: 100, copyTo: "Synchronet's exec folder", there: "%!",
	},
	"wwiv": {
		steps: `Type //CE on the main menu, and insert a chain with these settings. Ctrl-X clears a field.

  Description  Help desk
  Filename     COMMAND
  Exec Mode    DOOR32 (Socket)
  Launch From  BBS Root Directory
  Multi user   Yes`,
		flags: "--dropfile $1 --socket $2 --telnet", arguments: "%C %H",
		longest: 79, copyTo: "WWIV's own folder", there: "." + string(filepath.Separator),
	},
	"mystic": {
		steps: "Add a menu command of type D3 (Exec DOOR32 program) with this data:\n\n  COMMAND",
		flags: "--dropfile $1" + onWindows(" --telnet"), arguments: "%P",
		copyTo: "Mystic's own folder", there: "." + string(filepath.Separator),
	},
	"talisman": {
		steps:  "Add a RUNDOOR menu item with this data:\n\n  COMMAND",
		flags:  "--dropfile temp/$1" + onWindows(" --telnet"),
		copyTo: "Talisman's own folder", there: "." + string(filepath.Separator),
	},
}

func onWindows(flags string) string {
	if runtime.GOOS == "windows" {
		return flags
	}
	return ""
}

// Software lists the board programs whose set-up is known.
func Software() []string { return slices.Sorted(maps.Keys(doorSetUps)) }

// ParseSoftware reads one of those names.
func ParseSoftware(given string) (string, error) {
	name := strings.TrimSuffix(strings.ToLower(given), "½")
	if _, isKnown := doorSetUps[name]; !isKnown {
		return "", errors.New("it is one of " + strings.Join(Software(), ", "))
	}
	return name, nil
}

func printSetUp(out io.Writer, dir, software string) error {
	if software == "" {
		const advice = "For your board program's keys and the door's set-up, " +
			"run this again with --packs, --bbs and one of:"
		_, err := fmt.Fprintf(out, "%s\n%s.\n", advice, strings.Join(Software(), ", "))
		return err
	}
	dir, dirErr := filepath.Abs(dir)
	program, programErr := os.Executable()
	if err := errors.Join(dirErr, programErr); err != nil {
		return err
	}
	setUp, command := doorSetUps[software], ""
	if setUp.flags != "" {
		launcher, err := writeLauncher(dir, software, launcherScript(runtime.GOOS, program, dir, setUp.flags))
		if err != nil {
			return err
		}
		command = strings.TrimSpace(launcher + " " + setUp.arguments)
		if strings.ContainsFunc(launcher, needsQuoting) || setUp.longest > 0 && len(command) > setUp.longest {
			fmt.Fprintf(out, "First copy this launcher into %s, as its path will not do in a command:\n\n  %s\n\n",
				setUp.copyTo, launcher)
			command = strings.Replace(command, launcher, setUp.there+filepath.Base(launcher), 1)
		}
	}
	quoted := func(path string) string { return strconv.Quote(filepath.ToSlash(path)) }
	paths := strings.NewReplacer("PROGRAM", quoted(program), "BOARD", quoted(dir), "COMMAND", command)
	_, err := fmt.Fprintln(out, paths.Replace(setUp.steps))
	return err
}

// needsQuoting is true of what a shell, or a board's own % and @ codes, would not take as part of a path.
func needsQuoting(r rune) bool {
	isPlain := r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9'
	return !isPlain && !strings.ContainsRune("._-+:/", r) && r != filepath.Separator
}

// launcherScript has whole paths, so that it can be copied anywhere.
func launcherScript(system, program, dir, flags string) string {
	fields := strings.Fields(flags)
	for i, field := range fields {
		if strings.Contains(field, "$") {
			fields[i] = `"` + field + `"`
		}
	}
	flags = strings.Join(fields, " ")
	if system == "windows" {
		quoted := func(path string) string { return `"` + strings.ReplaceAll(path, "%", "%%") + `"` }
		flags = strings.ReplaceAll(flags, "$", "%~")
		return "@" + quoted(program) + " door --board " + quoted(dir) + " " + flags + "\r\n"
	}
	quoted := func(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }
	return "#!/bin/sh\nexec " + quoted(program) + " door --board " + quoted(dir) + " " + flags + "\n"
}

// writeLauncher replaces none that differs, as the sysop may have added to it.
func writeLauncher(dir, software, script string) (path string, err error) {
	path = filepath.Join(dir, "door-"+software+".sh")
	if runtime.GOOS == "windows" {
		path = strings.TrimSuffix(path, ".sh") + ".bat"
	}
	if _, err := os.Lstat(path); err == nil {
		return path, nil
	}
	return path, files.Save(path, []byte(script), 0o755)
}
