package pdf

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"speclens/internal/read/pdf/pdfium"
)

// A word is glyphs with no space between them. Lengths in "ems" are multiples of a word's size.
type word struct {
	text       string
	box        rect
	base, size float64
	font       string
	face
	underlined bool
	highlight  string
}

// A face is the look of a font.
type face struct{ bold, italic, mono, symbol bool }

const (
	level           = 0.985 // the cosine of the steepest slope that is still level
	ascent, descent = 0.8, 0.2
	wordGap         = 0.25 // ems
)

// A typesetter gathers glyphs into words.
type typesetter struct {
	upright pdfium.Matrix
	faces   map[*pdfium.Font]face
	words   []*word
	spare   []word // allocated together

	current word
	text    []byte
	last    rect // of the previous glyph
	bold    int  // bytes of the current word that are bold
	turned  bool // The current word is a piece of text that is not upright.
}

func wordsOf(glyphs []pdfium.Glyph, upright pdfium.Matrix, bounds rect) []*word {
	t := typesetter{upright: upright, faces: facesOf(glyphs)}
	var pen pdfium.Pen
	var drawnBy *pdfium.Pen
	var f face
	for i := 0; i < len(glyphs); i++ {
		g := glyphs[i]
		if g.Pen == nil || g.Rune == '\t' || g.Rune > 0x9f && unicode.IsSpace(g.Rune) {
			t.space()
			continue
		}
		if g.Pen != drawnBy {
			drawnBy, pen, f = g.Pen, *g.Pen, t.faces[g.Pen.Font]
			pen.X, pen.Y = upright.Point(pen.X, pen.Y)
			pen.DX, pen.DY = upright.A*g.Pen.DX+upright.C*g.Pen.DY, upright.B*g.Pen.DX+upright.D*g.Pen.DY
			f.bold = f.bold || g.Pen.Heavy
		}
		if utf16.IsSurrogate(g.Rune) && i+1 < len(glyphs) && utf16.IsSurrogate(glyphs[i+1].Rune) {
			g.Rune = utf16.DecodeRune(g.Rune, glyphs[i+1].Rune)
			i++
		}
		if box := upright.Rect(g.Box); bounds.Near(box, 0) && !isWatermark(pen) {
			t.add(g.Rune, box, &pen, f)
		}
	}
	t.finish()
	return t.words
}

func isWatermark(pen pdfium.Pen) bool {
	const smallest = 24
	return pen.Size >= smallest && max(math.Abs(pen.DX), math.Abs(pen.DY)) < level
}

func (t *typesetter) space() {
	if !t.turned {
		t.finish()
	} else if len(t.text) > 0 {
		t.text = append(t.text, ' ')
	}
}

func (t *typesetter) add(r rune, box rect, pen *pdfium.Pen, f face) {
	w, turned := &t.current, pen.DX < level
	size := pen.Size
	if height := box.Height(); !turned && pen.Font.Name == "" && (size < height/4 || size > 8*height && height > 2) {
		size = height // The size of a bitmap font can be in any unit.
	}
	size = max(size, 1)
	if len(t.text) > 0 {
		gap, rise := box.Left-w.box.Right, w.base-pen.Y
		previous, n := utf8.DecodeLastRune(t.text)
		switch {
		case turned || t.turned:
			if turned != t.turned || !box.Near(t.last, size) {
				t.finish()
			}
		case r == previous && r != 'f' && r != 't' && math.Abs(box.Left-t.last.Left) < 0.3*box.Width() && math.Abs(rise) < 0.2*size:
			t.bold += n // printed twice, to look bold
			return
		case accent(previous) != 0 && box.Left < t.last.Right-0.2*size && box.Right > t.last.Left:
			t.text = utf8.AppendRune(t.text[:len(t.text)-n], dotted(r))
			r = accent(previous)
		case accent(r) != 0 && box.Left < t.last.Right-0.2*size && box.Right > t.last.Left:
			r = accent(r)
		case rise > 0.25*w.size && rise < 0.6*w.size && size < 0.8*w.size && unicode.IsDigit(r) && len(t.text) > 3 && math.Abs(gap) < size:
			return // the call of a footnote
		case gap > wordGap*size || box.Right < w.box.Left || gap < -1.5*size || math.Abs(rise) > 0.6*max(size, w.size) || w.symbol && len(t.text) == n:
			t.finish()
		case len(t.text) <= 2 && rise < -0.25*size && w.size < 0.8*size:
			t.finish() // the number of a footnote
		}
	}
	if len(t.text) == 0 {
		*w = word{box: box, base: pen.Y, size: size, font: pen.Font.Name, face: f}
		t.turned = turned
	}
	if size > w.size && !turned {
		w.size, w.base = size, pen.Y
	}
	if f.bold {
		t.bold += utf8.RuneLen(r)
	}
	w.box, t.last = w.box.Union(box), box
	t.text = appendRune(t.text, r, pen.Font, f)
}

// accent returns the combining form of an accent that TeX prints by itself, or 0.
func accent(r rune) rune {
	switch r {
	case '`':
		return '\u0300'
	case '´':
		return '\u0301'
	case 'ˆ':
		return '\u0302'
	case '˜':
		return '\u0303'
	case '¨':
		return '\u0308'
	case '¸':
		return '\u0327'
	}
	return 0
}

func dotted(r rune) rune {
	if r == 'ı' {
		return 'i'
	}
	return r
}

func (t *typesetter) finish() {
	if len(t.text) == 0 {
		return
	}
	const batch = 128
	if len(t.spare) == 0 {
		t.spare = make([]word, batch)
	}
	w := &t.spare[0]
	*w, t.spare = t.current, t.spare[1:]
	w.text, w.bold = strings.TrimRight(string(t.text), " "), 2*t.bold > len(t.text)
	if t.turned {
		w.base = w.box.Bottom
	} else {
		w.box.Top, w.box.Bottom = w.base-ascent*w.size, w.base+descent*w.size
	}
	t.words, t.text, t.bold, t.turned = append(t.words, w), t.text[:0], 0, false
}
