package retrieve

import (
	"cmp"
	"slices"

	"github.com/tphakala/simd/f32"

	"bbs.example/master/meaning"
)

// apportion writes the question as a mix of the rival facts' passages and of the common questions that it is like.
// What rivals have in common then counts for none of them, and what tells them apart decides. What is left over is
// something that the question asks and no fact covers.
func apportion(m *Meaning, q *questionVectors, rivals []*match) {
	var passages []*meaning.Vector
	var owners []*match
	for _, rival := range rivals {
		own := m.facts[rival.fact].nearestPassages(q.whole)
		for _, passage := range own {
			rival.likeness.nearest += meaning.Similarity(q.whole, passage) / float32(len(own))
			passages, owners = append(passages, passage), append(owners, rival)
		}
	}
	for _, g := range q.guesses {
		passages = append(passages, g.centre)
	}
	shares, unexplained := regress(q.whole, passages)
	for i, owner := range owners {
		owner.likeness.share += shares[i]
		owner.likeness.unexplained = unexplained
	}
}

// nearestPassages gives the fact's whole text, and its few headings that are nearest a question.
func (s *factVectors) nearestPassages(question *meaning.Vector) []*meaning.Vector {
	const most = 3
	headings := slices.SortedStableFunc(slices.Values(s.headings), func(a, b *meaning.Vector) int {
		return cmp.Compare(meaning.Similarity(question, b), meaning.Similarity(question, a))
	})
	return append(headings[:min(most, len(headings))], s.whole)
}

// regress is ridge regression of a vector on some others, solved by Gauss-Seidel.
func regress(target *meaning.Vector, onto []*meaning.Vector) (shares []float32, unexplained float32) {
	const ridge, rounds = 0.1, 40
	n := len(onto)
	among, toTarget := make([]float32, n*n), make([]float32, n)
	for i := range n {
		toTarget[i] = meaning.Similarity(target, onto[i])
		for j := range i + 1 {
			similarity := meaning.Similarity(onto[i], onto[j])
			among[i*n+j], among[j*n+i] = similarity, similarity
		}
		among[i*n+i] += ridge
	}
	shares = make([]float32, n)
	for range rounds {
		for i := range n {
			shares[i] += (toTarget[i] - f32.DotProduct(among[i*n:][:n], shares)) / among[i*n+i]
		}
	}
	return shares, 1 - f32.DotProduct(shares, toTarget)
}
