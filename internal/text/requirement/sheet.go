package requirement

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"speclens/doc"
)

// A sheetReader walks the blocks, opening a draft at each title and keeping those that turn out to be use cases.
type sheetReader struct {
	*reader
	draft     *UseCase
	level     int  // of the draft's heading; 0 if its title is no heading
	named     bool // its title says that it is a use case
	seen      map[Part]bool
	part      Part
	label     *doc.Cell       // of the current rubric
	isInline  bool            // that rubric's value stands on the label's line
	shortLine *Statement      // the latest line that could be a title
	columns   map[column]Part // of the latest table that has a use case in each row
}

func (r *reader) findUseCases() {
	sheets := &sheetReader{reader: r}
	for i, statements := range r.byBlock {
		if len(statements) > 0 && !sheets.readRow(i) {
			sheets.read(i)
		}
	}
	sheets.close()
	r.linkUseCases()
}

func (r *sheetReader) read(i int) {
	block, statements := r.Doc.Blocks[i], r.byBlock[i]
	part, value := r.labelOf(i)
	switch isHeading := block.Kind == doc.Heading; {
	case part == NoPart && isHeading && r.part.IsFlow() && r.level > 0 && block.Level > r.level && !r.opensUseCase(block.Text): // the name of a flow
	case isHeading && r.headsSheet(block, part, value):
		r.open(statements[len(statements)-1], block.Level)
		return
	case !isHeading && part == NoPart && r.isTitleLine(i):
		title := max(slices.IndexFunc(statements, func(st *Statement) bool { return r.nameOf(st) != "" }), 0)
		r.open(statements[title], 0)
		r.add(statements[title+1:], NoPart)
		return
	case part != NoPart:
		if !r.part.IsFlow() || !r.isBeside(block.Cell) {
			r.label = block.Cell
		}
		r.enter(part)
		r.isInline = value != ""
		if value == "" || part.IsFlow() && !slices.ContainsFunc(statements, (*Statement).hasActor) {
			r.add(statements, Remarks)
			return
		}
	case !r.part.IsFlow() && (r.isInline || r.label != nil && !r.isBeside(block.Cell)) && statements[0].isStep():
		r.part = NoPart // The steps follow the last rubric, with no label of their own.
	}
	if part == NoPart && r.isShortLine(i) && (len(statements[0].Frames) > 0 || block.Bold && block.Cell == nil) {
		r.shortLine = statements[0]
	}
	for _, st := range statements {
		r.add([]*Statement{st}, r.part)
		r.readValue(st, block)
	}
}

// headsSheet reports whether a heading ends the current sheet and may head the next. Part and value are those of its label.
func (r *sheetReader) headsSheet(block doc.Block, part Part, value string) bool {
	switch {
	case part == NoPart, part == Title, r.draft == nil:
		return true
	case r.level < block.Level: // a subsection of the sheet
		return false
	case part == Remarks, part == Summary:
		return len(r.seen) == 0 || r.level > block.Level
	}
	return value != "" && (len(r.seen) == 0 && part == Identifier || part == MainFlow) // "Scenario: a sale in the shop"
}

// isTitleLine finds a title that is no heading: by its words, or by the steps or the rubric right after it.
func (r *sheetReader) isTitleLine(i int) bool {
	block, first := r.Doc.Blocks[i], r.byBlock[i][0]
	isValue := r.draft != nil && (r.part == Identifier || r.part == Title)
	if isValue || block.Kind == doc.Caption {
		return false
	}
	if block.Kind != doc.Item && r.opensUseCase(r.Doc.Quote(first.Span)) {
		return true
	}
	switch {
	case !r.leadsSteps(i) && !r.leadsRubric(i):
		return false
	case r.isCode(block.Number):
		return block.Cell == nil || block.Cell.Row == 0
	case !r.isShortLine(i) || r.named || r.seen[MainFlow]:
		return false
	case r.draft == nil:
		return true
	case r.hasSteps(): // It is the next use case if the last had such a title too; otherwise it names a flow.
		return r.level == 0 && r.draft.Statements[len(r.draft.Statements)-1].Part != Remarks
	}
	return len(r.seen) == 0 && (r.draft.Name == "" || len(first.Frames) > 0 && r.leadsSteps(i))
}

// isShortLine reports whether a block is placed and worded like a title.
func (r *sheetReader) isShortLine(i int) bool {
	const maxWords = 10
	block, first := r.Doc.Blocks[i], r.byBlock[i][0]
	initial, _ := utf8.DecodeRuneInString(block.Text)
	isPlaced := block.Cell == nil || block.Cell.Row == 0 && (r.label == nil || block.Cell.Table != r.label.Table) && !r.isTurn(block.Cell)
	if block.Kind == doc.Item {
		isPlaced = isPlaced && block.Level == 1 && i+1 < len(r.byBlock) && r.Doc.Blocks[i+1].LeadIn == i
	}
	isLeadIn := strings.HasSuffix(block.Text, ":") && len(first.Frames) == 0
	return isPlaced && !isLeadIn && !unicode.IsLower(initial) && !strings.Contains(block.Text, ": ") && !strings.HasSuffix(block.Text, ".") &&
		len(strings.Fields(block.Text)) <= maxWords && !first.hasClause() && !first.sentence.at(0).is.has(includeCue)
}

