// Package docx reads Word documents (ECMA-376, WordprocessingML), with tracked changes accepted.
package docx

import (
	"slices"
	"strconv"
	"strings"

	"speclens/internal/read/compose"
	"speclens/internal/read/layout"
	"speclens/internal/read/markup"
)

// Read reads a DOCX file.
func Read(data []byte) (layout.Draft, error) {
	archive, err := markup.Open(data)
	if err != nil {
		return layout.Draft{}, err
	}
	root, links := archive.Main("word/document.xml", "document")
	r := reader{
		styles: readStyles(archive.Optional(links.ByType["styles"])),
		lists:  readLists(archive.Optional(links.ByType["numbering"])),
		notes:  map[string]*markup.Node{},
	}
	for _, kind := range []string{"footnote", "endnote"} {
		for note := range archive.Optional(links.ByType[kind+"s"]).All(kind) {
			r.notes[kind+"Reference"+note.Attr("id")] = note
		}
	}
	r.blocks(root.Child("body"))
	return r.b.Draft(), archive.Err()
}

type reader struct {
	b      compose.Builder
	styles *styles
	lists  map[string]*list
	notes  map[string]*markup.Node // by the name and id of their reference
	fields compose.Fields
	boxes  []*markup.Node // text boxes anchored in the open paragraph
}

// blocks reads the paragraphs and tables within n.
func (r *reader) blocks(n *markup.Node) {
	for child := range n.Children() {
		switch child.Name {
		case "p":
			r.paragraph(child)
		case "tbl":
			r.table(child)
		case "sdt":
			if value(child.Child("sdtPr", "docPartObj"), "docPartGallery") == "Table of Contents" && !hasBody(child) {
				r.b.Contents()
			} else {
				r.blocks(child.Child("sdtContent"))
			}
		case "AlternateContent":
			r.blocks(child.Child("Choice"))
		case "altChunk":
			r.b.Warn("a part imported from another file is not read: open and save the document in Word to merge it")
		case "del", "moveFrom":
		default:
			r.blocks(child)
		}
	}
}

// hasBody reports whether the author went on typing the document within the control of its contents.
func hasBody(control *markup.Node) bool {
	const mostUnlinked = 5 // a title and some blank lines
	unlinked := 0
	for p := range control.All("p") {
		if p.Find("hyperlink") == nil && p.Find("fldChar") == nil && p.Find("tab") == nil && p.Find("t") != nil {
			unlinked++
		}
	}
	return unlinked > mostUnlinked
}

func (r *reader) paragraph(p *markup.Node) {
	properties := p.Child("pPr")
	f := r.styles.paragraph(properties)
	r.fields.Recover(f.stated.Kind)
	r.inline(p, f.run)
	mark := properties.Child("rPr")
	switch {
	case f.contents && r.b.HoldsEntry() || r.fields.InContents():
		r.b.Contents()
	case mark.Child("del") != nil || mark.Child("moveFrom") != nil:
		return // With its mark deleted, a paragraph runs into the next.
	default:
		if l := r.lists[f.list]; l != nil {
			l.number(&f)
		}
		r.b.End(f.stated)
	}
	boxes := r.boxes
	r.boxes = nil
	for _, box := range boxes {
		r.blocks(box)
	}
}

// inline reads the runs within n.
func (r *reader) inline(n *markup.Node, look compose.Style) {
	for child := range n.Children() {
		switch child.Name {
		case "r":
			r.run(child, r.styles.run(child.Child("rPr"), look))
		case "AlternateContent":
			r.inline(child.Child("Choice"), look)
		case "pPr", "del", "moveFrom", "sdtPr":
		default:
			r.inline(child, look)
		}
	}
}

func (r *reader) run(n *markup.Node, look compose.Style) {
	for child := range n.Children() {
		switch child.Name {
		case "fldChar":
			r.field(child.Attr("fldCharType"))
		case "instrText":
			r.fields.Instruct(child.Text())
		case "drawing", "pict", "object":
			r.drawing(child)
		case "AlternateContent": // The fallback says the same again, for older programs.
			r.run(child.Child("Choice"), look)
		case "footnoteReference", "endnoteReference":
			r.note(child.Name+child.Attr("id"), look)
		default:
			if !r.fields.InInstruction() && !r.fields.InContents() {
				r.b.Text(characters(child), look)
			}
		}
	}
}

// characters returns the text that an element of a run stands for.
func characters(n *markup.Node) string {
	switch n.Name {
	case "t":
		return strings.ReplaceAll(n.Text(), "\n", " ")
	case "tab", "ptab":
		return "\t"
	case "br", "cr":
		return "\n"
	case "noBreakHyphen":
		return "-"
	case "sym":
		if code, err := strconv.ParseUint(n.Attr("char"), 16, 16); err == nil {
			return string(rune(code))
		}
	}
	return ""
}

func (r *reader) field(part string) {
	switch part {
	case "begin":
		r.fields.Begin()
	case "separate":
		r.fields.Separate()
	case "end":
		r.fields.End()
	}
}

func (r *reader) drawing(n *markup.Node) {
	r.boxes = slices.AppendSeq(r.boxes, n.All("txbxContent"))
	if n.Find("blip") != nil || n.Find("imagedata") != nil || n.Find("relIds") != nil || n.Find("chart") != nil {
		r.b.Figure()
	}
}

func (r *reader) note(key string, mark compose.Style) {
	note := reader{styles: r.styles}
	note.blocks(r.notes[key])
	delete(r.notes, key)
	r.b.Note(&note.b, mark)
}

func (r *reader) table(n *markup.Node) {
	r.b.OpenTable()
	header := r.styles.hasHeader(n.Child("tblPr"))
	for row := range n.All("tr") {
		properties := row.Child("trPr")
		if properties.Child("del") != nil {
			continue
		}
		r.b.Row(header || isOn(properties.Child("tblHeader")))
		header = false
		r.b.Skip(properties.Child("gridBefore").Int("val", 0))
		for cell := range row.All("tc") {
			columns := cell.Child("tcPr", "gridSpan").Int("val", 1)
			if merge := cell.Child("tcPr", "vMerge"); merge != nil && merge.Attr("val") != "restart" {
				r.b.MergeUp(columns)
			} else {
				r.b.Cell(1, columns)
			}
			r.blocks(cell)
			r.b.End(layout.Paragraph{})
		}
	}
	r.b.CloseTable()
}
