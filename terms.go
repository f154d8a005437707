package speclens

import (
	"context"
	"fmt"
	"strings"

	"speclens/doc"
	"speclens/internal/glossary"
	"speclens/internal/read"
)

type (
	// A Glossary is a specification's terms, best first, and its acronyms.
	Glossary = glossary.Glossary
	// A Term is an entry of a glossary.
	Term = glossary.Term
	// An Acronym is a short form and what it stands for.
	Acronym = glossary.Acronym
	// TermOptions are the choices about a glossary. The zero value gives every term, by the best method.
	TermOptions = glossary.Options
	// A TermMethod is a way to rank terms.
	TermMethod = glossary.Method
	// A TermScore says how well one method finds a gold list of terms.
	TermScore = glossary.Evaluation
)

// TermMethods returns every way to rank terms, the default first.
func TermMethods() []TermMethod { return glossary.Methods() }

// Terms builds the specification's glossary.
func (s *Spec) Terms(ctx context.Context, options TermOptions) (*Glossary, error) {
	if s.review != nil {
		return s.reviewedTerms(ctx, options)
	}
	return glossary.Build(ctx, s.texts, options)
}

// EvaluateTerms scores the ranking that options give against a gold list, at each cut-off and at the list's length.
func (s *Spec) EvaluateTerms(ctx context.Context, options TermOptions, gold []string, cutoffs []int) (TermScore, error) {
	return glossary.Evaluate(ctx, s.texts, options, gold, cutoffs)
}

// NewReference makes documents a corpus of general language, for [TermOptions].
func NewReference(documents []*doc.Document) *glossary.Reference {
	return glossary.NewReference(documents)
}

// ReadList reads a list of terms or words: one a line, before any tab. A line that starts with # is a comment.
func ReadList(ctx context.Context, path string) ([]string, error) {
	files, err := read.Load(path)
	if err != nil {
		return nil, err
	}
	documents, err := read.Documents(ctx, files, read.Options{Raw: true})
	if err != nil {
		return nil, err
	}
	var list []string
	for _, d := range documents {
		for line := range strings.FieldsFuncSeq(d.Text, func(r rune) bool { return r == '\n' || r == '\r' }) {
			item, _, _ := strings.Cut(line, "\t")
			if item = strings.Trim(item, " \ufeff\u00a0"); item != "" && item[0] != '#' {
				list = append(list, item)
			}
		}
	}
	if len(list) == 0 {
		return nil, fmt.Errorf("%s: it lists nothing", path)
	}
	return list, nil
}
