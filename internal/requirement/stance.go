package requirement

import (
	"slices"
	"strings"

	"speclens/internal/lang"
)

// A stance is how a verb stands in its sentence: who does it, and how firmly that is asked.
type stance struct {
	mood         Mood
	subject      int // the word, or lang.NoHead
	actor        *Phrase
	agent        Agent
	patients     []*Phrase // the subjects of a passive
	patientAgent Agent
	negated      bool
	passive      bool
	aside        bool
	condition    bool
	gloss        bool
	told         bool // a lead that gives only the subject
	asked        bool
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
		if p.passive && !isPassive {
			p.actor, p.agent, p.passive = s.firstOf(p.patients), p.patientAgent, false
		}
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
		p.passive, p.patientAgent = true, p.agent
		p.patients, p.actor, p.agent = s.subjects(p), nil, Nobody
	}
}

func (s *sentence) firstOf(phrases []*Phrase) *Phrase {
	if len(phrases) == 0 {
		return nil
	}
	return phrases[0]
}

func (s *sentence) isGerund(i int) bool { return strings.HasSuffix(s.at(i).stem, s.gerundEnding) }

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
	if head := s.predicateAt(s.at(p.at).head); head != nil && head.at < p.at && s.at(p.at).rel == lang.Conj && !head.wraps && (first < p.at || s.sameForm(head.at, p.at)) && (!previous.aside || !head.aside || head == previous) {
		if !previous.aside && previous.mood == Can && s.sameForm(previous.at, p.at) && first == p.at {
			return previous
		}
		return head
	}
	for i := previous.at; i >= max(0, p.at-3*reach); i-- {
		if other := s.predicateAt(i); other != nil && (first < p.at && !other.aside || s.sameForm(other.at, p.at)) {
			return other
		}
	}
	return nil
}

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
		if w.is.has(purpose) && !w.isNoun() && i == marker-1 {
			return -1
		}
	}
	return -1
}

