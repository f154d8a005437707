package text

import (
	"strings"
	"unicode"

	"speclens/doc"
)

// Raw cuts a text at its blank lines and cleans nothing away. Line ends within a paragraph become
// spaces, byte for byte, so that a span of the document is also a span of the source.
func Raw(source string) *doc.Document {
	var spans []doc.Span
	offset, open := 0, false
	for line := range strings.Lines(source) {
		end := offset + len(strings.TrimRightFunc(line, unicode.IsSpace))
		switch {
		case end == offset:
			open = false
		case open:
			spans[len(spans)-1].End = end
		default:
			start := offset + len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace))
			spans, open = append(spans, doc.Span{Start: start, End: end}), true
		}
		offset += len(line)
	}
	text := []byte(source)
	for _, span := range spans {
		for i := span.Start; i < span.End; i++ {
			if text[i] == '\r' || text[i] == '\n' {
				text[i] = ' '
			}
		}
	}
	d := &doc.Document{Text: string(text)}
	for _, span := range spans {
		d.Blocks = append(d.Blocks, doc.Block{Kind: doc.Paragraph, Text: d.Quote(span), Span: span, Section: doc.None, LeadIn: doc.None})
	}
	return d
}
