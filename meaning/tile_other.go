//go:build !amd64

package meaning

func (t *tile) fill(weights, tokens []int8, totals []int32) {
	t.fillByRows(weights, tokens, len(totals))
}
