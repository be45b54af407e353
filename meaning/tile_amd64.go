package meaning

import "golang.org/x/sys/cpu"

// fill works out the dot products for the tokens whose totals are given.
func (t *tile) fill(weights, tokens []int8, totals []int32) {
	if !cpu.X86.HasAVX512VNNI || !cpu.X86.HasAVX512VL {
		t.fillByRows(weights, tokens, len(totals))
		return
	}
	fillVNNI(t, &weights[0], &tokens[0], &totals[:tileTokens][0], len(weights)/blockRows)
}

// fillVNNI holds four rows by four tokens in registers, so that each load serves four products.
// size is a multiple of 64.
//
//go:noescape
func fillVNNI(sums *tile, weights, tokens *int8, totals *int32, size int)
