package layout

import (
	"slices"
	"strings"

	"speclens/doc"
)

// withoutHints leaves out the advice that a template gives its author, such as "<Describe the actors here>".
func withoutHints(blocks []*block) []*block {
	kept := make([]*block, 0, len(blocks))
	for i := 0; i < len(blocks); i++ {
		if n := hintLength(blocks[i:]); n > 0 {
			i += n - 1
			continue
		}
		kept = append(kept, blocks[i])
	}
	return kept
}

// hintLength returns the number of blocks in the hint that opens a sequence, or 0.
func hintLength(blocks []*block) int {
	const longest, fewestWords = 8, 3
	first := blocks[0]
	opening, closing := "<", ">"
	if strings.HasPrefix(first.Text, "[") {
		opening, closing = "[", "]"
	}
	if !strings.HasPrefix(first.Text, opening) || first.Kind == doc.Heading || first.Aside {
		return 0
	}
	blocks = blocks[:min(len(blocks), longest)]
	n := 1 + slices.IndexFunc(blocks, func(b *block) bool { return strings.Contains(b.Text, closing) })
	if n == 0 || !sameCell(first.Cell, blocks[n-1].Cell) {
		return 0
	}
	text := ""
	for _, b := range blocks[:n] {
		text += b.Text + " "
	}
	inner, after, _ := strings.Cut(text, closing)
	isMarkup := strings.Contains(inner, "=") || strings.HasPrefix(inner, "<!")
	// Authors use square brackets too, and some write their requirement between the template's brackets.
	advises := cues().advice.MatchString(inner) || !hasModal(inner) && (opening == "<" || first.Italic)
	if strings.Trim(after, closing+". ") != "" || isMarkup || wordCount(strings.Trim(inner, "< ")) < fewestWords || !advises {
		return 0
	}
	return n
}
