package check

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"bbs.example/master/character"
	"bbs.example/master/facts"
	"bbs.example/master/internal/line/art"
	"bbs.example/master/internal/local"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/workbench/eval"
	"bbs.example/master/internal/workbench/menus"
)

// Result is all that was found on a board whose files can be read.
type Result struct {
	Facts    int
	Findings []Finding
}

// Errors are the findings that are no mere warnings.
func (r Result) Errors() []Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f Finding) bool { return f.Warning })
}

// Summary counts the facts and the findings.
func (r Result) Summary() string {
	wrong := len(r.Errors())
	found := text.Count(wrong, "error") + ", " + text.Count(len(r.Findings)-wrong, "warning")
	return text.Count(r.Facts, "fact") + ": " + found
}

// Run checks a board, and its directions against a menu tree if one is named. It logs, records and fetches nothing.
// If any file cannot be read, the error has all such slips at once.
func Run(ctx context.Context, place local.Place, menuTree string) (Result, error) {
	place.NoMeaning = true // the keys must find their facts alone
	place.NoState = true
	board, openErr := place.Open(local.Use{Refreshing: local.Never})
	cases, casesErr := ownCases(place)
	tree, ofMenus, treeErr := readTree(menuTree)
	if openErr != nil {
		return Result{}, errors.Join(openErr, casesErr, treeErr)
	}
	defer board.Close()
	ofCharacters, charactersErr := characters(place.Folder())
	_, headersErr := art.ReadHeaders(local.Files{}, place.Folder())
	ofFolder, folderErr := folder(ctx, local.Files{}, place.Folder(), *board.Settings())
	if err := errors.Join(casesErr, treeErr, charactersErr, headersErr, folderErr); err != nil {
		return Result{}, err
	}
	found := slices.Concat(ofFolder, ofCharacters, ofMenus, loaded(board.Board, cases, tree))
	slices.SortStableFunc(found, func(a, b Finding) int { return a.Source.Compare(b.Source) })
	return Result{len(board.Facts()), found}, nil
}

func ownCases(place local.Place) ([]eval.Case, error) {
	if place.Folder() == "" {
		return nil, nil
	}
	cases, err := eval.LoadOwn(place)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return cases, err
}

// readTree gives no tree, and a warning, for a board whose menus are in a form that is not read.
func readTree(path string) (*menus.Tree, []Finding, error) {
	if path == "" {
		return nil, nil, nil
	}
	_, tree, err := menus.Open(path)
	if errors.Is(err, menus.ErrUnreadable) {
		return nil, []Finding{{facts.Source{File: path}, true, err.Error()}}, nil
	}
	return tree, nil, err
}

// characters reads every character of a board.
func characters(dir string) (found []Finding, problems error) {
	names, problems := character.Files(local.Files{}, dir)
	for _, name := range names {
		opened, err := character.Open(local.Files{}, name, character.Config{})
		if err == nil {
			found = append(found, warnings(opened.Warnings())...)
			err = opened.Close()
		}
		problems = errors.Join(problems, err)
	}
	return found, problems
}
