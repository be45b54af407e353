package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/testkit/cases"
	"bbs.example/master/validate"
)

var sizes = []int{48, 5000, 25_000}

func BenchmarkAsk(b *testing.B) {
	questions := cases.Read[cases.Question](b, boards+"skywave/questions.jsonl")
	for _, size := range sizes {
		b.Run(fmt.Sprint(size, " facts"), func(b *testing.B) {
			board := open(b, largeBoard(b, size))
			for i := 0; b.Loop(); i++ {
				board.Ask(b.Context(), master.Question{Text: questions[i%len(questions)].Text})
			}
		})
	}
}

func BenchmarkValidate(b *testing.B) {
	replies := cases.Read[cases.Reply](b, boards+"skywave/replies.jsonl")
	for i := 0; b.Loop(); i++ {
		reply := replies[i%len(replies)]
		validate.Check(validate.Input{
			Question: reply.Question, Reply: reply.Text, Facts: []facts.Fact{{Text: reply.Facts[0]}},
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, size := range sizes {
		b.Run(fmt.Sprint(size, " facts"), func(b *testing.B) {
			knowledge := largeBoard(b, size)
			for b.Loop() {
				board, err := master.Open(os.DirFS(filepath.Dir(knowledge)), master.Config{})
				require.NoError(b, err)
				require.NoError(b, board.Close())
			}
		})
	}
}
