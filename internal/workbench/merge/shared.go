package merge

// findShared lets one fact of the file stand for the same words in several sources.
func (m *merger) findShared() {
	holders := map[string]int{} // by text: a place in last
	for place, n := range m.inFile {
		if n != none {
			holders[m.last[place].Text] = place
		}
	}
	for place, n := range m.inFile {
		entry := m.last[place]
		if holder, isHeld := holders[entry.Text]; isHeld && n == none && m.last[holder].Source != entry.Source {
			m.inFile[place] = m.inFile[holder]
		}
	}
}

// isShared reports whether another source, which is still there, has the fact that a last draft's entry stands for.
func (m *merger) isShared(place int) bool {
	for other, n := range m.inFile {
		source := m.last[other].Source
		if n != none && n == m.inFile[place] && source != m.last[place].Source && !isGone(source) {
			return true
		}
	}
	return false
}
