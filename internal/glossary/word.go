package glossary

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"speclens/internal/lang"
	"speclens/internal/lexicon"
)

// A word is a token, or several that hyphens or a possessive join, with the tag that filters see.
type word struct {
	form       *form
	start, end int32
	tag        lang.POS
	rel        lang.Rel
	head       int32 // the token that the word depends on
	token      int32 // the word's own main token
}

// A form is one way to write a lexeme.
type form struct {
	piece
	*lexeme
	text     string
	capital  bool // it starts with a capital and is no acronym
	acronym  bool // it is a defined short form, and folds with its long form
	stop     bool
	link     bool // a preposition that can stand inside a term
	label    bool // a number, a lone letter or a code
	verbOnly bool
	joined   bool // it has a capital inside, as names in code do
	symbol   bool // it looks like part of a formula
}

// A lexeme is all the forms of a word that share a stem.
type lexeme struct {
	sense
	count     int
	phrases   int     // how many distinct noun phrases hold it
	general   float64 // its share of the reference corpus
	spellings []string
	vagueNoun bool
	vagueMod  bool
	// longestListed is the length, in words, of the longest defined phrase that starts with it.
	longestListed int
}

// A vocabulary holds each form and lexeme of the texts once.
type vocabulary struct {
	forms     map[*language]map[string]*form
	lexemes   map[string]*lexeme
	longForms map[string]string // the key of a short form's long form
	reference *Reference
	size      int // running words
}

func (v *vocabulary) form(l *language, text string) *form {
	if f, ok := v.forms[l][text]; ok {
		return f
	}
	if v.forms[l] == nil {
		v.forms[l] = map[string]*form{}
	}
	f := &form{piece: l.compound(text), text: text, link: l.Links.has(strings.TrimRight(text, "'’"))}
	first, size := utf8.DecodeRuneInString(text)
	letters := count(text, unicode.IsLetter)
	f.capital = unicode.IsUpper(first) && capitals(text) < letters/2+1
	f.label = letters < 2 && !strings.ContainsAny(text, "+#") && count(text, unicode.IsDigit) != letters || letters < count(text, unicode.IsDigit)
	f.stop = l.IsStop(text) || f.stem == "" || strings.ContainsAny(text, "@=<>{}[]\\|*^~$%:;,")
	f.joined = capitals(text[size:]) > 0 && !isCapitals(text) && !strings.Contains(text, "-")
	const longestSymbol = 4
	f.symbol = f.joined && unicode.IsLower(first) || strings.ContainsFunc(text, isForeign) || utf8.RuneCountInString(text) <= longestSymbol && !l.Knows(text) && !f.link && !f.article
	f.verbOnly = l.Classes(text) == lexicon.Verb && f.stem == lexicon.Fold(text) && !strings.HasSuffix(text, "é")
	if key := v.longForms[strings.TrimSuffix(text, "s")]; key != "" {
		f.piece, f.acronym, f.stop, f.label, f.symbol = piece{stem: key}, true, false, false, false
	}
	if f.lexeme = v.lexemes[f.stem]; f.lexeme == nil {
		f.lexeme = &lexeme{vagueNoun: l.Vague.Nouns[f.stem], vagueMod: l.isVague(text)}
		v.lexemes[f.stem] = f.lexeme
	}
	v.rate(l, f)
	v.forms[l][text] = f
	return f
}

func (l *language) isVague(modifier string) bool {
	adjective, _ := l.Lemma(modifier, lexicon.Adjective)
	return l.Vague.Modifiers.has(modifier) || l.HeadFirst && (l.Vague.Modifiers.has(adjective) || l.Vague.Modifiers.has(guessSingular(lexicon.Lower(modifier), true)))
}

// isForeign reports whether a character is in no word of a West European language.
func isForeign(r rune) bool {
	return !(r <= unicode.MaxLatin1 && isWordRune(r) || strings.ContainsRune("-‐‑'’œŒ", r))
}

