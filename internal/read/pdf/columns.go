package pdf

import (
	"math"
	"slices"
)

const (
	narrowestGutter = 8 // points between columns of text
	fewestProse     = 4 // full lines in each column
)

// splitColumns reads the stretches that are set in columns one column after the other,
// and looks for unruled tables in the rest.
func splitColumns(nodes []node, f frame) []node {
	if len(nodes) < fewestProse {
		return findTables(nodes, f)
	}
	all := boxOf(nodes)
	var best struct {
		from, to, score int
		x               float64
	}
	for x := all.Left + 0.3*all.Width(); x < all.Left+0.7*all.Width(); x += max(narrowestGutter/2, all.Width()/200) {
		for from := 0; from < len(nodes); from++ {
			to := from
			for to < len(nodes) && !nodes[to].crosses(x-narrowestGutter/4, x+narrowestGutter/4) {
				to++
			}
			if to-from >= fewestProse && to-from > best.score {
				if score := proseBeside(nodes[from:to], x); score > best.score {
					best.from, best.to, best.score, best.x = from, to, score, x
				}
			}
			from = to
		}
	}
	if best.score == 0 {
		return findTables(nodes, f)
	}
	arranged := splitColumns(nodes[:best.from:best.from], f)
	for _, side := range [2][2]float64{{math.Inf(-1), best.x}, {best.x, math.Inf(1)}} {
		column := regionOf(nodes[best.from:best.to], side[0], side[1])
		box := column.box()
		inner := frame{f.page, box.Left, box.Right}
		arranged = append(arranged, splitColumns(column.nodes(inner), inner)...)
	}
	return append(arranged, splitColumns(nodes[best.to:], f)...)
}

func boxOf(nodes []node) rect {
	box := nodes[0].box
	for _, n := range nodes {
		box = box.Union(n.box)
	}
	return box
}

// box returns the extent of a region's words, or an empty box.
func (r region) box() (box rect) {
	for i, w := range r.words {
		if i == 0 {
			box = w.box
		}
		box = box.Union(w.box)
	}
	return box
}

// crosses reports whether the node puts ink between two verticals, or a mere word space.
func (n node) crosses(left, right float64) bool {
	if n.box.Right <= left || n.box.Left >= right {
		return false
	}
	if n.line == nil {
		return true
	}
	words := n.line.words
	i := slices.IndexFunc(words, func(w *word) bool { return w.box.Right > left })
	return words[i].box.Left < right || i > 0 && n.line.gap(i) < 0.7
}

// proseBeside returns the number of full lines on the poorer side of a vertical, or 0 unless both sides are prose.
func proseBeside(nodes []node, x float64) int {
	const full, fewestWords = 0.75, 4
	var counts [2]int
	var widths [2]float64
	for i, side := range [2][2]float64{{math.Inf(-1), x}, {x, math.Inf(1)}} {
		column := regionOf(nodes, side[0], side[1])
		widths[i] = column.box().Width()
		lines := linesOf(column.words)
		for _, l := range lines {
			if len(l.words) >= fewestWords && l.box.Width() > full*widths[i] && (i == 1 || l.firstGap() == 0) {
				counts[i]++
			}
		}
		if counts[i] < fewestProse || 5*counts[i] < 2*len(lines) {
			return 0
		}
	}
	even := func(ratio float64) bool { return math.Abs(widths[1]/widths[0]-ratio) < 0.2*ratio }
	if !even(1) && !even(2.1) {
		return 0
	}
	return min(counts[0], counts[1])
}
