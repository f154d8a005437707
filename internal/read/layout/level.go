package layout

import (
	"cmp"
	"slices"

	"speclens/doc"
)

// A heading is a block found to be one, with what decides its level.
type heading struct {
	*block
	style  style
	stated int // the level that the file gives, or 0
}

// withoutCover takes the cover page out of the outline.
// Its largest line stays a heading, as the title, and the others become paragraphs.
func withoutCover(headings []heading, blocks []*block) []heading {
	n := coverLength(headings, blocks)
	if n == 0 {
		return headings
	}
	title := slices.MaxFunc(headings[:n], func(a, b heading) int { return cmp.Compare(a.style.size, b.style.size) })
	for _, h := range headings[:n] {
		h.Kind, h.Level = "", 0
	}
	title.Kind, title.Level = doc.Heading, 1
	return headings[n:]
}

// coverLength returns the number of headings that are lines of the cover.
func coverLength(headings []heading, blocks []*block) int {
	const mostSentences = 2
	text := slices.IndexFunc(blocks, func(b *block) bool { return b.Page > 1 || b.Page == 0 && isSentence(b.Text) })
	if text < 0 {
		return 0
	}
	n := 0
	for n < len(headings) && headings[n].source < blocks[text].source && headings[n].stated == 0 && headings[n].marker.kind == unmarked {
		n++
	}
	sentences := 0
	for _, b := range blocks[:text] {
		sentences += btoi(isSentence(b.Text))
	}
	if blocks[text].Page > 0 && sentences <= mostSentences {
		return n
	}
	// With no page to itself, the cover is what is larger than any later heading.
	largest := -1.0
	for _, h := range headings[n:] {
		largest = max(largest, h.style.size)
	}
	if end := slices.IndexFunc(headings[:n], func(h heading) bool { return h.style.size <= largest }); end >= 0 {
		return end
	}
	return n
}

// setLevels gives each heading its depth in the outline.
func setLevels(headings []heading) {
	var stated []int
	for _, h := range headings {
		if h.stated > 0 && !slices.Contains(stated, h.stated) {
			stated = append(stated, h.stated)
		}
	}
	slices.Sort(stated) // Levels are relative: a file may start at its third.

	const deepest = 9
	var open []heading
	last := map[style]int{} // of the unnumbered headings
	for _, h := range headings {
		if h.marker.kind == unmarked {
			last[h.style] = h.source
		}
	}
	for i, h := range headings {
		subdivided := i+1 < len(headings) && h.marker.isParentOf(headings[i+1].marker)
		previous := h.previousAmong(open, subdivided)
		switch {
		case previous >= 0 && (h.stated == 0 || open[previous].stated == 0 || h.marker.kind != decimal):
			h.Level = open[previous].Level
		case h.marker.kind == division && len(h.marker.parts) == 1 && h.marker.parts[0] >= annexBase:
			h.Level = 1
		case h.stated == 0 && !subdivided && h.opensSeriesIn(open, last):
			h.Level = h.levelAmong(open)
		case len(h.marker.parts) > 1 || h.marker.kind == decimal && h.stated == 0 && !h.isUnderAny(open):
			h.Level = len(h.marker.parts)
			if parent := slices.IndexFunc(open, func(p heading) bool { return p.marker.isParentOf(h.marker) }); parent >= 0 {
				h.Level += open[parent].Level - len(open[parent].marker.parts)
			}
		case h.stated > 0:
			h.Level = 1 + slices.Index(stated, h.stated)
		default:
			h.Level = h.levelAmong(open)
		}
		h.Level = min(h.Level, deepest)
		open = append(slices.DeleteFunc(open, func(p heading) bool { return p.Level >= h.Level }), h)
	}
}

// previousAmong returns the open heading whose number comes just before this one's, or -1.
// Chapter 3 and the third point in it both come before "4": a chapter shows by its looks or by its "4.1".
func (h heading) previousAmong(open []heading, subdivided bool) int {
	for i, p := range slices.Backward(open) {
		if !subdivided && p.marker.precedes(h.marker) && p.style == h.style && p.stated == h.stated {
			return i
		}
	}
	return slices.IndexFunc(open, func(p heading) bool { return p.marker.precedes(h.marker) })
}

// opensSeriesIn reports whether a "1." numbers the points of a subsection, or those under a larger title
// whose like comes again later, as that of the document would not.
func (h heading) opensSeriesIn(open []heading, last map[style]int) bool {
	return h.marker.kind == decimal && slices.Equal(h.marker.parts, []int{1}) && slices.ContainsFunc(open, func(p heading) bool {
		if p.marker.kind == unmarked {
			return p.style.size > h.style.size && last[p.style] > h.source
		}
		return len(p.marker.parts) > 1 && p.style.size >= h.style.size
	})
}

// isUnderAny reports whether a heading numbered "1." starts a new series inside an open section.
func (h heading) isUnderAny(open []heading) bool {
	return slices.ContainsFunc(open, func(p heading) bool {
		if p.marker.kind == decimal {
			return p.style.size > h.style.size
		}
		return p.marker.kind == roman || p.marker.kind == division && p.style.size >= h.style.size
	})
}

// levelAmong places a heading by its looks: beside its like, or under the nearest that stands out more.
func (h heading) levelAmong(open []heading) int {
	for _, p := range slices.Backward(open) {
		alike := p.marker.shape == h.marker.shape || p.marker.kind == identifier && h.marker.kind == identifier
		if p.stated == 0 && p.style == h.style && alike && p.isUseCase() == h.isUseCase() {
			return p.Level
		}
	}
	if h.marker.kind == division && !slices.ContainsFunc(open, func(p heading) bool { return p.marker.kind == division }) {
		return 1
	}
	for _, p := range slices.Backward(open) {
		outranks := h.isUseCase() && h.style.size >= p.style.size && p.marker.kind == unmarked
		switch {
		case p.stated > 0 && (h.style.size <= p.style.size || p.style.size == 0):
			return p.Level + 1
		case p.marker.kind == unmarked && h.marker.kind == roman && startsUpper(h.marker.number):
			continue // A part stands above any unnumbered title.
		case p.style == h.style && p.Level == 1 && h.marker.kind == unmarked && p.marker.kind != unmarked && h.listed:
			return 1 // an unnumbered chapter
		case p.style.weight() >= h.style.weight() && !outranks:
			return p.Level + 1
		case p.isUseCase() && h.style.size <= p.style.size || p.marker.kind != unmarked && h.style.size == p.style.size:
			return p.Level + 1
		}
	}
	return 1
}

func (h heading) isUseCase() bool { return cues().useCase.MatchString(h.Text) }
