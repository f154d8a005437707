package check

import (
	"embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/BurntSushi/toml"

	"speclens/internal/lexicon"
)

//go:embed languages
var languageFiles embed.FS

// A language is the files under languages/: what the rules look for, and what they say.
type language struct {
	code     string
	Reasons  map[string]string
	Messages map[string]string
	// Cues lists phrases by kind. The phrases of one entry, apart by commas, make one question.
	Cues map[string][]string
	// Synonyms are sets of nouns, apart by commas, that writers use for one thing.
	Synonyms []string

	cues map[string][]cue // by first word
}

// A cue is a phrase to look for.
type cue struct {
	kind, entry, text string
	words             []string
}

var (
	english = sync.OnceValue(func() *language { return loadLanguage("en") })
	french  = sync.OnceValue(func() *language { return loadLanguage("fr") })
)

func languageOf(code string) *language {
	if code == "fr" {
		return french()
	}
	return english()
}

func loadLanguage(code string) *language {
	l := &language{code: code, cues: map[string][]cue{}}
	for _, name := range []string{"messages.toml", "words.toml"} {
		if _, err := toml.DecodeFS(languageFiles, "languages/"+code+"/"+name, l); err != nil {
			panic(err) // The files are part of the program.
		}
	}
	for kind, entries := range l.Cues {
		for _, entry := range entries {
			phrases := strings.Split(entry, ", ")
			for _, phrase := range phrases {
				words := wordsOf(phrase)
				l.cues[kind+" "+words[0]] = append(l.cues[kind+" "+words[0]], cue{kind, phrases[0], phrase, words})
			}
		}
	}
	return l
}

// wordsOf returns a text's words and numbers, in lower case and without accents.
func wordsOf(text string) []string {
	return strings.FieldsFunc(lexicon.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// find returns the cues of a kind among some words.
func (l *language) find(kind string, words []string) []cue {
	var found []cue
	for i := 0; i < len(words); i++ {
		for _, c := range l.cues[kind+" "+words[i]] {
			if slices.Equal(c.words, words[i:min(len(words), i+len(c.words))]) {
				found, i = append(found, c), i+len(c.words)-1
				break
			}
		}
	}
	return found
}

func (l *language) has(kind string, words ...string) bool { return len(l.find(kind, words)) > 0 }

// message words a finding: {0} is its subject, and {1}, {2} are its details.
func (l *language) message(f Finding) string {
	pairs := []string{"{0}", f.Subject}
	for i, detail := range f.details {
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", detail)
	}
	return strings.NewReplacer(pairs...).Replace(l.Messages[f.wording])
}
