package main

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"

	"speclens/internal/lexicon"
)

// A reading is one analysis of a form.
type reading struct {
	form, lemma string
	class       lexicon.Class
	code        string // names the inflection in a profile
	rare        bool   // kept only if running text has the form
}

// A lexeme is a lemma in one part of speech.
type lexeme struct {
	lemma string
	class lexicon.Class
}

// usage estimates how often each reading occurs, from the frequencies of its lexeme's other forms:
// "update" is often a verb because "updated" and "updating" are common.
type usage struct {
	ofLexeme map[lexeme]float64
	ofCode   map[string]float64 // the share of its lexeme that an inflection takes
}

func (u usage) of(r reading) float64 { return u.ofLexeme[lexeme{r.lemma, r.class}] * u.ofCode[r.code] }

// measureUsage shares each form's frequency among its readings by expectation-maximisation.
func measureUsage(byForm map[string][]reading, zipf map[string]float64) usage {
	const rounds = 6
	forms := slices.Sorted(maps.Keys(byForm))
	weight := func(reading) float64 { return 1 }
	var u usage
	for range rounds {
		u = usage{map[lexeme]float64{}, map[string]float64{}}
		shares := map[reading]float64{}
		for _, form := range forms {
			total := 0.0
			for _, r := range byForm[form] {
				total += weight(r)
			}
			for _, r := range byForm[form] {
				shares[r] = math.Pow(10, zipf[form]) * weight(r) / total
				u.ofLexeme[lexeme{r.lemma, r.class}] += shares[r]
			}
		}
		counts := map[string]float64{}
		for _, form := range forms {
			for _, r := range byForm[form] {
				u.ofCode[r.code] += shares[r] / u.ofLexeme[lexeme{r.lemma, r.class}]
				counts[r.code]++
			}
		}
		for code, count := range counts {
			u.ofCode[code] /= count
		}
		weight = u.of
	}
	return u
}

// describe gives a form its classes, the likeliest lemma in each, and a profile of its inflections and their odds.
func describe(readings []reading, u usage) *lexicon.Word {
	word := &lexicon.Word{}
	var codes []string
	var best, byClass [3]float64
	total := 0.0
	for _, r := range readings {
		word.Classes |= r.class
		codes = append(codes, r.code)
		total += u.of(r)
		if i := bits.TrailingZeros8(uint8(r.class)); i < len(best) {
			byClass[i] += u.of(r)
			if u.of(r) > best[i] {
				best[i], word.Lemmas[i] = u.of(r), r.lemma
			}
		}
	}
	slices.Sort(codes)
	codes = slices.Compact(codes)
	for i, share := range byClass {
		if share > 0 {
			band, _ := slices.BinarySearch([]float64{0.03, 0.2, 0.6, 0.95}, share/total)
			codes = append(codes, fmt.Sprintf("%c%d", "NVA"[i], band))
		}
	}
	word.Profile = strings.Join(codes, " ")
	return word
}
