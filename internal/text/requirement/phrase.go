package requirement

import (
	"slices"
	"strings"

	"speclens/internal/text/lexicon"
)

// A Kind says what a noun can name. A noun can be of several kinds, and most business data is of none.
type Kind = class

// A Noun is one noun of a phrase, or one of its adjectives.
type Noun struct {
	Lemma  string // singular; lower case unless it is an acronym
	Text   string // as written, in the same case as Lemma
	Link   string // what joins it to the noun before it: the « de » of « bulletin de paie »
	Plural bool
	IsName bool  // a proper name that the dictionary lacks
	Names  *Verb // the action that it names: "creation", "reservation"
	kinds  classes
}

// Is reports whether the noun can be of any of the kinds.
func (n Noun) Is(kinds ...Kind) bool { return n.kinds.any(kinds...) }

// A Phrase is a noun phrase, in the same order in every language.
type Phrase struct {
	Nouns    []Noun  // the head first: order, customer for "customer order" and « commande client »
	Traits   []Noun  // the adjectives that narrow it: "unpaid"
	Of       *Phrase // its owner or complement: "the title of a trip", "a trip's title"
	Text     string  // as written, without its first determiner
	Article  string  // that determiner, in languages that keep it in a function's name
	Definite bool    // it has a determiner of its own
	Quoted   bool    // the words on a button
	Listed   bool    // "the following"
}

// Head returns the phrase's main noun, which is empty for a nil phrase.
func (p *Phrase) Head() Noun {
	if p == nil || len(p.Nouns) == 0 {
		return Noun{}
	}
	return p.Nouns[0]
}

// Any reports whether any noun or adjective of the phrase, or of its complements, is of one of the kinds.
func (p *Phrase) Any(kinds ...Kind) bool {
	is := func(n Noun) bool { return n.Is(kinds...) }
	return p != nil && (slices.ContainsFunc(p.Nouns, is) || slices.ContainsFunc(p.Traits, is) || p.Of.Any(kinds...))
}

// Rest returns what the head is about: the rooms of "list of rooms" and of "room list". It is nil for a bare noun.
func (p *Phrase) Rest() *Phrase {
	if p == nil {
		return nil
	}
	if len(p.Nouns) == 1 {
		return p.Of
	}
	rest := *p
	rest.Nouns = p.Nouns[1:]
	return &rest
}

// Key is the same for phrases that have the same nouns.
func (p *Phrase) Key() string {
	if p == nil {
		return ""
	}
	lemmas := make([]string, len(p.Nouns))
	for i, n := range p.Nouns {
		lemmas[i] = lexicon.Fold(n.Lemma)
	}
	return strings.Join(lemmas, " ")
}

// Term returns a compound in the singular, with its nouns in the language's order.
func (v *Vocabulary) Term(nouns []Noun) string {
	term := nouns[0].Lemma
	for _, n := range nouns[1:] {
		if v.headLast {
			term = n.Text + " " + term
		} else if n.Link == "" {
			term += " " + n.Lemma
		} else {
			term += " " + n.Link + n.Text
		}
	}
	return term
}

// Modify puts an adjective on its side of a term.
func (v *Vocabulary) Modify(term, adjective string) string {
	if v.headLast {
		return adjective + " " + term
	}
	return term + " " + adjective
}

// User returns the noun for the file of users, which logging in implies.
func (v *Vocabulary) User() Noun { return v.Noun(v.user) }

// Noun looks up the kinds of a word by itself.
func (v *Vocabulary) Noun(word string) Noun {
	return Noun{Lemma: word, Text: word, kinds: v.classes[stem(word)]}
}
