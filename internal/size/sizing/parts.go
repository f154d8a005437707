package sizing

import (
	"slices"
	"strings"

	"speclens/internal/size/finder"
	"speclens/internal/terms/glossary"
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

// indexFiles notes the counted files by name, for [sizer.fileNamed].
func (s *sizer) indexFiles() {
	s.files = map[string]*function{}
	for _, f := range s.all {
		if f.counted && f.Type.IsFile() {
			s.files[s.keyOf(f, f.Name)] = f
		}
	}
}

// fileNamed returns the counted file that a phrase names, or nil.
func (s *sizer) fileNamed(outline *req.Outline, p *req.Phrase) *function {
	if p == nil || len(p.Nouns) == 0 {
		return nil
	}
	return s.files[glossary.Key(outline.Doc.Language, outline.Vocabulary.Term(p.Nouns))]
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
