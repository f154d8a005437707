package sample

import (
	"fmt"
	"strings"
)

// PDF returns an A4 page for each page, with a running head.
func (s Spec) PDF() []byte {
	const font = "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/%s>>"
	fonts := fmt.Sprintf("<</Font<</R"+font+"/B"+font+">>>>", "Helvetica", "Helvetica-Bold")
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", fonts}
	var kids strings.Builder
	for i, p := range s {
		content, n := p.print(i+1), len(objects)+1
		fmt.Fprintf(&kids, "%d 0 R ", n)
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources 3 0 R/Contents %d 0 R>>", n+1),
			fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(s), &kids)

	file, index := []byte("%PDF-1.4\n"), fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n", index, len(objects)+1, len(file))
}

// print returns a page's content stream. Distances are in points.
func (p page) print(number int) []byte {
	const margin, top, leading, gap, lineLength = 60, 810, 12, 8, 95
	fonts := map[kind]string{paragraph: "/R 10", step: "/R 10", section: "/B 12", chapter: "/B 15"}
	var content []byte
	y := top
	set := func(font, text string) {
		content = fmt.Appendf(content, "BT %s Tf %d %d Td <%x> Tj ET\n", font, margin, y, text)
		y -= leading
	}
	set("/R 8", fmt.Sprintf("Requirements specification, page %d", number))
	y -= 2 * leading
	for _, b := range p.blocks {
		y -= gap
		rest := b.line(English)
		for len(rest) > lineLength {
			cut := strings.LastIndexByte(rest[:lineLength], ' ')
			set(fonts[b.kind], rest[:cut])
			rest = rest[cut+1:]
		}
		set(fonts[b.kind], rest)
	}
	return content
}
