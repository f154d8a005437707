package requirement

import (
	"slices"
	"strings"

	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
)

// isBare reports whether a verb is in the infinitive, or in a form that looks like it.
func (s *sentence) isBare(i int) bool {
	text := s.at(i).text
	lemma, ok := s.lexicon.Lemma(text, lexicon.Verb)
	if !ok {
		lemma = s.at(i).lemma
	}
	return lexicon.Fold(lemma) == lexicon.Fold(text)
}

// isParticiple tells a past participle by its ending, or failing that by what the tree makes of it.
func (s *sentence) isParticiple(i int) bool {
	text := lexicon.Lower(s.at(i).text)
	if s.headLast {
		return !strings.HasSuffix(text, "ing") && !strings.HasSuffix(text, "s") && (!s.isBare(i) || s.at(s.before(i)).is.has(be))
	}
	return !s.isBare(i) && (strings.HasSuffix(strings.TrimRight(text, "es"), "é") || s.at(s.before(i)).pos == lang.AUX || s.at(i).rel == lang.Acl)
}

func (s *sentence) isGerund(i int) bool { return strings.HasSuffix(s.at(i).stem, s.gerundEnding) }

// sameForm reports whether two verbs are inflected alike, as those of one series are.
func (s *sentence) sameForm(a, b int) bool {
	return s.isBare(a) == s.isBare(b) && (s.isBare(a) || s.isParticiple(a) == s.isParticiple(b) && s.isGerund(a) == s.isGerund(b))
}

// isFuture finds a future that is an ending: « le système affichera ».
func (s *sentence) isFuture(i int) bool {
	return !s.isBare(i) && slices.ContainsFunc(s.futureEndings, func(ending string) bool { return strings.HasSuffix(s.at(i).text, ending) })
}
