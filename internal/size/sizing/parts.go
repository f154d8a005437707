package sizing

import (
	"slices"
	"strings"

	"speclens/internal/text/lexicon"
	req "speclens/internal/text/requirement"
)

// findParts applies the definition of a RET: a repeating group within a file's record, which is no file itself.
// The text gives one as "order lines", or as "a quiz has several questions".
func (s *sizer) findParts() {
	for _, outline := range s.text.Outlines {
		wording := wordingOf(outline.Doc.Language)
		add := func(whole, part *req.Phrase) {
			file := s.fileNamed(outline, whole)
			if file != nil && s.fileNamed(outline, part) == nil && !slices.Contains(file.parts, part.Head().Lemma) {
				file.parts = append(file.parts, part.Head().Lemma)
				file.Subgroups = appendNew(file.Subgroups, capitalise(outline.Vocabulary.Term(part.Nouns)))
			}
		}
		for _, statement := range outline.Statements {
			for _, p := range statement.Phrases {
				if p.Head().Lemma == wording.line {
					add(p.Rest(), p)
				}
			}
			quote := lexicon.Lower(outline.Doc.Quote(statement.Span))
			for _, f := range statement.Frames {
				for _, p := range slices.Concat(f.Objects, []*req.Phrase{f.Linked(req.With)}) {
					isRepeated := p.Head().Plural && (slices.Contains(wording.containing, f.Verb.Text) || slices.ContainsFunc(wording.several, func(several string) bool {
						return strings.Contains(quote, several+" "+lexicon.Lower(p.Head().Text)) || strings.Contains(quote, several+" "+lexicon.Lower(p.Text))
					}))
					if f.Verb.Action == req.Have && !f.Negated && isRepeated && thingOf(p).kind == record && !p.Head().Is(req.PersonNoun, req.DetailsNoun) {
						add(f.Actor, p)
					}
				}
			}
		}
	}
}
