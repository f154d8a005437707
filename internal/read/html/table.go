package html

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

func (r *reader) table(n *html.Node, c context) {
	c.grid, c.header, c.list, c.indent = holdsData(n), false, nil, 0
	if !c.grid {
		r.children(n, c)
		return
	}
	r.b.OpenTable()
	r.children(n, c)
	r.b.CloseTable()
}

func (r *reader) tablePart(n *html.Node, c context) {
	if n.DataAtom == atom.Tr {
		r.b.Row(c.header || onlyHeaders(n))
	} else {
		r.b.Cell(number(n, "rowspan", 1), number(n, "colspan", 1))
	}
}

func onlyHeaders(row *html.Node) bool {
	for cell := range row.ChildNodes() {
		if cell.DataAtom == atom.Td {
			return false
		}
	}
	return true
}

// holdsData tells a table from the scaffolding of an old page, which has no
// rules and no header, and holds other tables, headings or a whole text in a cell.
func holdsData(table *html.Node) bool {
	const longestCell = 30 // paragraphs
	if attr(table, "role") == "presentation" {
		return false
	}
	if number(table, "border", 0) > 0 {
		return true
	}
	paragraphs := 0
	for n := range table.Descendants() {
		switch n.DataAtom {
		case atom.Th, atom.Caption:
			return true
		case atom.Td:
			if isRuled(n) {
				return true
			}
			paragraphs = 0
		case atom.Table, atom.H1, atom.H2, atom.H3:
			return false
		case atom.P:
			if paragraphs++; paragraphs > longestCell {
				return false
			}
		}
	}
	return true
}

func isRuled(cell *html.Node) bool {
	for property, value := range declarations(attr(cell, "style")) {
		if strings.HasPrefix(property, "border") && strings.Contains(value, "solid") {
			return true
		}
	}
	return false
}
