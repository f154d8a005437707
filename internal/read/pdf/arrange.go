package pdf

import (
	"cmp"
	"slices"
	"unicode"
)

// A node is a line, a table or something beside the text. Exactly one of these is set.
type node struct {
	box   rect
	line  *line
	table *table
	aside *aside
}

// An aside is a drawing with its labels, or a footnote.
type aside struct {
	page       *page
	figure     bool
	paragraphs [][]*line
}

// A table is cells in reading order. Its columns are settled last, when its pages are joined.
type table struct {
	box    rect
	cells  []*cell
	rows   int
	ruled  bool // by a grid
	banded bool // by horizontal rules only
	// repeatsHeader means that its first row is printed again on a later page.
	repeatsHeader bool
}

type cell struct {
	box       rect
	row, rows int
	shaded    bool
	content   []node
}

// A region is what a page, a column or a cell holds, before it is put in order.
type region struct {
	words  []*word
	grids  []*grid
	others []node
}

// arrange puts a page's content in reading order.
func (p *page) arrange(body float64) []node {
	notes := p.takeFootnotes(body)
	r := region{grids: p.grids}
	for _, l := range p.lines {
		r.words = append(r.words, l.words...)
	}
	for _, d := range p.drawings {
		if d.isBanner(body) {
			for _, label := range d.labels {
				r.words = append(r.words, label.words...)
			}
			d.labels = nil
		}
		a := &aside{page: p, figure: true}
		for _, label := range d.labels {
			label.frame = p.frame
			a.paragraphs = append(a.paragraphs, []*line{label})
		}
		r.others = append(r.others, node{box: d.box, aside: a})
	}
	nodes := splitColumns(r.arrange(p.frame), p.frame)
	if len(notes) > 0 {
		nodes = append(nodes, node{aside: &aside{page: p, paragraphs: notes}})
	}
	return nodes
}

// takeFootnotes removes the small numbered lines at the foot of the page, and returns them by note.
func (p *page) takeFootnotes(body float64) (notes [][]*line) {
	const small = 0.93
	opens := func(l *line) bool {
		r := firstRune(l.first().text)
		return len(l.words) > 1 && len(l.first().text) <= 3 && (unicode.IsDigit(r) || r == '*') && l.first().size < small*l.size
	}
	start := len(p.lines)
	for i := len(p.lines) - 1; i > 0 && p.lines[i].size < small*body && p.lines[i].base > p.height/2; i-- {
		if opens(p.lines[i]) && !p.inBodyTable(p.lines[i]) {
			start = i
		}
	}
	for _, l := range p.lines[start:] {
		if l.frame = p.frame; opens(l) {
			notes = append(notes, nil)
		}
		notes[len(notes)-1] = append(notes[len(notes)-1], l)
	}
	p.lines = p.lines[:start]
	return notes
}

// arrange turns the grids of a region into tables, and returns all its nodes from top to bottom.
func (r region) arrange(f frame) []node {
	for len(r.grids) > 0 {
		g := r.grids[0]
		r.grids = r.grids[1:]
		if t := r.fill(g, f.page); t != nil {
			r.others = append(r.others, node{box: t.box, table: t})
		}
	}
	return r.nodes(f)
}

// nodes returns a region's lines and tables from top to bottom.
func (r region) nodes(f frame) []node {
	nodes := slices.Clone(r.others)
	for _, l := range linesOf(r.words) {
		l.frame = f
		nodes = append(nodes, node{box: l.box, line: l})
	}
	slices.SortStableFunc(nodes, func(a, b node) int { return cmp.Compare(a.top(), b.top()) })
	return nodes
}

// top orders nodes. A label beside a table comes before it.
func (n node) top() float64 {
	if n.line != nil {
		return n.line.base - n.line.size/2
	}
	const firstLine = 12
	return n.box.Top + min(firstLine, n.box.Height()/2)
}

// fill moves what lies in a grid from the region to a table. It returns nil if the grid divides nothing.
func (r *region) fill(g *grid, p *page) *table {
	const whole = 0.9
	if !slices.ContainsFunc(r.words, func(w *word) bool {
		c := g.cellAt(w.box)
		return c != nil && c.box.Width() < whole*g.box.Width()
	}) {
		return nil
	}
	parts := map[*cell]*region{nil: {}}
	for _, c := range g.cells {
		parts[c] = &region{}
	}
	for _, w := range r.words {
		part := parts[g.cellAt(w.box)]
		part.words = append(part.words, w)
	}
	for _, inner := range r.grids {
		part := parts[g.cellAt(inner.box)]
		part.grids = append(part.grids, inner)
	}
	for _, other := range r.others {
		part := parts[g.cellAt(other.box)]
		part.others = append(part.others, other)
	}
	if full := g.completed(parts, p); full != nil {
		return r.fill(full, p)
	}
	*r = *parts[nil]
	for _, c := range g.cells {
		const padding, wide = 5, 0.6
		inner := frame{p, c.box.Left, c.box.Right - padding}
		c.content = parts[c].arrange(inner)
		// The gaps in an ordinary cell come from justifying. But a frame or a partly ruled table may hold columns.
		if c.box.Width() > wide*p.width || len(g.cells) == 2 && c.box.Width() > wide*g.box.Width() && len(c.content) > fewestProse {
			c.content = splitColumns(c.content, inner)
		}
		c.shaded = c.row < 2 && slices.ContainsFunc(p.shading, func(s rect) bool { return s.Holds(c.box) && s.Height() < 2*c.box.Height() })
	}
	return &table{box: g.box, cells: g.cells, rows: len(g.ys) - 1, ruled: true}
}

// regionOf takes nodes apart again, keeping what lies between two verticals.
func regionOf(nodes []node, left, right float64) region {
	var r region
	within := func(box rect) bool {
		x, _ := box.Centre()
		return left <= x && x < right
	}
	for _, n := range nodes {
		if n.line == nil {
			if within(n.box) {
				r.others = append(r.others, n)
			}
			continue
		}
		for _, w := range n.line.words {
			if within(w.box) {
				r.words = append(r.words, w)
			}
		}
	}
	return r
}
