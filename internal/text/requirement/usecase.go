package requirement

import (
	"slices"
)

// A Part is a rubric of a use case.
type Part int

// The parts.
const (
	NoPart Part = iota
	Title
	Identifier
	Summary
	Actors
	Precondition
	MainFlow
	OtherFlow
	Exception
	Remarks
)

// IsFlow reports whether the part holds steps.
func (p Part) IsFlow() bool { return p == MainFlow || p == OtherFlow || p == Exception }

// A UseCase is a titled sequence of steps, set as a sheet, as subsections or as a bare list.
type UseCase struct {
	Title      *Statement
	Name       string // the title without its number and its label
	Statements []*Statement
	// HasSubflows is true for "Manage departments" if "Add department" is a named run of its steps, and a use case itself.
	HasSubflows bool
	// Includes maps a step to the use case that it calls.
	Includes map[*Statement]*UseCase
	HasSteps bool
	// Formal is false for a bare list of steps under a heading.
	Formal bool

	ids []string
}

// In returns the statements of the given parts.
func (u *UseCase) In(parts ...Part) []*Statement {
	return slices.DeleteFunc(slices.Clone(u.Statements), func(st *Statement) bool { return !slices.Contains(parts, st.Part) })
}

// Steps returns the statements of all its flows.
func (u *UseCase) Steps() []*Statement { return u.In(MainFlow, OtherFlow, Exception) }
