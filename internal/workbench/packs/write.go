package packs

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/merge"
)

// otherSoftware names the board's pack when its program has none.
const otherSoftware = "this-board"

// Write puts the packs in a board's folder, and says what it did.
// Those that are there keep the sysop's edits, lessons and deletions.
func Write(ctx context.Context, out io.Writer, dir string, board Board) error {
	folder := filepath.Join(dir, "packs")
	ownFile, ownDraft := boardPackIn(folder), boardPack(board)
	isKnown := stockOf(board.Software).Name != ""
	if ownFile == "" || board.Software != "" { // with no program named, the keys that it has would be lost
		name := otherSoftware
		if isKnown {
			name = board.Software
		}
		if err := write(ctx, out, cmp.Or(ownFile, filepath.Join(folder, name+".yml")), ownDraft); err != nil {
			return err
		}
	}
	if board.Menus != nil {
		printChecked(out, board)
	}
	return write(ctx, out, filepath.Join(folder, "general.yml"), generalPack())
}

// boardPackIn is empty if a folder has never had the pack of a board.
func boardPackIn(folder string) string {
	for _, name := range append(software(), otherSoftware) {
		file := filepath.Join(folder, name+".yml")
		if _, err := os.Stat(file); err == nil || merge.WasDeleted(file) {
			return file
		}
	}
	return ""
}

func write(ctx context.Context, out io.Writer, file string, draft merge.Draft) error {
	if merge.WasDeleted(file) {
		fmt.Fprintf(out, "%s was deleted, and stays so. To have it back, make an empty file of that name.\n", file)
		return nil
	}
	report, err := merge.Into(ctx, file, []merge.Draft{draft})
	if err != nil {
		return err
	} else if !report.IsNew {
		report.Print(out, file)
		return nil
	}
	unknown := 0
	for _, entry := range draft.Entries {
		if entry.Unknown {
			unknown++
		}
	}
	fmt.Fprintf(out, "%s has %s", file, text.Count(len(draft.Entries)-unknown, "fact"))
	if unknown > 0 {
		fmt.Fprintf(out, ", and %d subjects that only you can answer", unknown)
	}
	fmt.Fprintln(out, ".")
	return nil
}

// printChecked says where the real menus differ from the stock ones.
func printChecked(out io.Writer, board Board) {
	stock := stockOf(board.Software)
	var same int
	var moved, missing []string
	for _, subject := range builtIn(subjectsFile) {
		mark := wayMark().FindString(stock.Facts[subject.ID])
		if mark == "" {
			continue
		}
		switch steps := stepsOf(mark, board.Menus); {
		case steps == nil:
			missing = append(missing, subject.Title)
		case slices.Equal(steps, stepsOf(mark, nil)):
			same++
		default:
			moved = append(moved, subject.Title)
		}
	}
	fmt.Fprintf(out, "  On your menus, %d have the stock keys.\n", same)
	if moved != nil {
		fmt.Fprintf(out, "  Told with your own keys: %s.\n", strings.Join(moved, "; "))
	}
	if missing != nil {
		fmt.Fprintf(out, "  Not on your menus, and so not told: %s.\n", strings.Join(missing, "; "))
	}
}
