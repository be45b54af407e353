package meaning

import (
	"testing"

	"golang.org/x/sys/cpu"
)

func TestTheRoutineForOlderProcessorsAgrees(t *testing.T) {
	if !cpu.X86.HasAVX2 {
		t.Skip("needs AVX2")
	}
	checkFill(t, func(sums *tile, o *operands) {
		fillAVX2(sums, &o.weights[0], &o.tokens[0], o.rowSize(), &o.ahead[0], 1)
	})
}
