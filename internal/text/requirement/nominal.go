package requirement

import (
	"slices"

	"speclens/internal/text/lang"
)

// findActionNouns marks the nouns that stand for a verb: at the start of a heading or an item
// ("Account creation"), and after a verb that only introduces them ("shall allow the creation of").
func (s *sentence) findActionNouns() {
	for i := range s.words {
		switch p := s.predicates[i]; {
		case p != nil && !p.nominal && !p.wraps && !p.passive && slices.Contains([]Action{Allow, Offer, Wish, Ask, Do, Have}, p.verb.Action):
			next, st := p.end, p.stance
			for s.at(next).pos == lang.ADV || s.at(next).isGrammar(verbPreposition) || s.at(next).isMark(":") {
				next++
			}
			if p.verb.Action != Do && p.agent == Application && p.mood != Plain || p.verb.Action == Allow {
				st.mood, st.agent = Can, Nobody
			}
			p.wraps = s.markActionNouns(next, st)
		case p == nil && s.starts[i] && s.isFragment(i):
			s.markActionNouns(i, stance{mood: Nominal, subject: lang.NoHead})
		}
	}
}

// markActionNouns marks a series such as « création, modification et suppression des comptes », and reports whether there is one.
func (s *sentence) markActionNouns(i int, st stance) bool {
	var previous *predicate
	for s.predicateAt(i) == nil {
		phrase, end := s.phraseAt(i)
		for phrase.Head().Is(ScreenNoun, ability) && phrase.Head().Names == nil && phrase.Rest() != nil {
			phrase = phrase.Rest() // "search screen", « module de gestion des stocks »
		}
		verb, isAction := actionOf(phrase.Head(), st.mood)
		if !isAction {
			break
		}
		previous = &predicate{stance: st, verb: verb, at: i, end: end, nominal: true, phrase: phrase, joins: previous}
		s.predicates[i] = previous
		i = s.afterCoordinators(end)
		if i == end {
			break
		}
	}
	return previous != nil
}

// actionOf returns the action that a noun names. A "reservation" is a record and a "report" an output, unless they stand alone.
func actionOf(head Noun, mood Mood) (Verb, bool) {
	verb := head.Names
	switch {
	case verb != nil && (verb.Action == Search || verb.Action == Login || !head.Plural && !head.Is(FieldNoun) && (verb.Action != Open || mood == Nominal)):
		return *verb, true
	case head.Is(ReportNoun, MessageNoun):
		return Verb{Action: Produce}, mood == Nominal && !head.Is(FieldNoun)
	}
	return Verb{Action: View}, mood == Nominal && head.Is(DisplayNoun, ListNoun) && !head.Is(FieldNoun)
}

// isFragment reports whether the words from a start to the next have no verb of their own.
func (s *sentence) isFragment(start int) bool {
	for i := start; i < len(s.words) && (i == start || !s.starts[i]); i++ {
		w, p := s.at(i), s.predicateAt(i)
		if w.pos == lang.AUX || w.is.any(must, can) && w.pos == lang.VERB || p != nil && !p.aside && !p.nominal && p.mood != Can {
			return false
		}
	}
	return true
}
