package engine

import (
	"context"
	"slices"

	"speclens/internal/size/finder"
	"speclens/internal/text/lang"
	"speclens/internal/text/revision"
	"speclens/internal/work/review"
)

// ProposeAdded has the finder read by themselves the sentences that a revision adds, under their headings and lead-ins.
// It returns nil if there are none.
func (s *Spec) ProposeAdded(ctx context.Context, r *revision.Revision, settings Settings) (*review.SecondReading, error) {
	if !slices.ContainsFunc(r.Edits, (*revision.Edit).IsAddition) {
		return nil, nil
	}
	var excerpts []*lang.Text
	for _, text := range s.texts {
		excerpts = append(excerpts, addedIn(text, r))
	}
	proposed, err := Of(excerpts...).Propose(ctx, settings)
	if err != nil {
		return nil, err
	}
	return &review.SecondReading{Result: &proposed.Result, Cut: finder.Cut}, nil
}

func addedIn(text *lang.Text, r *revision.Revision) *lang.Text {
	added, introduces := make([]bool, len(text.Sentences)), map[int]bool{}
	for i, s := range text.Sentences {
		added[i] = r.New.Adds(text.Doc, s.Span)
		if added[i] {
			block := text.Doc.Blocks[s.Block]
			introduces[block.Section], introduces[block.LeadIn] = true, true
		}
	}
	excerpt := &lang.Text{Doc: text.Doc, Raw: text.Raw}
	for i, s := range text.Sentences {
		if added[i] || introduces[s.Block] {
			excerpt.Sentences = append(excerpt.Sentences, s)
		}
	}
	return excerpt
}
