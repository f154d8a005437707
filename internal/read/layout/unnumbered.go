package layout

import (
	"slices"
	"strings"
)

// isPlainTitle reports whether a short line with no number is a heading.
func (o *outliner) isPlainTitle(i int) bool {
	const longest = 12 // words, where only emphasis makes it a title
	b, s, next := o.blocks[i], o.styles[i], o.next(i)
	switch {
	case next.Text == "":
		return false
	case cues().useCase.MatchString(b.Text):
		return !cues().useCase.MatchString(next.Text) && (!endsWithAny(b.Text, ".") || o.isEmphasised(i))
	case o.isInRun(i):
		return false
	case o.isLarge(i):
		return !startsLower(b.Text) || wordCount(b.Text) == 1
	case wordCount(b.Text) > longest || endsWithAny(b.Text, ".:") || startsLower(b.Text) || IsLabelled(b.Text) && !b.listed:
		return false
	case s.capitals && !s.bold && !s.underlined:
		return b.listed || !strings.ContainsAny(b.Text, "=_[]{}*") && !o.isIntroduced(i) && !o.looksLike(i, i+1)
	case o.isEmphasised(i) || b.listed && (s.italic || len(o.section.parts) == 0):
		return true
	case s.italic && next.Cell != nil:
		return !o.isProse(i, "") || wordCount(b.Text) <= 3
	}
	return o.opensSheet(i)
}

func (o *outliner) looksLike(i, j int) bool {
	return 0 <= j && j < len(o.blocks) && o.styles[j] == o.styles[i] && o.blocks[j].inFlow() && o.blocks[j].marker.kind == unmarked
}

// isInRun reports whether a line is one of three in a row that stand out alike, as on a cover or in a list of names.
func (o *outliner) isInRun(i int) bool {
	if !o.isLarge(i) && !o.isEmphasised(i) || o.blocks[i].listed {
		return false
	}
	before, after := o.looksLike(i, i-1), o.looksLike(i, i+1)
	return after && (before || o.looksLike(i, i+2))
}

// opensSheet reports whether a plain line is the title of a use case, which "Goal:" or "Actors:" follows.
func (o *outliner) opensSheet(i int) bool {
	if !cues().sheetOpener.MatchString(o.next(i).Text) || o.isIntroduced(i) {
		return false
	}
	const valueLines = 4
	return !slices.ContainsFunc(o.blocks[max(0, i-valueLines):i], func(b *block) bool {
		return cues().sheetOpener.MatchString(b.Text) && endsWithAny(b.Text, ":")
	})
}
