package check

import (
	"slices"
	"strings"

	"speclens/fp"
	"speclens/internal/size/proposal"
	"speclens/internal/terms/glossary"
	req "speclens/internal/text/requirement"
)

// A stage is a set of flags for what the text says of a record: that it is created, read, edited and so on.
type stage uint8

const (
	created stage = 1 << iota
	read
	edited
	changed // in status
	removed
	described
)

func stagesOf(action req.Action) stage {
	switch action {
	case req.Create, req.Enter, req.Store, req.Import, req.Receive, req.Register, req.Open:
		return created
	case req.Produce, req.Calculate, req.Send, req.Notify:
		return created | read
	case req.View, req.Fetch, req.Search, req.Select, req.Check:
		return read
	case req.Update:
		return edited
	case req.Delete:
		return removed
	case req.Manage:
		return created | read | edited | removed
	}
	return 0
}

// stage is what the transaction does to its main file.
func (t *transaction) stage() stage {
	switch {
	case t.Type != fp.EI:
		return read
	case t.Operation == proposal.Delete:
		return removed
	case t.Operation == proposal.Update:
		return edited
	case t.Operation == proposal.State:
		return changed
	}
	return created
}

// nounStages holds, by stem, the stages that the text gives each noun.
type nounStages map[string]stage

// nounStagesIn collects the operations that any sentence applies to each noun. One in passing, or forbidden, counts too: the author has thought of it.
func nounStagesIn(passages []passage) nounStages {
	const owners = 3 // Fields belong to one of the first nouns of their sentence.
	said := nounStages{}
	for _, p := range passages {
		for _, f := range p.Frames {
			said.noteFrame(p, f)
		}
		if p.says("ending") {
			said.note(p, p.Phrases, removed)
			if p.UseCase != nil && p.UseCase.Title != nil { // Its steps say "the data".
				said.note(p, p.UseCase.Title.Phrases, removed)
			}
		}
		if p.shows() {
			said.note(p, p.Phrases, read)
		}
		if p.details() || p.HasFields {
			said.note(p, p.Phrases[:min(len(p.Phrases), owners)], described)
		}
	}
	return said
}

// shows reports whether a statement names a report, or a place that shows data and that it does not say changes any.
func (p passage) shows() bool {
	changes := p.has(func(f req.Frame) bool { return stagesOf(f.Verb.Action)&^read != 0 })
	return p.says("showing") && !changes || slices.ContainsFunc(p.Phrases, func(phrase *req.Phrase) bool { return phrase.Any(req.ReportNoun) })
}

// details reports whether a statement has a series in brackets, or with a word such as "including",
// or leads into a list of fields.
func (p passage) details() bool {
	_, aside, _ := strings.Cut(p.quote(), "(")
	aside, _, _ = strings.Cut(aside, ")")
	return strings.Count(aside, ",") > 1 || p.says("detailing") && strings.Count(p.quote(), ",") > 1 || p.leadsIn() && p.says("fields")
}

func (said nounStages) noteFrame(p passage, f req.Frame) {
	stages := stagesOf(f.Verb.Action)
	said.note(p, f.Objects, stages)
	if len(f.Fields) > 1 {
		said.note(p, f.Objects, described)
	}
	if f.Verb.Action == req.View { // "The cart shows its total."
		said.note(p, []*req.Phrase{f.Actor}, read)
	}
	for _, link := range f.Links {
		if link.Is(req.From, req.Within, req.Towards, req.About) {
			said.note(p, link.Phrases, stages&^created)
		}
	}
}

func (said nounStages) note(p passage, phrases []*req.Phrase, stages stage) {
	for _, phrase := range phrases {
		for ; phrase != nil && stages != 0; phrase = phrase.Of {
			for _, noun := range phrase.Nouns {
				name := noun.Lemma
				if noun.Is(req.AccountNoun) { // To open an account is to create a user.
					name += " " + p.vocabulary.User().Lemma
				}
				for _, stem := range glossary.Stems(p.doc.Language, name) {
					said[stem] |= stages
				}
			}
		}
	}
}
