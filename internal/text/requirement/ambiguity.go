package requirement

import (
	"slices"
	"strings"

	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
)

// actsAsVerb decides between noun and verb. Taggers often mistake "record", "display" or "order",
// so where the grammar leaves no choice it overrules the tag.
func (s *sentence) actsAsVerb(i, end int, verb Verb, previous *predicate) bool {
	w, before, next := s.at(i), s.before(i), s.at(end)
	listed := verb.Action != Unlisted
	switch {
	case w.quoted && slices.ContainsFunc(s.predicates[max(0, i-reach):i], isClick):
		return false // the words on a button
	case w.is.any(with, following, about) && s.isGerund(i), w.pos == lang.ADP, w.pos == lang.DET:
		return false
	case s.starts[i] || before < 0:
		return s.opensAsVerb(i, end, verb)
	case previous != nil && listed && s.isCoordinator(before) && s.sameForm(previous.at, i) && (before <= previous.end || next.pos == lang.DET):
		return true // "add, update and delete"
	case previous == nil && listed && s.followsActor(i):
		return true
	}
	return w.pos == lang.VERB && w.rel != lang.Amod && w.rel != lang.Compound
}

func isClick(p *predicate) bool {
	return p != nil && (p.verb.Action == Navigate || p.verb.Action == Select || p.verb.Action == Send)
}

// opensAsVerb reads the first word of a heading or an item: "Cancel order" has a verb, "Order management" has none.
func (s *sentence) opensAsVerb(i, end int, verb Verb) bool {
	w, next := s.at(i), s.at(end)
	mayBeNoun := s.lexicon.Can(w.text, lexicon.Noun) || w.is.has(PersonNoun)
	last := end // of the nouns after it
	for s.at(last).isNoun() {
		last++
	}
	isSubject := s.at(last).is.has(must) || w.pos != lang.VERB && (s.at(last).pos == lang.AUX || s.at(last).pos == lang.VERB && s.at(last).rel == lang.Root)
	switch {
	case s.isParticiple(i) && !s.isBare(i):
		return false
	case !s.headLast:
		return s.isBare(i) && (!mayBeNoun || verb.Action != Unlisted || w.pos == lang.VERB) || w.pos == lang.VERB && (!mayBeNoun || next.pos == lang.DET)
	case next.pos == lang.DET || next.pos == lang.PRON:
		return true
	case next.isGrammar(of), w.is.has(PersonNoun), isSubject: // "Order details are shown"
		return false
	case s.isAction(i) && s.isCoordinator(end) && s.isAction(end+1) && s.at(end+2).isGrammar(of): // "Search and retrieval of orders"
		return false
	case verb.Action == Unlisted, verb.Action == None, !s.isBare(i) && !s.isGerund(i):
		return w.pos == lang.VERB
	case !mayBeNoun:
		return true
	}
	// "Search screen", "Store managers", "Update management"
	head := s.at(last - 1)
	isCompound := last > end && (head.is.has(ScreenNoun) || s.isAction(last-1) || verb.Action == Store && head.is.has(PersonNoun))
	return !isCompound && (verb.Action != Open || last > end && !head.is.any(DetailsNoun, FieldNoun, DisplayNoun, ReportNoun, ListNoun, MessageNoun))
}

// followsActor finds the verb of a terse step: "System records order".
func (s *sentence) followsActor(i int) bool {
	actor, next := s.at(i-1), s.at(i+1)
	isActor := s.cast.isPerson(actor) || actor.is.has(SystemNoun) || s.cast.systems[actor.stem]
	isPresent := strings.HasSuffix(s.at(i).text, "s") && s.at(i).text == lexicon.Lower(s.at(i).text)
	return s.headLast && isActor && s.starts[s.phraseStart(i-1)] && isPresent && (next.pos == lang.DET || next.pos == lang.ADJ || next.isNoun())
}
