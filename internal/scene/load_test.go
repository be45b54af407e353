package scene

import (
	"io/fs"
	"os"
	"path"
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

func TestEveryShapeOfSceneReadsTheSame(t *testing.T) {
	const cast = "characters: [Ann, Bo Lund]\n"
	files := holding(map[string]string{
		"project.md": "---\nname: Tides\ncharacters: {a: b}\n---\n",
		"scenes/a.yml": cast + "scene_name: Ebb\nlocation: Quay\ncontext: It rains.\n" +
			"scene_objectives: {Ann: Leave., Bo Lund: Stay.}\nnotes: [x]\n" +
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
		got, err := Load(files, "scenes/"+name)
		require.NoError(t, err)
		assert.Equal(t, &Scene{
			Number:   "1",
			Name:     "Ebb",
			Location: "Quay",
			Context:  "It rains.",
			Project:  "Tides",
			Cast:     []string{"Ann", "Bo Lund"},
			Objectives: map[string]string{
				"ann": "Leave.", "bo_lund": "Stay.",
			},
			Beats: []Beat{{"Wait", "2 minutes", "No boat."}},
		}, got, name)
	}
}

func TestSlipsInASceneAreNamed(t *testing.T) {
	s, err := Load(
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
	s, err := Load(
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
	assert.Equal(t, []Beat{{"Ann–Bob quarrel", "5 min", "they fight"}}, s.Beats)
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
		"third.md":      "---\nname: Zoë\n---\n## Personality\nCalm.\n## Voice Pattern\nSlow.",
		"notes.md":      "no front matter",
		"ann.md":        "Notes on Ann.",
		"._bo_lund.yml": "\x00",
		"bad.md":        "---\nage: 1\ntalkativeness: lots\n---\n",
	})
	for _, name := range []string{"Ann", "Bo Lund", "Zoe"} {
		file, err := FindCharacter(files, ".", name)
		require.NoError(t, err)
		c, err := LoadCharacter(files, file)
		require.NoError(t, err)
		assert.Equal(t, "Calm.Slow.", c.Personality+c.Voice)
	}
	_, err := FindCharacter(files, ".", "Al Roe")
	require.ErrorContains(t, err, "add al_roe.yml")
	_, err = LoadCharacter(files, "bad.md")
	assert.ErrorContains(t, err, "bad.md:3")
}

func TestTheExampleProjectLoads(t *testing.T) {
	project := os.DirFS("../../examples/lighthouse")
	for _, kind := range []string{"scenes", "characters"} {
		entries, err := fs.ReadDir(project, kind)
		require.NoError(t, err)
		for _, entry := range entries {
			if kind == "scenes" {
				_, err = Load(project, path.Join(kind, entry.Name()))
			} else {
				_, err = LoadCharacter(project, path.Join(kind, entry.Name()))
			}
			assert.NoError(t, err)
		}
	}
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
			if s, err := Load(files, name); err == nil {
				assert.NotEmpty(t, s.Cast)
				assert.Less(t, beatAt(s.Beats, 9, 10), len(s.Beats))
				assert.NotRegexp(t, `[\x00-\x09\x0b-\x1f\x7f-\x9f]`, Plain().Head(s))
			}
			if c, err := LoadCharacter(files, name); err == nil {
				assert.NotEmpty(t, c.Name)
			}
		}
	})
}
