package sizing

import (
	"slices"

	"speclens/internal/size/finder"
	"speclens/internal/terms/glossary"
	"speclens/internal/text/lang"
	req "speclens/internal/text/requirement"
)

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

// linkedFiles returns the counted files that a transaction may use, its main file first.
func (s *sizer) linkedFiles(f *function) []*function {
	var files []*function
	for _, link := range f.group.Links {
		file := s.functions[link.To]
		if file != nil && file.counted && !slices.Contains(files, file) && (link.Member >= finder.LeastUse || len(files) == 0 && link.Main >= finder.Cut || s.followsObject(f.namer, file)) {
			files = append(files, file)
		}
	}
	return files
}

// giveFiles gives a transaction as many FTRs as it is expected to have, and those that its own clause names.
func (s *sizer) giveFiles(f *function, files []*function) {
	expected := f.group.Verdict.Groups(f.Type, max(f.Stated.DET, len(f.Fields)))
	for _, file := range files {
		if len(f.Files) < expected || s.followsObject(f.namer, file) {
			f.Files = append(f.Files, file.Name)
		}
	}
	if expected > len(f.Files) {
		f.Stated.FTR, f.Assumed = expected, true
	}
}

// followsObject finds the "for a customer" of "create an order for a customer".
func (s *sizer) followsObject(c *finder.Candidate, file *function) bool {
	words, start := s.text.Words, c.Object.End
	if c.Object.Len() == 0 || start == len(words) || words[start].POS != lang.ADP {
		return false
	}
	const longest = 5 // words, with the preposition and an article
	end := start
	for end < min(start+longest, len(words)) && words[end].Sentence == words[c.Anchor()].Sentence && words[end].POS != lang.PUNCT {
		end++
	}
	named := s.text.Stems(finder.Range{Start: start, End: end})
	return !slices.ContainsFunc(file.namer.Stems, func(stem string) bool { return !slices.Contains(named, stem) })
}
