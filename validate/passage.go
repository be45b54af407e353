package validate

import (
	"slices"
	"strconv"
	"strings"

	"bbs.example/master/facts"
	"bbs.example/master/internal/text/words"
)

// passage is a fact, question or reply, read into anchors, sentences, clauses and words.
type passage struct {
	text      string
	tokens    []words.Token
	anchors   []facts.Anchor
	terms     run
	clauses   []run
	sentences []run
}

// term is a word in its place.
type term struct {
	words.Word
	closed   string // its token written as one word: the tic80 of TIC-80
	token    int
	start    int
	end      int
	clause   int
	sentence int
	anchor   facts.Kind // of the anchor that it is part of
	synonyms []string   // its groups of synonyms
}

// run is a stretch of terms.
type run []term

// clauseOpeners begin a new clause with no comma.
var clauseOpeners = words.NewSet("but while whereas because although though so")

func read(text string) *passage {
	p := &passage{text: text, tokens: words.Scan(text), anchors: facts.Read(text)}
	clause := 0
	sentence := 0
	next := 0
	for i, token := range p.tokens {
		for next < len(p.anchors) && p.anchors[next].End <= token.Start {
			next++
		}
		var within facts.Kind
		if next < len(p.anchors) && p.anchors[next].Start <= token.Start {
			within = p.anchors[next].Kind
		}
		if within == "" &&
			(token.EndsClause() && !p.inList(i, clause) || clauseOpeners[token.Fold] || p.joinsClauses(i)) {
			clause++
			if token.EndsSentence() {
				sentence++
			}
		}
		if token.Mark {
			continue
		}
		for _, word := range words.Split(token.Fold) {
			t := term{
				Word: word, closed: strings.ReplaceAll(token.Fold, "-", ""), token: i, start: token.Start,
				end: token.End(), clause: clause, sentence: sentence, anchor: within,
			}
			if within == facts.Keys && len(token.Text) > 1 && !strings.ContainsAny(token.Text, "[(") {
				t.anchor = "" // the prose between two keys
			}
			p.terms = append(p.terms, t)
		}
	}
	p.findSenses()
	p.clauses = split(p.terms, func(t term) int { return t.clause })
	p.sentences = split(p.terms, func(t term) int { return t.sentence })
	return p
}

// inList reports whether the comma at token i follows a lone noun that opens its clause, as in "Mail, files and doors".
func (p *passage) inList(i, clause int) bool {
	n := len(p.terms)
	if p.tokens[i].Fold != "," || n == 0 || n > 1 && p.terms[n-2].clause == clause || i+2 >= len(p.tokens) {
		return false
	}
	return p.terms[n-1].Class == words.Content && (p.tokens[i+2].Fold == "and" || p.tokens[i+2].Fold == "or")
}

var subjectPronouns = words.NewSet("i you we he she it they there")

// joinsClauses tells the "and" of "and you can" from that of "mail and files".
func (p *passage) joinsClauses(i int) bool {
	if p.tokens[i].Fold != "and" || i+1 == len(p.tokens) {
		return false
	}
	next, _, _ := strings.Cut(p.tokens[i+1].Fold, "'")
	return subjectPronouns[next]
}

func (p *passage) findSenses() {
	for _, match := range words.NewThesaurus(nil).Find(nil, p.terms.plain()) {
		for i := match.From; i < match.To; i++ {
			p.terms[i].synonyms = append(p.terms[i].synonyms, "="+strconv.Itoa(match.Value))
		}
	}
}

func split(terms []term, key func(term) int) []run {
	var runs []run
	for from, to := 0, 0; from < len(terms); from = to {
		for to < len(terms) && key(terms[to]) == key(terms[from]) {
			to++
		}
		runs = append(runs, terms[from:to])
	}
	return runs
}

// quote is the text of a run as written.
func (p *passage) quote(r run) string { return p.text[r[0].start:r[len(r)-1].end] }

// closer is the mark that ends a run, if one does.
func (p *passage) closer(r run) string {
	for _, token := range p.tokens[r[len(r)-1].token+1:] {
		if !token.Mark {
			break
		}
		if token.EndsClause() {
			return token.Fold
		}
	}
	return ""
}

// anchorsIn lists the anchors that begin in a run.
func (p *passage) anchorsIn(r run) []facts.Anchor {
	var found []facts.Anchor
	for _, anchor := range p.anchors {
		if anchor.Start >= r[0].start && anchor.Start < r[len(r)-1].end {
			found = append(found, anchor)
		}
	}
	return found
}

func (r run) has(set words.Set) bool { return r.index(set) >= 0 }

func (r run) count(test func(term) bool) (n int) {
	for _, t := range r {
		if test(t) {
			n++
		}
	}
	return n
}

func (r run) index(set words.Set) int {
	return slices.IndexFunc(r, func(t term) bool { return set[t.Text] })
}

func (r run) plain() []words.Word {
	list := make([]words.Word, len(r))
	for i, t := range r {
		list[i] = t.Word
	}
	return list
}
