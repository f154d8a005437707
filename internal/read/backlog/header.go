package backlog

import (
	"slices"
	"strings"
	"unicode"

	"speclens/internal/read/sheet"
)

// splitHeader takes for header the row with the most known names. Failing that, it
// is the first row as wide as the table, unless that already holds a sentence.
func splitHeader(rows []sheet.Row, wanted string) (sheet.Row, []sheet.Row) {
	width := usualWidth(rows)
	best, bestScore := -1, 0
	for i, row := range rows[:min(len(rows), sheet.HeaderSearch)] {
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
