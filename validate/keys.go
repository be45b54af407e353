package validate

import (
	"slices"

	"bbs.example/master/facts"
)

// hasKeys reports whether the facts give these keys in this order, from this menu.
func (c *checker) hasKeys(a facts.Anchor) bool {
	var pressed []string // earlier in the reply
	for _, earlier := range c.reply.anchors {
		if earlier.Kind == facts.Keys && earlier.Start < a.Start {
			pressed = append(pressed, earlier.Parts...)
		}
	}
	for _, source := range c.sources {
		if keysFollow(a, pressed, source.anchors) {
			return true
		}
	}
	return false
}

// keysFollow walks a reply's keys along one fact's sequences.
// A sequence that names no menu may continue an earlier one.
func keysFollow(a facts.Anchor, pressed []string, anchors []facts.Anchor) bool {
	for i, known := range anchors {
		if known.Kind != facts.Keys || a.Of != "" && known.Of != "" && a.Of != known.Of {
			continue
		}
		for skip := range known.Parts {
			if skip > 0 && (a.Of != "" || !slices.Contains(pressed, known.Parts[skip-1])) {
				break
			}
			n := min(len(a.Parts), len(known.Parts)-skip)
			if !slices.Equal(a.Parts[:n], known.Parts[skip:skip+n]) ||
				a.Of == "main" && known.Of == "" && followsMainKey(anchors[:i], known) {
				continue
			}
			if n == len(a.Parts) || keysFollow(facts.Anchor{Parts: a.Parts[n:]}, nil, laterKeys(anchors[i+1:], known)) {
				return true
			}
		}
	}
	return false
}

// followsMainKey reports whether another key is the one that the fact puts on the main menu.
func followsMainKey(earlier []facts.Anchor, known facts.Anchor) bool {
	isMain := func(a facts.Anchor) bool { return a.Kind == facts.Keys && a.Of == "main" }
	return slices.ContainsFunc(earlier, isMain) &&
		!slices.ContainsFunc(earlier, func(a facts.Anchor) bool { return isMain(a) && a.Parts[0] == known.Parts[0] })
}

func laterKeys(later []facts.Anchor, after facts.Anchor) []facts.Anchor {
	return slices.DeleteFunc(slices.Clone(later), func(a facts.Anchor) bool {
		return a.Kind != facts.Keys || a.Of == "main" || a.Parts[0] == after.Parts[0]
	})
}
