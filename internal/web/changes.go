package web

import (
	"cmp"
	"context"
	"slices"

	"speclens"
	"speclens/doc"
	"speclens/fp"
)

// A comparison is the enhancement since a baseline, or since the previous version.
type comparison struct {
	Baselines   []baselineName        `json:"baselines"`
	HasPrevious bool                  `json:"has_previous"`
	Against     string                `json:"against"` // a baseline's name, or speclens.PreviousVersion
	Enhancement *speclens.Enhancement `json:"enhancement,omitempty"`
	// Before holds the older count's functions, any of which a reviewer can mark.
	Before []fp.Line    `json:"before"`
	French translations `json:"french,omitempty"`
}

type baselineName struct {
	Name   string `json:"name"`
	Source string `json:"source,omitempty"`
}

func changes(ctx context.Context, c *call) (any, error) {
	answer, err := compare(ctx, c.review, c.query.Get("against"), c.method())
	if err != nil || answer.Enhancement == nil {
		return answer, err
	}
	spec, err := c.edition.spec()
	if err != nil {
		return nil, err
	}
	answer.French = translations{}
	for _, note := range answer.Enhancement.Notes {
		answer.French.add(note)
	}
	// The page shows the present text, in which a span of the older one would mark the wrong words.
	for i := range answer.Enhancement.Functions {
		l := &answer.Enhancement.Functions[i]
		l.Evidence = slices.Clone(l.Evidence)
		for j, e := range l.Evidence {
			if holderOf(spec, e) == nil {
				l.Evidence[j].Span = doc.Span{}
			}
		}
	}
	return answer, nil
}

// compare compares with the latest baseline if against is empty, or without one, with the previous version.
func compare(ctx context.Context, r *speclens.Review, against string, method fp.Method) (*comparison, error) {
	answer := &comparison{Baselines: []baselineName{}, HasPrevious: len(r.Versions) > 1, Against: against, Before: []fp.Line{}}
	for _, b := range slices.Backward(r.Baselines) {
		answer.Baselines = append(answer.Baselines, baselineName{b.Name, b.Source})
	}
	if answer.Against == "" && len(r.Baselines) > 0 {
		answer.Against = answer.Baselines[0].Name
	}
	var before *speclens.Review
	var err error
	if answer.Against == "" || answer.Against == speclens.PreviousVersion {
		answer.Against = speclens.PreviousVersion
		before, err = r.Previous(ctx)
	} else {
		before, err = r.At(ctx, answer.Against)
	}
	if err != nil || before == nil {
		return answer, err
	}
	settings := r.Settings
	settings.Method = cmp.Or(method, settings.Method)
	old, err := before.Count(settings.Method)
	if err != nil {
		return nil, err
	}
	for _, l := range old.Functions {
		l.Evidence = nil
		answer.Before = append(answer.Before, l)
	}
	answer.Enhancement, err = r.Diff(ctx, before, settings)
	return answer, err
}
