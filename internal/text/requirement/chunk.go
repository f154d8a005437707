package requirement

import (
	"slices"
	"strings"
	"unicode"

	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
)

// Noun phrases are read left to right from the tags, since the inside of a long compound
// is where a parser errs most. The tree says which phrase belongs to which verb.

const (
	maxCompound    = 6 // words
	maxComplements = 3 // "the list of the orders of a customer"
)

// phraseAt reads the noun phrase that starts at a word, and returns where it ends. It returns nil if there is none.
func (s *sentence) phraseAt(i int) (*Phrase, int) { return s.phraseWithin(i, maxComplements) }

func (s *sentence) phraseWithin(start, complements int) (*Phrase, int) {
	p := &Phrase{}
	first := s.readDeterminers(start, p)
	read := s.readHeadFirst
	if s.headLast {
		read = s.readHeadLast
	}
	end := read(first, p)
	if len(p.Nouns) == 0 {
		return nil, start
	}
	for s.at(end).isQuote() || s.at(end).text == "(s)" {
		end++
	}
	if complements > 0 && s.at(end).isPossessive() {
		if owned, next := s.phraseWithin(end+1, complements-1); owned != nil {
			owned.Of, owned.Text = p, s.written(first, next)
			p.Text = s.written(first, end)
			return owned, next
		}
	}
	isAbout := p.Head().Is(DetailsNoun, ReportNoun) && s.at(end).isGrammar(about) && !s.at(end).is.has(forSake)
	if complements > 0 && (s.at(end).isGrammar(of) || s.at(end).is.has(fusedArticle) || isAbout) {
		if complement, next := s.phraseWithin(end+1, complements-1); complement != nil {
			p.Of, end = complement, next
		}
	}
	p.Text = s.written(first, end)
	return p, end
}

func (s *sentence) readDeterminers(i int, p *Phrase) int {
	for start := i; ; i++ {
		w := s.at(i)
		isDeterminer := w.pos == lang.DET || w.pos == lang.PRON && w.is.has(own) || w.rel == lang.NmodPoss && w.pos == lang.PRON
		switch {
		case isDeterminer:
			p.Definite = true
			if !s.headLast && (!w.is.has(Filler) || w.is.has(indefinite)) {
				p.Article = lexicon.Lower(w.text)
			}
		case w.pos == lang.NUM, w.isQuote():
		case w.is.any(Filler, following, own) && s.predicateAt(i) == nil && (!w.isNoun() || s.at(i+1).isNoun()):
		case w.pos == lang.ADV && i > start && s.at(i+1).pos != lang.ADP:
		case i > start && w.isGrammar(of) && s.headLast: // "one of the", "all of"
		case i > start && w.pos == lang.CCONJ && (s.at(i+1).is.any(Filler, own) || s.at(i+1).pos == lang.NUM): // "one or more"
		default:
			return i
		}
		p.Listed = p.Listed || w.is.has(following)
	}
}

// isNominal reports whether a word can stand in a compound.
func (s *sentence) isNominal(i int) bool {
	w := s.at(i)
	if p := s.predicateAt(i); p != nil && !p.nominal || w.stem == "" {
		return false
	}
	if w.pos == lang.VERB || w.pos == lang.ADJ {
		return w.quoted || s.lexicon.Can(w.text, lexicon.Noun) || !s.lexicon.Knows(w.text) || s.isAction(i)
	}
	return w.quoted || w.isNoun() || w.pos == lang.X
}

func (s *sentence) isModifier(i int) bool {
	w := s.at(i)
	return w.stem != "" && (w.pos == lang.ADJ || w.pos == lang.VERB && s.predicateAt(i) == nil && !w.is.any(with, about, must, can))
}

// readHeadLast reads an English compound: modifiers, then the head.
func (s *sentence) readHeadLast(first int, p *Phrase) int {
	end := first
	for end < first+maxCompound && (s.isNominal(end) || s.isModifier(end) || s.at(end).isQuote() && s.isNominal(end+1)) {
		end++
	}
	for end > first && !s.at(end-1).isNoun() && !s.isAction(end-1) && (!s.isNominal(end-1) || slices.ContainsFunc(s.words[first:end], func(w word) bool { return w.isNoun() })) {
		end--
	}
	for i := end - 1; i >= first; i-- {
		s.addTo(p, i, i == end-1 || s.at(i).isNoun() || s.isAction(i) && s.at(i+1).is.has(ScreenNoun) || s.isGerund(i) && s.isNominal(i) && s.at(i).pos != lang.ADJ, "")
	}
	return end
}

