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
				if score := columnScore(nodes[from:to], x); score > best.score {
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
	return words[i].box.Left < right || i > 0 && words[i].box.Left-words[i-1].box.Right < 0.7*min(words[i].size, words[i-1].size)
}

// columnScore returns the number of lines on the poorer side of a vertical, or 0 unless the sides
// are columns of text rather than of a table: two of prose, or two that were drawn one after the other.
func columnScore(nodes []node, x float64) int {
	const full, fewestWords = 0.75, 4
	sides := [2]region{regionOf(nodes, math.Inf(-1), x), regionOf(nodes, x, math.Inf(1))}
	left, right := sides[0].box().Width(), sides[1].box().Width()
	if min(left, right) < max(left, right)/3 || min(len(sides[0].words), len(sides[1].words)) < fewestProse*2 {
		return 0
	}
	var lines, prose [2]int
	for i, side := range sides {
		width := side.box().Width()
		for _, l := range linesOf(side.words) {
			if lines[i]++; len(l.words) >= fewestWords && l.box.Width() > full*width && (i == 1 || l.firstGap() == 0) {
				prose[i]++
			}
		}
	}
	isProse := func(i int) bool { return prose[i] >= fewestProse && 5*prose[i] >= 2*lines[i] }
	even := func(ratio float64) bool { return math.Abs(right/left-ratio) < 0.2*ratio }
	turns := turnsBetween(sides[0].words, sides[1].words)
	if turns <= 2 && min(lines[0], lines[1]) >= fewestProse && prose[0] > 0 ||
		isProse(0) && isProse(1) && (even(1) || even(2.1)) {
		return min(lines[0], lines[1])
	}
	return 0
}

// turnsBetween counts how often drawing passed from one set of words to the other. In a table it does at every row.
func turnsBetween(left, right []*word) int {
	keys := make([]int, 0, len(left)+len(right))
	for side, words := range [2][]*word{left, right} {
		for _, w := range words {
			keys = append(keys, 2*w.order+side)
		}
	}
	slices.Sort(keys)
	return len(slices.CompactFunc(keys, func(a, b int) bool { return a%2 == b%2 })) - 1
}
