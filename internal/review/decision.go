// Package review applies people's decisions to what the rules propose, and carries
// those decisions from one version of a specification to the next.
//
// Nothing here reads a file or a clock: a [Model] is a pure function of an [Analysis] and a [Log].
package review

import (
	"slices"
	"time"

	"speclens/doc"
	"speclens/fp"
)

// A Subject is the kind of thing that a decision is about.
type Subject string

// The subjects. A term is known by its headword, a question by any stable key,
// and a link by its requirement and target.
const (
	OnFunction Subject = ""
	OnTerm     Subject = "term"
	OnQuestion Subject = "question"
	OnLink     Subject = "link"
)

// An Action is what a decision does.
type Action string

// The actions that a person takes.
const (
	Accept Action = "accept"
	Reject Action = "reject"
	Reopen Action = "reopen" // back to proposed, keeping any edits
	Set    Action = "set"    // apply the Edit
	Merge  Action = "merge"  // fold With into ID
	Split  Action = "split"  // replace ID by Parts
	Add    Action = "add"
	Mark   Action = "mark" // say how a function differs from a baseline
	Undo   Action = "undo" // take back an entry, by default the latest
	Redo   Action = "redo" // take back the latest undo
)

// The events that a project writes in its own log. Undo does not reach them.
const (
	Update    Action = "update"
	Configure Action = "settings"
	Freeze    Action = "freeze"
	Import    Action = "import"
)

// A Decision is one thing that a person decided. Its JSON form is stored in
// project files and read by `speclens decide`, so its names never change.
type Decision struct {
	Action  Action  `json:"action"`
	Subject Subject `json:"subject,omitempty"`
	ID      string  `json:"id,omitempty"`
	Edit
	With     []string       `json:"with,omitempty"`
	Parts    []Part         `json:"parts,omitempty"`
	Evidence []doc.Evidence `json:"evidence,omitempty"` // for Add and Mark
	Target   string         `json:"target,omitempty"`   // a link's other end
	Baseline string         `json:"baseline,omitempty"` // for Mark; by default the latest
	Change   string         `json:"change,omitempty"`   // for Mark: added, changed, deleted or unchanged; empty clears the mark
	Entry    int            `json:"entry,omitempty"`    // for Undo
	Why      string         `json:"why,omitempty"`

	// Label and Facts are filled in by the project: the function's name at the time,
	// and a hash of what the rules then said of it.
	Label string `json:"label,omitempty"`
	Facts string `json:"facts,omitempty"`
}

// A Part is one of the functions that a split leaves. It starts as a copy of the whole.
type Part struct {
	ID string `json:"id,omitempty"` // filled in by the project; the first part keeps the whole's
	Edit
}

// An Edit names new values. What is nil or empty stays as it was.
type Edit struct {
	Name      string         `json:"name,omitempty"`
	Type      fp.Type        `json:"type,omitempty"`
	Module    *string        `json:"module,omitempty"`
	Fields    *[]fp.Field    `json:"fields,omitempty"`
	Subgroups *[]string      `json:"subgroups,omitempty"`
	Files     *[]string      `json:"files,omitempty"`
	Movements *[]fp.Movement `json:"data_movements,omitempty"`
	Rating    *fp.Complexity `json:"complexity,omitempty"` // "" hands the rating back to the grid
	// DET, RET and FTR state a number in place of a list of names; 0 counts the names again.
	DET        *int     `json:"det,omitempty"`
	RET        *int     `json:"ret,omitempty"`
	FTR        *int     `json:"ftr,omitempty"`
	Factor     *float64 `json:"factor,omitempty"` // the share that the contract pays; below 0, the settings' factors again
	Conversion *bool    `json:"conversion,omitempty"`
	Note       *string  `json:"note,omitempty"`
	Definition *string  `json:"definition,omitempty"` // of a term
}

// An Entry is one step in the log: its decisions are stored, and undone, together.
type Entry struct {
	Number    int        `json:"number"` // from 1
	Time      time.Time  `json:"time"`
	Author    string     `json:"author"`
	Decisions []Decision `json:"decisions"`
}

// A Log is every entry of a project, oldest first. It only ever grows.
type Log []Entry

// Undone returns the numbers of the entries that have been taken back.
func (l Log) Undone() map[int]bool {
	undone := map[int]bool{}
	// From the end, so that an undo which was itself undone has no effect.
	for _, entry := range slices.Backward(l) {
		if d := entry.Decisions[0]; !undone[entry.Number] && (d.Action == Undo || d.Action == Redo) {
			undone[d.Entry] = true
		}
	}
	return undone
}

// NextUndo returns the number of the entry that an undo would take back, or 0.
func (l Log) NextUndo() int {
	undone := l.Undone()
	for _, entry := range slices.Backward(l) {
		if !undone[entry.Number] && entry.Decisions[0].Action.decides() {
			return entry.Number
		}
	}
	return 0
}

// NextRedo returns the number of the undo that a redo would take back, or 0.
func (l Log) NextRedo() int {
	undone := l.Undone()
	for _, entry := range slices.Backward(l) {
		switch action := entry.Decisions[0].Action; {
		case action.decides():
			return 0
		case action == Undo && !undone[entry.Number]:
			return entry.Number
		}
	}
	return 0
}

// standing returns the decisions that are in force, oldest first.
func (l Log) standing() []Decision {
	undone := l.Undone()
	var decisions []Decision
	for _, entry := range l {
		if !undone[entry.Number] && entry.Decisions[0].Action.decides() {
			decisions = append(decisions, entry.Decisions...)
		}
	}
	return decisions
}

func (a Action) decides() bool {
	return slices.Contains([]Action{Accept, Reject, Reopen, Set, Merge, Split, Add, Mark}, a)
}
