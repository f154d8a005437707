package sizing

import (
	"slices"
	"strings"

	"speclens/fp"
	"speclens/internal/size/proposal"
)

// likely is the probability from which something is more likely so than not.
const likely = 0.5

// The two DETs that nearly every transaction has.
var usualFields = []fp.Field{{Name: "(trigger)", In: true}, {Name: "(messages)", Out: true}}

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
