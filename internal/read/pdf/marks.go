package pdf

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"speclens/internal/read/pdf/pdfium"
)

// applyMarks reads what is drawn over, under and before the words: strike-outs, which remove
// them, underlines, highlights, and bullets that are drawings.
func (p *page) applyMarks(shapes []pdfium.Shape) {
	byBase := slices.Clone(p.words)
	slices.SortStableFunc(byBase, func(a, b *word) int { return cmp.Compare(a.base, b.base) })
	const reach = 16 // points from a mark to the baseline of its words
	for _, s := range joinStrokes(shapes) {
		if s.Kind == pdfium.Fill && s.Colour.R&s.Colour.G&s.Colour.B != 0xff {
			p.shading = append(p.shading, s.Box)
		}
		if s.Box.Height() > 3*reach {
			continue
		}
		from, _ := slices.BinarySearchFunc(byBase, s.Box.Top-reach/2, func(w *word, y float64) int { return cmp.Compare(w.base, y) })
		to, _ := slices.BinarySearchFunc(byBase, s.Box.Bottom+reach, func(w *word, y float64) int { return cmp.Compare(w.base, y) })
		for _, w := range byBase[from:to] {
			mark(w, s)
		}
		if bullet := drawnBullet(s, byBase[from:to]); bullet != nil {
			p.words = append(p.words, bullet)
		}
	}
	p.words = slices.DeleteFunc(p.words, func(w *word) bool { return w.text == "" })
}

// joinStrokes joins the lines that are drawn end to end, as a strike-out is for each piece of a word.
func joinStrokes(shapes []pdfium.Shape) []pdfium.Shape {
	const slack = 0.5 // points
	joined := make([]pdfium.Shape, 0, len(shapes))
	for _, s := range shapes {
		if n := len(joined); n > 0 && s.Kind == pdfium.Rule && joined[n-1].Kind == pdfium.Rule {
			if last := &joined[n-1].Box; last.Near(s.Box, slack) && last.Union(s.Box).Height() < s.Box.Height()+slack {
				*last = last.Union(s.Box)
				continue
			}
		}
		joined = append(joined, s)
	}
	return joined
}

func mark(w *word, s pdfium.Shape) {
	const most = 0.7
	if min(w.box.Right, s.Box.Right)-max(w.box.Left, s.Box.Left) <= most*w.box.Width() {
		return
	}
	_, y := s.Box.Centre()
	rise := (w.base - y) / w.size
	switch s.Kind {
	case pdfium.Rule:
		flat := s.Box.Height() < 0.2*w.size && s.Box.Width() > w.size
		if flat && 0.15 < rise && rise < 0.45 && w.box.Height() < 1.1*w.size {
			w.text = ""
		}
		w.underlined = w.underlined || flat && -0.25 < rise && rise < 0.03
	case pdfium.StrikeOut:
		if s.Box.Holds(w.box) {
			w.text = ""
		}
	case pdfium.Highlight:
		if s.Box.Holds(w.box) {
			w.highlight = colourName(s.Colour)
		}
	case pdfium.Fill: // A word processor prints its highlighter as a bright band, one line high.
		if name := colourName(s.Colour); name[0] != '#' && s.Box.Height() < 1.6*w.size && s.Box.Holds(w.box) {
			w.highlight = name
		}
	}
}

func colourName(c color.RGBA) string {
	hex := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	switch hex {
	case "#ffff00":
		return "yellow"
	case "#00ff00":
		return "green"
	case "#00ffff":
		return "cyan"
	case "#ff00ff":
		return "magenta"
	case "#ff0000":
		return "red"
	}
	return hex
}

// drawnBullet returns a bullet for a small dot that stands just before the first word of a line.
func drawnBullet(s pdfium.Shape, near []*word) *word {
	width, height := s.Box.Width(), s.Box.Height()
	if min(width, height) < 2 || width > 1.3*height || height > 1.3*width || s.Kind > pdfium.Picture {
		return nil
	}
	var next *word
	for _, w := range near {
		_, y := s.Box.Centre()
		if rise := (w.base - y) / w.size; rise < 0.1 || rise > 0.55 || w.text == "" {
			continue
		}
		if w.box.Left < s.Box.Right && w.box.Right > s.Box.Left-2*w.size {
			return nil
		}
		if w.box.Left >= s.Box.Right && (next == nil || w.box.Left < next.box.Left) {
			next = w
		}
	}
	if next == nil {
		return nil
	}
	if gap := (next.box.Left - s.Box.Right) / next.size; height > 0.85*next.size || gap > 2 || gap < wordGap {
		return nil
	}
	box := rect{Left: s.Box.Left, Top: next.box.Top, Right: s.Box.Right, Bottom: next.box.Bottom}
	return &word{text: "•", box: box, base: next.base, size: next.size, order: next.order}
}