// rate adds a form, and its singular, to its lexeme's share of the reference corpus.
func (v *vocabulary) rate(l *language, f *form) {
	if v.reference != nil {
		f.general = v.reference.share(f.stem)
		return
	}
	if f.acronym {
		return // "IT" is not "it".
	}
	parts := splitWords(f.text)
	if len(parts) != 1 {
		// General frequencies know no hyphens. A compound is taken to be far rarer than its rarest part.
		const rarity = 0.01
		f.general = 1
		for _, part := range parts {
			f.general = min(f.general, rarity*l.Frequency(part))
		}
		return
	}
	for _, spelling := range []string{l.Spelling(parts[0]), lexicon.Lower(l.singular(parts[0]))} {
		if !slices.Contains(f.spellings, spelling) {
			f.spellings, f.general = append(f.spellings, spelling), f.general+l.Frequency(spelling)
		}
	}
}

// words appends a sentence's words to a buffer.
func (v *vocabulary) words(words []word, l *language, text string, tokens []lang.Token) []word {
	for i := 0; i < len(tokens); {
		end := wordEnd(tokens, i)
		main := mainToken(tokens, i, end)
		t := tokens[main]
		w := word{start: tokens[i].Start, end: tokens[end-1].End, rel: t.Rel, head: t.Head, token: int32(main)}
		w.form = v.form(l, text[w.start:w.end])
		if w.tag = tagOf(l, w.form, tokens, main, end-i > 1); w.tag == lang.VERB && end-i == 1 && l.Knows(t.Lemma) {
			w.form = v.form(l, t.Lemma)
		}
		words, i = append(words, w), end
	}
	return words
}

// wordEnd returns the end of the word that starts at a token.
func wordEnd(tokens []lang.Token, start int) int {
	end := start + 1
	touches := func(i int) bool { return i < len(tokens) && tokens[i].Start <= tokens[i-1].End }
	for tokens[start].POS != lang.PUNCT && touches(end) {
		switch t := tokens[end]; {
		case t.Start < tokens[end-1].End, t.POS == lang.PART && t.Rel == lang.Case: // "du", "'s"
			end++
		case isHyphen(t.Form) && touches(end+1) && tokens[end+1].POS != lang.PUNCT:
			end += 2
		default:
			return end
		}
	}
	return end
}

func isHyphen(form string) bool { return form == "-" || form == "‐" || form == "‑" }

// mainToken returns the token through which a word hangs in the tree.
func mainToken(tokens []lang.Token, start, end int) int {
	if tokens[end-1].Start == tokens[start].Start {
		return start // the preposition of a contraction
	}
	for i := end - 1; i > start; i-- {
		if t := tokens[i]; t.POS != lang.PUNCT && t.POS != lang.PART && (int(t.Head) < start || int(t.Head) >= end) {
			return i
		}
	}
	return start
}

// tagOf returns a word's part of speech as filters see it: a name is a noun, a participle that qualifies
// a noun is an adjective, and X is whatever cannot stand in a term.
func tagOf(l *language, f *form, tokens []lang.Token, main int, compound bool) lang.POS {
	t := tokens[main]
	switch {
	case t.POS == lang.ADP && f.link, t.POS == lang.DET && (f.article || f.of), t.POS == lang.CCONJ:
		return t.POS
	case f.acronym:
		return lang.NOUN
	case f.stop:
		return lang.X
	case f.label:
		return lang.NUM
	case f.verbOnly && t.POS == lang.NOUN && l.HeadFirst:
		return lang.X // The tagger took an imperative for a noun.
	case t.POS == lang.NOUN, t.POS == lang.PROPN, t.POS == lang.X:
		return lang.NOUN
	case t.POS == lang.VERB && qualifies(l, tokens, main):
		return lang.ADJ
	case t.POS == lang.VERB, t.POS == lang.ADJ, t.POS == lang.ADV && !compound:
		return t.POS
	case compound:
		return lang.ADJ
	}
	return lang.X
}

// qualifies reports whether a verb form is used as an adjective: "linked list", « commande validée ».
func qualifies(l *language, tokens []lang.Token, i int) bool {
	t := tokens[i]
	if t.Rel == lang.Conj && t.Head != lang.NoHead {
		t = tokens[t.Head]
	}
	hasComplement := i+1 < len(tokens) && (tokens[i+1].POS == lang.ADP || tokens[i+1].POS == lang.DET)
	return t.Rel == lang.Amod || t.Rel == lang.Compound || l.HeadFirst && t.Rel == lang.Acl && int(t.Head) == i-1 && !hasComplement
}
