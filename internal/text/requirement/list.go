package requirement

import (
	"slices"
	"strings"

	"speclens/doc"
)

// lists returns the items that each block introduces. After "the following" or a colon, lines with no verb are items too.
func (r *reader) lists() [][]*Statement {
	items, announcer := make([][]*Statement, len(r.byBlock)), doc.None
	for i, block := range r.Doc.Blocks {
		if len(r.byBlock[i]) == 0 {
			continue
		}
		first := r.byBlock[i][0]
		if block.Kind == doc.Heading || block.Cell != nil || first.hasClause() || block.Kind != doc.Item && len(first.sentence.words) > 2*reach {
			announcer = doc.None
		}
		lead := max(block.LeadIn, announcer)
		if lead == doc.None && block.Kind == doc.Item {
			lead = block.Section
		}
		if lead != doc.None && len(r.byBlock[lead]) > 0 {
			items[lead] = append(items[lead], first)
		}
		if strings.HasSuffix(block.Text, ":") || slices.ContainsFunc(r.byBlock[i], func(st *Statement) bool { return st.listed() != nil }) {
			announcer = i
		}
	}
	return items
}

// listed returns the phrase that announces a list, such as "the following reports", or nil.
func (st *Statement) listed() *Phrase {
	i := slices.IndexFunc(st.Phrases, func(p *Phrase) bool { return p.Listed })
	if i < 0 {
		return nil
	}
	return st.Phrases[i]
}

// findFieldLists marks the lists that name the fields of a record.
func (r *reader) findFieldLists() {
	for block, list := range r.lists() {
		if len(list) < 2 {
			continue
		}
		lead := r.byBlock[block][len(r.byBlock[block])-1]
		isAnnounced := slices.ContainsFunc(r.byBlock[block], func(st *Statement) bool { return st.listed().Head().Is(DetailsNoun) })
		fields := slices.DeleteFunc(slices.Clone(list), func(item *Statement) bool { return !item.namesField(isAnnounced) })
		if 2*len(fields) < len(list) {
			continue
		}
		lead.HasFields = true
		for _, item := range list {
			if !item.hasClause() {
				item.Form, item.Frames = Field, nil
			}
		}
	}
}

// namesField reports whether an item is a usual name of a field. After "the following details", any noun is one.
func (st *Statement) namesField(isAnnounced bool) bool {
	const shortItem = 3 // words
	s := st.sentence
	first := s.predicateAt(slices.Index(s.starts, true))
	isNoun := st.Topic() != nil && (first == nil || first.nominal) && !st.hasClause()
	return len(s.words) <= shortItem && s.has(FieldNoun) || isNoun && (isAnnounced || st.Topic().Any(FieldNoun))
}

// hasClause reports whether a statement has a subject and a verb before any bracket or colon.
func (st *Statement) hasClause() bool {
	s := st.sentence
	for i := s.body; i < len(s.words) && !s.at(i).isMark("(:–—"); i++ {
		p := s.predicateAt(i)
		if p != nil && !p.aside && p.subject >= 0 && p.subject < i || s.at(i).is.any(must, can) && !s.at(i).isNoun() {
			return true
		}
	}
	return false
}
