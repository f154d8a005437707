package layout

import (
	"math"
	"slices"

	"speclens/doc"
)

const (
	indentSlack = 7  // points; numbers set flush right shift by a digit
	nearby      = 24 // blocks within which the next item of a list is looked for
)

// confirmMarkers keeps a weak marker only where its neighbours show that it is one.
func confirmMarkers(blocks []*block) {
	series := map[string]map[string]bool{}
	for _, b := range blocks {
		if b.marker.kind == identifier {
			if series[b.marker.shape] == nil {
				series[b.marker.shape] = map[string]bool{}
			}
			series[b.marker.shape][b.marker.number] = true
		}
	}
	confirmed := make([]bool, len(blocks))
	for i, b := range blocks {
		confirmed[i] = confirmed[i] || len(series[b.marker.shape]) > 1 && b.marker.kind == identifier
		if len(b.marker.parts) == 0 || b.marker.kind == division || b.Kind == doc.Heading {
			continue
		}
		for j := i + 1; j < min(len(blocks), i+nearby) && blocks[j].Kind != doc.Heading; j++ {
			if next := &blocks[j].marker; sameCell(b.Cell, blocks[j].Cell) && (b.marker.precedes(*next) || b.marker.skipsTo(*next)) {
				confirmed[i], confirmed[j] = true, true
				if b.marker.kind == letter { // The "i" after "h" is no numeral.
					next.kind, next.shape, next.parts = letter, b.marker.shape, []int{b.marker.parts[0] + 1}
				}
				break
			}
		}
	}
	for i, b := range blocks {
		if b.marker.weak && !confirmed[i] || b.Kind == doc.Caption {
			b.marker = marker{}
		}
	}
}

// A list is the state of one cell, or of the running text.
type list struct {
	open  []int // the items that the next one may stand under, outermost first
	intro int   // the paragraph that introduces the list, or doc.None
}

// markItems makes items of the blocks that have markers, nests them and finds their lead-ins.
func markItems(blocks []*block) {
	flow, cell := list{intro: doc.None}, list{}
	for i, b := range blocks {
		l := &flow
		if b.Cell != nil || b.Aside {
			if l = &cell; i == 0 || !sameCell(b.Cell, blocks[i-1].Cell) {
				cell = list{intro: doc.None}
			}
		}
		if b.Cell != nil {
			flow.intro = doc.None
		}
		switch {
		case b.Kind == doc.Heading:
			flow = list{intro: doc.None}
		case b.Kind == doc.Item || b.marker.kind != unmarked:
			l.add(blocks, i)
		case b.Kind != doc.Caption:
			l.interrupt(blocks, i)
		}
	}
	for _, b := range blocks {
		if b.Kind != doc.Heading {
			b.Level = b.depth // Until here it was the level that the file states.
		}
	}
}

// interrupt takes a paragraph, which closes the items that it is not indented under.
func (l *list) interrupt(blocks []*block, i int) {
	b := blocks[i]
	l.open = slices.DeleteFunc(l.open, func(item int) bool { return b.Indent < blocks[item].Indent+indentSlack })
	if len(l.open) == 0 {
		l.intro = i
	}
}

// introduces reports whether a paragraph leads in to the list after it, rather than merely preceding it.
func introduces(text string) bool {
	return !endsWithAny(text, ".!?]") || cues().announces.MatchString(text)
}

func (l *list) add(blocks []*block, i int) {
	b := blocks[i]
	if len(l.open) == 0 && l.intro != doc.None && !introduces(blocks[l.intro].Text) {
		l.intro = doc.None
	}
	depth := l.depthOf(blocks, b)
	b.Kind, b.leadIn = doc.Item, l.intro
	if l.open = l.open[:depth]; depth > 0 {
		b.leadIn = l.open[depth-1]
	}
	b.depth = depth + 1
	const deepest = 9
	if depth < deepest {
		l.open = append(l.open, i)
	}
}

// depthOf returns how many of the open items a new one stands under.
func (l *list) depthOf(blocks []*block, b *block) int {
	for depth, at := range slices.Backward(l.open) {
		item := blocks[at]
		switch {
		case item.marker.isParentOf(b.marker) && b.marker.kind == decimal:
			return depth + 1
		case item.marker.precedes(b.marker):
			return depth
		case item.Level > 0 && b.Level > item.Level:
			return depth + 1
		case b.Indent >= item.Indent+indentSlack && (b.Level == 0 || item.Level == 0 || item.marker.shape != b.marker.shape):
			return depth + 1
		case item.marker.shape == b.marker.shape && b.isLevelWith(item):
			return depth
		}
	}
	// A new kind of marker at the same indent opens a sublist, unless it is of a higher order.
	if n := len(l.open); n > 0 {
		last := blocks[l.open[n-1]]
		lower := b.marker.kind != identifier && last.marker.kind != bullet && (b.marker.kind != decimal || last.marker.kind == identifier)
		if b.Indent > last.Indent-indentSlack && (lower || endsWithAny(last.Text, ":")) {
			return n
		}
	}
	return 0
}

// isLevelWith compares the levels that the file states for two items, or else their indents.
func (b *block) isLevelWith(other *block) bool {
	if b.Level > 0 && other.Level > 0 {
		return b.Level == other.Level
	}
	return math.Abs(b.Indent-other.Indent) < indentSlack
}
