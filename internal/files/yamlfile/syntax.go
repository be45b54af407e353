package yamlfile

import (
	"regexp"
	"strconv"
	"strings"
)

// failSyntax reports a parser error. The parser often names the line where the enclosing block began, or none,
// so the lines from there on are searched for a usual cause.
func (f *File) failSyntax(err error) {
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	line := 1
	if match := regexp.MustCompile(`^line (\d+): (.*)`).FindStringSubmatch(cause); match != nil {
		line, _ = strconv.Atoi(match[1])
		cause = match[2]
	}
	if !f.failUsualCauses() {
		f.fail(min(line, len(f.lines)), cause+"; check the indentation and quotes here and on the next lines")
	}
}

// failUsualCauses reports every line that cannot be YAML for a well-known reason.
func (f *File) failUsualCauses() (found bool) {
	const value = `^ *(?:- +)?[\w-]+: +`
	causes := []struct {
		pattern *regexp.Regexp
		text    string
	}{
		{
			regexp.MustCompile(`^[ -]*(?:[\w-]+:)?\x{a0}|[\]}'"] *\x{a0}`),
			"a no-break space, as pasted from a web page; retype it as a plain space",
		},
		{regexp.MustCompile("^```"), "a Markdown code fence; remove this line"},
		{regexp.MustCompile(`^ *-?\t\s*[^\s#]`), "a tab in the indentation; indent with spaces"},
		{regexp.MustCompile(`^ *(?:- +)?[\w-]+: *[“‘]`), "curly quotes do not quote in YAML; use straight ones"},
		{
			regexp.MustCompile(value + `'(?:[^']|'')*'(?:[^\s'#]|\s+[^\s#])`),
			"an apostrophe ends the quoted text early; write it twice, as in 'it''s'",
		},
		{
			regexp.MustCompile(value + `"(?:[^"\\]|\\.)*"(?:[^\s#]|\s+[^\s#])`),
			"text goes on after the closing double quote" + quoteIt,
		},
		{
			regexp.MustCompile(value + `"(?:[^"\\]|\\.)*\\[^0abtnvfre "/\\N_LPxuU]`),
			"a backslash in double quotes starts an escape" + quoteIt,
		},
		{
			regexp.MustCompile(
				value + "(?:[@`%*]|[|>](?:\\d\\d|[-+\\d]*\\s*[^-+\\d\\s#])|\\[[^\\]]*\\]\\s*[^\\s#," +
					"\\]]|\\{[^}]*\\}\\s*[^\\s#,}])",
			),
			"YAML gives the first character of this text a meaning" + quoteIt,
		},
		{
			regexp.MustCompile(value + `\[[^\]'"]*\s#[^\]]*\]`),
			"# starts a comment inside the list; put that item in single quotes",
		},
		{
			regexp.MustCompile(value + `\[[^\]'"]*\?[^\]'"]*\]`),
			"a question mark inside [ ] needs quotes; put that item in single quotes",
		},
		{regexp.MustCompile(`^[^'"#]*\{[^}'"]*\?`), "a question mark inside { } needs quotes" + quoteIt},
		{regexp.MustCompile(`^ *(?:- +)?[a-z_]+:[^\s/:]+$`), "a key needs a space after its colon"},
		{
			regexp.MustCompile(value + `[^\s'"\[{|>#](?:[^#]|\S#)*:(?: |$)`),
			"a colon and a space inside plain text start a new key" + quoteIt,
		},
	}
	blockStart := regexp.MustCompile(`^( *(?:- +)?)[\w-]+: +[|>][-+\d]?\s*(?:#.*)?$`)
	blockIndent := -1
	for i, line := range f.lines {
		indent := len(line) - len(strings.TrimLeft(line, " "))
		if blockIndent >= 0 && (indent > blockIndent || indent == len(line)) {
			continue // anything goes inside a | block
		}
		blockIndent = -1
		if match := blockStart.FindStringSubmatch(line); match != nil {
			blockIndent = len(match[1])
		}
		for _, cause := range causes {
			if cause.pattern.MatchString(line) {
				f.fail(i+1, cause.text)
				found = true
				break
			}
		}
	}
	return found
}
