package finder

import (
	"speclens/doc"
	"speclens/internal/size/proposal"
	"speclens/internal/text/requirement"
)

// areApart applies the conventions under which two likely mentions are two functions, however alike their words are.
// Those of one sentence never are: "approve or reject" is one decision.
func (t *Text) areApart(a, b *Candidate) bool {
	if min(a.Probability(), b.Probability()) <= 0.5 || t.Words[a.Anchor()].Sentence == t.Words[b.Anchor()].Sentence {
		return false
	}
	return t.areListedReports(a, b) || a.Frame != nil && b.Frame != nil && !a.Frame.Aside && !b.Frame.Aside &&
		(changeOtherStates(a.Frame, b.Frame) || fillOtherRecords(a.Frame, b.Frame))
}

// areListedReports finds two items of one list, such as "sales by region" and "sales by product".
func (t *Text) areListedReports(a, b *Candidate) bool {
	x, y := t.BlockOf(a.Anchor()), t.BlockOf(b.Anchor())
	isSibling := x != y && x.LeadIn != doc.None && x.LeadIn == y.LeadIn && t.Words[a.Anchor()].Document == t.Words[b.Anchor()].Document
	return isSibling && a.Operation == proposal.Report && b.Operation == proposal.Report
}

// changeOtherStates finds two plain requirements such as "book" and "reschedule", or "cancel" and "close".
func changeOtherStates(a, b *requirement.Frame) bool {
	isPlain := func(f *requirement.Frame) bool {
		return (f.Mood == requirement.Must || f.Mood == requirement.Can) && (f.Verb.Action == requirement.Change || f.Verb.Action == requirement.Open)
	}
	return isPlain(a) && isPlain(b) && a.Verb.Sense != b.Verb.Sense && (a.Verb.Action == requirement.Change || b.Verb.Action == requirement.Change)
}

// fillOtherRecords finds "add a product to the catalogue" and "add a product to the cart", and the same for removing.
func fillOtherRecords(a, b *requirement.Frame) bool {
	x, y := a.Linked(requirement.Towards, requirement.From), b.Linked(requirement.Towards, requirement.From)
	return a.Verb.Action == b.Verb.Action && (a.Verb.Action == requirement.Create || a.Verb.Action == requirement.Delete) &&
		x != nil && y != nil && x.Head().Lemma != y.Head().Lemma
}
