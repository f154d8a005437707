package layout

import (
	"cmp"
	"math"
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

// newOutliner measures the styles of the running text: which is that of the body, and which are used for sentences.
func newOutliner(blocks []*block) *outliner {
	o := &outliner{blocks: blocks, styles: make([]style, len(blocks)), tallies: map[look]tally{}, headings: map[string]style{}}
	amount, plain := map[float64]int{}, map[float64]int{} // by size: bytes of text, and plain sentences and bullets
	for i, b := range blocks {
		if !b.inFlow() || b.Code || b.Kind == doc.Caption {
			continue
		}
		o.styles[i] = styleOf(b)
		l := look{o.styles[i], b.marker.shape}
		t := o.tallies[l]
		sentence := isSentence(b.body())
		if !b.Bold && b.Kind != doc.Heading && b.marker.kind <= bullet && (sentence || b.Kind == doc.Item || b.marker.kind == bullet) {
			plain[l.size]++
		}
		if sentence {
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
	for size, n := range plain {
		const fewest, share = 10, 8 // and one for so many of the body's
		if n >= max(fewest, plain[o.bodySize]/share) {
			o.textSize = max(o.textSize, size)
		}
	}
	return o
}

// isLarge reports whether a line stands out by its size. Text that was pasted together has several sizes,
// and a plain line must exceed them all.
func (o *outliner) isLarge(i int) bool {
	const larger = 1.08
	s := o.styles[i]
	return o.bodySize > 0 && s.size >= larger*o.bodySize && (s.bold || s.size >= larger*o.textSize) && !o.isProse(i, "")
}

// isProse reports whether paragraphs in this style, with a shape of number, are often sentences.
func (o *outliner) isProse(i int, shape string) bool {
	return o.tallies[look{o.styles[i], shape}].isProse()
}

func (o *outliner) isEmphasised(i int) bool {
	s := o.styles[i]
	return (s.bold || s.underlined || s.capitals) && !o.isProse(i, "")
}
