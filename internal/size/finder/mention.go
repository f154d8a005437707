package finder

import (
	"slices"
	"strings"

	"speclens/internal/text/lexicon"
)

// A Slot is the way in which a word mentions something. A word such as "manage" fills several.
type Slot int

// The slots.
const (
	File      Slot = iota // it starts the name of a logical file
	Single                // it asks for one transaction
	Creating              // it asks for several, of which one creates,
	Updating              // one updates,
	Deleting              // one deletes
	Viewing               // and one presents
	FieldList             // it starts a list of fields
	Slots                 // how many there are
)

// Gathers reports whether an action is one such as "manage", which stands for several operations.
func (t *Text) Gathers(action Range) bool {
	words := lexicon.Fold(t.Quote(action))
	return slices.ContainsFunc([]string{"manag", "maint", "administ", "crud", "ger", "gestion"}, func(start string) bool { return strings.HasPrefix(words, start) })
}

// A Mention is some words that may ask for a function, or list its fields.
type Mention struct {
	Slot   Slot    `json:"slot"`
	Action Range   `json:"action"`
	Object Range   `json:"object"`
	Fields []Range `json:"-"`

	Score    float32 `json:"-"` // the tagger's log-odds
	Pointing float32 `json:"-"` // the probability that the object is the action's
	Vector   []byte  `json:"vector,omitempty"`
}

// Anchor is the word that stands for the mention: the first of its action, or else of its object.
func (m *Mention) Anchor() int {
	if m.Action.Len() > 0 {
		return m.Action.Start
	}
	return m.Object.Start
}

func (m Mention) shifted(words int) Mention {
	shift := func(r Range) Range {
		if r.Len() == 0 {
			return r
		}
		return Range{r.Start + words, r.End + words}
	}
	fields := m.Fields
	m.Action, m.Object, m.Fields = shift(m.Action), shift(m.Object), nil
	for _, field := range fields {
		m.Fields = append(m.Fields, shift(field))
	}
	return m
}

// IsTransaction reports whether the mention is of an elementary process.
func (m *Mention) IsTransaction() bool { return m.Slot != File && m.Slot != FieldList }

// fits reports whether a remembered mention can be of a window of so many words: a project may come from anyone.
func (m *Mention) fits(words int) bool {
	isOutside := func(r Range) bool { return r.Start < 0 || r.End < r.Start || r.End > words }
	isEmpty := func(r Range) bool { return r.Len() == 0 }
	return m.Slot >= 0 && m.Slot < Slots && m.Action.Len()+m.Object.Len() > 0 && (m.Slot == FieldList) == (len(m.Fields) > 0) &&
		!isOutside(m.Action) && !isOutside(m.Object) && !slices.ContainsFunc(m.Fields, isOutside) && !slices.ContainsFunc(m.Fields, isEmpty)
}
