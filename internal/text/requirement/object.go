package requirement

import (
	"slices"

	"speclens/internal/text/lang"
)

// readObjects finds an active verb's objects, and returns where they end.
func (s *sentence) readObjects(p *predicate, f *Frame, topic []*Phrase) int {
	i := p.end
	for s.at(i).pos == lang.ADV && !s.at(i).is.has(relative) || s.at(i).rel == lang.CompoundPrt || s.at(i).isMark(":") || s.at(i).is.any(he, self) && s.at(i).pos == lang.PRON &&
		(!s.at(i).is.has(it) || s.at(i+1).pos == lang.DET) {
		i++
	}
	w := s.at(i)
	if w.isGrammar(relative) && w.pos != lang.DET && w.pos != lang.CCONJ || w.isGrammar(condition) && p.verb.Action == Check && w.pos == lang.SCONJ {
		f.Clause = true
		return i
	}
	pronoun := w
	if !s.headLast {
		pronoun = s.at(p.at - 1)
	}
	if pronoun.pos == lang.PRON && pronoun.is.has(it) && pronoun.rel != lang.Nsubj {
		f.Objects = topic
		return i
	}
	if w.isGrammar(verbPreposition) && s.takesPreposition(p, i) {
		if p.verb.Action == Register || p.verb.Action == Open || p.verb.Action == Change && p.verb.Replies {
			f.Preposition = s.written(i, i+1)
		}
		i++
	}
	objects, end := s.seriesAt(i)
	if child := s.child(p.at, lang.Obj); objects == nil && child > p.at && !s.hasPredicate(p.end, child) {
		objects, end = s.seriesAt(s.phraseStart(child))
	}
	// "Send the owner a reminder"
	if len(objects) == 1 && objects[0].Head().Is(PersonNoun) && s.at(end).pos == lang.DET && s.headLast {
		recipient := Link{Phrases: objects}
		recipient.relations.add(towards)
		f.Links = append(f.Links, recipient)
		objects, end = s.seriesAt(end)
	}
	f.Objects = objects
	return max(end, p.end)
}

// takesPreposition reports whether a preposition brings in the verb's object: "search for", « accéder à ».
func (s *sentence) takesPreposition(p *predicate, at int) bool {
	switch p.verb.Action {
	case Login, Logout, Notify, Send:
		return false
	case Do:
		return !s.at(at).is.has(within)
	case Search, View, Check, Open, Register, Change, Select, Navigate, Wish, Ask, Offer, Have:
		return true
	}
	return s.at(at).is.has(of)
}

// objectsOfNoun returns what an action noun acts on: the accounts of "account creation" and of "creation of accounts".
func (s *sentence) objectsOfNoun(p *predicate) []*Phrase {
	switch {
	case p.verb.Text == "": // an output that stands alone: "order history"
		return []*Phrase{p.phrase}
	case len(p.phrase.Nouns) > 1:
		rest := p.phrase.Rest()
		rest.Text, rest.Article = s.Term(append([]Noun{{Lemma: rest.Nouns[0].Text}}, rest.Nouns[1:]...)), ""
		return []*Phrase{rest}
	case p.phrase.Of != nil:
		return []*Phrase{p.phrase.Of}
	}
	return nil
}

// shareObjects gives "add, edit and delete products" its products three times.
func shareObjects(frames []Frame, owners []*predicate) {
	needs := func(i int) bool {
		f := frames[i]
		return len(f.Objects) == 0 && !f.Clause && !slices.Contains([]Action{Login, Logout, Register}, f.Verb.Action)
	}
	for i := len(frames) - 2; i >= 0; i-- {
		if needs(i) && owners[i+1].joins == owners[i] && owners[i+1].at-owners[i].end < 4 && frames[i+1].Verb.Text != "" {
			frames[i].Objects, frames[i].Fields = frames[i+1].Objects, frames[i+1].Fields
			frames[i].Links = append(frames[i].Links, frames[i+1].Links...)
		}
	}
	for i := 1; i < len(frames); i++ {
		if needs(i) && owners[i].joins == owners[i-1] && frames[i].Verb.Action != Open && frames[i-1].Verb.Text != "" {
			frames[i].Objects = frames[i-1].Objects
		}
	}
	for i := len(frames) - 2; i >= 0; i-- { // "can be added, edited and deleted by the clerk"
		if frames[i].Passive && frames[i].Actor == nil && owners[i+1].joins == owners[i] {
			frames[i].Actor, frames[i].Agent = frames[i+1].Actor, frames[i+1].Agent
		}
	}
}

// readLinks reads the prepositional phrases and the lists that follow an object, up to the next clause.
func (s *sentence) readLinks(i int, f *Frame) {
	for limit := min(len(s.words), i+3*reach); i < limit && s.predicateAt(i) == nil; {
		w := s.at(i)
		switch {
		case w.isMark(";.") || w.isGrammar(relative) && w.pos != lang.CCONJ && w.pos != lang.DET || w.pos == lang.SCONJ && w.is.any(purpose, condition):
			return
		case w.isMark(":("):
			if series, end := s.seriesAt(i + 1); len(series) > 1 && f.Fields == nil {
				f.Fields, i = series, end
				continue
			}
		case w.pos == lang.ADP || w.is.any(with, about, from) && !w.isNoun():
			if series, end := s.seriesAt(i + 1); series != nil {
				f.Links = append(f.Links, Link{Phrases: series, relations: w.is})
				i = end
				continue
			}
		}
		i++
	}
}
