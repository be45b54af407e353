package meaning

import "golang.org/x/sys/cpu"

func (t *tile) fill(o *operands) {
	switch {
	case cpu.X86.HasAVX512VNNI && cpu.X86.HasAVX512VL:
		fillVNNI(t, &o.weights[0], &o.tokens[0], o.rowSize(), &o.ahead[0], o.aheadStep(128), &o.totals[:tileTokens][0])
	case cpu.X86.HasAVX2:
		fillAVX2(t, &o.weights[0], &o.tokens[0], o.rowSize(), &o.ahead[0], o.aheadStep(64))
	default:
		t.fillByRows(o)
	}
}

// aheadStep is how far a routine moves on through the weights ahead, if it fetches once for so many bytes that it uses.
func (o *operands) aheadStep(usedEach int) int {
	const cacheLine = 64
	return min(cacheLine, usedEach*len(o.ahead)/len(o.weights)+1)
}

func blend(out *headRow, weights, rows []float32) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		blendByRows(out, weights, rows)
		return
	}
	rows = rows[:(len(weights)-1)*width+headWidth]
	blendAVX2(out, &weights[0], &rows[0], len(weights))
}

// fillVNNI holds four rows by four tokens in registers, so that each load serves four products.
// size is a multiple of 64.
//
//go:noescape
func fillVNNI(sums *tile, weights, tokens *int8, size int, ahead *int8, aheadStep int, totals *int32)

// fillAVX2 has half the registers, and holds two rows by four tokens. No value may be -128.
//
//go:noescape
func fillAVX2(sums *tile, weights, tokens *int8, size int, ahead *int8, aheadStep int)

//go:noescape
func blendAVX2(out *headRow, weights, rows *float32, count int)
