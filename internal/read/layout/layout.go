package layout

import (
	"cmp"
	"strings"

	"speclens/doc"
)

// Build lays a draft out as a document.
func Build(draft Draft) *doc.Document {
	d := &doc.Document{Pages: draft.Pages, Tables: draft.Tables, Warnings: draft.Warnings}
	var text strings.Builder
	section := doc.None
	for _, p := range draft.Paragraphs {
		line := strings.Join(strings.Fields(p.Text), " ")
		if line == "" {
			continue
		}
		d.Blocks = append(d.Blocks, doc.Block{
			Kind: cmp.Or(p.Kind, doc.Paragraph), Text: line, Span: doc.Span{Start: text.Len(), End: text.Len() + len(line)},
			Page: p.Page, Level: p.Level, Number: p.Number, ID: p.ID, Bold: p.Bold, Section: section, LeadIn: doc.None, Cell: p.Cell,
		})
		if p.Kind == doc.Heading {
			section = len(d.Blocks) - 1
		}
		text.WriteString(line + "\n")
	}
	d.Text = text.String()
	return d
}
