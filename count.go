package speclens

import (
	"cmp"
	"context"
	"slices"

	"speclens/doc"
	"speclens/fp"
)

// A Count is a size, with all that a reader needs to check it.
type Count struct {
	fp.Count
	Sources
	Exclusions []fp.Exclusion `json:"exclusions"`
	Settings   Settings       `json:"settings"` // those in force
	Effort     *fp.Effort     `json:"effort,omitempty"`
	Log        Log            `json:"-"` // the audit trail, in a project
}

// Sources say what a count was made from.
type Sources struct {
	Documents []string `json:"documents"`
	Language  string   `json:"language,omitempty"` // the first document's
	// Unread are the pages, or else the sections, whose mock-ups and diagrams were not read.
	Unread []doc.Place `json:"unread_figures"`
}

// Count proposes the functions that the specification describes, and sizes them.
// A specification opened from a project has its decisions applied.
func (s *Spec) Count(ctx context.Context, settings Settings) (*Count, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	if s.review != nil {
		reviewed, err := s.review.With(ctx, settings)
		if err != nil {
			return nil, err
		}
		return reviewed.Count("")
	}
	proposal, err := s.propose(settings)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return NewCount(proposal.Functions, proposal.Exclusions, s.Sources(), settings)
}

// NewCount sizes functions that are already known, such as reviewed ones.
func NewCount(functions []fp.Function, exclusions []fp.Exclusion, sources Sources, settings Settings) (*Count, error) {
	settings = settings.InForce()
	size, err := fp.Measure(settings.Method, functions, settings.Options)
	if err != nil {
		return nil, err
	}
	effort, err := fp.Estimate(size.Method, fp.Range{Low: size.Low, Likely: size.Total, High: size.High}, settings.Effort)
	if err != nil {
		return nil, err
	}
	return &Count{*size, sources, append([]fp.Exclusion{}, exclusions...), settings, effort, nil}, nil
}

// Sources names the specification's documents, and the places of the figures in them.
func (s *Spec) Sources() Sources {
	sources := Sources{Unread: []doc.Place{}}
	for _, d := range s.Documents() {
		sources.Documents = append(sources.Documents, d.File)
		sources.Language = cmp.Or(sources.Language, d.Language)
		for _, figure := range d.Figures {
			place := doc.Place{File: d.File, Page: figure.Page}
			if figure.Page == 0 && figure.After != doc.None {
				place = d.Place(d.Blocks[figure.After].Span)
			}
			sources.Unread = append(sources.Unread, place)
		}
	}
	sources.Unread = slices.Compact(sources.Unread)
	return sources
}
