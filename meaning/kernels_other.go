//go:build !amd64

package meaning

func (t *tile) fill(o *operands) { t.fillByRows(o) }

func blend(out *headRow, weights, rows []float32) { blendByRows(out, weights, rows) }
