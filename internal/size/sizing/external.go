package sizing

import (
	"slices"
	"strings"

	"speclens/fp"
	"speclens/internal/size/finder"
	req "speclens/internal/text/requirement"
)

// findExternalFiles applies the definition of an EIF, of which the labels hold too few to learn it:
// the text says that the data comes from another application, and no process here is likely to maintain it.
func (s *sizer) findExternalFiles() {
	maintained, asksForAny := map[*function]bool{}, false
	for _, f := range s.all {
		asksForAny = asksForAny || f.counted
		if f.counted && f.Type == fp.EI && f.Confidence >= likely && len(f.group.Links) > 0 && f.group.Links[0].Main >= likely {
			maintained[s.functions[f.group.Links[0].To]] = true
		}
	}
	for _, f := range s.all {
		at := slices.IndexFunc(f.group.Members, s.comesFromElsewhere)
		if f.Type.IsFile() && !maintained[f] && at >= 0 {
			f.Type, f.counted = fp.EIF, asksForAny
			keptElsewhere.give(f)
			s.citeFirst(f, f.group.Members[at])
		}
	}
}

// comesFromElsewhere finds "reads the rates from the bank's system" and "the staff are kept by the HR application".
func (s *sizer) comesFromElsewhere(c *finder.Candidate) bool {
	statement := s.text.Words[c.Anchor()].Statement
	isOurs := func(p *req.Phrase) bool {
		nouns := thingOf(p).nouns
		return len(nouns) > 0 && slices.Contains(c.Stems, finder.Stem(s.languageAt(c.Anchor()), nouns[0].Text))
	}
	return !statement.OutOfScope && slices.ContainsFunc(statement.Frames, func(f req.Frame) bool {
		reads := slices.Contains([]req.Action{req.Fetch, req.View, req.Search, req.Receive}, f.Verb.Action) && f.Agent == req.Application && !f.Negated
		return slices.ContainsFunc(f.Objects, isOurs) && (reads && isAnotherSystem(f.Linked(req.From)) || s.wordingAt(c.Anchor()).isKeptByAnother(&f))
	})
}

// isKeptByAnother finds "are maintained by the HR system" and "are managed in SAP". It takes only a statement of fact:
// "shall be maintained by the booking system" may speak of this one by its name.
func (w wording) isKeptByAnother(f *req.Frame) bool {
	if f == nil || !f.Passive || f.Mood != req.Plain || f.Negated || f.Aside {
		return false
	}
	place := f.Linked(req.Within)
	isElsewhere := place != nil && (slices.ContainsFunc(place.Nouns, isProduct) || place.Any(req.ExternalWord) && isAnotherSystem(place))
	return f.Verb.Action == req.Manage && isElsewhere || (f.Verb.Action == req.Manage || f.Verb.Text == w.keep) && isAnotherSystem(f.Actor)
}

func isProduct(n req.Noun) bool { return n.IsName || n.Lemma == strings.ToUpper(n.Lemma) }

// isAnotherSystem takes a system or a store that is said to be outside, or that has a name.
func isAnotherSystem(p *req.Phrase) bool {
	head := p.Head()
	isSystem := head.Is(req.SystemNoun) && !head.Is(req.ScreenNoun)
	isNamed := p != nil && (len(p.Nouns) > 1 || p.Of != nil || head.IsName)
	return isSystem && isNamed || head.Is(req.SystemNoun, req.StorageNoun) && p.Any(req.ExternalWord)
}
