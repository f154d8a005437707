package check

import (
	"context"

	"speclens/doc"
	"speclens/internal/glossary"
)

func undefinedAcronyms(ctx context.Context, s *specification) ([]Finding, error) {
	acronyms, err := glossary.Undefined(ctx, s.texts)
	var findings []Finding
	for _, a := range acronyms {
		f := Finding{key: a.Short, Subject: a.Short, Evidence: []doc.Evidence{a.Evidence}}
		if a.Long != "" {
			f.wording, f.details = "undefined-acronym-guess", []string{a.Long}
		}
		findings = append(findings, f)
	}
	return findings, err
}
