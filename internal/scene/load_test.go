package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func holding(named map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, content := range named {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}

func load(files fs.FS, name string) (*Scene, error) {
	project, projectErr := OpenProject(files, ".", OpenCompany(files, "characters"))
	s, err := project.Scene(name)
	return s, errors.Join(projectErr, err)
}

func TestEveryShapeOfSceneReadsTheSame(t *testing.T) {
	const cast = "characters: [Ann, Bo Lund]\n"
	files := holding(map[string]string{
		"project.md": "---\nname: Tides\ncharacters: {a: b}\n---\n",
		"scenes/a.yml": cast + "scene_name: Ebb\nlocation: Quay\ncontext: It rains.\n" +
			"scene_objectives: {Ann: Leave., Bo Lund: Stay.}\n" +
			"beat_structure: [{beat: Wait, duration: 2 minutes, description: No boat.}]",
		"scenes/b.yaml": cast + "name: Ebb\nsetting: Quay\ndescription: It rains.\n" +
			"objectives: ['Ann: Leave.', {Bo Lund: Stay.}]\nbeat_structure: ['Wait (2 minutes): No boat.']",
		"scenes/c.md": "\ufeff---\r\n" + cast + "name: Ebb\r\nlocation: Quay\r\nobjectives: []\r\n---\r\n" +
			"## Context\r\nIt\r\nrains.\r\n" +
			"## Scene Objectives\n**Ann:** Leave.\n**Bo Lund**: Stay.\n\n## Beat Structure\n" +
			"1. **Wait** (2 minutes) -- No boat.\n",
		"scenes/d.MD": "---\n" + cast + "Scene Name: Ebb\nlocation: Quay\n---\n**Context**\nIt\n### Context\nrains.\n" +
			"Objectives\n---\nAnn: Leave.\n**Bo Lund** - Stay.\n ##Beat Structure\n• Wait (2 minutes)—No boat.\n",
		"scenes/e.yml": cast + "name: Ebb\nsetting: Quay\ncontext: It rains.\nobjectives: {ann: Leave., Bo: Stay.}\n" +
			"beat_structure: ['Wait (2 minutes) - No boat.']",
	})
	for _, name := range []string{"a.yml", "b.yaml", "c.md", "d.MD", "e.yml"} {
		got, err := load(files, "scenes/"+name)
		require.NoError(t, err)
		assert.Equal(t, "Tides", got.Project.Title)
		assert.Equal(t, &Scene{
			File:     "scenes/" + name,
			Aliases:  map[string][]string{},
			Number:   "1",
			Name:     "Ebb",
			Location: "Quay",
			Context:  "It rains.",
			Project:  got.Project,
			Cast:     []string{"Ann", "Bo Lund"},
			Objectives: map[string]string{
				"ann": "Leave.", "bo_lund": "Stay.",
			},
			Beats: []Beat{{Name: "Wait", Duration: "2 minutes", Description: "No boat."}},
		}, got, name)
	}
}

func TestSlipsInASceneAreNamed(t *testing.T) {
	s, err := load(
		holding(map[string]string{"s.yml": "characters: [Ann]\nlocaton: Quay\nobjectives: {Anne: Leave.}"}),
		"s.yml",
	)
	require.NoError(t, err)
	assert.Equal(
		t,
		[]string{
			`s.yml:2: "locaton" is ignored; did you mean "location"?`,
			`s.yml: "Anne" is not in the cast, so everyone gets that objective`,
		},
		s.Warnings,
	)
	c, err := LoadCharacter(holding(map[string]string{"c.md": "---\nage: 9\n---\n## Personalty\nCalm."}), "c.md")
	require.NoError(t, err)
	assert.Equal(t, []string{`c.md: the heading "personalty" is ignored; did you mean "personality"?`}, c.Warnings)
}

func TestWhatOnlyLooksLikeAHeadingOrALabelIsNeither(t *testing.T) {
	s, err := load(
		holding(map[string]string{
			"s.md": "---\ncharacters: [Ann, Bob]\n---\n## Context\nA storm.\n### Background\nShe sank.\n" +
				"## Objectives\nAnn–Bob tension must rise, and\nAnn - for once - is calm.\n## Beat Structure\n" +
				"1. Ann–Bob quarrel (5 min) - they fight",
		}),
		"s.md",
	)
	require.NoError(t, err)
	assert.Equal(t, "A storm. Background She sank.", s.Context)
	assert.Equal(t, map[string]string{"": "Ann–Bob tension must rise, and Ann - for once - is calm."}, s.Objectives)
	assert.Equal(t, []Beat{{Name: "Ann–Bob quarrel", Duration: "5 min", Description: "they fight"}}, s.Beats)
}

func TestABeatsLengthIsReadInItsUnit(t *testing.T) {
	for written, want := range map[string]float64{
		"60s": 1, "90 Seconds": 1.5, "1 hour": 60, "one minute": 1, "3-4 minutes": 3, "5": 5, "brief": 2,
		"Ann's speech, 3 minutes": 3,
	} {
		assert.InDelta(t, want, minutes(written), 0.001, written)
	}
}

func TestCharactersAreFoundByFileOrName(t *testing.T) {
	files := holding(map[string]string{
		"ann.yml":       "personality: Calm.\nvoice_pattern: Slow.",
		"bo_lund.yaml":  "traits: {personality: Calm., speaking_style: Slow.}\nrelationships: []",
		"third.md":      "---\nname: Zoë\naliases: [Doc, Ann]\n---\n## Personality\nCalm.\n## Voice Pattern\nSlow.",
		"notes.md":      "no front matter",
		"ann.md":        "Notes on Ann.",
		"._bo_lund.yml": "\x00",
		"bad.md":        "---\nage: 1\ntalkativeness: lots\n---\n",
	})
	company := OpenCompany(files, ".")
	for _, name := range []string{"Ann", "Bo Lund", "Zoe", "Doc"} {
		c, err := company.Find(name)
		require.NoError(t, err)
		assert.Equal(t, []Note{{"Personality", "Calm."}, {voice, "Slow."}}, c.Details)
	}
	_, err := company.Find("Al Roe")
	require.ErrorContains(t, err, "add al_roe.yml")
	_, err = LoadCharacter(files, "bad.md")
	assert.ErrorContains(t, err, "bad.md:3")
}

func TestScenesGoByNumberOrElseByFile(t *testing.T) {
	order := func(named map[string]string) (all []string) {
		files := holding(named)
		project, _ := OpenProject(files, ".", OpenCompany(files, "characters"))
		scenes, err := project.Scenes()
		require.NoError(t, err)
		for _, s := range scenes {
			all = append(all, s.Number+s.Name)
		}
		return all
	}
	const cast = "characters: [Ann]\n"
	assert.Equal(
		t,
		[]string{"1s2", "2s10"},
		order(map[string]string{"s10.yml": cast, "s2.yml": cast, "README.md": "x"}),
	)
	assert.Equal(t, []string{"9b", "10a"}, order(map[string]string{
		"Scenes/a.yml": cast + "scene_number: 10", "Scenes/b.yml": cast + "scene_number: 9", "other.yml": "x: y",
	}))
}

func TestComingAndGoingAreReadFromABeatsWords(t *testing.T) {
	for written, want := range map[string]string{
		"Bo's Entrance": "[Bo Lund] []", "Enter Ann and Bo": "[Ann Bo Lund] []", "Exit Bo, pursued": "[] [Bo Lund]",
		"Suddenly Bo bursts in with news.": "[Bo Lund] []", "Ann sulks, Bo leaves.": "[] [Bo Lund]",
		"Bo Lund arrives at last, and Ann storms out.": "[Bo Lund] [Ann]",
		"Ann and Bo leave the room.":                   "[] [Ann Bo Lund]",
		"Ann insults Bo and walks out.":                "[] [Ann]", "Ann weeps as Bo enters, soaked.": "[Bo Lund] []",
		"Bo leaves a note.": "[] []", "Ann enters the code.": "[] []", "Ann begs Bo to leave.": "[] []",
		"Bo won't leave.": "[] []", "Bo appears to agree.": "[] []", "The letter arrives.": "[] []",
		"Ann arrives at a plan.": "[] []", "Ann's patience runs out.": "[] []", "Bo runs out of jokes again.": "[] []",
		"Ann waits until Bo's train leaves.": "[] []", "Ann says the boat leaves at two.": "[] []",
		"Ann hopes the ferry arrives.": "[] []",

		"Ann leaves, then Ann returns.": "[] []", "Ann storms out and comes back with a torch.": "[] []",
		"Ann leaves. She returns with a torch.": "[] []", "Ann leaves but comes back.": "[] []",
		"Ann arrives, then leaves.": "[Ann] [Ann]", "Ann sulks. She walks out.": "[] [Ann]",
		"Ann insults Bo. He leaves.": "[] []", "The boat arrives, then leaves.": "[] []",
		"Ann nearly leaves.": "[] []", "Ann leaves nothing to chance.": "[] []", "Bo leaves them speechless.": "[] []",
		"Ann appears increasingly nervous.": "[] []", "Ann appears suddenly in the door.": "[Ann] []",
		"Ann returns to her book.": "[] []",
	} {
		s := &Scene{Cast: pair.Cast, Beats: []Beat{{Description: written}}}
		require.NoError(t, s.findMoves())
		assert.Equal(t, want, fmt.Sprint(s.Beats[0].Enter, s.Beats[0].Exit), written)
	}
	back := &Scene{Cast: pair.Cast, Beats: []Beat{{Exit: []string{"Ann"}}, {Description: "Ann returns to the room."}}}
	require.NoError(t, back.findMoves())
	assert.Equal(t, []string{"Ann"}, back.Beats[1].Enter)

	s := &Scene{File: "s.yml", Cast: pair.Cast, Beats: []Beat{{Enter: []string{"Cy"}}}}
	assert.EqualError(t, s.findMoves(), `s.yml: "Cy" enters or exits, but is not in the cast`)
}

func FuzzLoad(f *testing.F) {
	f.Add("---\ncharacters: [A]\n---\n## Beat Structure\n1. **a** (b) -- c\n## Scene Objectives\n**A:** x")
	f.Add(
		"characters: [A]\ntraits: {personality: [a]}\nobjectives: [{A: b}]\n" +
			"beat_structure: [{beat: a, duration: 2 minutes}]",
	)
	f.Fuzz(func(t *testing.T, source string) {
		for _, name := range []string{"s.md", "s.yml"} {
			files := holding(map[string]string{name: source})
			if s, err := load(files, name); err == nil {
				assert.NotEmpty(t, s.Cast)
				assert.NotEmpty(t, newBlocking(s, 10).shares)
				assert.NotRegexp(t, `[\x00-\x09\x0b-\x1f\x7f-\x9f]`, Plain().Head(s, true))
			}
			if c, err := LoadCharacter(files, name); err == nil {
				assert.NotEmpty(t, c.Name)
			}
		}
	})
}
