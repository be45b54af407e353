package door

import (
	"context"
	"fmt"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text"
)

// say gets the reply to a line, and shows it.
func (s *session) say(ctx context.Context, line string) (Reply, error) {
	if err := s.screen.Flush(ctx); err != nil {
		return Reply{}, err
	}
	reply, wasTyped, err := s.await(ctx, line)
	if err != nil {
		return reply, err
	}
	shown := reply
	if wasTyped {
		shown.Text = ""
	}
	if shown.Commands != nil {
		shown.Hint = "The up arrow brings back your last line."
	}
	return reply, s.page(ctx, s.laidOut(shown), len(reply.Topics) > 0)
}

// laidOut puts an empty line between the parts of a reply.
func (s *session) laidOut(reply Reply) string {
	var parts []string
	if reply.Text != "" {
		parts = append(parts, s.spoken(highlighted(reply.Text)))
	}
	if reply.Warning != "" {
		parts = append(parts, s.wrap("", highlight+reply.Warning+plain))
	}
	for _, note := range reply.Answered {
		day := note.At.In(s.conversation.door.Settings().Zone).Format("2 January")
		asked := s.wrap("", quiet+"On "+day+" you wrote: "+text.Line(note.Text)+plain)
		parts = append(parts, asked+s.wrap(speaker+"Sysop:"+plain+" ", highlighted(text.Line(note.Reply))))
	}
	if reply.Commands != nil {
		table := ""
		for _, each := range reply.Commands {
			table += s.wrap(fmt.Sprintf(" %s%-7s%s", highlight, each.Name, plain), each.Purpose)
		}
		parts = append(parts, table)
	}
	if reply.Topics != nil {
		parts = append(parts, s.hint(reply.Lead)+s.numbered(reply.Topics))
	}
	if reply.Hint != "" {
		parts = append(parts, s.hint(reply.Hint))
	}
	return strings.Join(parts, "\n")
}

// prefix is the character's name, cut so that it leaves a narrow screen most of each line.
func (s *session) prefix() string {
	name, _, _ := text.Fit(s.screen.Charset.Fold(s.conversation.Name()), s.width()/3)
	return speaker + strings.TrimSpace(name) + ":" + plain + " "
}

// highlighted colours the paths, keys and addresses of a text.
func highlighted(said string) string {
	var out strings.Builder
	for stretch, isDirection := range facts.Directions(said) {
		if isDirection {
			stretch = highlight + stretch + plain
		}
		out.WriteString(stretch)
	}
	return out.String()
}
