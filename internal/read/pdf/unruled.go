package pdf

import (
	"cmp"
	"math"
	"slices"
)

// In ems:
const (
	cellGap      = 1.1 // the least space that suggests two cells
	columnGap    = 0.6 // the least space that all rows must leave free
	farthestRow  = 5.0
	widestInRow  = 1.45 // from baseline to baseline within one cell
	alignedCells = 0.3
)

// firstGap returns the index of the first word that starts a new cell, or 0.
// The space after a bullet or a number does not count, nor do the even gaps of a justified line.
func (l *line) firstGap() int {
	start := -1
	for i := 1; i < len(l.words); i++ {
		afterLabel := l.words[i-1].bold && l.first().bold && !l.words[i].bold && l.gap(i) > columnGap
		if l.gap(i) < cellGap && !afterLabel {
			continue
		}
		if start < 0 {
			start = l.markerWords()
		}
		asWide := func(j int) bool { return 0 < j && j < len(l.words) && math.Abs(l.gap(j)-l.gap(i)) < 0.05 }
		justified := len(l.words) > 3 && (asWide(i-1) || asWide(i+1))
		if i > start && !justified {
			return i
		}
	}
	return 0
}

// findTables replaces each stretch of nodes that white space cuts into columns by a table.
func findTables(nodes []node, f frame) []node {
	var out []node
	for len(nodes) > 0 {
		n, gutter, bands := bandsAt(nodes, f.page.rules)
		if n == 0 {
			n, gutter = tableAt(nodes)
		}
		if n == 0 {
			out, nodes = append(out, nodes[0]), nodes[1:]
			continue
		}
		t := unruledTable(nodes[:n], gutter, bands, f)
		out, nodes = append(out, node{box: t.box, table: t}), nodes[n:]
	}
	return out
}

// tableAt returns how many nodes make the table that starts with the first, and where its first column ends.
func tableAt(nodes []node) (n int, gutter float64) {
	first := nodes[0].line
	if first == nil {
		return 0, 0
	}
	var left, right float64
	switch i := first.firstGap(); {
	case i > 0 && !first.all(isMono):
		left, right = first.words[i-1].box.Right, first.words[i].box.Left
	case first.all(isBold) && isSideLabel(nodes) && nodes[1].box.Top < first.base+first.size:
		left, right = first.box.Right, nodes[1].box.Left
	default:
		return 0, 0
	}
	start, bottom, em := right, first.box.Bottom, first.size
	isAligned := func(box rect) bool { return math.Abs(box.Left-start) < alignedCells*em }
	rows, aligned := 0, 0
	for i, next := range nodes {
		l, r := next.free(left, right)
		if r-l < columnGap*em || next.box.Top-bottom > farthestRow*em {
			break
		}
		hasLeft, hasRight := next.box.Left < l, next.box.Right > r
		isLabel := isSideLabel(nodes[i:]) && nodes[i+1].box.Left > l
		if i > 0 && hasLeft && !hasRight && next.box.Top-bottom > columnGap*em && !isLabel {
			break // a short line of the text after the table
		}
		if left, right, bottom, n = l, r, max(bottom, next.box.Bottom), i+1; hasLeft && hasRight {
			rows++
			if next.line != nil && slices.ContainsFunc(next.line.words, func(w *word) bool { return isAligned(w.box) }) {
				aligned++
			}
		}
	}
	labelled := first.first().bold && !first.last().bold && n > 1 && right-left > cellGap*em || rows == 0
	hangs := n > 1 && right-left > 2*em && isAligned(nodes[1].box)
	if hangs || aligned >= 2 || rows >= 3 || labelled {
		return n, (left + right) / 2
	}
	return 0, 0
}

// isSideLabel reports whether the first node labels the next, which lies wholly to its right.
func isSideLabel(nodes []node) bool {
	if len(nodes) < 2 || nodes[1].box.Left <= nodes[0].box.Right {
		return false
	}
	label, value := nodes[0].line, nodes[1].line
	return value == nil || label != nil && label.all(isBold) && !value.all(isBold)
}

// free returns the widest part of a gutter that the node leaves blank.
func (n node) free(left, right float64) (float64, float64) {
	var best [2]float64
	at := left
	for _, ink := range append(n.inks(), [2]float64{right, right}) {
		if end := min(ink[0], right); end-at > best[1]-best[0] {
			best = [2]float64{at, end}
		}
		at = max(at, ink[1])
	}
	return best[0], best[1]
}

// inks returns the stretches that a node covers, from left to right. A marker is one with its text.
func (n node) inks() [][2]float64 {
	if n.line == nil {
		return [][2]float64{{n.box.Left, n.box.Right}}
	}
	var inks [][2]float64
	marked := false
	for i, w := range n.line.words {
		if i > 0 && (n.line.gap(i) < columnGap || marked) {
			inks[len(inks)-1][1], marked = w.box.Right, false
			continue
		}
		inks, marked = append(inks, [2]float64{w.box.Left, w.box.Right}), isBullet(w) || i == 0 && n.line.markerWords() == 1
	}
	return inks
}

// gapsIn returns the middles of the blank columns that all nodes leave, from left to right.
func gapsIn(nodes []node, narrowest float64) []float64 {
	var inks [][2]float64
	for _, n := range nodes {
		inks = append(inks, n.inks()...)
	}
	slices.SortFunc(inks, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	var gaps []float64
	reach := inks[0][1]
	for i, ink := range inks {
		shared := i+1 < len(inks) && inks[i+1][0] < ink[1] // More than one line has text here.
		if ink[0]-reach >= narrowest && (shared || len(gaps) == 0) {
			gaps = append(gaps, (reach+ink[0])/2)
		}
		reach = max(reach, ink[1])
	}
	return gaps
}

// bandsAt finds a table that has only horizontal rules, the first of them just above the first node.
// It returns its number of nodes, its first gutter, and the nodes that follow a rule.
func bandsAt(nodes []node, rules []rule) (n int, gutter float64, bands []int) {
	first := nodes[0].line
	if first == nil {
		return 0, 0, nil
	}
	at := slices.IndexFunc(rules, func(r rule) bool {
		return first.base-2*first.size < r.at && r.at < first.base-first.size/2 && r.covers(first.box.Left) && r.covers(first.box.Right)
	})
	if at < 0 {
		return 0, 0, nil
	}
	for _, r := range rules[at+1:] {
		if math.Abs(r.from-rules[at].from) > snap || math.Abs(r.to-rules[at].to) > snap {
			continue
		}
		end := n
		for end < len(nodes) && nodes[end].box.Bottom < r.at+snap {
			end++
		}
		if end == n {
			continue
		}
		gaps, box := gapsIn(nodes[:end], columnGap*first.size), boxOf(nodes[:end])
		if len(gaps) == 0 || !r.covers(box.Left) || !r.covers(box.Right) {
			break
		}
		n, gutter, bands = end, gaps[0], append(bands, n)
	}
	if len(bands) < 2 {
		return 0, 0, nil
	}
	return n, gutter, bands
}