// leadsRubric reports whether the block after one opens a rubric.
func (r *sheetReader) leadsRubric(i int) bool {
	if i+1 == len(r.byBlock) {
		return false
	}
	part, _ := r.labelOf(i + 1)
	return part == Summary || part == Actors || part == Precondition || part == MainFlow
}

// readValue takes the title and the identifier from their rubrics.
func (r *sheetReader) readValue(st *Statement, block doc.Block) {
	if r.draft == nil {
		return
	}
	if r.part == Title || r.part == Identifier {
		r.draft.ids = append(r.draft.ids, identifiers(r.Doc.Quote(st.Span))...)
	}
	// A sheet often sets its title beside its identifier, with no label.
	isBesideCode := r.part == Identifier && r.label != nil && r.isBeside(block.Cell) ||
		r.named && r.draft.Name == "" && len(r.draft.Statements) == 1 && r.part == NoPart && !st.isStep()
	if (r.part == Title || isBesideCode) && r.nameOf(st) != "" {
		r.draft.Title, r.draft.Name, r.part, r.shortLine = st, r.nameOf(st), Remarks, nil
	}
}

func (r *sheetReader) add(statements []*Statement, part Part) {
	if r.draft == nil {
		return
	}
	r.draft.Statements = append(r.draft.Statements, statements...)
	for _, st := range statements {
		st.Part = part
	}
}

func (r *sheetReader) open(title *Statement, level int) {
	r.close()
	r.draft, r.level, r.named, r.seen = &UseCase{Title: title}, level, false, map[Part]bool{}
	r.part, r.isInline, r.shortLine = NoPart, false, nil
	if title != nil {
		block := r.Doc.Blocks[title.Block]
		r.draft.Name, r.draft.ids = r.nameOf(title), identifiers(block.ID+" "+block.Text)
		r.named = r.opensUseCase(block.Text) || r.isCode(block.Number)
	}
}

// enter starts a rubric. One that a sheet has only once starts the next sheet when it comes again.
func (r *sheetReader) enter(part Part) {
	opens := part == Title || part == Identifier
	switch {
	case r.draft == nil:
		r.open(r.shortLine, 0)
	case opens && (r.seen[part] || r.seen[MainFlow] || r.hasSteps()),
		(part == Actors || part == Summary || part == Precondition) && r.seen[part] && r.seen[MainFlow] && (r.part != MainFlow || part != Summary),
		part == MainFlow && r.seen[part] && r.shortLine != nil:
		title := r.shortLine
		if title != nil {
			r.draft.Statements = slices.DeleteFunc(r.draft.Statements, func(st *Statement) bool { return st.Block >= title.Block })
		}
		r.open(title, 0)
	}
	r.part, r.shortLine, r.seen[part] = part, nil, true
}

// hasSteps reports whether the draft's latest statements are steps with no label.
func (r *sheetReader) hasSteps() bool {
	all := r.draft.Statements
	return slices.ContainsFunc(all[max(len(all)-3*reach, 0):], func(st *Statement) bool { return st.Part == NoPart && st.isStep() })
}

// close keeps the draft if its rubrics or its steps show it to be a use case.
func (r *sheetReader) close() {
	u := r.draft
	if u == nil {
		return
	}
	r.draft = nil
	rubrics := 0
	for _, part := range []Part{Actors, Precondition, MainFlow, OtherFlow, Exception} {
		if r.seen[part] {
			rubrics++
		}
	}
	named := r.named || r.seen[Title]
	u.Formal = rubrics >= 2 || rubrics == 1 && (named || r.seen[MainFlow] && isDialogue(u.Steps()))
	var unlabelled []*Statement
	if !r.seen[MainFlow] {
		unlabelled = r.unlabelledSteps(u, u.Formal || named)
	}
	isStory := rubrics < 2 && slices.ContainsFunc(u.Statements, func(st *Statement) bool { return st.Form == Story }) // Its criteria are no steps.
	if isStory || !u.Formal && (u.Title == nil || len(unlabelled) == 0) {
		for _, st := range u.Statements {
			st.Part = NoPart
		}
		return
	}
	for _, st := range unlabelled {
		st.Part = MainFlow
	}
	u.Formal = u.Formal || named
	for _, st := range u.Statements {
		st.UseCase, u.HasSteps = u, u.HasSteps || st.Part.IsFlow()
	}
	if u.Title != nil {
		u.Title.UseCase, u.Title.Part = u, Title
	}
	r.UseCases = append(r.UseCases, u)
	r.splitSubflows(u)
}
