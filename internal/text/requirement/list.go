package requirement

import (
	"slices"
	"strings"

	"speclens/doc"
	"speclens/internal/text/lang"
)

// findLists joins lists of nouns to their lead-in: they are its fields or its verb's objects.
func (r *reader) findLists() {
	items := make([][]*Statement, len(r.byBlock))
	announcer := doc.None // a block that says "the following", and whose list the layout did not mark
	for i, block := range r.Doc.Blocks {
		if len(r.byBlock[i]) == 0 {
			continue
		}
		lead, first := block.LeadIn, r.byBlock[i][0]
		if block.Kind == doc.Heading || first.hasClause() || block.Kind != doc.Item && len(first.sentence.words) > 2*reach || block.Cell != nil {
			announcer = doc.None
		}
		if announcer != doc.None && lead < announcer {
			lead = announcer
		} else if lead == doc.None && block.Kind == doc.Item {
			lead = block.Section
		}
		if lead != doc.None && lead < i {
			items[lead] = append(items[lead], first)
		}
		if slices.ContainsFunc(r.byBlock[i], func(st *Statement) bool { return st.listed() != nil }) || strings.HasSuffix(block.Text, ":") {
			announcer = i
		}
	}
	for lead, list := range items {
		if len(list) > 0 && len(r.byBlock[lead]) > 0 {
			r.joinList(r.byBlock[lead], list)
		}
	}
}

func (r *reader) joinList(leads, items []*Statement) {
	lead := leads[len(leads)-1]
	// The sentence that says "the following" is not always the last.
	if i := slices.IndexFunc(leads, func(st *Statement) bool { return st.listed() != nil }); i >= 0 && lead.listed() == nil {
		lead = leads[i]
	}
	nouns, fields := 0, 0
	for _, item := range items {
		isShortField := len(item.sentence.words) <= 3 && item.sentence.has(FieldNoun)
		if item.isNounPhrase() || isShortField {
			nouns++
			isAnnounced := lead.listed().Head().Is(DetailsNoun) && !item.Topic().Head().Plural && len(item.Frames) == 0
			if isShortField || isAnnounced || item.Topic().Any(FieldNoun) {
				fields++
			}
		}
	}
	listed := lead.listed()
	switch verb := lead.lastFrame(); {
	case 2*nouns <= len(items):
	case 2*fields >= len(items) && len(items) > 1 || listed.Head().Is(DetailsNoun) && (verb == nil || verb.Verb.Action != Manage):
		for _, item := range items {
			if name := item.fieldName(); name != "" && !item.hasClause() {
				lead.Fields = append(lead.Fields, name)
				item.Form, item.Frames = Field, nil
			}
		}
	case verb != nil && lead.Form != Heading && verb.Mood != Nominal && (verb.Verb.Action != None || verb.Negated) && (verb.Object() == nil && !verb.Clause && lead.endsOpen(verb) || verb.Object() == listed && listed != nil):
		lead.distribute(verb, items)
	}
}

// distribute makes each item an object of the lead-in's last verbs: "shall add and edit: products, categories".
func (st *Statement) distribute(last *Frame, items []*Statement) {
	object := last.Object()
	for _, item := range items {
		if !item.isNounPhrase() || len(item.Frames) > 0 && item.Frames[0].Verb.Text != "" {
			continue
		}
		item.Frames = nil
		for _, f := range st.Frames {
			if f.Object() == object && !f.Aside {
				f.Objects = item.Phrases[:1]
				item.Frames = append(item.Frames, f)
			}
		}
	}
	st.Frames = slices.DeleteFunc(st.Frames, func(f Frame) bool { return f.Object() == object })
}

// listed returns the phrase that announces a list: "the following reports".
func (st *Statement) listed() *Phrase {
	for _, f := range st.Frames {
		if f.Object() != nil && f.Object().Listed {
			return f.Object()
		}
	}
	if i := slices.IndexFunc(st.Phrases, func(p *Phrase) bool { return p.Listed }); i >= 0 {
		return st.Phrases[i]
	}
	return nil
}

func (st *Statement) lastFrame() *Frame {
	for i := len(st.Frames) - 1; i >= 0; i-- {
		if !st.Frames[i].Aside {
			return &st.Frames[i]
		}
	}
	return nil
}

// isNounPhrase reports whether a statement opens with a noun phrase that is no subject.
func (st *Statement) isNounPhrase() bool {
	s := st.sentence
	start := slices.Index(s.starts, true)
	return st.Topic() != nil && (s.predicateAt(start) == nil || s.predicateAt(start).nominal) && !st.hasClause()
}

// hasClause reports whether a statement has a subject and a verb before any bracket or colon.
func (st *Statement) hasClause() bool {
	s := st.sentence
	for i := s.body; i < len(s.words); i++ {
		if s.at(i).isMark("(:–—") || i > 0 && s.at(i).isGrammar(relative) && s.at(i).pos != lang.CCONJ {
			break
		}
		if p := s.predicateAt(i); p != nil && !p.aside && p.subject >= 0 && p.subject < i || s.at(i).is.any(must, can) && !s.at(i).isNoun() {
			return true
		}
	}
	return false
}

// fieldName returns an item's words up to any remark.
func (st *Statement) fieldName() string {
	const maxWords = 6
	s := st.sentence
	start := slices.Index(s.starts, true)
	end := start
	for end < min(len(s.words), start+maxWords) && !s.at(end).isMark("(:;,.–—-=*") {
		end++
	}
	return s.written(start, end)
}

// endsOpen reports whether a lead-in stops at its verb: "The clerk shall be able to edit:".
func (st *Statement) endsOpen(verb *Frame) bool {
	s := st.sentence
	end := len(s.words) - 1
	return s.at(end).isMark(":") && len(verb.Links) == 0 && (s.predicateAt(end-1) != nil || s.predicateAt(end-2) != nil)
}
