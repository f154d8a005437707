package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"speclens/doc"
)

// A style is how a paragraph looks.
type style struct {
	size                               float64
	bold, italic, underlined, capitals bool
}

func styleOf(b *block) style {
	capitals := !strings.ContainsFunc(b.body(), unicode.IsLower) && len(key(b.body())) > 3
	return style{math.Round(b.Size*2) / 2, b.Bold, b.Italic, b.Underlined, capitals}
}

// weight orders styles by how much they stand out.
func (s style) weight() float64 {
	w := s.size
	for i, on := range [...]bool{s.bold, s.capitals, s.underlined, !s.italic} {
		if on {
			w += 0.4 / float64(int(1)<<i)
		}
	}
	return w
}

// A tally counts the titles and the sentences among paragraphs that look alike.
type tally struct{ titles, sentences int }

func (t tally) isProse() bool { return t.sentences >= 3 && 2*t.sentences > t.titles }

// A look is a style with a kind of number.
type look struct {
	style
	shape string
}

// An outliner decides which paragraphs are headings, in reading order.
type outliner struct {
	blocks   []*block
	styles   []style
	bodySize float64
	tallies  map[look]tally
	headings map[string]style // of the largest heading with each shape of number
	section  marker           // of the last numbered heading
	item     marker           // of the last numbered item since then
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
		stated := b.Kind == doc.Heading
		if !o.isHeading(i) {
			if stated {
				b.Kind, b.Level = "", 0
			}
			o.pass(b)
			continue
		}
		if b.marker.kind == bullet || b.marker.weak && b.marker.kind == decimal && stated && !o.isNumbered(i) {
			b.marker = marker{length: b.marker.length * btoi(b.marker.kind == bullet)}
		}
		b.Kind, b.marker.weak = doc.Heading, false
		headings = append(headings, heading{b, o.styles[i], b.Level * btoi(stated)})
		if known, ok := o.headings[b.marker.shape]; !ok || o.styles[i].size >= known.size || b.listed {
			o.headings[b.marker.shape] = o.styles[i]
		}
		o.item, o.step = marker{}, marker{}
		if len(b.marker.parts) > 0 && (b.marker.kind != letter || len(o.section.parts) == 0) {
			o.section = b.marker
		}
	}
	setLevels(withoutCover(headings, blocks))
	return blocks
}

// pass takes note of the number of a block that is no heading.
func (o *outliner) pass(b *block) {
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
		if next.inFlow() && next.marker.kind == unmarked && next.Size >= b.Size && (next.Bold || !b.Bold) && !isSentence(next.Text) && b.Kind == "" {
			next.marker, next.marker.length, b.Text = m, 0, ""
		}
	}
	return slices.DeleteFunc(blocks, func(b *block) bool { return b.Text == "" })
}

func newOutliner(blocks []*block) *outliner {
	o := &outliner{blocks: blocks, styles: make([]style, len(blocks)), tallies: map[look]tally{}, headings: map[string]style{}}
	amount := map[float64]int{}
	for i, b := range blocks {
		if !b.inFlow() || b.Code || b.Kind == doc.Caption {
			continue
		}
		o.styles[i] = styleOf(b)
		l := look{o.styles[i], b.marker.shape}
		t := o.tallies[l]
		if isSentence(b.body()) {
			t.sentences++
			amount[l.size] += len(b.Text)
		} else {
			t.titles++
			amount[l.size] += btoi(!b.Bold)
		}
		o.tallies[l] = t
		if a, best := amount[l.size], amount[o.bodySize]; cmp.Or(a-best, cmp.Compare(o.bodySize, l.size)) > 0 {
			o.bodySize = l.size
		}
	}
	return o
}

func (o *outliner) isLarge(i int) bool {
	const larger = 1.08
	return o.bodySize > 0 && o.styles[i].size >= larger*o.bodySize && !o.isProse(i, "")
}

