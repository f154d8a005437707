package main

import (
	"context"
	"math/rand/v2"

	"speclens/fp"
	"speclens/internal/size/proposal"
	"speclens/internal/size/sizing"
	"speclens/internal/text/lang"
)

// A countExample is a document's count by networks that have not seen it, from which the range is fitted.
type countExample struct {
	heading
	Labelled int `json:"labelled"` // the total of its labels
	*fp.Count
	Suggestions []fp.Line `json:"suggestions"`
}

func (n *networks) countExamples(ctx context.Context, d *document, _ *rand.Rand) ([]any, error) {
	if d.folder != "train" && d.folder != "dev" { // Our own labels list fewer functions than these, which set the standard.
		return nil, nil
	}
	texts := []*lang.Text{d.text}
	found, err := sizing.FindWith(ctx, n.finders[d.fold], proposal.Request{Texts: texts}, n.memory)
	if err != nil {
		return nil, err
	}
	result, err := found.Apply(texts, proposal.Settings{})
	if err != nil {
		return nil, err
	}
	e := countExample{heading: d.heading()}
	for _, f := range d.labels {
		e.Labelled += fp.Weight(f.kind, f.complexity())
	}
	e.Count, err = fp.Measure(fp.IFPUG, result.Functions, fp.Options{})
	if err != nil {
		return nil, err
	}
	suggested, err := fp.Measure(fp.IFPUG, result.Suggestions, fp.Options{})
	if err != nil {
		return nil, err
	}
	e.Suggestions = suggested.Functions
	return []any{e}, nil
}
