package web

import (
	"context"
	"errors"

	"speclens"
	"speclens/doc"
)

func decide(ctx context.Context, c *call) (outcome, error) {
	var decisions []speclens.Decision
	if err := c.decode(&decisions); err != nil {
		return outcome{}, err
	}
	for _, d := range decisions {
		for i, excerpt := range d.Evidence {
			var err error
			if d.Evidence[i], err = c.place(ctx, excerpt); err != nil {
				return outcome{}, err
			}
		}
	}
	entry, err := c.project.Decide(ctx, decisions...)
	if err != nil {
		return outcome{}, err
	}
	return outcome{Decided: &entry.Decisions[0]}, nil
}

// place turns text that was selected in the page into evidence, with its page and section.
func (c *call) place(ctx context.Context, excerpt doc.Evidence) (doc.Evidence, error) {
	spec, err := c.review.Spec(ctx)
	if err != nil {
		return excerpt, err
	}
	d := holderOf(spec, excerpt)
	if d == nil {
		return excerpt, errors.New("the selected text is no longer in the document")
	}
	return d.Evidence(excerpt.Span), nil
}

// holderOf returns the document that has a quote at its span, or nil if the quote is from another version.
func holderOf(spec *speclens.Spec, e doc.Evidence) *doc.Document {
	for _, d := range spec.Documents() {
		if d.File == e.File && 0 <= e.Span.Start && e.Span.Start < e.Span.End && e.Span.End <= len(d.Text) && d.Quote(e.Span) == e.Quote {
			return d
		}
	}
	return nil
}

func configure(ctx context.Context, c *call) (outcome, error) {
	var settings speclens.Settings
	if err := c.decode(&settings); err != nil {
		return outcome{}, err
	}
	return outcome{}, c.project.Configure(ctx, settings)
}

func update(ctx context.Context, c *call) (outcome, error) {
	files, err := c.files()
	if err != nil {
		return outcome{}, err
	}
	return outcome{}, c.project.Update(ctx, files...)
}

func freeze(ctx context.Context, c *call) (outcome, error) {
	return outcome{}, c.project.Freeze(ctx, c.query.Get("name"))
}

func importBaseline(ctx context.Context, c *call) (outcome, error) {
	files, err := c.files()
	if err != nil {
		return outcome{}, err
	}
	warnings, err := c.project.Import(ctx, c.query.Get("name"), files[0])
	return outcome{Warnings: warnings}, err
}
