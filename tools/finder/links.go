package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"speclens/internal/size/finder"
)

// A linkExample holds the links of the groups that are a document's labelled functions.
type linkExample struct {
	heading
	Links []markedLink `json:"links"`
}

type markedLink struct {
	Threshold   string  `json:"threshold"` // the name of the one that decides it
	Probability float32 `json:"probability"`
	Right       bool    `json:"right"`
}

func (n *networks) linkExamples(ctx context.Context, d *document, _ *rand.Rand) ([]any, error) {
	v, err := n.variantOf(ctx, d)
	if err != nil {
		return nil, err
	}
	groups, err := n.merge(ctx, v)
	e := linkExample{d.heading(), []markedLink{}}
	for i, right := range v.markGroups(groups) {
		if right {
			e.Links = append(e.Links, v.markLinks(groups[i])...)
		}
	}
	return []any{e}, err
}

func (k *key) markLinks(g *finder.Group) []markedLink {
	var links []markedLink
	own := k.mark(g.Namer())
	for _, link := range g.Links {
		other := k.mark(link.To.Namer())
		switch {
		case !link.To.IsFile() && g.IsFile():
			links = append(links, markedLink{"LeastFileFields", link.Member, slices.Contains(other.Owners, own.Function)})
		case !link.To.IsFile():
			links = append(links, markedLink{"LeastTransactionFields", link.Member, slices.Contains(other.Owners, own.Function)})
		case !g.IsFile() && other.Function != none:
			links = append(links, markedLink{"LeastUse", link.Member, slices.Contains(own.Uses, other.Function)})
		}
	}
	return links
}
