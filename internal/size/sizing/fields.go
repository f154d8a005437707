package sizing

import (
	"cmp"
	"slices"

	"speclens/doc"
	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	req "speclens/internal/text/requirement"
)

// findOwners gives each list of fields to the counted file that it most likely describes.
func (s *sizer) findOwners() {
	s.owners = map[*finder.Group]*function{}
	highest := map[*finder.Group]float32{}
	for _, f := range s.all {
		for _, link := range f.group.Links {
			if f.counted && f.Type.IsFile() && link.To.Slot() == finder.FieldList && link.Member > max(highest[link.To], finder.LeastFileFields) {
				s.owners[link.To], highest[link.To] = f, link.Member
			}
		}
	}
	for list, owner := range s.owners {
		s.owners[list] = cmp.Or(s.statedOwner(list), owner)
	}
}

// statedOwner returns the file of "an order has…" or "an order line has…", if that is how a list of fields starts.
func (s *sizer) statedOwner(list *finder.Group) *function {
	word := s.text.Words[list.Members[0].Anchor()]
	outline, frames := s.text.Outlines[word.Document], word.Statement.Frames
	if len(frames) != 1 || frames[0].Verb.Action != req.Have {
		return nil
	}
	subject := frames[0].Actor
	if subject.Head().Lemma == wordingOf(outline.Doc.Language).line {
		subject = subject.Rest()
	}
	return s.fileNamed(outline, subject)
}

// fieldsOf returns the fields that the text lists for a function.
func (s *sizer) fieldsOf(f *function, direction fp.Field) []fp.Field {
	var names []string
	for _, link := range f.group.Links {
		// A list may serve several transactions, but only one file.
		if link.To.Slot() == finder.FieldList && (s.owners[link.To] == f || !f.Type.IsFile() && (link.Member >= finder.LeastTransactionFields || s.entersList(f, link.To))) {
			for _, field := range link.To.Members[0].Fields {
				block := s.text.BlockOf(field.Start)
				if block.Kind != doc.Heading && (block.Cell == nil || !block.Cell.Header) {
					names = appendNew(names, s.phrase(field, false))
				}
			}
		}
	}
	var fields []fp.Field
	for _, name := range names {
		direction.Name = name
		fields = append(fields, direction)
	}
	return fields
}

// entersList reports whether a list of fields follows a transaction that writes a record, within its own sentence.
func (s *sizer) entersList(f *function, list *finder.Group) bool {
	first := list.Members[0].Fields[0].Start
	return (f.Operation == proposal.Create || f.Operation == proposal.Update) && slices.ContainsFunc(f.group.Members, func(m *finder.Candidate) bool {
		return m.Anchor() < first && s.text.Words[m.Anchor()].Sentence == s.text.Words[first].Sentence
	})
}
