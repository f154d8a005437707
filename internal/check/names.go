package check

import (
	"context"
	"strings"

	"speclens/doc"
	"speclens/internal/glossary"
)

func twoNames(_ context.Context, s *specification) ([]Finding, error) {
	var findings []Finding
	first := map[string]glossary.Acronym{}
	for _, a := range glossary.Acronyms(s.texts) {
		key := strings.Join(wordsOf(a.Long), " ")
		if other, known := first[key]; !known {
			first[key] = a
		} else if !strings.EqualFold(other.Short, a.Short) {
			findings = append(findings, Finding{key: key + a.Short, Subject: other.Short, details: []string{a.Short}, Evidence: []doc.Evidence{other.Evidence, a.Evidence}})
		}
	}
	return findings, nil
}
