package requirement

import (
	"slices"
	"strings"
	"unicode"

	"speclens/doc"
)

// labelParts is in order of precedence, for a label that names several.
var labelParts = []struct {
	class class
	part  Part
}{
	{preconditionLabel, Precondition}, {actorLabel, Actors}, {exceptionLabel, Exception}, {otherFlowLabel, OtherFlow},
	{mainFlowLabel, MainFlow}, {idLabel, Identifier}, {summaryLabel, Summary}, {nameLabel, Title}, {otherLabel, Remarks},
}

// labelOf returns the rubric that a block opens, and the text after the label.
func (r *sheetReader) labelOf(i int) (Part, string) {
	const maxBytes = 60
	block := r.Doc.Blocks[i]
	label, value, _ := strings.Cut(block.Text, ":")
	if dashed, rest, ok := strings.Cut(label, " – "); ok {
		label, value = dashed, rest
	}
	inSteps := r.part.IsFlow() && r.isBeside(block.Cell)
	isSentence := label == block.Text && strings.HasSuffix(label, ".") && strings.Count(label, " ") > 3 // "The flow of events ends."
	if len(label) > maxBytes || isSentence || inSteps && value == "" && len(strings.Fields(label)) < 2 {
		return NoPart, ""
	}
	if block.Kind == doc.Item && label == block.Text && !block.Bold && (block.Number == "" || len(r.seen) == 0) || block.Kind == doc.Caption {
		return NoPart, ""
	}
	if r.part == Identifier && isIdentifier(label) && value == "" { // that rubric's value
		return NoPart, ""
	}
	found, others := r.Vocabulary.cover(label, nameLabel, otherLabel)
	if others > 1 || others == 1 && found.longest == (classes{}) || found.phrases == 0 || !r.part.IsFlow() && r.headsOf(i) != nil {
		return NoPart, ""
	}
	part, value := found.part(), strings.TrimSpace(value)
	switch {
	case part == MainFlow && found.length == 1 && isIdentifier(label) && block.Kind != doc.Heading: // "Step 3"
		return NoPart, ""
	case part == Title && others == 1: // "Use case diagram"
		return NoPart, ""
	case part == Actors && r.isTurn(block.Cell) && (r.part.IsFlow() || r.seen[Actors] || block.Cell.Row == 0): // It heads that actor's steps.
		return NoPart, ""
	case part == MainFlow && found.length == 1 && r.part.IsFlow() && block.Cell != nil: // the "Step" that heads a column
		return r.part, value
	}
	return part, value
}

// part returns the rubric that a label names, by its longest phrase: an "alternative flow" is no "flow".
func (c coverage) part() Part {
	if c.longest != (classes{}) && !c.classes.has(preconditionLabel) {
		c.classes = c.longest
	}
	for _, candidate := range labelParts {
		if c.classes.has(candidate.class) {
			return candidate.part
		}
	}
	return NoPart
}

// opensUseCase reports whether a line is like "Use case 3: Cancel an order" or « Cas n°3 ».
func (r *reader) opensUseCase(text string) bool {
	const maxBytes = 100
	if len(text) > maxBytes {
		return false
	}
	label, _, hasColon := strings.Cut(text, ":")
	number := strings.IndexFunc(label, unicode.IsDigit)
	if number >= 0 {
		label = label[:number]
	}
	found, others := r.Vocabulary.cover(label, useCaseWord, useCaseWord)
	code, rest, _ := strings.Cut(text, " ")
	return found.phrases == 1 && others == 0 && (number >= 0 || hasColon) || rest != "" && r.isCode(code)
}

// isCode finds a use case's code, such as UC-SALES-01.
func (r *reader) isCode(code string) bool {
	prefix := strings.FieldsFunc(code, func(c rune) bool { return !unicode.IsLetter(c) })
	return isIdentifier(code) && len(prefix) > 0 && r.Vocabulary.classes[stem(prefix[0])].has(useCaseWord)
}

// nameOf returns a title without its label, its identifier and any closing remark.
func (r *reader) nameOf(title *Statement) string {
	s := title.sentence
	start := slices.Index(s.starts, true)
	for next := start + 1; next < len(s.words); next++ {
		if s.starts[next] {
			if found, others := r.Vocabulary.cover(s.text(start, next), useCaseWord, otherLabel); others == 0 && (found.phrases > 0 || isIdentifier(s.text(start, next))) {
				start = next
			}
		}
	}
	end := start
	for end < len(s.words) && (end == start || !s.starts[end]) && !(s.at(end).isMark("(") && strings.Contains(s.text(end, len(s.words)), ":")) {
		end++
	}
	name := strings.TrimFunc(s.text(start, end), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != ')' })
	isRubric := start == 0 && title.Part != Identifier && len(title.Frames) == 0 && r.Vocabulary.IsRubric(name)
	isSentence := end-start > reach || title.hasClause() && end-start > maxLabel
	if isRubric || isSentence {
		return ""
	}
	return name
}
