package sizing

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"speclens/internal/size/finder"
	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
)

// verb puts an action in the infinitive: "signs up", "cancellation", « se désinscrit ». It is empty if the words are no verb.
func (s *sizer) verb(action finder.Range) string {
	words := s.text.Words
	for action.Len() > 1 && (words[action.Start].POS == lang.PRON || words[action.Start].POS == lang.AUX || words[action.Start].POS == lang.DET) {
		action.Start++
	}
	listed := s.text.Outlines[words[action.Start].Document].Vocabulary.VerbNamed(s.text.Quote(action))
	verb := s.infinitive(action.Start)
	if listed != "" && (verb == "" || words[action.Start].POS == lang.NOUN) {
		verb = listed
	} else if verb != "" && action.Len() > 1 {
		verb += s.restOfVerb(action)
	}
	if verb == "" || action.Start == 0 || s.languageAt(action.Start) != "fr" {
		return verb
	}
	pronoun := strings.TrimRight(lexicon.Lower(words[action.Start-1].Form), "e'")
	switch {
	case pronoun != "s" && pronoun != "m":
		return verb
	case strings.ContainsAny(lexicon.Fold(verb)[:1], "aeiouh"):
		return "s'" + verb
	}
	return "se " + verb
}

// restOfVerb returns what follows an action's first word: the " up" of "signs up", or the " or reject" of "approves or rejects".
func (s *sizer) restOfVerb(action finder.Range) string {
	words, rest := s.text.Words, ""
	for i := action.Start + 1; i < action.End; i++ {
		word, joins := lexicon.Lower(s.text.Quote(finder.Range{Start: i, End: i + 1})), words[i-1].POS == lang.CCONJ || words[i-1].Form == "/"
		if word == "," && i+1 < action.End && words[i+1].POS == lang.CCONJ {
			continue
		}
		if joins {
			word = cmp.Or(s.infinitive(i), word)
		}
		if words[i].Start > words[i-1].End {
			rest += " "
		}
		rest += word
	}
	return rest
}

// infinitive is empty if a word cannot be a verb.
func (s *sizer) infinitive(word int) string {
	w, dictionary := s.text.Words[word], lexicon.For(s.languageAt(word))
	lemma, isVerb := dictionary.Lemma(dictionary.Spelling(w.Form), lexicon.Verb)
	switch {
	case w.POS == lang.VERB && (!isVerb || dictionary.Can(w.Lemma, lexicon.Verb)):
		return lexicon.Lower(w.Lemma)
	case isVerb:
		return lemma
	}
	return ""
}

// phrase returns a noun phrase without its articles, its capitals and, if asked, its plural.
func (s *sizer) phrase(r finder.Range, singular bool) string {
	words := s.text.Words
	isFiller := func(w finder.Word) bool {
		return w.Stem == "" && w.POS != lang.NUM || w.POS == lang.DET || w.POS == lang.PRON
	}
	clause := s.clauseOf(r)
	if clause.Len() > 0 {
		return s.spelled(clause, finder.Range{})
	}
	for r.Len() > 0 && isFiller(words[r.Start]) || r.Len() > 1 && singular && slices.Contains(s.wordingAt(r.Start).novel, lexicon.Lower(words[r.Start].Form)) {
		r.Start++
	}
	for i := r.Start; i < r.End; i++ {
		if strings.ContainsAny(words[i].Form, "(:;[") {
			r.End = i
		}
	}
	for r.Len() > 0 && isFiller(words[r.End-1]) || r.Len() > 1 && s.opensClause(r.End-1) {
		r.End--
	}
	if singular {
		return s.spelled(r, s.headOf(r))
	}
	return s.spelled(r, finder.Range{})
}

