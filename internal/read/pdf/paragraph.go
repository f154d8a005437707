package pdf

import (
	"math"
	"strings"
	"unicode"

	"speclens/internal/read/layout"
)

const widestLeading = 2.6 // ems

// leadingOf returns the usual distance between the baselines of a paragraph, in ems.
func leadingOf(pages []*page) float64 {
	const usual, proseWords = 1.25, 6
	var pitches []float64
	for _, p := range pages {
		for i := 1; i < len(p.lines); i++ {
			a, b := p.lines[i-1], p.lines[i]
			pitch := (b.base - a.base) / a.size
			if len(a.words) >= proseWords && startsLower(b.first().text) && len(b.first().text) > 2 && !a.endsSentence() && pitch < widestLeading {
				pitches = append(pitches, pitch)
			}
		}
	}
	if len(pitches) == 0 {
		return usual
	}
	return median(pitches)
}

// isFull reports whether the first word of the next line would not have fitted on this one.
func (l *line) isFull(next *line) bool {
	const space = 0.8 // ems, with some slack for an uncertain margin
	return l.frame.right-l.box.Right < next.first().box.Width()+space*l.size
}

func (l *line) isCentred() bool {
	return l.frame != l.frame.page.frame && math.Abs(l.indent()-(l.frame.right-l.box.Right)) < l.size && l.indent() > l.size
}

func (l *line) indent() float64 { return l.box.Left - l.frame.left }

// endsEntry reports whether the line ends as an entry of a contents page does.
func (l *line) endsEntry() bool {
	n := len(l.words)
	if text := l.last().text; n < 2 || !unicode.IsDigit(rune(text[len(text)-1])) {
		return false
	}
	before := l.words[n-2].text
	return strings.Contains(l.last().text, "...") || strings.HasSuffix(before, "..") || before == "." || l.gap(n-1) > 2
}

// A seam is the place between a paragraph and the next line.
type seam struct {
	lines             int // of the paragraph
	first, last, next *line
	turned            bool // to a new page or column
	tight             bool // The lines are spaced as those of one paragraph.
	near              bool // or at most as double spacing is
	full, ended       bool // of the last line
}

func seamOf(paragraph []*line, next *line, leading float64) seam {
	const slack = 1.16
	n := len(paragraph)
	last := paragraph[n-1]
	if n > 1 && paragraph[n-2].frame == last.frame && last.base > paragraph[n-2].base {
		leading = (last.base - paragraph[n-2].base) / last.size
	}
	turned, pitch := next.frame.page != last.frame.page || next.base < last.base, (next.base-last.base)/last.size
	return seam{
		lines: n, first: paragraph[0], last: last, next: next, turned: turned,
		tight: turned || pitch <= slack*leading, near: turned || pitch < widestLeading,
		full: last.isFull(next), ended: last.endsSentence(),
	}
}

// isWrap reports whether the next line belongs to the paragraph.
func (s seam) isWrap() bool {
	last, next := s.last, s.next
	lower, code := startsLower(next.first().text), last.all(isMono)
	tag := len(next.words) == 1 && strings.ContainsRune("([", firstRune(next.first().text)) // "[R12]", "(M)"
	switch {
	case s.changesSize() && !lower, last.endsEntry():
		return false
	case s.lines == 1 && len(last.words) == 1 && isBullet(last.first()):
		return true
	case next.opensItem() && !tag && !s.refersOn():
		return false
	case lower && !s.ended && s.near && !code:
		return s.full || s.tight && (last.isLong() || last.endsOpen() || strings.HasSuffix(last.last().text, "-"))
	case !s.tight:
		return false
	case tag && s.full, !s.ended && !s.turned && !code && (last.endsOpen() || hangsUnder(s.first, next) && last.isLong()):
		return true
	}
	return s.full && !s.looksNew()
}

func (s seam) changesSize() bool {
	const slack = 0.12
	return math.Abs(s.next.size-s.last.size) > slack*s.last.size && !s.last.last().mono && !s.next.first().mono
}

// looksNew reports whether a line that could be a wrap shows by its weight, indent or label that it starts a paragraph.
func (s seam) looksNew() bool {
	const labelWords = 5
	last, next := s.last, s.next
	shift := (next.indent() - last.indent()) / last.size
	switch {
	case s.turned && s.ended:
		return true
	case last.all(isBold) && !next.first().bold && s.lines == 1, next.all(isBold) && !last.last().bold && (s.ended || s.turned):
		return true
	case last.isCentred(), s.turned && next.frame.page == last.frame.page:
		return false
	case s.lines > 1 && math.Abs(shift) > 0.8, s.ended && shift < -0.5 && s.first.opensItem():
		return true
	case layout.IsLabelled(next.opening(labelWords)) && (s.ended || layout.IsLabelled(s.first.opening(labelWords)) && shift < 0.5):
		return true
	}
	return s.ended && next.first().bold && !last.last().bold
}

// isLong reports whether a line is long enough to have wrapped at a margin of its own.
func (l *line) isLong() bool {
	const proseWords = 5
	return len(l.words) >= proseWords && l.box.Width() > 0.6*(l.frame.right-l.box.Left)
}

// endsOpen reports whether the line ends with a word that cannot end a phrase.
func (l *line) endsOpen() bool {
	switch l.last().text {
	case "the", "a", "an", "of", "le", "la", "les", "un", "une", "de", "du", "des", "à", "au", "aux":
		return len(l.words) > 2
	}
	return false
}

// hangsUnder reports whether a line starts under the text of an item.
func hangsUnder(item, next *line) bool {
	n := item.markerWords()
	return 0 < n && n < len(item.words) && math.Abs(item.words[n].box.Left-next.box.Left) < 1
}

// refersOn reports whether the number that opens a line is a reference, as in "see section / 3.2 above".
func (s seam) refersOn() bool {
	first, last, next := s.first, s.last, s.next
	tabbed := len(next.words) > 1 && next.gap(1) > columnGap
	sibling := first.opensItem() && next.indent() < first.indent()+first.size/2
	if isBullet(next.first()) || s.ended || !s.full || tabbed || sibling || len(last.words) <= 3 {
		return false
	}
	return startsLower(last.last().text) || strings.HasSuffix(last.last().text, ",") || !next.first().bold && !last.last().bold
}
