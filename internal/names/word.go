package names

import (
	_ "embed" // The word classes are part of the program.
	"strings"
	"unicode"
	"unicode/utf8"

	"speclens/internal/lang"
	"speclens/internal/lexicon"
	"speclens/internal/lexicon/packed"
)

// Word classes group the words that are used alike in a large corpus: first names, towns, firms.
// They carry what a small labelled corpus teaches about some names over to all the others.
var (
	//go:embed en/classes.bin
	englishClasses packed.Table
	//go:embed fr/classes.bin
	frenchClasses packed.Table
)

// NarrowBits is how many bits of a value in classes.bin hold the narrow class, below the broad one.
const NarrowBits = 10

// The attributes of a token. Those from pos on come from the parser, and the others from its form alone.
const (
	form = iota
	lower
	prefix
	suffix
	ending
	shape
	length
	dictionary // its parts of speech, and how common it is
	broad
	narrow
	foreign // its narrow class in the other language
	pos
	relation
	lemma
	opening // whether it opens its sentence, and whether capitals mean anything there
	attributes
)

// A word is the hash of each attribute of a token.
type word [attributes]uint32

// A describer remembers the attributes of each form that it has met, in one language.
type describer map[string]word

// describe returns the words of each sentence.
func (byForm describer) describe(text *lang.Text) [][]word {
	l := languageOf(text.Doc.Language)
	sentences := make([][]word, len(text.Sentences))
	for i, s := range text.Sentences {
		sentences[i] = make([]word, len(s.Tokens))
		casing := casingOf(s.Tokens)
		for at, t := range s.Tokens {
			w, seen := byForm[t.Form]
			if !seen {
				w = l.describeForm(t.Form)
				byForm[t.Form] = w
			}
			w[pos], w[relation], w[lemma] = uint32(t.POS)+1, uint32(t.Rel)+1, hash(t.Lemma)
			w[opening] = 2*casing + uint32(min(at, 1))
			sentences[i][at] = w
		}
	}
	return sentences
}

// casingOf tells sentences without capitals, with some, and with little else, such as headings.
func casingOf(tokens []lang.Token) uint32 {
	capitals, others := 0, 0
	for _, t := range tokens {
		if first, _ := utf8.DecodeRuneInString(t.Form); unicode.IsUpper(first) {
			capitals++
		} else if unicode.IsLower(first) && len(t.Form) > 3 {
			others++
		}
	}
	return 1 + uint32(min(capitals, 1)+min(capitals, 1)*min(others, 1))
}

func (l *language) describeForm(text string) (w word) {
	lowered := lexicon.Lower(text)
	letters := []rune(lowered)
	n := len(letters)
	w[form], w[lower], w[shape], w[length] = hash(text), hash(lowered), hash(shapeOf(text)), uint32(min(n, 10))
	w[prefix], w[suffix], w[ending] = hash(string(letters[:min(n, 3)])), hash(string(letters[max(0, n-3):])), hash(string(letters[max(0, n-2):]))
	w[dictionary] = 1 + uint32(l.Classes(text))<<4 + uint32(l.Zipf(text))
	own, other := englishClass(lowered), frenchClass(text, letters)
	if l.code == "fr" {
		own, other = other, own
	}
	w[broad], w[narrow], w[foreign] = own>>NarrowBits, own%(1<<NarrowBits), other%(1<<NarrowBits)
	return w
}

// englishClass knows no case.
func englishClass(lowered string) uint32 {
	class, _ := englishClasses.Get(lowered)
	return uint32(class)
}

// frenchClass tells "Pierre" from « pierre », and falls back on the name.
func frenchClass(text string, letters []rune) uint32 {
	class, ok := frenchClasses.Get(text)
	if !ok && len(letters) > 0 {
		class, _ = frenchClasses.Get(string(unicode.ToUpper(letters[0])) + string(letters[1:]))
	}
	return uint32(class)
}

// shapeOf writes "McDonald's" as "XxXx'x" and "$12.50" as "$dd.dd". It covers the usual flags:
// all capitals, initial capital, four digits, digits and a dash, one capital and a period.
func shapeOf(text string) string {
	const longest = 8
	var out strings.Builder
	previous, run := rune(0), 0
	for _, r := range text {
		most := 1
		switch {
		case unicode.IsUpper(r):
			r, most = 'X', 2
		case unicode.IsLetter(r):
			r = 'x'
		case unicode.IsDigit(r):
			r, most = 'd', 4
		}
		if run++; r != previous {
			previous, run = r, 1
		}
		if run <= most && out.Len() < longest {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// hash is FNV-1a, written out because hash/fnv would copy the string.
func hash(text string) uint32 {
	h := uint32(2166136261)
	for i := range len(text) {
		h = (h ^ uint32(text[i])) * 16777619
	}
	return h
}

func mix(h, value uint32) uint32 {
	h = (h ^ value) * 0x9e3779b1
	return h ^ h>>15
}