// isProse reports whether paragraphs in this style, with a shape of number, are often sentences.
func (o *outliner) isProse(i int, shape string) bool {
	return o.tallies[look{o.styles[i], shape}].isProse()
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

func (o *outliner) isHeading(i int) bool {
	b := o.blocks[i]
	text := b.body()
	if b.Kind == doc.Heading {
		// Authors use heading styles to number their requirements.
		const longest, longestWithStop = 30, 14
		words := wordCount(text)
		obliges := b.marker.kind != unmarked && hasModal(text) && (endsWithAny(text, ".") || strings.Contains(text, " shall "))
		return b.Cell != nil || words <= longest && !obliges && !(words > longestWithStop && endsWithAny(text, ".")) && strings.Trim(text, ".:-") != ""
	}
	if !b.inFlow() || b.Code || b.Kind == doc.Caption || b.Kind == doc.Paragraph || b.marker.kind == bullet ||
		b.Kind == doc.Item && (b.marker.kind == unmarked || endsWithAny(text, ".") && !b.Bold || isSentence(text)) || strings.Contains(text, "//") {
		return false
	}
	if isSentence(text) && (!o.isLarge(i) || wordCount(text) > 25 || o.isProse(i, b.marker.shape)) {
		return false
	}
	if len(key(text)) < 2 {
		return false
	}
	switch b.marker.kind {
	case unmarked:
		return o.isPlainTitle(i)
	case identifier:
		return o.isLarge(i) || b.listed || o.isEmphasised(i) && !endsWithAny(text, ".") && o.next(i).marker.shape != b.marker.shape
	case division:
		return o.isLarge(i) || o.isEmphasised(i) || b.listed || !endsWithAny(text, ".")
	}
	return o.isNumberedTitle(i)
}

func (o *outliner) isEmphasised(i int) bool {
	s := o.styles[i]
	return (s.bold || s.underlined || s.capitals) && !o.isProse(i, "")
}

// isNumbered reports whether the number that opens a stated heading fits the outline, unlike that of "3 Strikes".
func (o *outliner) isNumbered(i int) bool {
	return follows(o.section.parts, o.blocks[i].marker.parts) || o.blocks[i].marker.parts[0] <= 1
}

func (o *outliner) isNumberedTitle(i int) bool {
	b, s := o.blocks[i], o.styles[i]
	m, next := b.marker, o.next(i).marker
	inOutline := m.kind == decimal && follows(o.section.parts, m.parts) && !startsLower(m.number[len(m.number)-1:])
	known, hasPeers := o.headings[m.shape]
	likePeers := hasPeers && known.size == s.size && known.bold == s.bold && known.italic == s.italic
	inList := o.item.precedes(m) && !(inOutline && m.isParentOf(next) && !isSentence(o.next(i).body())) ||
		len(m.parts) == 1 && m.precedes(next) && !isSentence(o.next(i).body())
	switch {
	case m.weak && m.kind == decimal && !o.isNumbered(i) && !b.listed && !likePeers:
		return false // a date or an address
	case o.isAmongItems(i):
		return false
	case o.isLarge(i):
		return true
	case o.isProse(i, m.shape) && len(m.parts) > 1 && !b.listed:
		return false
	case o.isEmphasised(i) && len(m.parts) > 1:
		return inOutline || likePeers || b.listed || !m.precedes(next) && !endsWithAny(b.Text, ".")
	case o.isEmphasised(i):
		opensText := s.bold && len(next.parts) == 0 && o.next(i).Kind != doc.Heading && !endsWithAny(b.Text, ".")
		return likePeers && inOutline || !inList && (likePeers || b.listed || opensText || !hasPeers && (inOutline || len(o.section.parts) == 0))
	case startsLower(b.body()) || cues().placeholder.MatchString(b.body()):
		return false
	case len(m.parts) > 1:
		isStep := o.item.isParentOf(m) && (!likePeers || o.step.precedes(m) || o.step.isParentOf(m) || o.blocks[i-1].marker.isParentOf(m)) || o.goesOnAfter(i)
		return b.listed || inOutline && !isStep && (likePeers || !endsWithAny(b.Text, "."))
	}
	introduced := i > 0 && o.blocks[i-1].Kind != doc.Heading && endsWithAny(o.blocks[i-1].Text, ":")
	starts := inOutline || m.kind == roman && startsUpper(m.number) && (m.parts[0] == 1 || hasPeers)
	return starts && (likePeers || !hasPeers) && !inList && !m.precedes(next) && !introduced && !endsWithAny(b.Text, ".:") && !o.goesOnAfter(i)
}

// isAmongItems reports whether a line directly follows an item of its list, or precedes one that is a sentence, and looks the same.
func (o *outliner) isAmongItems(i int) bool {
	m := o.blocks[i].marker
	if len(m.parts) != 1 {
		return false
	}
	alike := func(j int) bool { return 0 <= j && j < len(o.blocks) && o.styles[j] == o.styles[i] }
	if alike(i-1) && o.blocks[i-1].Kind != doc.Heading && o.blocks[i-1].marker.precedes(m) && !m.isParentOf(o.next(i).marker) {
		return o.styles[i].bold || o.isLarge(i)
	}
	return alike(i+1) && m.precedes(o.blocks[i+1].marker) && endsWithAny(o.blocks[i+1].Text, ".;?")
}

// goesOnAfter reports whether a number would close the current section, although the next one at its depth is still to come.
func (o *outliner) goesOnAfter(i int) bool {
	const horizon, deep = 200, 3
	if n := len(o.section.parts); n < deep || len(o.blocks[i].marker.parts) >= n {
		return false
	}
	return slices.ContainsFunc(o.blocks[i:min(len(o.blocks), i+horizon)], func(b *block) bool { return o.section.precedes(b.marker) })
}

// follows reports whether a section number can come after another, allowing for a few missing ones.
func follows(previous, next []int) bool {
	const mostSkipped = 3
	shared := 0
	for shared < min(len(previous), len(next)) && previous[shared] == next[shared] {
		shared++
	}
	if shared == len(next) {
		return false
	}
	step := next[shared]
	if shared < len(previous) {
		step -= previous[shared]
	} else if len(next) > shared+1 && shared > 0 {
		return false // A level is missing, as where "3.1.1.1" numbers a clause of section 3.1.
	}
	restarts := !slices.ContainsFunc(next[shared+1:], func(n int) bool { return n > 1 })
	return restarts && (1 <= step && step <= mostSkipped || next[shared] == annexBase || shared >= len(previous) && step == 0)
}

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
		return b.listed || !strings.ContainsAny(b.Text, "=_[]{}*") && (i == 0 || !endsWithAny(o.blocks[i-1].Text, ":")) && !o.looksLike(i, i+1)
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
	if !cues().sheetOpener.MatchString(o.next(i).Text) || i > 0 && endsWithAny(o.blocks[i-1].Text, ":") {
		return false
	}
	const valueLines = 4
	return !slices.ContainsFunc(o.blocks[max(0, i-valueLines):i], func(b *block) bool {
		return cues().sheetOpener.MatchString(b.Text) && endsWithAny(b.Text, ":")
	})
}
