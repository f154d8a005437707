package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"speclens/internal/size/finder"
)

// A groupExample is a document's groups as the chooser learns from them.
type groupExample struct {
	heading
	Functions   []int    `json:"functions"` // for each group, the label that it is named after, or none
	Right       []bool   `json:"right"`
	Features    levels   `json:"features"`
	Ties        [][2]int `json:"ties"` // from one group to another
	TieFeatures levels   `json:"tie_features"`
}

func (n *networks) groupExamples(ctx context.Context, d *document, random *rand.Rand) ([]any, error) {
	variants, err := n.variants(ctx, d, random)
	if err != nil {
		return nil, err
	}
	var examples []any
	for _, v := range variants {
		groups, err := n.merge(ctx, v)
		if err != nil {
			return nil, err
		}
		e := groupExample{heading: d.heading(), Right: v.markGroups(groups)}
		for from, g := range groups {
			e.Functions, e.Features = append(e.Functions, v.mark(g.Namer()).Function), appendLevels(e.Features, g.Features)
			for _, tie := range g.Ties {
				e.Ties, e.TieFeatures = append(e.Ties, [2]int{from, tie.To}), appendLevels(e.TieFeatures, tie.Features)
			}
		}
		examples = append(examples, e)
	}
	return examples, nil
}

func (n *networks) merge(ctx context.Context, v variant) ([]*finder.Group, error) {
	judge := n.finders[v.fold].Judge
	if err := judge.Weigh(ctx, v.text, v.candidates); err != nil {
		return nil, err
	}
	return judge.Merge(v.text, v.candidates), nil
}

// markGroups says which groups a reviewer would keep: for each labelled function, the best of those that are named after it.
func (k *key) markGroups(groups []*finder.Group) []bool {
	type match struct {
		group, function int
		support         float32
	}
	var matches []match
	for i, g := range groups {
		namer, support := k.mark(g.Namer()), map[int]float32{}
		for _, c := range g.Members {
			support[k.mark(c).Function] += c.Probability()
		}
		if namer.Function != none {
			matches = append(matches, match{i, namer.Function, support[namer.Function]})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.support, a.support) })
	right, taken := make([]bool, len(groups)), map[int]bool{}
	for _, m := range matches {
		right[m.group], taken[m.function] = !taken[m.function], true
	}
	return right
}