// readHeadFirst reads a French compound: the head, then adjectives, nouns, and « de » with a bare noun.
func (s *sentence) readHeadFirst(i int, p *Phrase) int {
	for ; s.at(i).pos == lang.ADJ && s.at(i+1).isNoun(); i++ {
		s.addTo(p, i, false, "")
	}
	if !s.isNominal(i) {
		return i
	}
	s.addTo(p, i, true, "")
	for limit := i + maxCompound; i < limit; i++ {
		next := s.at(i + 1)
		switch {
		case s.isNominal(i+1) && (next.isNoun() || next.is.has(PersonNoun) && !next.is.any(own, Filler) && next.pos == lang.ADJ):
			s.addTo(p, i+1, true, "")
		case s.isModifier(i + 1):
			s.addTo(p, i+1, false, "")
		case next.isGrammar(of) && s.at(i+2).isNoun() && s.isNominal(i+2) && next.span != s.at(i+2).span:
			s.addTo(p, i+2, true, lexicon.Lower(s.doc.Text[next.span.Start:s.at(i+2).span.Start]))
			i++
		default:
			return i + 1
		}
	}
	return i + 1
}

func (s *sentence) addTo(p *Phrase, i int, isNoun bool, link string) {
	w := s.at(i)
	p.Listed = p.Listed || w.is.has(following)
	p.Quoted = p.Quoted || w.quoted
	switch {
	case w.stem == "" || w.is.any(Filler, following, own) && (!isNoun || len(p.Nouns) > 0):
	case isNoun:
		n := s.nounAt(i)
		n.Link = link
		p.Nouns = append(p.Nouns, n)
	default:
		p.Traits = append(p.Traits, Noun{Lemma: w.lemma, Text: lexicon.Lower(w.text), kinds: w.is})
	}
}

// nounAt looks a word up once for the whole document.
func (s *sentence) nounAt(i int) Noun {
	w := s.at(i)
	key := word{text: w.text, lemma: w.lemma, pos: w.pos, is: w.is}
	n, known := s.cast.nouns[key]
	if !known {
		n = s.lookUpNoun(i)
		s.cast.nouns[key] = n
	}
	return n
}

func (s *sentence) lookUpNoun(i int) Noun {
	w := s.at(i)
	text := strings.TrimSuffix(w.text, "(s)")
	n := Noun{Text: lexicon.Lower(text), Lemma: w.lemma, kinds: w.is}
	lemma, ok := s.lexicon.Lemma(text, lexicon.Noun)
	if ok && (w.pos != lang.NOUN || !s.lexicon.Can(w.lemma, lexicon.Noun)) {
		n.Lemma = lemma
	} else if !ok && w.pos != lang.NOUN {
		n.Lemma = n.Text
	}
	if singular := strings.TrimSuffix(text, "s"); s.isAcronym(singular) {
		n.Text, n.Lemma = text, singular
	}
	n.IsName = w.pos == lang.PROPN && !s.lexicon.Knows(text)
	n.Plural = lexicon.Fold(n.Lemma) != lexicon.Fold(n.Text)
	n.kinds = n.kinds.union(s.classes[stem(n.Lemma)])
	if s.cast.people[stem(n.Lemma)] {
		n.kinds.add(PersonNoun)
	}
	if s.cast.systems[w.stem] {
		n.kinds.add(SystemNoun)
	}
	if verb, ok := s.nouns[w.stem]; ok {
		n.Names = &verb
	}
	return n
}

func (s *sentence) isAcronym(text string) bool {
	return len(text) > 1 && len(text) < 7 && !strings.ContainsFunc(text, unicode.IsLower) && (len(text) < 4 || !s.lexicon.Knows(text))
}

// written returns some words as a function's name shows them: in lower case, but for acronyms and names.
func (s *sentence) written(first, end int) string {
	var text strings.Builder
	for i := first; i < end; i++ {
		w := s.at(i)
		if w.isQuote() || i > first && w.span == s.at(i-1).span {
			continue
		}
		if text.Len() > 0 && s.doc.Text[w.span.Start-1] == ' ' {
			text.WriteByte(' ')
		}
		if form := s.doc.Quote(w.span); s.isAcronym(strings.TrimSuffix(form, "s")) || w.pos == lang.PROPN && !s.lexicon.Knows(form) {
			text.WriteString(form)
		} else {
			text.WriteString(lexicon.Lower(form))
		}
	}
	return text.String()
}
