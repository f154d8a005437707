package align

import (
	"errors"
	"path/filepath"
	"strings"

	"speclens/internal/decode"
	"speclens/internal/lang"
	"speclens/internal/read/sheet"
)

// ReadPairs reads segments and their translations: two columns of a CSV or XLSX file, or else lines cut by a tab.
// Tab-separated corpora use no quoting, so a stray quotation mark must not join their lines.
func ReadPairs(name string, data []byte) (b Bitext, err error) {
	add := func(source, target string) {
		if source, target = strings.TrimSpace(source), strings.TrimSpace(target); source != "" && target != "" {
			b.Add(source, target)
		}
	}
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".csv" || extension == ".xlsx" {
		sheets, err := sheet.Read(name, data)
		if err != nil {
			return b, err
		}
		for _, s := range sheets {
			for _, row := range s.Rows {
				add(row.Cell(0), row.Cell(1))
			}
		}
	} else if text := decode.Text(data); !strings.ContainsRune(text, 0) {
		for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
			cells := strings.Split(line+"\t", "\t")
			add(cells[0], cells[1])
		}
	}
	if len(b.Source.Segments) == 0 {
		return b, errors.New("no pair of segments: each line needs a text, a tab and its translation")
	}
	b.Source.Language = lang.Detect(strings.Join(b.Source.Segments, "\n"))
	b.Target.Language = lang.Detect(strings.Join(b.Target.Segments, "\n"))
	return b, nil
}
