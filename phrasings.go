package master

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"bbs.example/master/internal/text"
	"bbs.example/master/persona"
	"bbs.example/master/validate"
)

// Phrasings keeps replies that have passed validation, so that later questions need no model.
// What it is given is opaque, has no caller's words, and may be dropped at any time.
type Phrasings interface {
	// Phrasing returns "" for a key that it does not have.
	Phrasing(ctx context.Context, key string) (string, error)
	KeepPhrasing(ctx context.Context, key, text string) error
}

// factPhrasings is what is kept of one fact.
type factPhrasings struct {
	Saved     time.Time      `json:"saved"`
	Phrasings []keptPhrasing `json:"phrasings"`
	// Finished has the sentences for which no more phrasings are made in idle time.
	Finished []string `json:"finished,omitempty"`
	// StockChoices is in the record of noFact alone: how often running the model has given a caller a stock voice.
	StockChoices int `json:"stock_choices,omitempty"`
}

type keptPhrasing struct {
	Sentences string         `json:"sentences"` // of the fact, which its question needed
	Text      string         `json:"text"`
	Voice     validate.Voice `json:"voice"`
}

// variety is how many phrasings are kept for the same sentences.
const variety = 3

func (f *factPhrasings) count(sentences string) (n int) {
	for _, kept := range f.Phrasings {
		if kept.Sentences == sentences {
			n++
		}
	}
	return n
}

// add keeps a reply unless it is bound to its question, could be taken for a step, is the bare fact,
// or is one too many.
func (f *factPhrasings) add(p phrasing, judged validate.Judgement) (added bool) {
	const most = 8 * variety
	isKnown := slices.ContainsFunc(f.Phrasings, func(kept keptPhrasing) bool { return kept.Text == judged.Text })
	isPlain := judged.Text == p.needed
	if judged.HasVerdict || judged.Bids || isKnown || isPlain || f.count(p.needed) >= variety ||
		len(f.Phrasings) >= most {
		return false
	}
	f.Phrasings = append(f.Phrasings, keptPhrasing{p.needed, judged.Text, judged.Voice})
	return true
}

// keptFor finds a kept phrasing for a question: one of the same sentences, or else the voice of another round them.
// Each is judged again, as for this question.
func (b *Board) keptFor(ctx context.Context, s *snapshot, p phrasing) string {
	record := b.phrasingsOf(ctx, s, p.check.Facts[0].Text)
	var same, others []string
	for _, i := range rand.Perm(len(record.Phrasings)) {
		if kept := record.Phrasings[i]; kept.Sentences == p.needed {
			same = append(same, kept.Text)
		} else if kept.Voice != (validate.Voice{}) {
			others = append(others, kept.Voice.Round(p.needed))
		}
	}
	for _, reply := range slices.Concat(same, others) {
		p.check.Reply = text.Line(reply)
		p.check.Reply = validate.Judge(p.check).Text
		if p.check.Reply != "" && (!p.check.Free || validate.Answers(p.check)) {
			b.renew(ctx, s, p.check.Facts[0].Text, record)
			return p.check.Reply
		}
	}
	return ""
}

// keep takes a reply to a caller only if others may see it: it has nothing of that caller's, nor of a second fact,
// which may be above their level.
func (b *Board) keep(ctx context.Context, s *snapshot, p phrasing, judged validate.Judgement) {
	fact := p.check.Facts[0].Text
	if len(p.check.Facts) > 1 {
		p.check.Facts, p.needed = p.check.Facts[:1], fact
		p.check.Reply = judged.Voice.Round(fact)
		judged = validate.Judge(p.check)
	}
	if !judged.Impersonal {
		return
	}
	if record := b.phrasingsOf(ctx, s, fact); record.add(p, judged) {
		if err := b.save(ctx, s, fact, record); err != nil {
			b.log.Debug("a phrasing was not kept", "cause", err)
		}
	}
}

// renew saves phrasings that are still in use again, as a store drops those that are a month old.
func (b *Board) renew(ctx context.Context, s *snapshot, fact string, record factPhrasings) {
	const week = 7 * 24 * time.Hour
	if len(record.Phrasings) > 0 && time.Since(record.Saved) > week {
		_ = b.save(ctx, s, fact, record) // the next use tries again
	}
}

// phrasingsOf and save wait only briefly for a locked store: a phrasing can be made again.
func (b *Board) phrasingsOf(ctx context.Context, s *snapshot, fact string) (record factPhrasings) {
	if b.config.Phrasings == nil {
		return record
	}
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), storeWait)
	defer stop()
	kept, err := b.config.Phrasings.Phrasing(ctx, b.phrasingKey(s, fact))
	if err == nil && kept != "" {
		err = json.Unmarshal([]byte(kept), &record)
	}
	if err != nil {
		b.log.Debug("no phrasing could be read", "cause", err)
	}
	return record
}

func (b *Board) save(ctx context.Context, s *snapshot, fact string, record factPhrasings) error {
	if b.config.Phrasings == nil {
		return nil
	}
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), storeWait)
	defer stop()
	record.Saved = time.Now()
	encoded, _ := json.Marshal(record) // strings, and a time of this century
	return b.config.Phrasings.KeepPhrasing(ctx, b.phrasingKey(s, fact), string(encoded))
}

// phrasingKey changes with the fact, the persona, the model and the rule, which drops their phrasings.
func (b *Board) phrasingKey(s *snapshot, fact string) string {
	sum, who := sha256.New(), s.persona
	prompt := persona.Chat{Persona: who}.Prompt(persona.Turn{Facts: []string{fact}})
	fmt.Fprintf(
		sum, "%q %t %q %q %q %q %q", b.modelName, s.settings.FreePhrasing, prompt, who.Name, who.Options,
		who.Openers, who.SignOffs,
	)
	return hex.EncodeToString(sum.Sum(nil))
}
