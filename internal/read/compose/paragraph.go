package compose

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"speclens/doc"
	"speclens/internal/read/layout"
)

// addLines makes a paragraph of each typed line, as authors use line breaks for titles, lists and
// fields. A heading stays whole, and so does a sentence that runs on over the break.
func (b *Builder) addLines(stated layout.Paragraph) {
	text, pieces := string(b.text), b.pieces
	for start := 0; start < len(text); {
		end := len(text)
		if stated.Kind != doc.Heading {
			end = start + lineEnd(text[start:])
		}
		for pieces[0].End <= start {
			pieces = pieces[1:]
		}
		if line := text[start:end]; strings.TrimSpace(line) != "" {
			p, link := b.styled(stated, doc.Span{Start: start, End: end}, pieces)
			p.Text = strings.ReplaceAll(line, "\n", " ")
			b.addLine(p, link)
			stated = Continuation(stated)
		}
		start = end + 1
	}
}

// Continuation returns what is stated of the text that follows p within the same paragraph or item.
func Continuation(p layout.Paragraph) layout.Paragraph {
	const hang = 18 // points; it keeps the later lines of an item inside the item
	return layout.Paragraph{Page: p.Page, Cell: p.Cell, Indent: p.Indent + float64(hang*count(p.Kind == doc.Item))}
}

func (b *Builder) addLine(p layout.Paragraph, link bool) {
	const tabWidth = 36 // points
	if link && p.Kind != doc.Heading && p.Cell == nil {
		b.links++
	} else if b.endLinks(); b.join(p) {
		return
	}
	p.Indent += float64(tabWidth * (len(p.Text) - len(strings.TrimLeft(p.Text, "\t"))))
	b.draft.Paragraphs = append(b.draft.Paragraphs, p)
}

// join adds p to the paragraph before, and says so, if that one left a sentence
// open at the end of a full line, as in text that was pasted from a PDF.
func (b *Builder) join(p layout.Paragraph) bool {
	const shortestLine, longestLine, longestJoined = 60, 130, 4000 // bytes
	previousLine := b.lastLine
	b.lastLine = p.Text
	if n := len(b.draft.Paragraphs); n > 0 && p.Kind == "" && shortestLine <= len(previousLine) && len(previousLine) <= longestLine {
		last := &b.draft.Paragraphs[n-1]
		alike := last.Kind == "" && last.Cell == p.Cell && last.Size == p.Size && last.Bold == p.Bold && last.Indent == p.Indent && !last.Aside
		if alike && len(last.Text) < longestJoined && startsLower(strings.TrimSpace(p.Text)) && RunsOn(last.Text, p.Text) && !strings.HasSuffix(last.Text, ",") {
			last.Text += " "
			for _, h := range p.Highlights {
				last.Highlights = highlight(last.Highlights, doc.Span{Start: h.Span.Start + len(last.Text), End: h.Span.End + len(last.Text)}, h.Colour)
			}
			last.Text += p.Text
			return true
		}
	}
	return false
}

// lineEnd returns the offset of the first line break that does not fall within a sentence.
func lineEnd(text string) int {
	for end := 0; ; end++ {
		line, rest, found := strings.Cut(text[end:], "\n")
		end += len(line)
		next, _, _ := strings.Cut(rest, "\n")
		if !found || !RunsOn(line, next) {
			return end
		}
	}
}

// styled gives a paragraph the look of a span of the open text, and reports whether it is all a link.
func (b *Builder) styled(p layout.Paragraph, span doc.Span, pieces []piece) (layout.Paragraph, bool) {
	var longest int
	all, lettered := Style{Bold: true, Italic: true, Underlined: true, Link: true}, false
	for _, piece := range pieces {
		if piece.Start >= span.End {
			break
		}
		start, end := max(piece.Start, span.Start), min(piece.End, span.End)
		p.Highlights = highlight(p.Highlights, doc.Span{Start: start - span.Start, End: end - span.Start}, piece.style.Colour)
		weight := ink(b.text[start:end])
		if weight > longest {
			longest, p.Size = weight, cmp.Or(piece.style.Size, p.Size)
		}
		if !hasLetter(b.text[start:end]) {
			continue // The number or the colon of a bold title is often left plain.
		}
		s := piece.style
		all, lettered = Style{Bold: all.Bold && s.Bold, Italic: all.Italic && s.Italic, Underlined: all.Underlined && s.Underlined, Link: all.Link && s.Link}, true
	}
	if lettered {
		p.Bold, p.Italic, p.Underlined = all.Bold, all.Italic, all.Underlined
	}
	return p, lettered && all.Link
}

func highlight(marks []doc.Highlight, span doc.Span, colour string) []doc.Highlight {
	if colour == "" {
		return marks
	}
	if last := len(marks) - 1; last >= 0 && marks[last].Colour == colour && marks[last].Span.End == span.Start {
		marks[last].Span.End = span.End
		return marks
	}
	return append(marks, doc.Highlight{Span: span, Colour: colour})
}

// ink is the length of a text without the space around it.
func ink(text []byte) int { return len(bytes.TrimSpace(text)) }

func hasLetter(text []byte) bool { return bytes.ContainsFunc(text, unicode.IsLetter) }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
