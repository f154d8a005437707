package requirement

import (
	"slices"

	"speclens/internal/text/lang"
)

// A stance is how a verb stands in its sentence: who does it, and how firmly that is asked.
type stance struct {
	mood      Mood
	subject   int // the word, or lang.NoHead
	actor     *Phrase
	agent     Agent
	patients  []*Phrase // the subjects of a passive
	negated   bool
	passive   bool
	aside     bool
	condition bool
	told      bool // a lead that gives only the subject
	asked     bool
}

// findStance reads what governs a verb: a wrapper, an auxiliary, a conjunction, a subject, or nothing.
func (s *sentence) findStance(p, previous *predicate) {
	p.subject = lang.NoHead
	before := s.before(p.at)
	first := s.groupStart(p.at) // "can be", « doit pouvoir être »
	governor := s.before(first)
	g := s.at(governor)
	isPassive := s.at(before).is.has(be) && s.isParticiple(p.at)
	switch {
	case governor < 0 && first == p.at:
		p.mood = Command
		if s.lead != nil {
			p.stance = *s.lead
			p.passive = p.passive && s.isParticiple(p.at)
			if !p.told || s.isBare(p.at) {
				p.mood = max(p.mood, Command)
			}
		}
	case g.isGrammar(infinitiveMark) && s.isBare(first), g.pos == lang.ADP && s.headLast && s.isGerund(first), g.pos == lang.SCONJ && s.isGerund(first):
		s.readInfinitive(p, governor, previous)
	case s.isCoordinator(governor) && previous != nil && s.joined(p, previous, first) != nil:
		p.joins = previous
		p.stance = s.joined(p, previous, first).stance
		isPassive = isPassive || p.passive && first == p.at && s.isParticiple(p.at)
		if first < p.at {
			p.mood, p.negated = s.moodOf(first, p.at), false
		}
		p.passive = p.passive && isPassive
	case first == p.at && previous != nil && previous.agent == Application && s.isGerund(p.at) && (previous.end == p.at && previous.verb.Action == Change || g.isMark(",")):
		p.stance = previous.stance // "saves the order, removing the old one"
	case s.wrapsBareVerb(previous, first) && (first == p.at || !s.headLast):
		s.inherit(p, previous, previous.end, first)
	default:
		s.readClause(p, first)
	}
	p.negated = p.negated || slices.ContainsFunc(s.words[min(first, governor+1):p.at], func(w word) bool { return w.is.has(not) }) ||
		!s.headLast && s.at(p.end).is.has(not) || s.isNo(p.end)
	if isPassive && !p.passive {
		p.passive, p.actor, p.agent = true, nil, Nobody
		if p.subject >= 0 {
			p.patients, _ = s.seriesAt(s.phraseStart(p.subject))
		}
	}
}

// groupStart returns the first of the auxiliaries and modals before a verb, or the verb itself.
func (s *sentence) groupStart(i int) int {
	for {
		before := s.before(i)
		w := s.at(before)
		if w.pos != lang.AUX && (!w.is.any(must, can) || w.pos != lang.VERB) {
			return i
		}
		i = before
	}
}

func (s *sentence) moodOf(first, end int) Mood {
	mood := Plain
	for _, w := range s.words[first:end] {
		if w.is.has(can) {
			return Can
		} else if w.is.has(must) {
			mood = Must
		}
	}
	if mood == Plain && s.isFuture(first) {
		return Must
	}
	return mood
}

// joined returns the verb that one after "and" is coordinated with, or nil if it has a clause of its own.
func (s *sentence) joined(p, previous *predicate, first int) *predicate {
	if previous.agent == Thing && p.verb.Action != Have && p.verb.Action != None { // "checks that a name is given, and saves"
		for i := previous.at; i >= max(0, p.at-5*reach); i-- {
			if main := s.predicateAt(i); main != nil && !main.aside && (main.agent == Application || main.agent == Person) && s.sameForm(main.at, p.at) {
				return main
			}
		}
	}
	head := s.predicateAt(s.at(p.at).head)
	isConjunct := head != nil && head.at < p.at && s.at(p.at).rel == lang.Conj && !head.wraps
	if isConjunct && (first < p.at || s.sameForm(head.at, p.at)) && (!previous.aside || !head.aside || head == previous) {
		return head
	}
	for i := previous.at; i >= max(0, p.at-3*reach); i-- {
		if other := s.predicateAt(i); other != nil && (first < p.at && !other.aside || s.sameForm(other.at, p.at)) {
			return other
		}
	}
	return nil
}

// isNo tells "no order" from "No of orders" and "Order No".
func (s *sentence) isNo(i int) bool {
	return s.at(i).is.has(no) && s.at(i+1).stem != "" && !s.at(i+1).isGrammar(of)
}
