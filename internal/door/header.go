package door

import (
	"cmp"
	"strings"

	"bbs.example/master/internal/terminal"
	"bbs.example/master/internal/text"
)

var logo = [3]string{
	"█  █ █▀▀▀ █    █▀▀█",
	"█▀▀█ █▀▀  █    █▄▄█",
	"█  █ █▄▄▄ █▄▄▄ █   ",
}

func (s *session) greet() {
	if s.screen.ANSI {
		s.screen.Print(plain + "\x1b[2J\x1b[H")
	}
	s.screen.Print(s.header() + "\n")
	if s.desk.Remark != "" {
		s.screen.Print(s.hint(s.desk.Remark) + "\n")
	}
	s.screen.Print(s.spoken("Hello, "+bright+cmp.Or(text.Line(s.call.Handle), "caller")+plain+"! "+cmp.Or(s.desk.Greeting, "Ask me anything about the board.")) + "\n")
	var names []string
	for _, c := range s.commands() {
		names = append(names, highlight+c.names[0]+quiet)
	}
	s.screen.Print(s.hint("Or type " + strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1] + "."))
}

func (s *session) header() string {
	if s.desk.Header != nil {
		if picture := s.desk.Header(s.width() + 1); picture != nil {
			return strings.Join(picture.Lines(s.width(), true), "\n") + "\n"
		}
	}
	width := min(s.width(), 79)
	board := s.screen.Charset.Fold(cmp.Or(s.desk.Board, "Bulletin board"))
	if s.screen.Charset == terminal.ASCII || s.desk.Title != "" {
		rule, title := shade+strings.Repeat("=", width)+"\n", " help desk"
		if s.desk.Title != "" {
			title = ": " + s.desk.Title
		}
		return rule + s.wrap(" ", bright+board+quiet+title) + rule + plain
	}
	out := shade + strings.Repeat("▄", width) + "\n\n"
	beside := [3]string{bright + board, quiet + "help desk", ""}
	for i, colour := range [3]string{bright, speaker, quiet} {
		row := " " + colour + logo[i] + "  "
		said, _, _ := text.Fit(beside[i], width-text.Width(row))
		row += said
		const fade = shade + "░░░░▒▒▒▒" + accent + "▒▒▒▓▓▓██"
		if gap := width - text.Width(row+fade) - 2*i; gap > 2 && width > 60 {
			row += strings.Repeat(" ", gap) + fade + strings.Repeat("█", 2*i)
		}
		out += row + "\n"
	}
	return out + "\n" + shade + strings.Repeat("▀", width) + plain + "\n"
}
