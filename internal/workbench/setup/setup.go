// Package setup starts a new board, and says how each board software runs its door.
package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"bbs.example/master/data"
	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/boardfile"
	"bbs.example/master/internal/workbench/menus"
	"bbs.example/master/internal/workbench/packs"
)

// Request is what init is asked for. All but Dir may be left out.
type Request struct {
	Dir         string
	Software    string
	Name, Sysop string
	Menus       string // the folder of the board program, or of its menus
	Packs       bool   // a board that is there gets them too
}

// Run writes a board into a folder that has none, and prints the door's set-up if the software is known.
// On a board that is there, it writes packs only if they or the menus are named.
func Run(ctx context.Context, out io.Writer, request Request) error {
	board, err := request.board(out)
	if err != nil {
		return err
	}
	dir := request.Dir
	switch there := local.BoardFileIn(dir); {
	case there == "":
		if err = writeTemplate(ctx, dir, board); err == nil {
			fmt.Fprintf(out, "Wrote a board to %s.\n", dir)
			err = packs.Write(ctx, out, dir, board)
		}
		if err == nil {
			fmt.Fprintf(out, "\nPut your own facts in its knowledge.yml. To try it now:\n\n")
			fmt.Fprintf(out, "  master door --board %s\n", text.Argument(dir))
		}
	case request.Packs || request.Menus != "":
		err = updatePacks(ctx, out, dir, board)
	case board.Software == "":
		err = fmt.Errorf(
			"%s is there already, and nothing is overwritten; "+
				"--bbs prints the door's set-up, and --packs adds the packs",
			filepath.Join(dir, there),
		)
	default:
		fmt.Fprintf(out, "%s has a board already, which is left as it is. --packs adds or updates its packs.\n", dir)
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(out)
	return printSetUp(out, dir, board.Software)
}

// board adds what the board program's own files say to what was given.
func (r Request) board(out io.Writer) (packs.Board, error) {
	board := packs.Board{Software: r.Software, Name: text.Line(r.Name), Sysop: text.Line(r.Sysop)}
	if r.Menus == "" {
		return board, nil
	}
	found, tree, err := menus.Open(r.Menus)
	if errors.Is(err, menus.ErrUnreadable) {
		fmt.Fprintf(out, "%s: %v. They are told as the stock ones.\n", r.Menus, err)
	} else if err != nil {
		return board, err
	}
	if r.Software != "" && r.Software != found.Software {
		return board, fmt.Errorf("%s has the menus of %s, and not of %s", r.Menus, found.Software, r.Software)
	}
	board.Software, board.Menus = found.Software, tree
	board.Name, board.Sysop = cmp.Or(board.Name, found.Name), cmp.Or(board.Sysop, found.Sysop)
	return board, nil
}

func updatePacks(ctx context.Context, out io.Writer, dir string, board packs.Board) error {
	own, err := local.Place{Dir: dir}.Settings()
	if err != nil {
		return err
	}
	board.Name, board.Sysop = cmp.Or(board.Name, own.Name), cmp.Or(board.Sysop, own.Sysop)
	return packs.Write(ctx, out, dir, board)
}

func writeTemplate(ctx context.Context, dir string, board packs.Board) error {
	setting := func(key, value, example string) string {
		if value == "" {
			return "# " + key + ": " + example
		}
		return key + ": " + yamlfile.Quote(value)
	}
	filled := strings.NewReplacer(
		"{{name}}", setting("name", board.Name, "Night Owl BBS"),
		"{{sysop}}", setting("sysop", board.Sysop, "Barn Owl"),
	)
	contents := map[string]string{}
	err := fs.WalkDir(data.Template(), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(data.Template(), file)
		contents[filepath.Join(dir, file)] = filled.Replace(string(content))
		return err
	})
	if err != nil {
		return err
	}
	return boardfile.Create(ctx, contents)
}
