package requirement

import "speclens/internal/text/lang"

// readClause reads a verb that has a subject of its own, or none.
func (s *sentence) readClause(p *predicate, first int) {
	p.mood = s.moodOf(first, p.at)
	s.readSubject(p, first, p.at)
	if p.mood == Can && p.agent == Application && !s.at(s.before(p.at)).is.has(be) {
		p.mood = Must
	}
	w := s.at(p.at)
	head := s.predicateAt(w.head)
	isReported := w.rel == lang.Ccomp && head != nil && head.at < p.at && !head.aside && head.verb.Action != Wish // "checks that the room is free"
	describes := s.isGerund(p.at) || w.rel == lang.Acl || w.rel == lang.Advcl && p.subject < 0 || s.isParticiple(p.at) && w.rel != lang.Root
	p.aside = p.aside || isReported || first == p.at && describes
}

// readSubject finds the subject of the verb group that starts at first, and whether its clause is an aside.
func (s *sentence) readSubject(p *predicate, first, head int) {
	subject := lang.NoHead
	for i := first; i <= head && subject < 0; i++ {
		subject = s.child(i, lang.Nsubj, lang.NsubjPass)
	}
	nearest := s.before(first)
	if subject < 0 && (s.at(nearest).isNoun() || s.at(nearest).pos == lang.PRON) {
		subject = nearest
	}
	p.subject = subject
	w, start := s.at(subject), first
	if subject >= 0 {
		start = s.phraseStart(subject)
	}
	switch {
	case subject < 0:
	case w.pos != lang.PRON:
		p.actor, _ = s.phraseAt(start)
		p.agent, p.negated = s.cast.agentOf(p.actor), s.isNo(start)
	case w.is.has(projectNoun):
		p.agent = Project
	case w.is.has(SystemNoun):
		p.agent = Application
	default:
		p.agent = s.cast.pronoun(w)
	}
	opener := s.at(s.before(start))
	rel := s.at(head).rel
	p.condition = opener.isGrammar(condition) && opener.pos != lang.DET || s.at(s.child(head, lang.Mark)).is.has(condition)
	isRelative := w.is.has(relative) && w.pos != lang.NOUN || opener.isGrammar(relative) && opener.pos != lang.CCONJ || rel == lang.AclRelcl
	isAbility := s.moodOf(first, head) == Can && p.agent == Person || p.verb.Action == Offer && p.agent == Person
	p.aside = p.condition || s.inPurpose(start) || isRelative && !isAbility
}

// phraseStart returns the first word of the noun phrase that has a given head.
func (s *sentence) phraseStart(head int) int {
	for head > 0 && !s.starts[head] && s.predicateAt(head-1) == nil {
		w := s.at(head - 1)
		if w.pos != lang.DET && w.pos != lang.ADJ && !w.is.has(own) && (!s.headLast || !s.isNominal(head-1) && !w.isPossessive()) {
			break
		}
		head--
		if w.pos == lang.DET {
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
	}
	return false
}
