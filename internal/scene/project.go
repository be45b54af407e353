package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/internal/files/yamlfile"
	"bbs.example/master/internal/text"
)

// Project is what a folder's scenes have in common. Its file is optional.
type Project struct {
	Title      string
	Details    []Note
	Couples    []string          // each is told to those whom it names
	Resolution string            // told only in the last scene, so that nobody plays the ending early
	Summaries  map[string]string // of scenes, by the slug of their name and by their number
	Warnings   []string          // about its file

	Company *Company
	fsys    fs.FS
	dir     string
}

var projectDetails = []detail{
	{"The story", []string{"tagline", "description", "concept"}},
	{"Kind of story", []string{"genre", "style"}},
	{"Audience", []string{"target_audience"}},
	{"Its world", []string{"setting", "time_period"}},
	{"Its tone", []string{"tone"}},
	{"Themes", []string{"themes", "sports_integration"}},
	{"Plot", []string{"key_plot_device", "timeline"}},
	{"Running gags", []string{"running_gags"}},
	{"Notes on the story", []string{"notes"}},
}

// OpenProject reads a folder's project file. The project is returned with an error too, so that more can be checked.
func OpenProject(fsys fs.FS, dir string, company *Company) (*Project, error) {
	p := &Project{Summaries: map[string]string{}, Company: company, fsys: fsys, dir: dir}
	names, _ := documentsIn(fsys, dir) // reading a scene reports the same
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(yamlfile.Stem(name), "project") })
	if at < 0 {
		return p, nil
	}
	doc, err := readDocument(fsys, names[at])
	if err != nil {
		return p, err
	}
	var name string
	details := told{}
	doc.read(doc.Root(), details.fields(projectDetails), yamlfile.Fields{
		"title":           into(&p.Title),
		"name":            into(&name),
		"resolution":      into(&p.Resolution),
		"main_couples":    func(v value) { p.Couples = flatList(v) },
		"scenes_included": func(v value) { p.readSummaries(doc, v) },
		"story_arcs":      func(v value) { details["Plot"] = append(details["Plot"], arcs(doc, v)...) },
	})
	p.Title = cmp.Or(p.Title, name)
	details["The story"] = append(details["The story"], doc.opening(p.Title))
	p.Details = details.notes(projectDetails, doc)
	p.Resolution = joined(p.Resolution, doc.prose("resolution"))
	p.Warnings = doc.warnings()
	return p, doc.Err()
}

// arcs leaves out their outlines, which run to pages and would crowd the scene out of a prompt.
func arcs(doc *document, list value) (all []string) {
	if !list.IsList() {
		return flatList(list)
	}
	for item := range list.Items() {
		var arc Beat
		if item.IsMap() {
			doc.read(item, yamlfile.Fields{"name": into(&arc.Name), "description": into(&arc.Description)})
		} else {
			arc.Name = flat(item)
		}
		all = append(all, arc.String())
	}
	return all
}

func (p *Project) readSummaries(doc *document, list value) {
	if !list.IsList() {
		return
	}
	for item := range list.Items() {
		if item.IsMap() {
			var number, name, summary string
			doc.read(item, yamlfile.Fields{"number": into(&number), "name": into(&name), "summary": into(&summary)})
			p.Summaries[number], p.Summaries[Slug(name)] = summary, summary
		}
	}
	delete(p.Summaries, "")
}

func (s *Scene) summary() string {
	return cmp.Or(s.Project.Summaries[Slug(s.Name)], s.Project.Summaries[s.Number])
}

// Scenes reads all the project's scenes, in the order of their numbers or, if one has none, of their files' names.
func (p *Project) Scenes() (scenes []*Scene, err error) {
	names, err := p.sceneFiles()
	problems := []error{err}
	for _, name := range names {
		s, err := p.read(name)
		problems = append(problems, err)
		if s != nil {
			scenes = append(scenes, s)
		}
	}
	slices.SortFunc(scenes, func(a, b *Scene) int { return compareNaturally(a.File, b.File) })
	if !slices.ContainsFunc(scenes, func(s *Scene) bool { return s.Number == "" }) {
		slices.SortStableFunc(scenes, func(a, b *Scene) int { return compareNaturally(a.Number, b.Number) })
	}
	for i, s := range scenes {
		s.Number = cmp.Or(s.Number, strconv.Itoa(i+1))
		if i > 0 && scenes[i-1].Number == s.Number {
			s.warn("%s has the same number, and is played first", scenes[i-1].File)
		}
	}
	return scenes, errors.Join(problems...)
}

var notScene = text.Pattern(`(?i)^(?:project|config|readme|notes|_.*|.*_development)$`)

// sceneFiles are those in the folder scenes or, with none, in the project's own.
func (p *Project) sceneFiles() ([]string, error) {
	dir := p.dir
	entries, _ := fs.ReadDir(p.fsys, dir) // it is read again below
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), "scenes") {
			dir = path.Join(p.dir, entry.Name())
		}
	}
	names, err := documentsIn(p.fsys, dir)
	names = slices.DeleteFunc(names, func(name string) bool { return notScene().MatchString(yamlfile.Stem(name)) })
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s has no scenes; master scene new FOLDER begins a project", dir)
	}
	return names, err
}

var digits = text.Pattern(`\d+`)

// compareNaturally puts scene_2 before scene_10.
func compareNaturally(a, b string) int {
	padded := func(number string) string { return fmt.Sprintf("%020s", number) }
	a = digits().ReplaceAllStringFunc(strings.ToLower(a), padded)
	b = digits().ReplaceAllStringFunc(strings.ToLower(b), padded)
	return strings.Compare(a, b)
}
