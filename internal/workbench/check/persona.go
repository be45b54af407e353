package check

import (
	"fmt"
	"slices"

	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/internal/engine/wording"
	"bbs.example/master/internal/workbench/eval"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// swallowed reports each deflect rule that takes a question meant for a fact, once.
func swallowed(p *persona.Persona, all []facts.Fact, cases []eval.Case) []Finding {
	var found []Finding
	try := func(question string, warning bool) {
		rule, isDeflected := p.DeflectedBy(question)
		if isDeflected && !slices.ContainsFunc(found, func(f Finding) bool { return f.Source == rule }) {
			found = append(found, Finding{
				rule,
				warning,
				fmt.Sprintf(
					`this rule swallows the real question %q; tie it to the whole line with \A and \z`,
					question,
				),
			})
		}
	}
	for _, fact := range all {
		for _, question := range fact.Questions {
			try(question, false)
		}
		for _, key := range fact.Keys {
			try("where is the "+key+"?", false)
		}
	}
	for _, c := range cases {
		if reply, _ := p.Deflect(c.Question); reply != "" && !c.Met(reply) {
			try(c.Question, false)
		}
	}
	for _, courtesy := range []string{"thanks, ", "thank you! ", "hi, ", "hello, ", "please, ", "sorry, "} {
		try(courtesy+"how do I log off?", true)
	}
	return found
}

var mildRules = []validate.Rule{validate.Claim, validate.Splice, validate.Condition, validate.Quantity, validate.Order}

// examples reports those that teach the model replies which would be rejected.
func examples(board *master.Board) []Finding {
	var found []Finding
	for _, example := range board.Persona().Examples {
		given, question, shaped := wording.ExampleFacts(example)
		if !shaped {
			continue
		}
		in := validate.Input{
			Question: question, Facts: given, Reply: example.Assistant, Free: true,
			Names: []string{board.Persona().Name, board.Persona().System},
		}
		// A flourish that is taken for a claim costs only some phrased replies;
		// a wrong value teaches the model to invent.
		problems := slices.DeleteFunc(validate.Check(in), func(p validate.Problem) bool {
			return p.Rule == validate.Omission
		}) // the code adds those
		if len(problems) > 0 {
			mild := !slices.ContainsFunc(problems, func(p validate.Problem) bool {
				return !slices.Contains(mildRules, p.Rule)
			})
			found = append(found, Finding{
				example.Source, mild,
				"this example's reply would be rejected: " + validate.Describe(problems),
			})
		}
	}
	return found
}
