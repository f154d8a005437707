package pdf

import (
	"math"
	"slices"
	"strings"
)

// join adds the nodes of a page to those before it. A table that the page break cut is made whole.
func join(before, after []node) []node {
	last := len(before) - 1
	for last >= 0 && before[last].aside != nil && !before[last].aside.figure {
		last--
	}
	if last >= 0 && len(after) > 0 && before[last].table != nil && before[last].table.extend(after[0].table) {
		after = after[1:]
	}
	return append(before, after...)
}

func (t *table) row(row int) []*cell {
	from, _ := slices.BinarySearchFunc(t.cells, row, func(c *cell, row int) int { return c.row - row })
	to, _ := slices.BinarySearchFunc(t.cells, row+1, func(c *cell, row int) int { return c.row - row })
	return t.cells[from:to]
}

// text returns a cell's own lines.
func (c *cell) text() string {
	var lines []string
	for _, n := range c.content {
		if n.line != nil {
			lines = append(lines, n.line.text())
		}
	}
	return strings.Join(lines, " ")
}

func sameText(a, b *cell) bool { return a.text() == b.text() }

// extend adds the next table to this one if it is its continuation.
func (t *table) extend(next *table) bool {
	if next == nil {
		return false
	}
	if !t.linesUpWith(next) {
		inner := t.cells[len(t.cells)-1].content
		return !t.ruled && len(inner) > 0 && inner[len(inner)-1].table != nil && inner[len(inner)-1].table.extend(next)
	}
	skipped := 0
	for skipped < min(t.rows, next.rows-1) && slices.EqualFunc(t.row(skipped), next.row(skipped), sameText) {
		skipped++
	}
	if t.isSameFormAs(next, skipped) {
		return false
	}
	t.repeatsHeader = t.repeatsHeader || skipped > 0
	shift := t.box.Left - next.box.Left
	for _, c := range next.cells {
		c.box.Left, c.box.Right = c.box.Left+shift, c.box.Right+shift
	}
	if t.mendRow(next.row(skipped)) {
		skipped++
	}
	for _, c := range next.cells {
		if c.row >= skipped {
			c.row += t.rows - skipped
			t.cells = append(t.cells, c)
		}
	}
	t.rows += next.rows - skipped
	return true
}

// isSameFormAs reports whether the next table starts again with this one's title or labels, as the sheet
// of the next use case does. Their first rows are equal up to shared.
func (t *table) isSameFormAs(next *table, shared int) bool {
	own, other := t.row(shared), next.row(shared)
	if len(own) == 0 || len(other) == 0 {
		return false
	}
	sameLabel := sameText(own[0], other[0])
	if shared > 0 {
		return shared == 1 && len(t.row(0)) == 2 && sameLabel
	}
	if len(own) != len(other) || len(own[0].content) == 0 {
		return false
	}
	isNumber := strings.Trim(own[0].text(), "0123456789.") == ""
	return sameLabel && !isNumber || len(own) == 1 && !continues(t.cells[len(t.cells)-1], other[0])
}

// linesUpWith reports whether the columns of the next table's first row are columns of this one.
func (t *table) linesUpWith(next *table) bool {
	slack := 2 * snap
	if t.ruled != next.ruled || t.ruled && math.Abs(t.box.Width()-next.box.Width()) > slack {
		return false
	}
	if !t.ruled {
		const looseSlack = 30
		if slack = looseSlack; len(t.row(0)) != len(next.row(0)) {
			return false
		}
	}
	const recent = 64
	return !slices.ContainsFunc(next.row(0), func(c *cell) bool {
		return !slices.ContainsFunc(t.cells[max(0, len(t.cells)-recent):], func(own *cell) bool {
			return math.Abs(own.box.Left-t.box.Left-(c.box.Left-next.box.Left)) <= slack
		})
	})
}

// above returns the lowest cell of the table that stands over a cell of the next page.
func (t *table) above(c *cell) *cell {
	x, _ := c.box.Centre()
	for _, own := range slices.Backward(t.cells) {
		if own.box.Left <= x && x <= own.box.Right {
			return own
		}
	}
	return t.cells[len(t.cells)-1]
}

// continues reports whether a cell's text goes on in mid-sentence from another's.
func continues(upper, lower *cell) bool {
	if len(upper.content) == 0 || len(lower.content) == 0 {
		return false
	}
	a, b := upper.content[len(upper.content)-1].line, lower.content[0].line
	return a != nil && b != nil && startsLower(b.first().text) && !a.endsSentence() && a.isFull(b)
}

// mendRow adds the first row of a page to the table's last row, if it is the rest of it.
func (t *table) mendRow(row []*cell) bool {
	if len(row) == 0 || slices.ContainsFunc(row, func(c *cell) bool { return c.rows > 1 }) {
		return false
	}
	label, ownLabel := row[0], t.above(row[0])
	if len(row) > 1 && t.above(row[1]) == ownLabel {
		return false // One wide cell cannot go on as two.
	}
	midSentence := slices.ContainsFunc(row[1:], func(c *cell) bool { return continues(t.above(c), c) })
	repeated := furniture().continued.MatchString(label.text())
	broken := continues(ownLabel, label) && (midSentence || len(row) == 1 || !startsLower(ownLabel.text())) || repeated && !t.ruled
	if len(label.content) == 0 || len(ownLabel.content) == 0 {
		// The label fell on one of the two pages. But one that spans rows leaves the same blank.
		broken = ownLabel.rows == 1 || midSentence
	}
	if !broken {
		return false
	}
	if repeated {
		row = row[1:]
	}
	for _, c := range row {
		own := t.above(c)
		own.content = join(own.content, c.content)
	}
	return true
}
