package backlog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"speclens/internal/read/compose"
	"speclens/internal/read/sheet"
)

const (
	headerSearch = 50  // rows from the top
	sampleRows   = 200 // that show what a column holds
	proseWords   = 3   // in the average cell of a column of text
	maxColumns   = 1024
)

var errNoText = errors.New("no column holds text")

// A plan says how to read one sheet.
type plan struct {
	header  sheet.Row // empty if the sheet has none
	body    []sheet.Row
	columns [roles][]int
	guessed bool // neither a name nor the wording says that this is a backlog
}

// A profile is what a column holds.
type profile struct{ filled, words, statements int }

func (p profile) isProse() bool      { return p.filled > 0 && p.words >= proseWords*p.filled }
func (p profile) isStatements() bool { return p.filled > 0 && 2*p.statements >= p.filled }
func (p profile) isCodes() bool      { return p.words == 0 }

// planOf finds the header and the role of each column. A wanted column, if given, is the text.
func planOf(s sheet.Sheet, wanted string) (*plan, error) {
	p := &plan{}
	p.header, p.body = splitHeader(s.Rows, wanted)
	profiles := profilesOf(p.body)
	for column, holds := range profiles {
		r := roleOf(p.header.Cell(column))
		if holds.isCodes() && (r == story || r == title) {
			r = id // "US" may head "US-01".
		}
		if holds.filled > 0 {
			p.columns[r] = append(p.columns[r], column)
		}
	}
	if wanted != "" {
		return p, p.choose(wanted, len(profiles))
	}
	return p, p.findText(profiles)
}

// splitHeader takes for header the row with the most known names. Failing that, it
// is the first row as wide as the table, unless that already holds a sentence.
func splitHeader(rows []sheet.Row, wanted string) (sheet.Row, []sheet.Row) {
	width := usualWidth(rows)
	best, bestScore := -1, 0
	for i, row := range rows[:min(len(rows), headerSearch)] {
		if score := headerScore(row, wanted); score > bestScore && filled(row) >= min(width, 2) {
			best, bestScore = i, score
		}
	}
	first := slices.IndexFunc(rows, func(row sheet.Row) bool { return filled(row) >= width })
	switch {
	case best >= 0 && (bestScore > 1 || best <= first || width == 1):
		return rows[best], rows[best+1:]
	case first >= 0 && len(rows) > first+1 && !slices.ContainsFunc(rows[first].Cells, isData):
		return rows[first], rows[first+1:]
	}
	return sheet.Row{}, rows
}

func headerScore(row sheet.Row, wanted string) int {
	const longestName = 100 // bytes
	score := 0
	for _, cell := range row.Cells {
		switch {
		case cell == "":
		case wanted != "" && strings.EqualFold(cell, wanted):
			score += 2
		case roleOf(cell[:min(len(cell), longestName)]) != unknown && len(cell) < longestName:
			score++
		case isStatement(cell):
			return 0
		}
	}
	return score
}

func isData(cell string) bool {
	return words(cell) > proseWords || cell != "" && !strings.ContainsFunc(cell, unicode.IsLetter) && cell != "#"
}

// usualWidth is the commonest number of cells that rows fill.
func usualWidth(rows []sheet.Row) int {
	counts, usual := map[int]int{}, 1
	for _, row := range rows[:min(len(rows), sampleRows)] {
		width := filled(row)
		if counts[width]++; counts[width] >= counts[usual] {
			usual = width
		}
	}
	return usual
}

func filled(row sheet.Row) int {
	count := 0
	for _, cell := range row.Cells {
		count += min(len(cell), 1)
	}
	return count
}

// words counts the words of a cell that are neither numbers nor codes.
func words(cell string) int {
	count := 0
	for word := range strings.FieldsSeq(cell) {
		if strings.ContainsFunc(word, unicode.IsLetter) && !strings.ContainsFunc(word, unicode.IsDigit) {
			count++
		}
	}
	return count
}

func profilesOf(rows []sheet.Row) []profile {
	var profiles []profile
	for _, row := range rows {
		for column, cell := range row.Cells[:min(len(row.Cells), maxColumns)] {
			if column == len(profiles) {
				profiles = append(profiles, profile{})
			}
			if p := &profiles[column]; cell != "" && p.filled < sampleRows {
				count := words(cell)
				p.filled, p.words = p.filled+1, p.words+count
				if count > proseWords && isStatement(cell) {
					p.statements++
				}
			}
		}
	}
	return profiles
}

// choose makes the column with the wanted name, or letter, the only text.
func (p *plan) choose(wanted string, width int) error {
	column := p.header.Column(wanted)
	if column < 0 && fold(wanted) != "" {
		column = slices.IndexFunc(p.header.Cells, func(name string) bool { return fold(name) == fold(wanted) })
	}
	for c := 0; column < 0 && c < width; c++ {
		if strings.EqualFold(letter(c), wanted) {
			column = c
		}
	}
	if column < 0 {
		return errNoText
	}
	for r := range p.columns {
		p.columns[r] = slices.DeleteFunc(p.columns[r], func(c int) bool { return c == column })
	}
	p.columns[story], p.columns[title], p.columns[description], p.columns[wish] = []int{column}, nil, nil, nil
	return nil
}

func (p *plan) findText(profiles []profile) error {
	where := func(holds func(profile) bool, of ...role) (columns []int) {
		for _, r := range of {
			for _, column := range p.columns[r] {
				if holds(profiles[column]) {
					columns = append(columns, column)
				}
			}
		}
		return columns
	}
	if len(where(profile.isStatements, story, description, title)) > 0 && len(p.columns[story]) > 0 || !p.has(actor) {
		p.columns[unknown], p.columns[wish] = append(p.columns[unknown], p.columns[wish]...), nil
	}
	if p.has(wish) {
		p.columns[title], p.columns[story] = append(p.columns[title], p.columns[story]...), nil
		return nil
	}
	if stated := where(profile.isStatements, story); len(stated) > 0 {
		p.columns[story] = stated
	} else if len(where(profile.isStatements, description, title)) == 0 {
		if stated = where(profile.isStatements, unknown, feature); len(stated) > 0 {
			p.columns[title], p.columns[story] = append(p.columns[title], p.columns[story]...), stated
			p.columns[feature] = slices.DeleteFunc(p.columns[feature], func(c int) bool { return slices.Contains(stated, c) })
		}
	}
	if !p.has(story) && !p.has(title) {
		p.columns[title], p.columns[feature] = p.columns[feature], nil
	}
	if !p.has(story) && !p.has(title) && !p.has(description) {
		p.columns[story], p.guessed = where(profile.isProse, unknown), true
		if !p.has(story) {
			return errNoText
		}
	}
	if len(p.columns[story]) > 1 {
		return fmt.Errorf("the text could be in column %s: pick one with --column", p.names(p.columns[story], " or "))
	}
	return nil
}

func (p *plan) has(r role) bool { return len(p.columns[r]) > 0 }

// names lists columns for a message, each as --column takes it.
func (p *plan) names(columns []int, separator string) string {
	const most = 12
	var names []string
	for _, column := range columns[:min(len(columns), most)] {
		if name := p.header.Cell(column); name != "" && p.header.Column(name) == column {
			names = append(names, fmt.Sprintf("%.40q", name))
		} else {
			names = append(names, letter(column))
		}
	}
	if len(columns) > most {
		names = append(names, "…")
	}
	return strings.Join(names, separator)
}

// letter names a column as a spreadsheet does.
func letter(column int) string {
	const letters = 26
	if column < letters {
		return compose.UpperLetter.Format(column + 1)
	}
	return letter(column/letters-1) + letter(column%letters)
}
