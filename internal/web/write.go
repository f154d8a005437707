package web

import (
	"context"
	"errors"
	"slices"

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
	span, documents := excerpt.Span, spec.Documents()
	at := slices.IndexFunc(documents, func(d *doc.Document) bool {
		return d.File == excerpt.File && 0 <= span.Start && span.Start < span.End && span.End <= len(d.Text) && d.Quote(span) == excerpt.Quote
	})
	if at < 0 {
		return excerpt, errors.New("the selected text is no longer in the document")
	}
	return documents[at].Evidence(span), nil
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
