package check

import (
	"context"
	"slices"
	"strings"
	"unicode"

	req "speclens/internal/requirement"
)

// unfinished finds what the author has marked as still to be written.
func unfinished(_ context.Context, s *specification) ([]Finding, error) {
	var g grouping
	for _, p := range s.passages {
		if p.Role == req.Glossary || p.Role == req.Front || p.Form == req.Heading {
			continue
		}
		for _, c := range p.language().find("unfinished", p.words) {
			g.add(Finding{key: c.entry, Subject: c.text}, p.evidence())
		}
	}
	return g.findings, nil
}

// openLists finds the requirements that leave the reader to finish a list. Each has its own answer.
func openLists(_ context.Context, s *specification) ([]Finding, error) {
	var g grouping
	for _, p := range s.passages {
		if !p.binds() || p.Role == req.Quality || p.Role == req.Narrative {
			continue
		}
		for _, c := range p.language().find("open", p.words) {
			g.add(Finding{key: c.entry, Subject: c.text}, p.evidence())
		}
	}
	return g.findings, nil
}

// vague finds the words that no test can settle, and asks once about each.
func vague(_ context.Context, s *specification) ([]Finding, error) {
	var g grouping
	for _, p := range s.passages {
		if !p.binds() {
			continue
		}
		for _, kind := range []string{"unmeasured", "optional", "unspecified"} {
			if kind == "unmeasured" && slices.ContainsFunc(p.words, isNumber) {
				continue
			}
			for _, c := range p.language().find(kind, p.words) {
				g.add(Finding{key: c.entry, Subject: c.text, wording: "vague-" + kind}, p.evidence())
			}
		}
	}
	return g.findings, nil
}

func isNumber(word string) bool { return strings.IndexFunc(word, unicode.IsDigit) == 0 }
