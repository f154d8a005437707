package pdf

import (
	"cmp"
	"slices"

	"speclens/internal/read/pdf/pdfium"
)

const (
	snap     = 2.6 // points within which rules meet, or are one double rule
	maxRules = 600 // in one direction on a page
)

// A rule is a horizontal or a vertical line.
type rule struct{ at, from, to float64 }

func (r rule) covers(position float64) bool { return r.from-snap <= position && position <= r.to+snap }

// A grid is rules that touch each other, and the cells between them.
type grid struct {
	box          rect
	across, down []rule
	xs, ys       []float64
	cells        []*cell // in reading order
	slots        []*cell // the cell at each row and column
}

// gridsOf returns the grids that a page's rules make, the largest first, and the horizontal rules that touch no other.
func gridsOf(shapes []pdfium.Shape) (grids []*grid, loose []rule) {
	var across, down []rule
	for _, s := range shapes {
		if x, y := s.Box.Centre(); s.Kind == pdfium.Rule && s.Box.Width() >= s.Box.Height() {
			across = append(across, rule{y, s.Box.Left, s.Box.Right})
		} else if s.Kind == pdfium.Rule {
			down = append(down, rule{x, s.Box.Top, s.Box.Bottom})
		}
	}
	across, down = mergeRules(across), mergeRules(down)
	if len(across) > maxRules || len(down) > maxRules {
		return nil, nil
	}
	sets := newSets(len(across) + len(down))
	for i, h := range across {
		for j, v := range down {
			if h.covers(v.at) && v.covers(h.at) {
				sets.unite(i, len(across)+j)
			}
		}
	}
	groups := make([]struct{ across, down []rule }, len(sets))
	for i, r := range across {
		g := &groups[sets.find(i)]
		g.across = append(g.across, r)
	}
	for j, r := range down {
		g := &groups[sets.find(len(across)+j)]
		g.down = append(g.down, r)
	}
	for _, g := range groups {
		if len(g.across) > 0 && len(g.down) > 0 {
			grids = append(grids, newGrid(g.across, g.down))
		} else {
			loose = append(loose, g.across...)
		}
	}
	grids = slices.DeleteFunc(grids, func(g *grid) bool { return !g.isTable() })
	slices.SortStableFunc(grids, func(a, b *grid) int { return cmp.Compare(area(b.box), area(a.box)) })
	return grids, loose
}

func area(r rect) float64 { return r.Width() * r.Height() }

// mergeRules joins the pieces that rules are drawn in, and sorts them by position.
func mergeRules(pieces []rule) []rule {
	const shortest = 6
	slices.SortFunc(pieces, func(a, b rule) int { return cmp.Compare(a.at, b.at) })
	var rules []rule
	for len(pieces) > 0 {
		at, n := pieces[0].at, 1
		for n < len(pieces) && pieces[n].at-at <= snap {
			n++
		}
		slices.SortFunc(pieces[:n], func(a, b rule) int { return cmp.Compare(a.from, b.from) })
		for i, r := range pieces[:n] {
			if last := len(rules) - 1; i > 0 && r.from <= rules[last].to+snap {
				rules[last].to = max(rules[last].to, r.to)
			} else {
				rules = append(rules, rule{at, r.from, r.to})
			}
		}
		pieces = pieces[n:]
	}
	return slices.DeleteFunc(rules, func(r rule) bool { return r.to-r.from < shortest })
}

// edges returns the positions of some rules, and the ends of those that cross them where a side is open.
func edges(rules, crossing []rule) []float64 {
	const overhang = 8
	var at []float64
	for _, r := range rules {
		at = append(at, r.at)
	}
	at = slices.Compact(at)
	from := slices.MinFunc(crossing, func(a, b rule) int { return cmp.Compare(a.from, b.from) }).from
	to := slices.MaxFunc(crossing, func(a, b rule) int { return cmp.Compare(a.to, b.to) }).to
	if to > at[len(at)-1]+overhang {
		at = append(at, to)
	}
	if from < at[0]-overhang {
		at = slices.Insert(at, 0, from)
	}
	return at
}

// ruled reports whether one of the sorted rules lies at a position and passes between two others.
func ruled(rules []rule, at, from, to float64) bool {
	i, _ := slices.BinarySearchFunc(rules, at, func(r rule, at float64) int { return cmp.Compare(r.at, at) })
	for ; i < len(rules) && rules[i].at == at; i++ {
		if quarter := (to - from) / 4; rules[i].covers(from+quarter) && rules[i].covers(to-quarter) {
			return true
		}
	}
	return false
}

func newGrid(across, down []rule) *grid {
	g := &grid{across: across, down: down, xs: edges(down, across), ys: edges(across, down)}
	xs, ys, columns, rows := g.xs, g.ys, len(g.xs)-1, len(g.ys)-1
	g.box = rect{Left: xs[0], Top: ys[0], Right: xs[columns], Bottom: ys[rows]}
	g.slots = make([]*cell, rows*columns)
	for slot := range g.slots {
		if g.slots[slot] != nil {
			continue
		}
		top, left := slot/columns, slot%columns
		right, bottom := left+1, top+1
		for right < columns && g.slots[top*columns+right] == nil && !ruled(down, xs[right], ys[top], ys[top+1]) {
			right++
		}
		for bottom < rows && !ruled(across, ys[bottom], xs[left], xs[right]) {
			bottom++
		}
		c := &cell{box: rect{Left: xs[left], Top: ys[top], Right: xs[right], Bottom: ys[bottom]}, row: top, rows: bottom - top}
		g.cells = append(g.cells, c)
		for row := top; row < bottom; row++ {
			for column := left; column < right; column++ {
				g.slots[row*columns+column] = c
			}
		}
	}
	return g
}

// isTable tells a table from a box drawn around text.
func (g *grid) isTable() bool { return len(g.xs) > 2 && len(g.cells) > 1 }

// cellAt returns the cell that holds the centre of a box, or nil.
func (g *grid) cellAt(box rect) *cell {
	if !g.box.Holds(box) {
		return nil
	}
	x, y := box.Centre()
	column, _ := slices.BinarySearch(g.xs, x)
	row, _ := slices.BinarySearch(g.ys, y)
	return g.slots[max(row-1, 0)*(len(g.xs)-1)+max(column-1, 0)]
}

// sets are disjoint sets of small integers.
type sets []int

func newSets(n int) sets {
	s := make(sets, n)
	for i := range s {
		s[i] = i
	}
	return s
}

func (s sets) find(i int) int {
	for s[i] != i {
		s[i] = s[s[i]]
		i = s[i]
	}
	return i
}

func (s sets) unite(i, j int) { s[s.find(i)] = s.find(j) }
