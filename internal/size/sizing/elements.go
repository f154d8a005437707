package sizing

import (
	"cmp"
	"slices"
	"strings"

	"speclens/doc"
	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	"speclens/internal/text/lang"
)

// likely is the probability from which something is more likely so than not.
const likely = 0.5

// The two DETs that nearly every transaction has.
var usualFields = []fp.Field{{Name: "(trigger)", In: true}, {Name: "(messages)", Out: true}}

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

func (s *sizer) describeFile(f *function) {
	f.Subgroups = slices.Insert(f.Subgroups, 0, f.Name)
	f.Fields = s.fieldsOf(f, fp.Field{})
	s.estimateDET(f)
	s.sign(f)
}

func (s *sizer) describeTransaction(f *function) {
	files := s.linkedFiles(f)
	direction := fp.Field{In: f.Type == fp.EI || f.Operation == proposal.Login, Out: f.Type != fp.EI && f.Operation != proposal.Login}
	f.Fields = s.fieldsOf(f, direction)
	if len(f.Fields) == 0 && len(files) > 0 && s.movesWholeRecord(f, files[0]) {
		for _, field := range files[0].Fields {
			direction.Name = field.Name
			f.Fields = append(f.Fields, direction)
		}
	}
	if len(f.Fields) > 0 {
		f.Fields = append(f.Fields, usualFields...)
	}
	s.estimateDET(f)
	s.giveFiles(f, files)
	if f.steps != nil {
		f.Movements = f.steps.complete(f)
	} else {
		f.Movements = usualMovements(f)
	}
	s.sign(f)
}

// movesWholeRecord finds a transaction that creates, changes or shows the very record that a file holds.
func (s *sizer) movesWholeRecord(f, file *function) bool {
	return slices.Contains([]proposal.Operation{proposal.Create, proposal.Update, proposal.View}, f.Operation) &&
		s.keyOf(f, f.object) == file.Signature.Entity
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

// estimateDET states the usual number of DETs of such a function, where the text names few or none.
func (s *sizer) estimateDET(f *function) {
	estimate := f.group.Verdict.DET()
	if 3*len(f.Fields) < 2*estimate {
		f.Stated.DET, f.Assumed = estimate, true
	}
}

// appendNew appends a name that the list lacks, whatever its case.
func appendNew(list []string, name string) []string {
	const most = 200 // far beyond the last band of any grid
	if name == "" || len(list) >= most || slices.ContainsFunc(list, func(other string) bool { return strings.EqualFold(other, name) }) {
		return list
	}
	return append(list, name)
}
