package requirement

import (
	"slices"

	"speclens/internal/text/lang"
)

// wrapsBareVerb finds "lets the clerk print" and « veux imprimer », which have no "to".
func (s *sentence) wrapsBareVerb(wrapper *predicate, at int) bool {
	if wrapper == nil || wrapper.verb.Action != Allow && wrapper.verb.Action != Wish && wrapper.verb.Action != Offer {
		return false
	}
	if s.before(at) == wrapper.end-1 {
		return s.isBare(at) || s.isGerund(at)
	}
	_, end := s.phraseAt(wrapper.end)
	return wrapper.verb.Action == Allow && s.isBare(at) && (end == at || s.at(wrapper.end).pos == lang.PRON && wrapper.end+1 == at)
}

// wrapperOf returns the word that makes the infinitive after a marker an ability or a wish, or -1.
func (s *sentence) wrapperOf(marker int) int {
	for i := marker - 1; i >= max(0, marker-reach) && !s.starts[i+1]; i-- {
		w := s.at(i)
		if p := s.predicateAt(i); p != nil {
			wraps := slices.Contains([]Action{Allow, Wish, Ask}, p.verb.Action) && (s.headLast || !s.at(marker).is.has(forSake))
			if i == marker-1 && (w.is.has(ability) || p.verb.Action == Have && s.headLast) || wraps {
				return p.at
			}
			return -1
		}
		isNear := i >= marker-2 || (s.at(i+1).pos == lang.ADP || s.at(i+1).pos == lang.SCONJ) && s.at(marker-1).isNoun() && s.cast.isPerson(s.at(marker-1))
		if w.is.has(ability) && isNear && (s.headLast || !s.at(marker).is.has(forSake) || w.isNoun()) {
			return i
		}
	}
	return -1
}

// readInfinitive reads "to print" or "for printing": an ability after a wrapper, else a goal or a purpose.
func (s *sentence) readInfinitive(p *predicate, marker int, previous *predicate) {
	before := s.before(marker)
	if previous != nil && s.isCoordinator(before) && (!s.at(before).isMark(",") || s.at(marker).is.has(of)) && s.joined(p, previous, p.at) != nil {
		p.stance, p.joins = s.joined(p, previous, p.at).stance, previous // "to add and to delete"
		return
	}
	at := s.wrapperOf(marker)
	switch wrapper := s.predicateAt(at); {
	case wrapper != nil:
		s.inherit(p, wrapper, wrapper.end, marker)
	case at >= 0:
		holder := s.holderOf(at)
		s.inherit(p, holder, at+1, marker)
		if p.agent == Application && s.at(at).isNoun() { // It offers the ability to its users.
			p.actor, p.agent = nil, Nobody
		} else if p.agent == Application { // "The system shall be able to"
			p.mood = Must
		}
	case before < 0 && s.at(marker).is.has(infinitiveMark):
		p.mood = Goal
	default:
		p.aside, p.condition = true, s.at(marker).is.has(condition)
		if previous != nil {
			p.actor, p.agent = previous.actor, previous.agent
		}
	}
}

// holderOf returns the verb behind a word of ability: the "provide" of "provide the ability to", or the "be" of "be able to".
func (s *sentence) holderOf(at int) *predicate {
	i := s.before(at)
	for ; i >= max(0, at-reach/2) && s.predicateAt(i) == nil && s.at(i).pos != lang.AUX && !s.starts[i]; i-- {
	}
	if p := s.predicateAt(i); p != nil {
		return p
	}
	holder := &predicate{stance: stance{subject: lang.NoHead}, at: i, end: i + 1, verb: Verb{Action: Offer}}
	if s.at(i).pos == lang.AUX {
		first := s.groupStart(i)
		s.readSubject(holder, first, at)
		holder.negated = holder.negated || slices.ContainsFunc(s.words[first:at], func(w word) bool { return w.is.has(not) })
	}
	return holder
}

// inherit gives a wrapped verb its wrapper's stance. A person named between the two is the actor.
func (s *sentence) inherit(p, wrapper *predicate, first, end int) {
	p.stance = wrapper.stance
	p.mood, p.passive = Can, false
	wrapper.wraps = slices.Contains([]Action{Allow, Wish, Ask, Offer, Have, Enter, None}, wrapper.verb.Action)
	switch {
	case wrapper.verb.Action == Ask && wrapper.agent == Person && !wrapper.passive:
		return // "The clerk asks the system to print"
	case wrapper.verb.Action == Ask:
		p.aside, p.asked = true, true // A prompt is a step of some other process.
	case wrapper.verb.Action == Have && wrapper.end == end:
		p.mood = Must
		return
	case wrapper.verb.Action == Allow && !wrapper.condition && !s.inPurpose(wrapper.at):
		p.aside = false // "a page that allows the clerk to"
	}
	if wrapper.verb.Action == Allow || p.agent == Thing {
		p.actor, p.agent = nil, Nobody
	}
	if len(wrapper.patients) > 0 { // "The clerk is allowed to"
		p.actor, p.agent = wrapper.patients[0], s.cast.agentOf(wrapper.patients[0])
	}
	for i := min(first, wrapper.end); i < end; i++ {
		w := s.at(i)
		p.negated = p.negated || w.is.any(not, no)
		switch {
		case w.pos == lang.PRON && w.is.any(he, it) && wrapper.verb.Action == Allow:
			p.agent = Person
		case w.isNoun() && !w.is.has(ability) && p.subject < first:
			actor, _ := s.phraseAt(s.phraseStart(i))
			if actor != nil && (s.cast.agentOf(actor) != Thing || wrapper.verb.Action == Wish || wrapper.verb.Action == Ask) {
				p.subject, p.actor, p.agent = i, actor, s.cast.agentOf(actor)
			}
		}
	}
}
