package scene

import (
	"cmp"
	"slices"
	"strings"

	"bbs.example/master/internal/text"
)

// Take is a scene as it was played.
type Take struct {
	Scene   *Scene
	Entries []Entry
}

// before is what someone knows of the earlier scenes: the writer's own account, which no model can garble, and the
// last words. Of a scene that they were not in, they know only how it began. It does not grow with the project.
func (r *direction) before(who string) (all []string) {
	const mostScenes, longest = 5, 400
	recent := r.Earlier[max(0, len(r.Earlier)-mostScenes):]
	for i, take := range recent {
		s := take.Scene
		opening := text.Sentences(s.Context)
		parts := opening[:min(1, len(opening))]
		wasThere := slices.ContainsFunc(r.Scene.namesOf(who), func(name string) bool { return s.Billing(name) != "" })
		if wasThere {
			parts = append(parts, s.summary())
			for _, beat := range s.Beats {
				parts = append(parts, cmp.Or(beat.Description, beat.Name))
			}
		}
		brief, _ := text.CutSpeech(joined(parts...), longest)
		if i == len(recent)-1 && wasThere {
			brief = joined(brief, take.lastWords())
		}
		all = append(all, strings.TrimSuffix(s.Name+": "+brief, ": "))
	}
	return all
}

func (t Take) lastWords() string {
	for _, entry := range slices.Backward(t.Entries) {
		if entry.Line != "" {
			return "At the end, " + entry.Speaker + " said: " + entry.Line
		}
	}
	return ""
}
