package words

import (
	"embed"
	"math"
	"strings"
	"sync"

	"speclens/internal/lexicon"
)

// The function words of each language, without accents.
//
//go:embed stop/*.txt
var stopFiles embed.FS

var stopWords = sync.OnceValue(func() map[string]map[string]bool {
	lists := map[string]map[string]bool{}
	for _, language := range lexicon.StemLanguages() {
		text, _ := stopFiles.ReadFile("stop/" + language + ".txt") // A test checks that each is there.
		lists[language] = map[string]bool{}
		for word := range strings.FieldsSeq(string(text)) {
			lists[language][word] = true
		}
	}
	return lists
})

// Stem returns a word's stem, or "" for a function word. English ones go in any language, since all code has them.
func Stem(language, word string) string {
	if plain := lexicon.Fold(word); stopWords()[language][plain] || stopWords()["en"][plain] {
		return ""
	}
	return lexicon.Stem(language, word)
}

// Detect returns the language whose function words are most used, given how often each word occurs.
// Each use counts less than the one before, so that a variable named "de" or "is" decides nothing.
func Detect(words []string, counts []int) string {
	best, bestScore := "en", 0.0
	for _, language := range lexicon.StemLanguages() {
		score, stop := 0.0, stopWords()[language]
		for i, word := range words {
			if stop[lexicon.Fold(word)] {
				score += math.Sqrt(float64(counts[i]))
			}
		}
		if score > bestScore {
			best, bestScore = language, score
		}
	}
	return best
}
