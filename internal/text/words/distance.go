package words

// maxTypoLength bounds the words that Distance compares; nobody mistypes a longer one by a letter.
const maxTypoLength = 31

// Distance counts the slips between two words: a letter dropped, added, changed, or swapped with the next.
// Any count above limit is reported as limit+1.
func Distance(a, b string, limit int) int {
	if len(a) > maxTypoLength || len(b) > maxTypoLength || len(a)-len(b) > limit || len(b)-len(a) > limit {
		return limit + 1
	}
	var older, previous, row [maxTypoLength + 1]uint8
	for j := range previous {
		previous[j] = uint8(j)
	}
	for i := 1; i <= len(a); i++ {
		row[0] = previous[0] + 1
		least := row[0]
		for j := 1; j <= len(b); j++ {
			cost := previous[j-1]
			if a[i-1] != b[j-1] {
				cost = min(cost, previous[j], row[j-1]) + 1
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					cost = min(cost, older[j-2]+1)
				}
			}
			row[j] = cost
			least = min(least, cost)
		}
		if int(least) > limit {
			return limit + 1
		}
		older, previous = previous, row
	}
	return min(int(previous[len(b)]), limit+1)
}
