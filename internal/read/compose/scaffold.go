package compose

import (
	"regexp"
	"sync"

	"speclens/doc"
	"speclens/internal/read/layout"
)

var sectionNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\d+(\.\d+)+\.?(\s|$)`) })

// liftText frees the running text of a document that was typed inside tables. In a table
// that holds the title of a section, a row with only its first cell filled is such text.
func liftText(draft layout.Draft) {
	const fewestTitles = 2
	type row struct{ table, row int }
	crowded := map[row]bool{}
	for _, p := range draft.Paragraphs {
		if c := p.Cell; c != nil && (c.Column > 0 || c.RowSpan > 0) {
			crowded[row{c.Table, c.Row}] = true
		}
	}
	alone := func(c *doc.Cell) bool {
		return c != nil && draft.Tables[c.Table].Within == nil && !crowded[row{c.Table, c.Row}]
	}
	titles, titled := 0, map[int]bool{}
	for i, p := range draft.Paragraphs {
		if !alone(p.Cell) || i > 0 && draft.Paragraphs[i-1].Cell == p.Cell {
			continue
		}
		wholeCell := i+1 == len(draft.Paragraphs) || draft.Paragraphs[i+1].Cell != p.Cell
		isTitle := p.Kind == doc.Heading || (wholeCell || p.Bold) && sectionNumber().MatchString(p.Number+" "+p.Text)
		titles += count(isTitle)
		titled[p.Cell.Table] = titled[p.Cell.Table] || isTitle || p.Bold && p.Number != ""
	}
	for i, p := range draft.Paragraphs {
		if titles >= fewestTitles && alone(p.Cell) && titled[p.Cell.Table] {
			draft.Paragraphs[i].Cell = nil
		}
	}
}
