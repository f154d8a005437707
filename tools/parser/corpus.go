package main

import (
	"math/rand/v2"
	"path/filepath"
	"slices"

	"speclens/internal/lang"
	"speclens/internal/lexicon"
	"speclens/tools/internal/source"
	"speclens/tools/parser/grammar"
)

// A corpus is all that a language's model learns from.
type corpus struct {
	language *lang.Language
	banks    []treebank
	grammar  *grammar.Grammar
}

func loadCorpus(code, data string) (*corpus, error) {
	c := &corpus{language: lang.NewLanguage(code), banks: treebanks(code)}
	for i := range c.banks {
		if err := c.banks[i].load(filepath.Join(data, "treebanks", code)); err != nil {
			return nil, err
		}
	}
	dictionary, err := source.Dictionary(filepath.Join(data, "lexical"), code)
	if err != nil {
		return nil, err
	}
	c.grammar, err = grammar.New(code, dictionary, c.openWords())
	return c, err
}

// openWords lists the treebanks' words for the grammar, so that its patterns are not tied to its own few words.
func (c *corpus) openWords() map[string][]string {
	const minZipf = 3
	counts := map[[2]string]int{}
	lex := c.language.Lexicon
	for _, bank := range c.banks {
		for _, s := range bank.Sentences {
			for _, t := range s.Tokens {
				switch {
				case len(t.Lemma) < 3 || lex.IsStop(t.Lemma) || lex.Zipf(t.Lemma) < minZipf:
				case t.POS == lang.NOUN && lex.Can(t.Lemma, lexicon.Noun):
					counts[[2]string{"anyNoun", t.Lemma}]++
				case t.POS == lang.ADJ && t.Rel == lang.Amod && lex.Can(t.Lemma, lexicon.Adjective):
					counts[[2]string{"anyAdjective", t.Lemma}]++
				case t.POS == lang.PROPN && !lex.Knows(t.Form):
					counts[[2]string{"anyName", t.Form}]++
				}
				if t.Rel == lang.Obj {
					if verb := s.Tokens[t.Head]; verb.POS == lang.VERB && lex.Can(verb.Lemma, lexicon.Verb) && !lex.IsStop(verb.Lemma) {
						counts[[2]string{"anyVerb", verb.Lemma}]++
					}
				}
			}
		}
	}
	lists := map[string][]string{}
	for key, count := range counts {
		if count >= minCount {
			lists[key[0]] = append(lists[key[0]], key[1])
		}
	}
	for _, list := range lists {
		slices.Sort(list)
	}
	return lists
}

// sample returns the passages of an epoch: the treebanks, and generated sentences up to a share of their words.
func (c *corpus) sample(random *rand.Rand, generatedShare float64) []passage {
	var passages []passage
	for _, bank := range c.banks {
		passages = bank.sample(passages, random)
	}
	words := 0
	for _, p := range passages {
		words += len(p.tokens)
	}
	const tooLong = 60
	ended := false
	for left := int(float64(words) * generatedShare); left > 0; {
		if s := sentence(c.grammar.Sentence(random)); len(s) < tooLong {
			passages = join(passages, generatedStyle.vary(random, s), ended && random.IntN(3) == 0)
			left -= len(s)
			ended = slices.ContainsFunc(s, func(t lang.Token) bool { return t.Form == "." })
		}
	}
	return passages
}
