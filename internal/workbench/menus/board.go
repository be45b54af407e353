package menus

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	_ "github.com/mattn/go-sqlite3" // ENiGMA½ keeps its sysop's name only in its database
	"golang.org/x/text/encoding/charmap"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/boardcode"
)

// Board is what a board program's own settings say. What they do not say is empty.
type Board struct {
	Software    string
	Name, Sysop string
	menus       string // the file or folder that Read takes
}

// BoardAt reads the settings of the board program that a file or folder belongs to. It is zero if there is none.
func BoardAt(path string) (Board, error) {
	const mostLevels = 4 // as from text/menu/main.msg to the board's folder
	dir, err := filepath.Abs(path)
	for n := 0; n < mostLevels && err == nil; n++ {
		for _, read := range []func(string) (Board, error){enigmaAt, synchronetAt, wwivAt} {
			if board, err := read(dir); board.Software != "" || err != nil {
				board.Name, board.Sysop = plain(board.Name), plain(board.Sysop)
				return board, err
			}
		}
		dir = filepath.Dir(dir)
	}
	return Board{}, err
}

func plain(name string) string { return text.Limit(boardcode.Strip(name), 80) }

// ErrUnreadable is the error for a board whose menus are in a form that is not read.
var ErrUnreadable = errors.New("its keys cannot be checked, as new callers' shell is no table like exec/default.js")

// Open reads the menus that a path names, or else those of the board program whose folder it is.
func Open(path string) (Board, *Tree, error) {
	if _, err := os.Stat(path); err != nil {
		return Board{}, nil, err
	}
	board, err := BoardAt(path)
	if err != nil {
		return board, nil, err
	}
	name := filepath.ToSlash(path)
	if board.Software != "" && !Is(files.Machine{}, name) || filepath.Base(name) == "config" {
		name = filepath.ToSlash(cmp.Or(board.menus, name))
	}
	tree, err := Read(files.Machine{}, name)
	if err != nil && board.Software == Synchronet {
		return board, nil, ErrUnreadable
	} else if err == nil {
		board.Software = tree.Software
	}
	return board, tree, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func enigmaAt(dir string) (Board, error) {
	name := filepath.Join(dir, "config", "config.hjson")
	if !exists(name) {
		return Board{}, nil
	}
	whole, err := hjsonAsJSON(files.Machine{}, name)
	if err != nil {
		return Board{}, err
	}
	var config struct {
		General struct{ BoardName, MenuFile string }
	}
	_ = json.Unmarshal(whole, &config) // a value of another type is as good as none
	menus := cmp.Or(config.General.MenuFile, "menu.hjson")
	if beside := filepath.Join(dir, "config", "menus", filepath.Base(menus)); exists(beside) {
		menus = beside // the setting is a whole path, which a copied board no longer has
	} else if !filepath.IsAbs(menus) {
		menus = filepath.Join(dir, "config", menus)
	}
	return Board{Enigma, config.General.BoardName, enigmaSysopName(dir), menus}, nil
}

// enigmaSysopName is empty until the first account has been made.
func enigmaSysopName(dir string) (name string) {
	file := filepath.Join(dir, "db", "user.sqlite3")
	mode := "mode=ro"
	if !exists(file + "-wal") { // reading would leave files there that the board's own account might not open
		mode = "immutable=1"
	}
	database, err := sql.Open("sqlite3", "file:"+(&url.URL{Path: filepath.ToSlash(file)}).EscapedPath()+"?"+mode)
	if err != nil || !exists(file) {
		return ""
	}
	defer database.Close()
	_ = database.QueryRowContext(context.Background(), "SELECT user_name FROM user WHERE id = 1").Scan(&name)
	return name
}

func wwivAt(dir string) (Board, error) {
	var file struct {
		Config struct{ SystemName, SysopName, MenuDir string }
	}
	content, _ := files.Read(files.Machine{}, filepath.Join(dir, "config.json"), files.MaxText)
	_ = json.Unmarshal(content, &file) // many other programs have a file of that name
	if file.Config.MenuDir == "" {
		return Board{}, nil
	}
	menus := file.Config.MenuDir
	if !filepath.IsAbs(menus) {
		menus = filepath.Join(dir, menus)
	}
	return Board{WWIV, file.Config.SystemName, file.Config.SysopName, filepath.Join(menus, "wwiv")}, nil
}

func synchronetAt(dir string) (Board, error) {
	name := filepath.Join(dir, "ctrl", "main.ini")
	if !exists(name) {
		return Board{}, nil
	}
	content, err := files.Read(files.Machine{}, name, files.MaxText)
	if err != nil {
		return Board{}, err
	}
	values := iniValues(content)
	shell := strings.ToLower(cmp.Or(values["[newuser]command_shell"], "default")) + ".js"
	menus := filepath.Join(dir, "mods", shell)
	if !exists(menus) {
		menus = filepath.Join(dir, "exec", shell)
	}
	return Board{Synchronet, values["name"], values["operator"], menus}, nil
}

// iniValues has each value under its "[section]" and key, in small letters. Synchronet writes CP437.
func iniValues(content []byte) map[string]string {
	if !utf8.Valid(content) {
		content, _ = charmap.CodePage437.NewDecoder().Bytes(content) // every byte has a character
	}
	values, section := map[string]string{}, ""
	for line := range strings.Lines(text.Tidy(string(content))) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") {
			section = strings.ToLower(line)
		} else if key, value, isPair := strings.Cut(line, "="); isPair {
			values[section+strings.ToLower(strings.TrimSpace(key))] = strings.TrimSpace(value)
		}
	}
	return values
}
