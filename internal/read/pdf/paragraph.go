package pdf

import (
	"math"
	"strings"
	"unicode"

	"speclens/internal/read/layout"
)

// leadingOf returns the usual distance between the baselines of a paragraph, in ems.
func leadingOf(pages []*page) float64 {
	const usual, widest, proseWords = 1.25, 2.6, 6
	var pitches []float64
	for _, p := range pages {
		for i := 1; i < len(p.lines); i++ {
			a, b := p.lines[i-1], p.lines[i]
			pitch := (b.base - a.base) / a.size
			if len(a.words) >= proseWords && startsLower(b.first().text) && len(b.first().text) > 2 && !a.endsSentence() && pitch < widest {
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
	return l.frame != l.frame.page.frame && math.Abs((l.box.Left-l.frame.left)-(l.frame.right-l.box.Right)) < l.size && l.box.Left-l.frame.left > l.size
}

func (l *line) indent() float64 { return l.box.Left - l.frame.left }

// endsEntry reports whether the line ends as an entry of a contents page does.
func (l *line) endsEntry() bool {
	n := len(l.words)
	if text := l.last().text; n < 2 || !unicode.IsDigit(rune(text[len(text)-1])) {
		return false
	}
	return strings.Contains(l.last().text, "...") || strings.HasSuffix(l.words[n-2].text, "..") || l.words[n-2].text == "." || l.gap(n-1) > 2
}

// goesOn reports whether a line belongs to the paragraph before it.
func goesOn(paragraph []*line, next *line, leading float64) bool {
	const sizeSlack, pitchSlack, widestPitch = 0.12, 1.16, 2.6
	first, last := paragraph[0], paragraph[len(paragraph)-1]
	if math.Abs(next.size-last.size) > sizeSlack*last.size && !last.last().mono && !next.first().mono && !startsLower(next.first().text) || last.endsEntry() {
		return false
	}
	if len(paragraph) == 1 && len(last.words) == 1 && isBullet(last.first()) {
		return true
	}
	tag := len(next.words) == 1 && strings.ContainsRune("([", firstRune(next.first().text)) // "[R12]", "(M)"
	if next.opensItem() && !tag && !refersOn(first, last, next) {
		return false
	}
	turned := next.frame.page != last.frame.page || next.base < last.base // a new page or column
	pitch := (next.base - last.base) / last.size
	if n := len(paragraph); n > 1 && paragraph[n-2].frame == last.frame && last.base > paragraph[n-2].base {
		leading = (last.base - paragraph[n-2].base) / last.size
	}
	tight := turned || pitch <= pitchSlack*leading
	full, ended := last.isFull(next), last.endsSentence()
	if startsLower(next.first().text) && !ended && (turned || pitch < widestPitch) && !last.all(isMono) {
		return full || tight && (last.isLong() || last.endsOpen() || strings.HasSuffix(last.last().text, "-"))
	}
	if tight && (tag && full || !ended && !turned && (hangsUnder(first, next) && last.isLong() || last.endsOpen()) && !last.all(isMono)) {
		return true
	}
	if !tight || !full || turned && ended {
		return false
	}
	shift := (next.indent() - last.indent()) / last.size
	switch {
	case last.all(isBold) && !next.first().bold && len(paragraph) == 1, next.all(isBold) && !last.last().bold && (ended || turned):
		return false
	case last.isCentred() || turned && next.frame.page == last.frame.page:
		return true
	case len(paragraph) > 1 && math.Abs(shift) > 0.8, ended && shift < -0.5 && first.opensItem():
		return false
	}
	return !(layout.IsLabelled(next.opening(5)) && (ended || layout.IsLabelled(first.opening(5)) && shift < 0.5)) && !(ended && next.first().bold && !last.last().bold)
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
func refersOn(first, last, next *line) bool {
	if isBullet(next.first()) || last.endsSentence() || !last.isFull(next) || len(next.words) > 1 && next.gap(1) > 0.7 ||
		first.opensItem() && next.indent() < first.indent()+first.size/2 {
		return false
	}
	return len(last.words) > 3 && (startsLower(last.last().text) || strings.HasSuffix(last.last().text, ",") || next.first().bold == last.last().bold && !next.first().bold)
}
