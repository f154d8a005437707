package layout

import "speclens/doc"

// unwrap returns to the running text what stands in a table only for the sake of the page's design: the rows
// of one cell in a table that holds the title of a section or, where nearly all text is in tables, in any table.
func unwrap(blocks []*block, tables []doc.Table) {
	const fewestTitles, nearlyAll = 2, 0.9
	var loose []*block
	titled := map[int]bool{}
	titles, outlined := 0, false
	for _, row := range byRow(blocks, tables) {
		if !standsAlone(row, tables) {
			continue
		}
		loose = append(loose, row...)
		if first := row[0]; first.isSectionTitle(len(row) == 1) {
			titled[first.Cell.Table], titles = true, titles+1
			outlined = outlined || first.Kind == doc.Heading || len(first.marker.parts) > 1
		}
	}
	if titles < fewestTitles || !outlined {
		return
	}
	all, inTables := 0, 0
	for _, b := range blocks {
		all += len(b.Text)
		inTables += len(b.Text) * btoi(b.Cell != nil)
	}
	for _, b := range loose {
		if titled[b.Cell.Table] || float64(inTables) > nearlyAll*float64(all) {
			b.Cell = nil
		}
	}
}

// standsAlone reports whether a row of an outermost table has text in one cell only, the first or a wide one.
func standsAlone(row []*block, tables []doc.Table) bool {
	cell := row[0].Cell
	return cell != nil && tables[cell.Table].Sheet == "" && tables[cell.Table].Within == nil &&
		sameCell(cell, row[len(row)-1].Cell) && (cell.Column == 0 || cell.ColSpan > 1) && cell.RowSpan == 0
}

// isSectionTitle reports whether the block that opens a cell, or fills it, is a stated or a numbered title.
func (b *block) isSectionTitle(fillsCell bool) bool {
	nested := len(b.marker.parts) > 1
	numbered := b.marker.kind == decimal && (fillsCell && (b.Bold || nested) || b.Bold && nested)
	return b.Kind == doc.Heading || numbered && !isSentence(b.body()) && !endsWithAny(b.Text, ".")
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
