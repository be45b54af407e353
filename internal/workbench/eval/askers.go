package eval

import (
	"context"

	"bbs.example/master"
	"bbs.example/master/character"
	"bbs.example/master/internal/local"
)

// LoadOwn reads a board's own eval file.
func LoadOwn(place local.Place) ([]Case, error) {
	name, err := place.EvalFile()
	if err != nil {
		return nil, err
	}
	return Load(local.Files{}, name)
}

// Asker answers a case.
type Asker func(context.Context, master.Question) master.Answer

// OfBoard asks the help character.
func OfBoard(board *master.Board) Asker {
	return func(ctx context.Context, question master.Question) master.Answer {
		answer := board.Ask(ctx, question)
		if answer.Likely { // the title in "Do you mean...?" is no answer, whatever words it has
			answer.Text, _ = board.Persona().Fallback(question.Text) // a rule that is too slow is skipped
		}
		return answer
	}
}

// OfCharacter begins a conversation of its own with each question.
func OfCharacter(who *character.Character) Asker {
	return func(ctx context.Context, question master.Question) master.Answer {
		return who.Begin().Say(ctx, question, nil)
	}
}
