package llm_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"bbs.example/master/internal/testkit/llmtest"
	"bbs.example/master/llm"
)

func TestGateTurnsAwayThoseWhoWaitTooLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		slow := llmtest.Func(func(context.Context, llm.Request) (string, error) {
			time.Sleep(4 * time.Second)
			return "hi", nil
		})
		model := llm.Gate(slow, llm.NewSlots(2), 5*time.Second)
		outcomes := make(chan error)
		for range 5 {
			go func() {
				_, err := model.Complete(t.Context(), hello)
				outcomes <- err
			}()
		}
		var inOrder []error
		for range 5 {
			inOrder = append(inOrder, <-outcomes)
		}
		assert.Equal(t, []error{nil, nil, llm.ErrBusy, nil, nil}, inOrder)
	})
}
