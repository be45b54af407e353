package menus

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"bbs.example/master/internal/files"
	"bbs.example/master/internal/text"
	"bbs.example/master/internal/text/boardcode"
)

// isSet notes that a password is there, and keeps none of it.
type isSet bool

func (s *isSet) UnmarshalJSON(value []byte) error {
	*s = len(value) > len(`""`) && value[0] == '"'
	return nil
}

type wwivGuard struct {
	ACS      string
	Password isSet
}

type wwivFile struct {
	Menu struct {
		wwivGuard
		Items []struct {
			wwivGuard
			Key     string `json:"item_key"`
			Text    string `json:"item_text"`
			Help    string `json:"help_text"`
			Actions []struct{ Cmd, Data, ACS string }
		}
	}
}

func readWWIV(fsys fs.FS, names []string) (*Tree, error) {
	plain := func(s string) string { return text.Line(boardcode.StripColours(s)) }
	tree := &Tree{Software: WWIV, menus: map[string][]choice{}, main: "main"}
	loaded := map[string]wwivFile{}
	for _, name := range names {
		content, err := files.Read(fsys, name, files.MaxText)
		if err != nil {
			return nil, err
		}
		var file wwivFile
		if err := json.Unmarshal([]byte(text.Tidy(string(content))), &file); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		menu, _, _ := strings.Cut(strings.ToLower(path.Base(name)), ".")
		loaded[menu] = file
	}
	for name, file := range loaded {
		for _, item := range file.Menu.Items {
			c := choice{
				Step: Step{asTyped(text.Line(item.Key)), cmp.Or(plain(item.Text), plain(item.Help))},
				help: plain(item.Help), access: file.Menu.access().and(item.access()),
			}
			c.unlisted = c.Key == ""
			for _, action := range item.Actions {
				c.access = c.access.and(wwivGuard{ACS: action.ACS}.access())
				c.target = cmp.Or(c.target, strings.ToLower(strings.TrimSuffix(action.Cmd+":"+action.Data, ":")))
				if strings.EqualFold(action.Cmd, "menu") {
					c.opens = strings.ToLower(strings.TrimSpace(action.Data))
					c.access = c.access.and(loaded[c.opens].Menu.access())
				}
			}
			tree.menus[name] = append(tree.menus[name], c)
		}
	}
	return tree, nil
}

// asTyped is a key as a caller enters it: WWIV acts on the first character, unless that is a slash.
func asTyped(key string) string {
	if len(key) > 1 && key[0] != '/' {
		return "//" + key
	}
	return key
}

// access understands a least security level, and being validated.
func (g wwivGuard) access() access {
	rule := strings.ReplaceAll(g.ACS, " ", "")
	if g.Password {
		return notUnderstood("a password")
	}
	for comparison, more := range map[string]int{"user.sl>=": 0, "user.sl>": 1} {
		level, err := strconv.Atoi(strings.TrimPrefix(rule, comparison))
		if err == nil && strings.HasPrefix(rule, comparison) {
			return access{level: min(max(level, 0), hidden) + more}
		}
	}
	if rule == "user.validated==true" {
		return access{condition: "a validated account"}
	} else if rule != "" {
		return notUnderstood(g.ACS)
	}
	return access{}
}
