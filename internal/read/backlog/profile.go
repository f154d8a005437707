package backlog

import (
	"cmp"
	"strings"
	"unicode"

	"speclens/internal/read/sheet"
)

const (
	sampleRows    = 200 // that show what a column holds
	proseWords    = 3   // in the average cell of a column of text
	sentenceWords = 5   // more than in a person's name
	maxColumns    = 1024
)

// A profile is what a column holds.
type profile struct {
	filled, words, statements int
	first                     string
	varied                    bool
}

func (p profile) isProse() bool      { return p.filled > 0 && p.words >= proseWords*p.filled }
func (p profile) isStatements() bool { return p.filled > 0 && 2*p.statements >= p.filled }
func (p profile) isSentences() bool  { return p.varied && p.words >= sentenceWords*p.filled }
func (p profile) isCodes() bool      { return p.words == 0 }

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
				p.filled, p.words, p.first = p.filled+1, p.words+count, cmp.Or(p.first, cell)
				p.varied = p.varied || cell != p.first
				if count > proseWords && isStatement(cell) {
					p.statements++
				}
			}
		}
	}
	return profiles
}
