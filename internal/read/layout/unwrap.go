package layout

import "speclens/doc"

// unwrap returns to the running text what stands in a table only for the sake of the page's design:
// rows that hold just a section's title and, where nearly all text is in tables, all rows of one cell.
func unwrap(blocks []*block, tables []doc.Table) {
	const fewestTitles, nearlyAll = 3, 0.9
	var titles, others []*block
	nested := false
	for _, row := range byRow(blocks, tables) {
		first, cell := row[0], row[0].Cell
		switch {
		case cell == nil || tables[cell.Table].Sheet != "" || tables[cell.Table].Within != nil:
		case !sameCell(cell, row[len(row)-1].Cell) || cell.Column > 0 && cell.ColSpan < 2:
		case len(row) == 1 && first.marker.kind == decimal && (first.Bold || len(first.marker.parts) > 1) &&
			!isSentence(first.body()) && !endsWithAny(first.Text, "."):
			titles, nested = append(titles, first), nested || len(first.marker.parts) > 1
		default:
			others = append(others, row...)
		}
	}
	if len(titles) < fewestTitles || !nested {
		return
	}
	all, inTables := 0, 0
	for _, b := range blocks {
		all += len(b.Text)
		inTables += len(b.Text) * btoi(b.Cell != nil)
	}
	if float64(inTables) > nearlyAll*float64(all) {
		titles = append(titles, others...)
	}
	for _, b := range titles {
		b.Cell = nil
	}
}

// byRow groups the blocks of each row of a table. Any other block is a group by itself.
func byRow(blocks []*block, tables []doc.Table) [][]*block {
	rows := make([][]*block, 0, len(blocks))
	for len(blocks) > 0 {
		n := 1
		for n < len(blocks) && sameRow(blocks[0].Cell, blocks[n].Cell) && tables[blocks[0].Cell.Table].Columns > 1 {
			n++
		}
		rows, blocks = append(rows, blocks[:n]), blocks[n:]
	}
	return rows
}
