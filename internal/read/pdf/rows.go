package pdf

import "slices"

// unruledTable cuts nodes into cells, given the first gutter and the nodes that follow a horizontal rule.
func unruledTable(nodes []node, gutter float64, bands []int, f frame) *table {
	const everyRow = 3 // With fewer bands, rules only set off the header.
	box, em := boxOf(nodes), nodes[0].line.size
	later := slices.DeleteFunc(gapsIn(nodes, cellGap*em), func(x float64) bool { return x < gutter+2*em })
	edges := slices.Concat([]float64{box.Left, gutter}, later, []float64{box.Right + 1})
	starts := bands
	if len(bands) < everyRow {
		starts = slices.Compact(slices.Sorted(slices.Values(append(rowStarts(nodes, gutter), bands...))))
	}
	t := &table{box: box, rows: len(starts), banded: len(bands) > 0}
	frames := make([]frame, len(edges)-1)
	for column := range frames {
		frames[column] = frame{f.page, edges[column], regionOf(nodes, edges[column], edges[column+1]).box().Right}
	}
	if !t.banded {
		frames[len(frames)-1].right = max(frames[len(frames)-1].right, f.right)
	}
	starts = append(starts, len(nodes))
	for row := range t.rows {
		part := nodes[starts[row]:starts[row+1]]
		for column, inner := range frames {
			c := &cell{box: boxOf(part), row: row, rows: 1}
			c.box.Left, c.box.Right = edges[column], edges[column+1]
			c.content = regionOf(part, c.box.Left, c.box.Right).nodes(inner)
			t.cells = append(t.cells, c)
		}
	}
	return t
}

// rowStarts returns the nodes at which rows start: those with text in the first column, unless it is wrapped.
func rowStarts(nodes []node, gutter float64) []int {
	var spaced, tight []int
	for i := 1; i < len(nodes); i++ {
		n, above := nodes[i], nodes[i-1]
		switch {
		case n.box.Left > gutter:
		case n.standsApartFrom(above):
			spaced = append(spaced, i)
		case above.box.Left > gutter && above.line != nil:
			tight = append(tight, i)
		case n.box.Right > gutter && !wraps(above, n, gutter):
			tight = append(tight, i)
		}
	}
	if len(spaced) > len(tight) {
		tight = slices.DeleteFunc(tight, func(i int) bool { return nodes[i-1].box.Left < gutter })
	}
	starts := slices.Concat([]int{0}, spaced, tight)
	slices.Sort(starts)
	raise(starts, nodes, gutter)
	return starts
}

func (n node) standsApartFrom(above node) bool {
	if n.line == nil || above.line == nil {
		return n.line == nil || above.box.Bottom < n.box.Top
	}
	return n.line.base-above.line.base > widestInRow*n.line.size
}

// raise gives a label at mid-height the lines above it that were drawn after it.
func raise(starts []int, nodes []node, gutter float64) {
	for row := 1; row < len(starts); row++ {
		label := nodes[starts[row]].line
		for label != nil && starts[row]-1 > starts[row-1] {
			above := nodes[starts[row]-1].line
			if above == nil || above.box.Left < gutter || above.first().order < label.first().order {
				break
			}
			starts[row]--
		}
	}
}

// wraps reports whether a line goes on with the cells of the line above.
func wraps(above, n node, gutter float64) bool {
	if above.line == nil {
		return true
	}
	goesOn := func(a, b *word) bool { return startsLower(b.text) && !startsLower(a.text) }
	second := func(l *line) *word {
		return l.words[max(0, slices.IndexFunc(l.words, func(w *word) bool { return w.box.Left > gutter }))]
	}
	return goesOn(above.line.first(), n.line.first()) && (n.line.first().bold || startsLower(second(n.line).text)) ||
		n.line.first().bold && goesOn(second(above.line), second(n.line)) && !above.line.endsSentence()
}