// clauseOf returns an object that is a clause, from its opening word: "whether an offer is accepted", « qu'une commande est prête ».
func (s *sizer) clauseOf(r finder.Range) finder.Range {
	if r.Len() <= 2 {
		return finder.Range{}
	}
	words, wording := s.text.Words, s.wordingAt(r.Start)
	if slices.Contains(wording.asking, lexicon.Lower(words[r.Start].Form)) {
		return r
	}
	hasVerb := slices.ContainsFunc(words[r.Start:r.End], func(w finder.Word) bool { return w.POS == lang.AUX })
	for start := r.Start; hasVerb && start >= max(r.Start-2, 0); start-- { // An article may stand between.
		if words[start].Lemma == wording.that {
			return finder.Range{Start: start, End: r.End}
		}
	}
	return finder.Range{}
}

// opensClause finds the present participle that ends « comptes disposant », whose clause the object lacks.
func (s *sizer) opensClause(word int) bool {
	w := s.text.Words[word]
	return w.POS == lang.VERB && strings.HasSuffix(w.Form, "ant") && s.languageAt(word) == "fr"
}

// spelled writes some words without their quotation marks, and some of them in the singular.
func (s *sizer) spelled(r, singular finder.Range) string {
	var text strings.Builder
	words := s.text.Words
	for i := r.Start; i < r.End; i++ {
		if isQuote(words[i]) {
			continue
		}
		if text.Len() > 0 && (words[i].Start > words[i-1].End || words[i-1].Start > words[max(i-2, 0)].End && isQuote(words[i-1])) {
			text.WriteByte(' ')
		}
		text.WriteString(s.spell(i, singular.Holds(i)))
	}
	return text.String()
}

func isQuote(w finder.Word) bool { return strings.ContainsAny(w.Form, `"“”«»`) }

// headOf returns the words that change in the singular: the last noun in English, and in French the first with all that agree.
func (s *sizer) headOf(r finder.Range) finder.Range {
	words, head := s.text.Words, finder.Range{Start: r.Start, End: r.Start}
	for head.End < r.End && (words[head.End].Stem != "" || words[head.End].Form == "-") {
		head.End++
	}
	// "Details of a tenant", "rooms and services" and « données personnelles » stay as they are.
	if head.Len() == 0 || head.End < r.End && (words[head.End].POS != lang.ADP || words[head.End].Lemma == "of") {
		return finder.Range{}
	}
	if s.wordingAt(r.Start).headLast {
		head.Start = head.End - 1
	}
	if slices.Contains(s.wordingAt(r.Start).plurals, lexicon.Lower(words[head.Start].Form)) || head.Len() > 1 && s.spell(head.Start, true) == s.spell(head.Start, false) {
		return finder.Range{}
	}
	return head
}

func (s *sizer) isPlural(r finder.Range) bool {
	for i := r.Start; i < r.End && (i == r.Start || s.text.Words[i].POS != lang.ADP); i++ {
		if s.spell(i, true) != s.spell(i, false) {
			return true
		}
	}
	return false
}

// regularPlural is the end of a word that is surely a plural, though the dictionary lacks it as a noun: "playlists", "FAQs".
var regularPlural = regexp.MustCompile(`.{2}[A-Zbdfgklmnprt]s$`)

// spell keeps the capitals of acronyms and of names that the dictionary lacks.
func (s *sizer) spell(word int, singular bool) string {
	form, dictionary := s.text.Quote(finder.Range{Start: word, End: word + 1}), lexicon.For(s.languageAt(word))
	const longestAcronym = 3 // that is also a word
	if form == strings.ToUpper(form) && len(form) <= longestAcronym && s.text.Words[word].Stem != "" {
		return form
	}
	if dictionary.Knows(form) || dictionary.IsStop(form) {
		form = lexicon.Lower(form)
	}
	lemma, isNoun := dictionary.Lemma(form, lexicon.Noun)
	if !isNoun {
		lemma, isNoun = dictionary.Lemma(form, lexicon.Adjective)
	}
	switch {
	case !singular || !strings.ContainsAny(form[len(form)-1:], "sx") || !isNoun && !regularPlural.MatchString(form):
		return form
	case !isNoun, !s.wordingAt(word).headLast && !strings.HasSuffix(form, "aux") && lemma != dictionary.Spelling(form):
		return form[:len(form)-1] // The lemma of « demandes » could be a masculine.
	}
	return lemma
}
