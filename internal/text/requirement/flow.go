package requirement

import (
	"slices"

	"speclens/doc"
)

// A turn is who takes a step.
type turn int

const (
	noTurn       turn = iota
	outsideTurn       // a user's, a device's or another system's
	softwareTurn      // the application's
)

// turn is none unless a statement tells, in the plain present, what one of the two sides does.
func (st *Statement) turn() turn {
	i := slices.IndexFunc(st.Frames, func(f Frame) bool { return !f.Aside })
	if i < 0 || st.Frames[i].Mood != Plain || st.Frames[i].Verb.Action == Have {
		return noTurn
	}
	switch f := st.Frames[i]; {
	case f.Agent == Application:
		return softwareTurn
	case f.Agent == Person, f.Actor.Head().Is(DeviceNoun, ClockNoun), f.Agent == Thing && f.Verb.Action == Send:
		return outsideTurn
	}
	return noTurn
}

func (st *Statement) isStep() bool { return st.turn() != noTurn }

// hasActor tells a step from the name of a flow.
func (st *Statement) hasActor() bool {
	return slices.ContainsFunc(st.Frames, func(f Frame) bool { return f.Actor != nil })
}

// turnsOf counts the statements that have a verb, by whose turn they are.
func turnsOf(statements []*Statement) (others, outside, software int) {
	var turns [softwareTurn + 1]int
	for _, st := range statements {
		turns[st.turn()] += min(len(st.Frames), 1)
	}
	return turns[noTurn], turns[outsideTurn], turns[softwareTurn]
}

// isDialogue reports whether most statements are steps, of which some are taken outside the software.
func isDialogue(statements []*Statement) bool {
	others, outside, software := turnsOf(statements)
	return outside > 0 && outside+software > max(others, 1)
}

// leadsSteps reports whether a step comes right after a block's first statement, past any numbers and column heads.
func (r *reader) leadsSteps(i int) bool {
	const near = 6 // blocks
	after := slices.Concat(r.byBlock[i:min(i+near, len(r.byBlock))]...)[1:]
	next := slices.IndexFunc(after, func(st *Statement) bool {
		return r.Doc.Blocks[st.Block].Cell == nil || st.hasActor()
	})
	return next >= 0 && after[next].Form != Heading && slices.ContainsFunc(after[next:min(next+2, len(after))], (*Statement).isStep) && after[next].hasActor()
}

// unlabelledSteps finds the main flow of a draft that has no such rubric. Less is asked of one that is known to be a use case.
func (r *reader) unlabelledSteps(u *UseCase, isKnown bool) []*Statement {
	numbered := func(parts ...Part) []*Statement {
		return slices.DeleteFunc(u.In(parts...), func(st *Statement) bool {
			block := r.Doc.Blocks[st.Block]
			return block.Kind != doc.Item || block.Number == ""
		})
	}
	steps, loose, summary := numbered(NoPart, Summary, Remarks), u.In(NoPart), u.In(Summary)
	if isDialogue(numbered(Actors, Precondition)) {
		steps = append(steps, numbered(Actors, Precondition)...)
	}
	others, outside, software := turnsOf(loose)
	isProse := slices.ContainsFunc(loose, func(st *Statement) bool { return st.Form == Prose })
	switch {
	case u.Formal && len(steps) > 0, isDialogue(steps) && (isKnown || 2*len(steps) > len(u.Statements)):
		return steps
	case isKnown && software > 0 && outside+software > max(others, 1):
		return loose
	case software > 0 && isDialogue(loose) && (!isProse || outside+software > 2*others):
		return loose
	}
	_, outside, software = turnsOf(summary)
	if isKnown && software > 0 && outside+software > 2 && isDialogue(summary) { // The description is the steps.
		return summary
	}
	return nil
}

// splitSubflows makes a use case of each named run of steps inside a flow.
func (r *reader) splitSubflows(u *UseCase) {
	var subflow *UseCase
	var kept []*Statement
	for i, st := range u.Statements {
		block := r.Doc.Blocks[st.Block]
		hasSteps := i+1 < len(u.Statements) && u.Statements[i+1].Part.IsFlow() &&
			(r.Doc.Blocks[u.Statements[i+1].Block].LeadIn == st.Block || block.Kind == doc.Heading || block.Bold)
		isNamed := len(st.Frames) > 0 && st.Frames[0].Mood == Command && st.Frames[0].Object() != nil && !st.hasClause()
		switch {
		case hasSteps && isNamed && st.Part != Exception && len(st.sentence.words) < 2*maxLabel:
			subflow = &UseCase{Title: st, Name: r.nameOf(st), Formal: true}
			u.HasSubflows = true
			st.UseCase, st.Part = subflow, Title
			r.UseCases = append(r.UseCases, subflow)
		case subflow != nil && st.Part.IsFlow() && (block.Level > r.Doc.Blocks[subflow.Title.Block].Level || r.Doc.Blocks[subflow.Title.Block].Kind != doc.Item):
			subflow.Statements = append(subflow.Statements, st)
			st.UseCase = subflow
		default:
			subflow, kept = nil, append(kept, st)
		}
	}
	u.Statements = kept
}
