package compose

import (
	"strings"

	"speclens/doc"
)

// Fields follows the fields of a Word document, which nest and may span paragraphs.
// A field is an instruction, which no reader sees, and then its result.
type Fields struct {
	open         []field
	instructions int // open fields that are still in their instruction
	contents     int // open fields that are tables of contents
}

type field struct {
	instruction        string
	inResult, contents bool
}

// Begin opens a field.
func (f *Fields) Begin() {
	f.open = append(f.open, field{})
	f.instructions++
}

// Instruct adds to the instruction of the innermost field.
func (f *Fields) Instruct(text string) {
	const enough = 16 // bytes, to hold the name
	if last := len(f.open) - 1; last >= 0 && len(f.open[last].instruction) < enough {
		f.open[last].instruction = strings.TrimLeft(f.open[last].instruction+text, " ")
	}
}

// Separate passes from the innermost field's instruction to its result.
func (f *Fields) Separate() {
	if last := len(f.open) - 1; last >= 0 && !f.open[last].inResult {
		f.open[last].inResult, f.open[last].contents = true, IsContentsField(f.open[last].instruction)
		f.instructions--
		f.contents += count(f.open[last].contents)
	}
}

// End closes the innermost field.
func (f *Fields) End() {
	f.Separate()
	if last := len(f.open) - 1; last >= 0 {
		f.contents -= count(f.open[last].contents)
		f.open = f.open[:last]
	}
}

// Recover comes before each paragraph. A field whose end is missing would hide
// the rest of the document, so none goes on past its instruction's paragraph, or into a heading.
func (f *Fields) Recover(next doc.Kind) {
	if f.InInstruction() || next == doc.Heading {
		*f = Fields{}
	}
}

// InInstruction reports whether text at this point is part of an instruction.
func (f *Fields) InInstruction() bool { return f.instructions > 0 }

// InContents reports whether text at this point is part of a generated table of contents.
func (f *Fields) InContents() bool { return f.contents > 0 }
