package compose

import (
	"bytes"
	"regexp"
	"sync"
	"unicode"
)

var contentsTitle = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\s*((table of )?contents?|sommaire|index|(tables?|lists?|listes?) (of|des) \pL+)[\s:]*$`)
})

// Contents says that a generated table of contents is being left out here, and drops its title.
func (b *Builder) Contents() {
	b.Discard()
	b.dropTitle(len(b.draft.Paragraphs) - 1)
}

// HoldsEntry reports whether the open paragraph, in a style of contents pages, is a part of one.
// Text that an author typed over such a line keeps the style, but ends in no page number.
func (b *Builder) HoldsEntry() bool {
	text := bytes.TrimSpace(b.text)
	return len(text) == 0 || contentsTitle().Match(text) || unicode.IsDigit(rune(text[len(text)-1]))
}

// dropTitle empties a paragraph, which keeps the indexes of the others, if it is a title such as "Contents".
func (b *Builder) dropTitle(index int) {
	if index >= 0 && contentsTitle().MatchString(b.draft.Paragraphs[index].Text) {
		b.draft.Paragraphs[index].Text = ""
	}
}

// endLinks follows a series of lines that were only links within the document. Several make a table of contents.
func (b *Builder) endLinks() {
	const fewest = 3
	if first := len(b.draft.Paragraphs) - b.links; b.links >= fewest {
		for i := range b.links {
			b.draft.Paragraphs[first+i].Text, b.draft.Paragraphs[first+i].Highlights = "", nil
		}
		b.dropTitle(first - 1)
	}
	b.links = 0
}
