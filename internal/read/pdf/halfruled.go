package pdf

import (
	"math"
	"slices"
)

// completed returns the grid with the rules that its text implies, if it rules columns and
// perhaps a header but not the rows of its body. Otherwise it returns nil.
func (g *grid) completed(parts map[*cell]*region, p *page) *grid {
	const fewestRows = 3
	if len(g.ys) > 3 {
		return nil
	}
	body := g.slots[len(g.slots)-len(g.xs)+1:]
	labels, beside := linesOf(parts[body[0]].words), linesOf(parts[body[1]].words)
	var starts []*line
	sure := 0 // rows whose second cell starts as a sentence does
	for _, l := range labels {
		i := slices.IndexFunc(beside, func(other *line) bool { return math.Abs(other.base-l.base) < 1 })
		switch {
		case i < 0 || l.opensItem():
		case !startsLower(beside[i].first().text):
			starts, sure = append(starts, l), sure+1
		case !startsLower(l.first().text):
			starts = append(starts, l)
		}
	}
	if body[0] == body[1] || sure < fewestRows || 5*sure < 4*len(labels) {
		return nil
	}
	across, down := slices.Clone(g.across), slices.Clone(g.down)
	for _, l := range starts[1:] {
		across = append(across, rule{l.box.Top, g.box.Left, g.box.Right})
	}
	for _, c := range body[1:] {
		if nodes := parts[c].nodes(p.frame); len(nodes) >= fewestRows {
			for _, x := range gapsIn(nodes, cellGap*starts[0].size) {
				down = append(down, rule{x, g.box.Top, g.box.Bottom})
			}
		}
	}
	if full := newGrid(mergeRules(across), mergeRules(down)); len(full.ys) > 3 {
		return full
	}
	return nil
}
