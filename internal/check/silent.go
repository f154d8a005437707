package check

import (
	"context"

	req "speclens/internal/requirement"
)

// noFunction finds the requirements that promise a feature and give nothing to count.
func noFunction(_ context.Context, s *specification) ([]Finding, error) {
	var g grouping
	for _, p := range s.passages {
		why := s.proposal.Silent[p.Statement].Name
		if why != "no-action" && why != "no-data" || !p.binds() || p.Role == req.Quality || p.Part != req.NoPart {
			continue
		}
		for _, f := range p.Frames {
			if !f.Aside && p.language().has("hollow", wordsOf(f.Verb.Text)...) && f.Object() != nil {
				g.add(Finding{key: p.key(), Subject: f.Verb.Text + " " + f.Object().Text, wording: why}, p.evidence())
			}
		}
	}
	return g.findings, nil
}