// readInfinitive reads "to print" or "for printing": an ability after a wrapper, else a goal or a purpose.
func (s *sentence) readInfinitive(p *predicate, marker int, previous *predicate) {
	before := s.before(marker)
	if s.isCoordinator(before) && previous != nil && !s.at(before).isMark(",") || s.isCoordinator(before) && previous != nil && !s.headLast && s.at(marker).is.has(of) {
		if other := s.joined(p, previous, p.at); other != nil { // "to add and to delete"
			p.stance, p.joins = other.stance, previous
			return
		}
	}
	at := s.wrapperOf(marker)
	if s.at(marker).is.any(condition, by, with) && !s.at(marker).is.has(infinitiveMark) {
		at = -1
	}
	switch wrapper := s.predicateAt(at); {
	case wrapper != nil:
		s.inherit(p, wrapper, wrapper.end, marker)
	case at >= 0:
		holder := s.holderOf(at)
		s.inherit(p, holder, at+1, marker)
		if s.at(at).isNoun() && !s.at(at).is.has(screenNoun) && !holder.condition && !s.inPurpose(at) {
			p.aside = false
		}
		switch {
		case holder.mood == Plain && slices.Contains([]Action{View, Navigate, Select, Send}, holder.verb.Action): // "shows a form to search"
			p.aside, holder.wraps = true, false
		case p.agent != Application:
		case s.at(at).isNoun() && s.at(at-1).pos != lang.ADP, s.at(holder.subject).pos == lang.PRON && s.at(at).is.has(possible): // It offers the ability to its users.
			p.actor, p.agent = nil, Nobody
		default: // "The system shall be able to"
			p.mood = Must
		}
	case before < 0 && s.at(marker).is.has(infinitiveMark), s.at(before).is.has(purpose) && s.before(before) < 0:
		p.mood = Goal
		if s.lead != nil {
			p.stance = *s.lead
			p.mood = max(p.mood, Command)
		}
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
	holder := &predicate{at: at, end: at + 1, verb: Verb{Action: Offer}}
	holder.subject = lang.NoHead
	if s.at(i).pos == lang.AUX {
		holder.at, holder.end = i, i+1
		first := s.groupStart(i)
		if marker := s.before(first); s.at(marker).isGrammar(infinitiveMark) { // "want to be able to"
			s.readInfinitive(holder, marker, nil)
		} else if previous := s.predicateAt(marker); previous != nil && !s.headLast {
			s.inherit(holder, previous, previous.end, first)
		} else {
			s.readSubject(holder, first, at)
		}
		holder.negated = holder.negated || slices.ContainsFunc(s.words[first:at], func(w word) bool { return w.is.has(not) })
	} else if s.lead != nil {
		holder.stance = *s.lead
	}
	return holder
}

// inherit gives a wrapped verb its wrapper's stance. A person named between the two is the actor.
func (s *sentence) inherit(p, wrapper *predicate, first, end int) {
	p.stance = wrapper.stance
	p.mood, p.passive = Can, false
	if wrapper.verb.Action != Unlisted && !isBasic(wrapper.verb.Action) {
		wrapper.wraps = true
	}
	if wrapper.verb.Action == Allow && wrapper.verb.Rank > 0 { // To help is vaguer than to allow.
		p.mood = Goal
	}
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
	if wrapper.passive {
		p.actor, p.agent = s.firstOf(wrapper.patients), wrapper.patientAgent
	}
	if wrapper.verb.Action == Allow && !wrapper.passive || p.agent == Thing {
		p.actor, p.agent = nil, Nobody
	}
	for i := min(first, wrapper.end); i < end; i++ {
		w := s.at(i)
		p.negated = p.negated || w.is.any(not, no)
		switch {
		case w.pos == lang.PRON && w.is.any(he, it) && wrapper.verb.Action == Allow:
			p.agent = Person
		case w.isNoun() && !w.is.has(ability) && !s.at(i-1).is.has(via) && p.subject < first:
			if actor, _ := s.phraseAround(i); actor != nil && (s.cast.agentOf(actor) != Thing || wrapper.verb.Action == Wish || wrapper.verb.Action == Ask) {
				p.subject, p.actor, p.agent = i, actor, s.cast.agentOf(actor)
				if wrapper.verb.Action == Wish && p.agent == Application {
					p.mood = Must // "I want the system to send"
				}
			}
		}
	}
}

// readClause reads a verb that has a subject of its own, or none.
func (s *sentence) readClause(p *predicate, first int) {
	p.mood = s.moodOf(first, p.at)
	s.readSubject(p, first, p.at)
	if p.mood == Can && p.agent == Application {
		p.mood = Must
	}
	if head := s.predicateAt(s.at(p.at).head); head != nil && head.at < p.at && (s.at(p.at).rel == lang.Ccomp && head.verb.Action != Wish || s.at(p.at).rel == lang.Conj && head.aside && p.mood == Plain) {
		p.aside = true
	}
	if w := s.at(p.at); first == p.at && (s.isGerund(p.at) || w.rel == lang.Acl || w.rel == lang.Advcl && p.subject < 0 || s.isParticiple(p.at) && w.rel != lang.Root) {
		p.aside = true
	}
}

// readSubject finds the subject of the verb group that starts at first, and whether its clause is an aside.
func (s *sentence) readSubject(p *predicate, first, head int) {
	subject := lang.NoHead
	for i := first; i <= head && subject < 0; i++ {
		subject = s.child(i, lang.Nsubj, lang.NsubjPass)
	}
	nearest := s.before(first)
	if w := s.at(nearest); subject < 0 || subject > first || s.hasPredicate(subject, first) && w.isNoun() && s.at(subject).pos != lang.NOUN {
		subject = lang.NoHead
		if w.isNoun() || w.pos == lang.PRON {
			subject = nearest
		}
	}
	p.subject = subject
	w := s.at(subject)
	isRelative := w.is.has(relative) && w.pos != lang.NOUN
	if isRelative && s.at(subject-1).isNoun() {
		w, subject = s.at(subject-1), subject-1
	}
	switch {
	case subject < 0:
	case w.pos != lang.PRON:
		p.actor, _ = s.phraseAround(subject)
		p.agent = s.cast.agentOf(p.actor)
		p.negated = s.isNo(s.phraseStart(subject))
	case w.is.has(projectNoun):
		p.agent = Project
	case w.is.has(he):
		p.agent = s.cast.pronoun(w)
		p.negated = w.is.has(no)
	case w.is.has(systemNoun):
		p.agent = Application
	default:
		p.agent = s.cast.pronoun(w)
	}
	start := first
	if subject >= 0 {
		start = s.phraseStart(subject)
	}
	opener := s.at(s.before(start))
	rel := s.at(head).rel
	p.condition = opener.isGrammar(condition) && opener.pos != lang.DET || s.at(s.child(head, lang.Mark)).is.has(condition)
	isRelative = isRelative || opener.isGrammar(relative) && opener.pos != lang.CCONJ || rel == lang.AclRelcl
	isAbility := s.moodOf(first, head) == Can && p.agent == Person || p.verb.Action == Offer && p.agent == Person
	p.aside = p.condition || s.inPurpose(start) || isRelative && !isAbility
}

func (s *sentence) phraseStart(head int) int {
	for head > 0 && !s.starts[head] && s.predicateAt(head-1) == nil {
		w := s.at(head - 1)
		if w.pos != lang.DET && w.pos != lang.ADJ && !w.is.has(own) && (!s.headLast || !w.isNoun() && !w.isPossessive()) {
			break
		}
		if head--; w.pos == lang.DET {
			break
		}
	}
	return head
}

// inPurpose reports whether a word comes after "so that" or "in order to", unless the sentence opens with it.
func (s *sentence) inPurpose(at int) bool {
	for i := at - 1; i > max(0, at-3*reach); i-- {
		w := s.at(i)
		if w.isGrammar(purpose) && !s.starts[i] && (!w.is.has(forSake) || s.predicateAt(i+1) != nil || s.at(i+1).pos != lang.DET && !s.at(i+1).isNoun()) {
			return true
		}
		if w.isMark(";:") {
			break
		}
	}
	return false
}

// subjects returns a passive's subjects: "products and categories can be added".
func (s *sentence) subjects(p *predicate) []*Phrase {
	if p.subject < 0 || s.at(p.subject).pos == lang.PRON {
		return nil
	}
	start := s.phraseStart(p.subject)
	if s.at(start-1).isGrammar(of) && s.at(start-2).isNoun() { // The parser chose the wrong end of "the list of orders".
		start = s.phraseStart(start - 2)
	}
	for s.isCoordinator(start-1) && s.at(start-2).isNoun() && !s.hasPredicate(0, start) && s.at(s.phraseStart(start-2)-1).pos != lang.ADP {
		start = s.phraseStart(start - 2)
	}
	var series []*Phrase
	for start < p.at {
		phrase, end := s.phraseAt(start)
		if phrase == nil {
			break
		}
		series = append(series, phrase)
		for start = end; s.isCoordinator(start); start++ {
		}
		if start == end {
			break
		}
	}
	return series
}

// isNo tells "no order" from "No of orders" and "Order No".
func (s *sentence) isNo(i int) bool {
	return s.at(i).is.has(no) && s.at(i+1).stem != "" && !s.at(i+1).isGrammar(of)
}
