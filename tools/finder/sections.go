package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"speclens/internal/size/finder"
	"speclens/internal/text/lang"
)

// A sectionExample is a document's sections as the screen learns from them.
type sectionExample struct {
	heading
	Signs    []float32       `json:"signs"` // of the whole, without its annex
	Sections []markedSection `json:"sections"`
}

type markedSection struct {
	Features  []float32 `json:"features"`
	Functions []int     `json:"functions"` // the labels that cite it
	Annex     bool      `json:"annex"`
}

func (n *networks) sectionExamples(ctx context.Context, d *document, _ *rand.Rand) ([]any, error) {
	k, tagger := newKey(d), n.finders[d.fold].Tagger
	if d.annex != nil {
		k.text, _ = finder.NewText([]*lang.Text{d.text, d.annex.text}, nil) // The document's words keep their places.
	}
	mentions, err := tagger.Mentions(ctx, k.text, k.text.Windows(0), n.memory)
	sections := k.text.Sections(k.text.Candidates(mentions))
	own := slices.DeleteFunc(slices.Clone(sections), func(s finder.Section) bool { return k.text.Words[s.Words.Start].Document > 0 })
	e := sectionExample{d.heading(), k.text.Signs(own...), []markedSection{}}
	for i, features := range k.text.SectionFeatures(sections) {
		s := markedSection{Features: features, Functions: []int{}, Annex: i >= len(own)}
		for _, m := range k.mentions {
			if sections[i].Words.Holds(m.Anchor()) {
				s.Functions = append(s.Functions, m.Function)
			}
		}
		if len(sections[i].Candidates) > 0 {
			e.Sections = append(e.Sections, s)
		}
	}
	return []any{e}, err
}

// giveAnnexes gives each text that asks for no software to a few specifications of its fold and language: whole, then in excerpts.
func giveAnnexes(documents []*document) {
	const most = 4
	random := rand.New(rand.NewPCG(1, 1))
	for _, annex := range documents {
		given := 0
		for _, i := range random.Perm(len(documents)) {
			d := documents[i]
			if annex.kind == "none" && d.kind != "none" && d.annex == nil && given < most && d.fold == annex.fold && d.text.Doc.Language == annex.text.Doc.Language {
				d.annex = annex
				if given > 0 {
					d.annex = annex.excerpt(random)
				}
				given++
			}
		}
	}
}
