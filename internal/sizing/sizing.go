// Package sizing proposes the functions that a specification describes, each with its evidence.
package sizing

import (
	"errors"

	"speclens/fp"
	"speclens/internal/lang"
)

// A Proposal is the function model of a specification before any review.
type Proposal struct {
	Functions  []fp.Function // files first, then transactions, each in document order
	Exclusions []fp.Exclusion
}

// Propose reads texts as the specification of one application.
func Propose(_ []*lang.Text, _ Settings) (*Proposal, error) {
	return nil, errors.New("no rule is written yet")
}
