package requirement

import (
	"maps"
	"slices"

	"speclens/doc"
)

type column struct{ table, index int }

func columnOf(cell *doc.Cell) column { return column{cell.Table, cell.Column} }

// actorAt returns the actor that some words name, if they say nothing else: "Clerk", "System response".
func (s *sentence) actorAt(first, end int) *Phrase {
	const maxWords = 4
	if end-first > maxWords {
		return nil
	}
	if end-first > 1 && s.at(end-1).is.has(turnNoun) {
		end--
	}
	if end-first > 1 && s.at(first).is.has(turnNoun) { // "Actions of the clerk"
		first = end - 1
	}
	alone := sentence{Vocabulary: s.Vocabulary, doc: s.doc, cast: s.cast, words: s.words[:end]}
	actor, next := alone.phraseAt(first)
	if next == end && actor != nil && (s.cast.agentOf(actor) != Thing || actor.Head().Is(DeviceNoun, ClockNoun)) {
		return actor
	}
	return nil
}

// actorIn returns the actor that a cell names, if the block after it is in the same row.
func (r *reader) actorIn(i int) *Phrase {
	if i < 0 || i+1 >= len(r.byBlock) || len(r.byBlock[i]) != 1 {
		return nil
	}
	cell, next := r.Doc.Blocks[i].Cell, r.Doc.Blocks[i+1].Cell
	if cell == nil || next == nil || cell.Table != next.Table || cell.Row != next.Row || cell.Column == next.Column {
		return nil
	}
	return r.byBlock[i][0].sentence.actorAt(0, len(r.byBlock[i][0].sentence.words))
}

// speakerOf returns the actor that the layout gives a step: before a colon, in the cell before it, or at the head of its column.
func (r *reader) speakerOf(st *Statement) *Phrase {
	s, cell := st.sentence, r.Doc.Blocks[st.Block].Cell
	for i := s.body + 1; i < min(len(s.words)-1, s.body+maxLabel); i++ {
		if s.at(i).isMark(":") && s.starts[i+1] && !s.isBare(i+1) {
			return s.actorAt(s.body, i)
		}
	}
	if cell == nil {
		return nil
	}
	before, own := r.actorIn(st.Block-1), s.actorAt(0, len(s.words))
	switch {
	case r.cast.agentOf(before) == Person && r.cast.agentOf(own) == Application: // the heads of two columns
		r.turns[columnOf(r.Doc.Blocks[st.Block-1].Cell)], r.turns[columnOf(cell)] = before, own
		return nil
	case before != nil && cell.Column > 1:
		return before
	}
	return r.turns[columnOf(cell)]
}

// isTurn reports whether a cell is in a column of one actor's steps.
func (r *reader) isTurn(cell *doc.Cell) bool { return cell != nil && r.turns[columnOf(cell)] != nil }

// isBeside reports whether a cell is to the right of the current rubric's label, or in a table nested there.
func (r *sheetReader) isBeside(cell *doc.Cell) bool {
	switch {
	case cell == nil:
		return false
	case r.label == nil:
		return cell.Column > 0
	case cell.Table == r.label.Table:
		return cell.Column > r.label.Column
	}
	within := r.Doc.Tables[cell.Table].Within
	return within != nil && within.Table == r.label.Table
}

// headsOf returns the rubric of each column, if a cell is in a first row made of labels. Such a table is no sheet.
func (r *sheetReader) headsOf(i int) map[column]Part {
	cell := r.Doc.Blocks[i].Cell
	if cell == nil || cell.Row > 0 {
		return nil
	}
	heads, cells := map[column]Part{}, 0
	for _, other := range r.Doc.Blocks[max(0, i-reach):min(len(r.Doc.Blocks), i+reach)] {
		if other.Cell != nil && other.Cell.Table == cell.Table && other.Cell.Row == 0 {
			cells++
			found, others := r.Vocabulary.cover(other.Text, nameLabel, columnLabel)
			if others == 0 && found.phrases > 0 && !isIdentifier(other.Text) {
				heads[columnOf(other.Cell)] = found.part()
			}
		}
	}
	if len(heads) < 2 || 2*len(heads) <= cells {
		return nil
	}
	return heads
}

// readRow reads a block of a table that has a use case in each row, and reports whether it is one.
func (r *sheetReader) readRow(i int) bool {
	block := r.Doc.Blocks[i]
	if block.Cell == nil {
		return false
	}
	if block.Cell.Row == 0 {
		heads := r.headsOf(i)
		parts := slices.Collect(maps.Values(heads))
		if slices.Contains(parts, Title) && slices.Contains(parts, MainFlow) {
			r.columns = heads
		}
	}
	part, isRubric := r.columns[columnOf(block.Cell)]
	if !isRubric || block.Cell.Row == 0 {
		return isRubric
	}
	if r.label == nil || r.label.Table != block.Cell.Table || r.label.Row != block.Cell.Row {
		r.open(nil, 0)
	}
	r.label, r.part, r.seen[part] = block.Cell, part, true
	r.add(r.byBlock[i], part)
	r.readValue(r.byBlock[i][0], block)
	return true
}
