package requirement

import (
	"embed"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"speclens/internal/text/lexicon"
)

//go:embed languages
var languages embed.FS

// A Vocabulary is what the analysis knows of one language. It is immutable.
type Vocabulary struct {
	lexicon       *lexicon.Lexicon
	headLast      bool               // "customer order", as opposed to « commande client »
	classes       map[string]classes // by stem
	begins        map[string]bool    // the beginnings of phrases of several words
	verbs         map[string][]Verb  // by stem; a verb can have several actions, its usual one first
	nouns         map[string]Verb    // by the stem of the noun that names the action
	user          string             // the noun for a user
	roleEndings   []string
	gerundEnding  string
	futureEndings []string
	contractions  *strings.Replacer
}

var vocabularies = map[string]func() *Vocabulary{
	"en": sync.OnceValue(func() *Vocabulary { return load("en") }),
	"fr": sync.OnceValue(func() *Vocabulary { return load("fr") }),
}

// VocabularyOf returns a language's vocabulary, in which a user's verbs replace the listed ones.
func VocabularyOf(language string, verbs map[string][]string) (*Vocabulary, error) {
	shared, ok := vocabularies[language]
	if !ok {
		shared = vocabularies["en"] // as the parser does
	}
	if len(verbs) == 0 {
		return shared(), nil
	}
	v := *shared()
	v.verbs, v.nouns, v.begins = maps.Clone(v.verbs), maps.Clone(v.nouns), maps.Clone(v.begins)
	for _, action := range slices.Sorted(maps.Keys(verbs)) {
		if !slices.Contains(userActions, action) {
			return nil, fmt.Errorf("verbs: no action is called %q; choose from %s", action, strings.Join(userActions, ", "))
		}
		for _, text := range verbs[action] {
			maps.DeleteFunc(v.nouns, func(_ string, verb Verb) bool { return stem(verb.Text) == stem(text) })
			delete(v.verbs, stem(text))
			v.addVerb(Verb{Text: lexicon.Lower(text), Action: Action(action), Sense: lexicon.Lower(text)})
		}
	}
	return &v, nil
}

var userActions = []string{
	"create", "update", "delete", "change", "view", "search", "produce", "calculate", "send", "notify", "import", "manage", "none",
}

func load(language string) *Vocabulary {
	v := &Vocabulary{
		lexicon: lexicon.For(language), classes: map[string]classes{}, begins: map[string]bool{},
		verbs: map[string][]Verb{}, nouns: map[string]Verb{},
		contractions: strings.NewReplacer(),
	}
	for list, entries := range lists(language, "words.txt") {
		switch list {
		case "user name":
			v.user = lexicon.Lower(entries[0])
		case "role endings":
			v.roleEndings = entries
		case "future endings":
			v.futureEndings = entries
		case "gerund ending":
			v.gerundEnding = entries[0]
		case "contractions":
			v.contractions = strings.NewReplacer(strings.Split(" "+strings.Join(entries, " / ")+" ", "/")...)
		case "head last":
			v.headLast = true
		default:
			v.addWords(classNames[list], entries)
		}
	}
	for action, entries := range lists(language, "verbs.txt") {
		sense, _, _ := strings.Cut(entries[0], "/")
		for _, entry := range entries {
			text, noun, _ := strings.Cut(entry, "/")
			v.addVerb(Verb{Text: text, Noun: noun, Action: Action(action), Sense: sense})
		}
	}
	return v
}

// lists yields each line of a file as the name of its list and its entries.
func lists(language, file string) iter.Seq2[string, []string] {
	data, err := languages.ReadFile("languages/" + language + "/" + file)
	if err != nil {
		panic(err) // The files are embedded.
	}
	return func(yield func(string, []string) bool) {
		list := ""
		for line := range strings.Lines(string(data)) {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '[':
				list = strings.Trim(line, "[]")
			case !yield(list, strings.Split(line, ", ")):
				return
			}
		}
	}
}

func (v *Vocabulary) addWords(c class, entries []string) {
	for _, entry := range entries {
		// A heading is looked up as it is written, and a sentence by its tokens, in which « du » is « de le ».
		for _, form := range []string{entry, v.contractions.Replace(entry)} {
			key := v.addPhrase(form)
			set := v.classes[key]
			set.add(c)
			v.classes[key] = set
		}
	}
}

func (v *Vocabulary) addVerb(verb Verb) {
	key := v.addPhrase(verb.Text)
	is := v.classes[key].has
	verb.Prints, verb.Replies, verb.Consults, verb.Confirms = is(printVerb), is(replyVerb), is(consultVerb), is(confirmVerb)
	v.verbs[key] = append(v.verbs[key], verb)
	if noun := v.addPhrase(verb.Noun); noun != "" && v.nouns[noun].Text == "" {
		v.nouns[noun] = verb
	}
}

func (v *Vocabulary) addPhrase(text string) string {
	key := stem(text)
	for i, r := range key {
		if r == ' ' {
			v.begins[key[:i]] = true
		}
	}
	return key
}

// stem is the form under which words are looked up: no case, accent, punctuation, plural s or doubled letter.
func stem(text string) string {
	const shortWord = 6 // letters
	words := strings.FieldsFunc(lexicon.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		if len(word) > 3 && !strings.HasSuffix(word, "ss") {
			word = strings.TrimSuffix(word, "s")
		}
		if root, ok := strings.CutSuffix(word, "ie"); ok { // "dependencies" meets "dependency"
			word = root + "y"
		}
		if len(word) > shortWord { // A doubled letter is the commonest slip: "accomodation", « aficher ».
			word = string(slices.Compact([]rune(word)))
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}

// longest returns the length and the stem of the longest known phrase among those that
// start with first and go on with the words that next gives.
func (v *Vocabulary) longest(first string, next func(n int) string, known func(key string) bool) (length int, found string) {
	for n, key := 1, first; ; n++ {
		if known(key) {
			length, found = n, key
		}
		if !v.begins[key] || next(n) == "" {
			return length, found
		}
		key += " " + next(n)
	}
}
