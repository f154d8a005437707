package requirement

import (
	"slices"
	"strings"

	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
)

// A cast is who acts in one document: its own words for users, and its names for the software.
type cast struct {
	people   map[string]bool // by stem
	systems  map[string]bool
	nouns    map[word]Noun // those looked up so far, which depends on the two above
	isTender bool          // the text addresses a contractor
	last     Agent         // the latest subject, for the pronoun that follows it
}

// learnCast takes for users the subjects that do what users do, and for the software a name that many obligations have as their subject.
func learnCast(sentences []*sentence) *cast {
	const leastCount, leastShare = 3, 0.04
	c := &cast{people: map[string]bool{}, systems: map[string]bool{}, nouns: map[word]Noun{}}
	subjects, able := map[string]int{}, map[string]int{}
	total, generic, contractors := 0, 0, 0
	for _, s := range sentences {
		s.cast = c
		for i := range s.words {
			w := &s.words[i]
			if w.rel == lang.Nsubj && w.isNoun() {
				isName := w.pos == lang.PROPN || !s.lexicon.Can(w.text, lexicon.Noun) || s.isAcronym(w.text)
				total++
				if w.is.has(contractorNoun) {
					contractors++
				}
				if s.actsAsUser(i) && !isName {
					able[w.stem]++
				}
				if s.actsAsUser(i) && (s.looksLikeRole(w.lemma) || able[w.stem] >= leastCount) {
					c.people[w.stem] = true
				} else if w.is.has(SystemNoun) {
					generic++
				} else if isName && !w.is.any(PersonNoun, projectNoun) && s.actsAsSoftware(i) {
					subjects[w.stem]++
				}
			}
		}
	}
	c.isTender = contractors >= leastCount
	for name, count := range subjects {
		if count >= leastCount && float64(count) >= leastShare*float64(total) && 5*count >= generic && !c.people[name] {
			c.systems[name] = true
		}
	}
	return c
}

// looksLikeRole reports whether a noun has one of the endings that name a trade.
func (s *sentence) looksLikeRole(lemma string) bool {
	return slices.ContainsFunc(s.roleEndings, func(ending string) bool {
		return len(lemma) > len(ending)+2 && strings.HasSuffix(lemma, ending) && !strings.HasSuffix(lemma, "ment")
	})
}

func (c *cast) isPerson(w *word) bool { return w.is.has(PersonNoun) || c.people[w.stem] }

func (c *cast) agentOf(p *Phrase) Agent {
	head := p.Head()
	switch {
	case p == nil:
		return Nobody
	case head.Is(contractorNoun):
		return Project
	case head.Is(PersonNoun):
		return Person
	case head.Is(SystemNoun) && !p.Any(ExternalWord) && !head.Plural:
		return Application
	case head.Is(projectNoun):
		return Project
	}
	return Thing
}

// pronoun resolves "he" or « il » to the latest subject, since French uses one word for a person and a system.
func (c *cast) pronoun(w *word) Agent {
	if w.is.has(heOrIt) && (c.last == Application || c.last == Project && c.isTender) {
		return c.last
	}
	return Person
}

// actsAsUser reports whether a subject does what only users do: it selects, enters or wishes, or is able to act.
func (s *sentence) actsAsUser(subject int) bool {
	w := s.at(subject)
	head := s.at(w.head)
	if w.is.any(SystemNoun, DeviceNoun, AbstractNoun, projectNoun, contractorNoun, ClockNoun, ScreenNoun, FieldNoun, DetailsNoun, MessageNoun, ReportNoun, ListNoun) {
		return false
	}
	verb := s.verbs[stem(head.lemma)]
	return head.is.any(ability, can) || s.at(subject+1).is.has(can) && !s.at(subject+2).is.has(be) ||
		verb != nil && slices.Contains([]Action{Select, Enter, Wish, Login, Update, Create, Delete, Open}, verb[0].Action)
}

func (s *sentence) actsAsSoftware(subject int) bool {
	head := s.at(s.at(subject).head)
	verb := s.verbs[stem(head.lemma)]
	return head.is.has(ability) || verb != nil && slices.Contains([]Action{Allow, Offer, View, Search, Check, Store, Produce, Calculate, Notify}, verb[len(verb)-1].Action)
}
