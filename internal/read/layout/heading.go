package layout

import (
	"slices"
	"strings"

	"speclens/doc"
)

// An outliner decides which paragraphs are headings, in reading order.
type outliner struct {
	blocks   []*block
	styles   []style
	bodySize float64
	textSize float64 // the largest in which much of the text is set
	tallies  map[look]tally
	headings map[string]style // of the largest heading with each shape of number
	section  marker           // of the last numbered heading
	lettered marker           // of the last heading that has a letter
	item     marker           // of the last numbered item since either
	step     marker           // of the last item under that one
}

func markCaptions(blocks []*block) {
	const longest = 40 // words
	for _, b := range blocks {
		if b.Kind == "" && b.Cell == nil && wordCount(b.Text) <= longest && cues().caption.MatchString(b.Text) {
			b.Kind = doc.Caption
		}
	}
}

// markHeadings finds the headings and gives them levels.
func markHeadings(blocks []*block) []*block {
	blocks = joinDivisions(blocks)
	o := newOutliner(blocks)
	var headings []heading
	for i, b := range blocks {
		if o.isHeading(i) {
			headings = append(headings, o.open(b, o.styles[i]))
		} else {
			o.pass(b)
		}
	}
	setLevels(withoutCover(headings, blocks))
	return blocks
}

// open makes a block the heading of the current section.
func (o *outliner) open(b *block, s style) heading {
	h := heading{block: b, style: s}
	switch m := b.marker; {
	case m.kind == bullet:
		b.marker = marker{length: m.length}
	case m.weak && m.shape == "1" && b.Kind == doc.Heading && !o.fitsOutline(m):
		b.marker = marker{}
	}
	if b.Kind == doc.Heading {
		h.stated = b.Level
	}
	b.Kind, b.marker.weak = doc.Heading, false
	if peers, ok := o.headings[b.marker.shape]; !ok || s.size >= peers.size || b.listed {
		o.headings[b.marker.shape] = s
	}
	o.item, o.step = marker{}, marker{}
	if len(b.marker.parts) > 0 && (b.marker.kind != letter || len(o.section.parts) == 0) {
		o.section = b.marker
	}
	if b.marker.kind == letter {
		o.lettered = b.marker
	}
	return h
}

// pass takes note of the number of a block that is no heading.
func (o *outliner) pass(b *block) {
	if b.Kind == doc.Heading {
		b.Kind, b.Level = "", 0
	}
	switch m := b.marker; {
	case m.kind != decimal || !b.inFlow():
	case len(m.parts) == 1:
		o.item = m
	case follows(o.section.parts, m.parts) && cues().placeholder.MatchString(b.body()):
		o.section = m // A deleted section keeps its number.
	case len(m.parts) == 2:
		o.step = m
	}
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// joinDivisions joins "Chapter 3" with the title on the next line.
func joinDivisions(blocks []*block) []*block {
	for i, b := range blocks {
		if b.marker.kind != division || b.body() != "" {
			continue
		}
		m := b.marker
		b.marker = marker{}
		if i+1 == len(blocks) || !b.inFlow() {
			continue
		}
		next := blocks[i+1]
		asProminent := next.Bold && b.Bold || next.Size >= b.Size && !b.Bold
		if b.Kind == "" && next.inFlow() && next.marker.kind == unmarked && asProminent && !isSentence(next.Text) {
			next.marker, next.marker.length, b.Text = m, 0, ""
		}
	}
	return slices.DeleteFunc(blocks, func(b *block) bool { return b.Text == "" })
}

// next returns the next block of the running text or of a table, or an empty one.
func (o *outliner) next(i int) *block {
	for _, b := range o.blocks[i+1 : min(len(o.blocks), i+nearby)] {
		if !b.Aside {
			return b
		}
	}
	return &block{}
}

// isIntroduced reports whether a block is announced by a colon, as an item or a value is.
func (o *outliner) isIntroduced(i int) bool {
	return i > 0 && o.blocks[i-1].Kind != doc.Heading && endsWithAny(o.blocks[i-1].Text, ":")
}

func (o *outliner) isHeading(i int) bool {
	const longestLarge = 25 // words
	b := o.blocks[i]
	text := b.body()
	switch {
	case b.Kind == doc.Heading:
		return b.Cell != nil || !b.misusesHeading()
	case !b.mayBeHeading():
		return false
	case isSentence(text) && (!o.isLarge(i) || wordCount(text) > longestLarge || o.isProse(i, b.marker.shape)):
		return false
	case len(key(text)) < 2:
		return false
	}
	switch b.marker.kind {
	case unmarked:
		return o.isPlainTitle(i)
	case bullet:
		return b.Bold && o.isLarge(i) && !o.isProse(i, b.marker.shape) && o.next(i).marker.shape != b.marker.shape
	case identifier:
		return o.isLarge(i) || b.listed || o.isEmphasised(i) && !endsWithAny(text, ".") && o.next(i).marker.shape != b.marker.shape
	case division:
		return o.isLarge(i) || o.isEmphasised(i) || b.listed || !endsWithAny(text, ".")
	}
	return o.isNumberedTitle(i)
}

// misusesHeading reports whether a stated heading is none. Authors use those styles to number their requirements.
func (b *block) misusesHeading() bool {
	const longest, longestWithStop = 30, 14
	text := b.body()
	words, stops := wordCount(text), endsWithAny(text, ".")
	obliges := b.marker.kind != unmarked && hasModal(text) && (stops || strings.Contains(text, " shall "))
	looksLikeText := b.marker.kind == unmarked && b.Size > 0 && !b.Bold && (isSentence(text) || stops && startsLower(text))
	return obliges || looksLikeText || words > longest || words > longestWithStop && stops || strings.Trim(text, ".:-") == ""
}

// mayBeHeading rules out what the file says is something else, and addresses and comments of code.
func (b *block) mayBeHeading() bool {
	text := b.body()
	if !b.inFlow() || b.Code || strings.Contains(text, "//") {
		return false
	}
	if b.Kind == doc.Item { // A word processor numbers titles as it does items.
		return b.marker.kind != unmarked && !isSentence(text) && (b.Bold || !endsWithAny(text, "."))
	}
	return b.Kind == ""
}
