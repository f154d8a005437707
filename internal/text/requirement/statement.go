package requirement

import (
	"strings"
	"unicode"

	"speclens/doc"
	"speclens/internal/text/lang"
)

// maxLabel is the most words before a colon or a dash that still read as a label.
const maxLabel = 9

// findStarts marks where a fragment can begin: at the first real word, and after a label's colon or dash.
func (s *sentence) findStarts() {
	s.starts = make([]bool, len(s.words)+1)
	last := 0
	mark := func(i int) {
		for i < len(s.words) && (s.at(i).stem == "" || isIdentifier(s.at(i).text)) {
			i++
		}
		s.starts[i], last = true, i
	}
	mark(0)
	s.body = last
	for i := range s.words {
		w := &s.words[i]
		isDash := w.isMark("–—->") && w.span.Start > 0 && s.doc.Text[w.span.Start-1] == ' '
		if i >= last && i-last <= maxLabel && (w.isMark(":") || isDash) {
			if found, others := s.cover(s.text(last, i), functionsHeading, otherLabel); others == 0 && found.phrases > 0 && i+1 < len(s.words) {
				s.starts[last], s.body = false, i+1 // "Description:" says nothing itself.
			}
			mark(i + 1)
		}
	}
}

func isIdentifier(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// readStatements finds each statement's form, cues and frames.
func (r *reader) readStatements() {
	var topic []*Phrase
	for _, st := range r.Statements {
		s, block := st.sentence, r.Doc.Blocks[st.Block]
		st.Role, st.Form = r.roles[st.Block], r.formOf(block, s)
		if lead := r.leadOf(st.Block); lead != nil && r.byBlock[st.Block][0] == st {
			st.Lead, s.lead = lead, lead.sentence.openStance()
			st.OutOfScope = lead.OutOfScope
		}
		if actor := r.speakerOf(st); actor != nil {
			s.lead = &stance{subject: lang.NoHead, actor: actor, agent: r.cast.agentOf(actor), told: true}
		}
		st.Identified = r.isIdentified(block)
		st.Frames = s.frames(topic)
		if block.Kind == doc.Caption || block.Code || block.Kind == doc.Heading && r.Vocabulary.roleOf(block.Text) != Unknown && r.Vocabulary.IsRubric(block.Text) {
			st.Frames = nil
		}
		st.Phrases = s.phrases()
		st.readCues()
		for _, f := range st.Frames {
			if len(f.Objects) > 0 && !f.Aside {
				topic = f.Objects
			}
			if f.Actor != nil && !f.Aside {
				r.cast.last = f.Agent
			}
		}
	}
}

func (r *reader) formOf(block doc.Block, s *sentence) Form {
	const shortCell = 10 // words
	for i := range s.words {
		if s.starts[i] && s.words[i].is.has(story) && block.Kind != doc.Heading && s.has(speaker) {
			return Story
		}
	}
	switch {
	case block.Kind == doc.Heading:
		return Heading
	case block.Kind == doc.Item, block.Kind == doc.CellText && len(s.words) <= shortCell, r.isIdentified(block):
		return Item
	}
	return Prose
}

func (st *Statement) readCues() {
	s := st.sentence
	st.Quality = s.has(qualityCue)
	for i := range s.words { // "within 2 seconds", but not "every 2 seconds"
		st.Quality = st.Quality || s.at(i).is.has(timeUnit) && s.at(i-1).pos == lang.NUM && !s.at(i-2).is.has(every)
	}
	st.OutOfScope = st.OutOfScope || s.has(scopeCue) || st.Role == OutOfScope
	st.Stored, st.Software = s.has(storedCue), s.has(softwareCue)
	st.Contractual = s.cast.isTender && s.has(contractCue) && !st.Software
	for _, f := range st.Frames {
		st.Software = st.Software || f.Agent == Application && f.Actor != nil && s.cast.systems[stem(f.Actor.Head().Lemma)]
	}
}

func (s *sentence) phrases() []*Phrase {
	var phrases []*Phrase
	for i := s.body; i < len(s.words); {
		p, end := s.phraseAt(i)
		if p != nil {
			phrases = append(phrases, p)
		}
		i = max(end, i+1)
	}
	return phrases
}

// leadOf returns the statement that introduces a list item, or nil.
func (r *reader) leadOf(block int) *Statement {
	lead := r.Doc.Blocks[block].LeadIn
	if lead == doc.None || lead >= block || len(r.byBlock[lead]) == 0 {
		return nil
	}
	return r.byBlock[lead][len(r.byBlock[lead])-1]
}

// openStance returns the stance that a lead-in such as "The clerk shall be able to:" leaves for its items, or nil.
func (s *sentence) openStance() *stance {
	end := len(s.words)
	for end > 0 && s.at(end-1).stem == "" {
		end--
	}
	p := &predicate{at: end, end: end + 1}
	p.subject = lang.NoHead
	last, first := s.at(end-1), s.groupStart(end)
	switch {
	case last.isGrammar(infinitiveMark) || s.headLast && last.is.has(infinitiveMark):
		s.readInfinitive(p, end-1, nil)
	case last.is.any(must, can) && first < end: // and not the month of May
		p.mood = s.moodOf(first, end)
		s.readSubject(p, first, end-1)
	default:
		return s.lead // A nested list under "Accounts:" keeps the outer list's stance.
	}
	p.negated = p.negated || s.at(end-1).is.has(not) || s.at(end-2).is.has(not)
	p.subject = lang.NoHead
	return &p.stance
}

// isIdentified reports whether a block is a requirement with an identifier of its own, and not its section's.
func (r *reader) isIdentified(block doc.Block) bool {
	return block.ID != "" && (block.Section == doc.None || r.Doc.Blocks[block.Section].ID != block.ID)
}
