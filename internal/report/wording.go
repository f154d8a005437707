package report

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed french.txt
var frenchPhrases string

// A wording translates the English phrases of a report. Nil is English.
type wording map[string]string

var french = sync.OnceValue(func() wording {
	w := wording{}
	for line := range strings.Lines(frenchPhrases) {
		if english, translation, ok := strings.Cut(strings.TrimSuffix(line, "\n"), " | "); ok {
			w[english] = translation
		}
	}
	return w
})

func wordingOf(language string) wording {
	if language == "fr" {
		return french()
	}
	return nil
}

func (w wording) say(phrase string) string {
	if translation, ok := w[phrase]; ok {
		return translation
	}
	return phrase
}

func (w wording) all(phrases ...string) []string {
	said := make([]string, len(phrases))
	for i, phrase := range phrases {
		said[i] = w.say(phrase)
	}
	return said
}

func (w wording) yesOrNo(yes bool) string {
	if yes {
		return w.say("yes")
	}
	return w.say("no")
}

// figure writes a number as the language does.
func (w wording) figure(x float64) string {
	if w == nil {
		return figure(x)
	}
	return strings.NewReplacer(",", "\u202f", ".", ",").Replace(figure(x))
}
