package fp

import "slices"

// Moves are the numbers of data movements of a COSMIC process.
type Moves struct {
	Entries int `json:"E"`
	Exits   int `json:"X"`
	Reads   int `json:"R"`
	Writes  int `json:"W"`
}

func (m *Moves) add(kind Move) {
	switch kind {
	case Entry:
		m.Entries++
	case Exit:
		m.Exits++
	case Read:
		m.Reads++
	case Write:
		m.Writes++
	}
}

func sizeCOSMIC(l *Line) {
	known := distinct(l.Movements)
	l.Movements = complete(l.Function, known)
	l.Type, l.Size, l.Moves = Process, float64(len(l.Movements)), &Moves{}
	l.Defaulted = len(l.Movements) > len(known)
	for _, m := range l.Movements {
		l.Moves.add(m.Kind)
	}
}

// distinct counts each movement of a data group once. Movements without a name cannot be told to be repeats.
func distinct(movements []Movement) []Movement {
	var kept []Movement
	seen := map[string]bool{}
	for _, m := range movements {
		if m.Group == "" || !seen[m.key()] {
			kept, seen[m.key()] = append(kept, m), true
		}
	}
	return kept
}

func (m Movement) key() string { return string(m.Kind) + m.Group }

// complete adds what every process has: an Entry that starts it, and at least one more movement.
// A process with no known movement gets the usual three of its type.
func complete(f Function, known []Movement) []Movement {
	assume := func(kind Move) Movement { return Movement{Kind: kind, Group: f.Signature.Entity, Assumed: true} }
	has := func(kind Move) bool {
		return slices.ContainsFunc(known, func(m Movement) bool { return m.Kind == kind })
	}
	storage, outcome := Read, Exit
	if f.Type == EI {
		storage, outcome = Write, Write
	}
	if len(known) == 0 {
		return []Movement{assume(Entry), assume(storage), assume(Exit)}
	}
	if !has(Entry) {
		known = slices.Insert(known, 0, assume(Entry))
	}
	if len(known) < 2 {
		known = append(known, assume(outcome))
	}
	return known
}
