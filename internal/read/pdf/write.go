package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"speclens/doc"
	"speclens/internal/read/layout"
)

// A writer turns nodes into a draft.
type writer struct {
	layout.Draft
	speller     speller
	leading     float64
	typewritten bool // The text itself is in a fixed-width font.
}

func write(nodes []node, pages []*page) layout.Draft {
	w := &writer{speller: newSpeller(pages), leading: leadingOf(pages)}
	balance := 0
	for word := range wordsIn(pages) {
		if balance--; word.mono {
			balance += 2
		}
	}
	w.typewritten = balance > 0
	w.nodes(nodes, nil)
	return w.Draft
}

func (w *writer) nodes(nodes []node, in *doc.Cell) {
	var lines []*line
	var waiting []*aside // They must not cut a paragraph in two.
	flush := func() {
		w.paragraph(lines, in, false)
		for _, a := range waiting {
			w.aside(a, in)
		}
		lines, waiting = nil, nil
	}
	for _, n := range nodes {
		switch {
		case n.aside != nil:
			waiting = append(waiting, n.aside)
		case n.table != nil:
			flush()
			w.table(n.table, in)
		default:
			if len(lines) == 0 || !seamOf(lines, n.line, w.leading).isWrap() {
				flush()
			}
			lines = append(lines, n.line)
		}
	}
	flush()
}

func (w *writer) aside(a *aside, in *doc.Cell) {
	if a.figure {
		w.Figures = append(w.Figures, doc.Figure{Page: a.page.number, After: len(w.Paragraphs) - 1})
	}
	for _, lines := range a.paragraphs {
		w.paragraph(lines, in, true)
	}
}

func (w *writer) paragraph(lines []*line, in *doc.Cell, aside bool) {
	if len(lines) == 0 {
		return
	}
	all := func(has func(*word) bool) bool {
		return !slices.ContainsFunc(lines, func(l *line) bool { return !l.all(has) })
	}
	first := lines[0]
	p := layout.Paragraph{
		Page: first.frame.page.number, Size: sizeOf(first), Indent: first.indent(), Cell: in, Aside: aside,
		Bold: all(isBold), Italic: all(isItalic), Underlined: all(isUnderlined),
	}
	p.Code = all(isMono) && first.last().mono && !p.Bold && !w.typewritten && in == nil
	w.spell(&p, lines)
	w.Paragraphs = append(w.Paragraphs, p)
}

// spell gives a paragraph its text, the box of each word, and its highlights.
func (w *writer) spell(p *layout.Paragraph, lines []*line) {
	words := 0
	for _, l := range lines {
		words += len(l.words)
	}
	p.Runs = make([]doc.Run, 0, words)
	text := make([]byte, 0, 8*words)
	var previous *word
	for i, l := range lines {
		for _, word := range l.words {
			cut := i > 0 && word == l.first() && p.Cell != nil && w.isCut(lines[i-1], word)
			if previous != nil && !cut {
				text = w.separate(text, previous, word)
				p.Runs[len(p.Runs)-1].Span.End = min(p.Runs[len(p.Runs)-1].Span.End, len(text))
			}
			span := doc.Span{Start: len(text), End: len(text) + len(word.text)}
			text = append(text, word.text...)
			p.Runs = append(p.Runs, doc.Run{Span: span, Box: l.frame.page.box(word.box)})
			if word.highlight != "" && previous != nil && previous.highlight == word.highlight {
				p.Highlights[len(p.Highlights)-1].Span.End = span.End
			} else if word.highlight != "" {
				p.Highlights = append(p.Highlights, doc.Highlight{Span: span, Colour: word.highlight})
			}
			previous = word
		}
	}
	p.Text = string(text)
}

// sizeOf returns the size of a line, or that of its full capitals where it is in small ones.
func sizeOf(l *line) float64 {
	size := l.size
	for _, w := range l.words {
		if strings.ContainsFunc(w.text, unicode.IsLower) {
			return l.size
		}
		if !w.symbol {
			size = max(size, w.size)
		}
	}
	return size
}

// isCut reports whether a cell was too narrow for a word, which goes on below with no hyphen.
func (w *writer) isCut(l *line, rest *word) bool {
	if len(l.words) > 1 || l.frame.right-l.box.Right > 0.6*l.size || l.indent() > l.size || strings.HasSuffix(l.last().text, "-") {
		return false
	}
	stray := len(rest.text) == 1 && rest.text != "a" && !unicode.IsPunct(firstRune(rest.text))
	return stray || len(bare(rest.text)) > 0 && w.speller.known[bare(l.last().text+rest.text)]
}

// separate adds what stands between two words: a space, or after a hyphen at the end of a line, nothing.
func (w *writer) separate(text []byte, a, b *word) []byte {
	if math.Abs(a.base-b.base) < a.size/2 {
		return append(text, ' ')
	}
	stem, hyphenated := strings.CutSuffix(a.text, "-")
	switch {
	case !hyphenated || stem == "" || isConjunction(b.text):
		return append(text, ' ')
	case w.speller.isBroken(stem, b.text):
		return text[:len(text)-1]
	}
	return text
}

func (w *writer) table(t *table, within *doc.Cell) {
	cells := slices.DeleteFunc(slices.Clone(t.cells), func(c *cell) bool { return len(c.content) == 0 })
	// Rows and columns in which no text starts are only drawing.
	var lefts []float64
	var rows []int
	for _, c := range cells {
		lefts, rows = append(lefts, c.box.Left), append(rows, c.row)
	}
	slack := 2 * snap
	if !t.ruled {
		slack = 30
	}
	slices.Sort(lefts)
	lefts, rows = slices.CompactFunc(lefts, func(a, b float64) bool { return math.Abs(a-b) <= slack }), slices.Compact(rows)
	index := len(w.Tables)
	w.Tables = append(w.Tables, doc.Table{Rows: len(rows), Columns: len(lefts), Within: within})
	header := t.hasHeader()
	for _, c := range cells {
		row, _ := slices.BinarySearch(rows, c.row)
		endRow, _ := slices.BinarySearch(rows, c.row+c.rows)
		next, _ := slices.BinarySearch(lefts, c.box.Left+0.01)
		endColumn, _ := slices.BinarySearch(lefts, c.box.Right-slack)
		place := &doc.Cell{Table: index, Row: row, Column: next - 1, Header: header && c.row == 0}
		if endRow-row > 1 {
			place.RowSpan = endRow - row
		}
		if endColumn-place.Column > 1 {
			place.ColSpan = endColumn - place.Column
		}
		w.nodes(c.content, place)
	}
}

// hasHeader reports whether the first row is repeated, or is bold or shaded where the second is not.
func (t *table) hasHeader() bool {
	all := func(row int, has func(*cell) bool) bool {
		return !slices.ContainsFunc(t.row(row), func(c *cell) bool { return len(c.content) > 0 && !has(c) })
	}
	bold := func(c *cell) bool { return c.content[0].line != nil && c.content[0].line.all(isBold) }
	shaded := func(c *cell) bool { return c.shaded }
	return t.repeatsHeader || t.rows > 1 && (all(0, bold) && !all(1, bold) || all(0, shaded) && !all(1, shaded))
}
