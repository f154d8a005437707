package compose

import (
	"speclens/doc"
	"speclens/internal/read/layout"
)

// maxSpan bounds the rows or columns that a file may claim for one cell.
const maxSpan = 1000

// A table is one that is being filled.
type table struct {
	index       int // in the draft
	start       int // its first paragraph
	row, column int // of the next cell
	header      bool
	cells       int
	open        *doc.Cell
	above       map[int]*doc.Cell // the last cell that started in each column

	// For a table that is given by its marks:
	rowCells      []*doc.Cell
	inRow, inCell bool
	ruled         []ruledRow
}

// OpenTable starts a table, within the open cell if there is one.
func (b *Builder) OpenTable() {
	b.End(layout.Paragraph{})
	b.openTable()
}

func (b *Builder) openTable() {
	b.draft.Tables = append(b.draft.Tables, doc.Table{Within: b.cell()})
	b.tables = append(b.tables, &table{index: len(b.draft.Tables) - 1, start: len(b.draft.Paragraphs), row: -1, above: map[int]*doc.Cell{}})
}

// Row starts the next row of the open table.
func (b *Builder) Row(header bool) {
	t := b.table()
	t.row, t.column, t.header = t.row+1, 0, header
}

// Skip passes over columns where the row has no cell.
func (b *Builder) Skip(columns int) { b.table().column += min(max(columns, 0), maxSpan) }

// Cell starts the next cell of the row, past those that reach down from above, and returns it.
func (b *Builder) Cell(rows, columns int) *doc.Cell {
	t := b.table()
	for above := t.above[t.column]; above != nil && above.Row+above.RowSpan > t.row; above = t.above[t.column] {
		t.column += max(above.ColSpan, 1)
	}
	t.open = &doc.Cell{Table: t.index, Row: t.row, Column: t.column, RowSpan: span(rows), ColSpan: span(columns), Header: t.header}
	t.above[t.column] = t.open
	t.column += max(t.open.ColSpan, 1)
	t.cells++
	size := &b.draft.Tables[t.index]
	size.Rows, size.Columns = t.row+1, max(size.Columns, t.column)
	return t.open
}

// MergeUp makes the next cell of the row a part of the one above it.
func (b *Builder) MergeUp(columns int) {
	t := b.table()
	above := t.above[t.column]
	if above == nil {
		b.Cell(1, columns)
		return
	}
	above.RowSpan = t.row - above.Row + 1
	t.open = above
	b.Skip(max(columns, 1))
	b.draft.Tables[t.index].Rows = t.row + 1
}

// CloseTable ends the innermost table. One of a single cell is only a frame around its text.
func (b *Builder) CloseTable() {
	b.End(layout.Paragraph{})
	b.closeTable()
}

func (b *Builder) closeTable() {
	t := b.table()
	b.tables = b.tables[:len(b.tables)-1]
	if len(t.ruled) > 0 {
		b.draft.Tables[t.index].Columns = max(place(t.ruled), len(t.rowCells)) // The last row may lack its mark.
	}
	markHeader(b.draft.Paragraphs[t.start:], t.index)
	if empty := t.start == len(b.draft.Paragraphs); t.cells > 1 && !empty || t.index < len(b.draft.Tables)-1 {
		return
	}
	for i := t.start; i < len(b.draft.Paragraphs); i++ {
		b.draft.Paragraphs[i].Cell = b.cell()
	}
	b.draft.Tables = b.draft.Tables[:t.index]
}

// markHeader takes a first row for the header if it is all bold, and the second is not.
func markHeader(paragraphs []layout.Paragraph, table int) {
	var first []*doc.Cell
	for _, p := range paragraphs {
		switch {
		case p.Cell == nil || p.Cell.Table != table:
		case p.Cell.Row == 0 && p.Bold:
			first = append(first, p.Cell)
		case p.Cell.Row == 1 && !p.Bold && len(first) > 1:
			for _, cell := range first {
				cell.Header = true
			}
			return
		case !p.Bold || p.Cell.Row > 1:
			return
		}
	}
}

func (b *Builder) table() *table { return b.tables[len(b.tables)-1] }

// cell returns the cell that text goes into, or nil.
func (b *Builder) cell() *doc.Cell {
	if len(b.tables) == 0 {
		return nil
	}
	return b.table().open
}

// span gives 0 for a cell that is not merged, as the document model does.
func span(count int) int {
	if count <= 1 {
		return 0
	}
	return min(count, maxSpan)
}
