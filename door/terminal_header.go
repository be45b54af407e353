package door

import (
	"cmp"
	"context"
	"strings"

	"bbs.example/master/internal/line/terminal"
	"bbs.example/master/internal/text"
)

var logo = [3]string{
	"█  █ █▀▀▀ █    █▀▀█",
	"█▀▀█ █▀▀  █    █▄▄█",
	"█  █ █▄▄▄ █▄▄▄ █   ",
}

func (s *session) greet(ctx context.Context) (Reply, error) {
	if s.screen.ANSI {
		s.screen.Print(plain + "\x1b[2J\x1b[H")
	}
	if own := s.conversation.door.ownPicture(s.screen.Charset); own != nil {
		s.screen.PrintOwn(own)
		s.screen.Print(plain + "\n")
	} else {
		s.screen.Print(s.header() + "\n")
	}
	if remark := s.conversation.door.config.Remark; remark != "" {
		s.screen.Print(s.wrap("", quiet+text.Line(remark)+plain) + "\n")
	}
	greeting := s.conversation.Greeting(ctx)
	said := greeting.Text
	if handle := s.conversation.caller.Handle; handle != "" {
		said = strings.Replace(said, ", "+handle, ", "+bright+handle+plain, 1)
	}
	s.screen.Print(s.spoken(said) + "\n")
	if greeting.Answered != nil {
		if err := s.page(ctx, s.laidOut(Reply{Answered: greeting.Answered})+"\n", false); err != nil {
			return greeting, err
		}
	}
	s.screen.Print(s.hint(greeting.Hint))
	return greeting, s.screen.Flush(ctx)
}

func (s *session) header() string {
	if picture := s.conversation.door.picture(s.width() + 1); picture != nil {
		return strings.Join(picture.Lines(s.width(), true), "\n") + "\n"
	}
	width := min(s.width(), 79)
	board := s.screen.Charset.Fold(cmp.Or(text.Line(s.conversation.door.Settings().Name), "Bulletin board"))
	if s.screen.Charset == terminal.ASCII || !s.conversation.isHelpDesk() {
		rule, title := shade+strings.Repeat("=", width)+"\n", " help desk"
		if !s.conversation.isHelpDesk() {
			title = ": " + s.conversation.Name()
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
