package master

import (
	"context"

	"bbs.example/master/validate"
)

// A server that follows its constraints only chooses one of the persona's stock voices for a waiting
// caller. That choice is not worth a wait, so once a model has shown that it does no more, the code
// makes it. Its own words come from preparing.

// noFact names the record that is about the model and persona alone.
const noFact = ""

func (b *Board) countStockChoice(ctx context.Context, s *snapshot, voice validate.Voice) {
	if s.settings.FreePhrasing {
		return
	}
	record := b.phrasingsOf(ctx, s, noFact)
	switch {
	case s.style().IsStock(voice):
		record.StockChoices++
	case record.StockChoices > 0:
		record.StockChoices = 0
	default:
		return
	}
	_ = b.save(ctx, s, noFact, record) // the next caller's reply counts instead
}

// inStockVoice gives "" while the model is still worth asking.
func (b *Board) inStockVoice(ctx context.Context, s *snapshot, p phrasing) string {
	const enough = 3
	if p.check.Free || b.phrasingsOf(ctx, s, noFact).StockChoices < enough {
		return ""
	}
	p.check.Reply = s.style().AnyStock().Round(p.needed)
	return validate.Judge(p.check).Text
}
