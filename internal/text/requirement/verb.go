package requirement

import (
	"slices"

	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
)

// An Action is what a verb does to data. Its value names a list of verbs.txt.
type Action string

// The actions.
const (
	Create    Action = "create"
	Enter     Action = "enter"
	Store     Action = "store"
	Update    Action = "update"
	Delete    Action = "delete"
	View      Action = "view"
	Fetch     Action = "fetch"
	Search    Action = "search"
	Produce   Action = "produce"
	Calculate Action = "calculate"
	Notify    Action = "notify"
	Send      Action = "send"
	Receive   Action = "receive"
	Import    Action = "import"
	Manage    Action = "manage"
	Login     Action = "login"
	Logout    Action = "logout"
	Register  Action = "register"
	Open      Action = "open"   // creates the record that the verb's noun names: reserve, pay
	Change    Action = "change" // changes a record's state: approve, cancel
	Check     Action = "check"
	Select    Action = "select"
	Navigate  Action = "navigate"
	Allow     Action = "allow"
	Wish      Action = "wish"
	Ask       Action = "ask"
	Offer     Action = "offer"
	Do        Action = "do"
	Have      Action = "have"
	None      Action = "none"
	Unlisted  Action = "" // a verb of the domain, which no list knows
)

// A Verb is an entry of verbs.txt.
type Verb struct {
	Text     string // the infinitive
	Noun     string // the noun that names the action, if there is one
	Action   Action
	Sense    string // the first of its synonyms
	Replies  bool   // done by a program, it sends: "the server returns the price"
	Consults bool   // done by a program, it reads: "the system consults the catalogue"
	Prints   bool   // done to a report, it produces it: « éditer »
	Confirms bool   // done by a program, it is a message
}

// verbAt looks a word up as a verb, whatever its tag.
func (s *sentence) verbAt(i int) (verb Verb, end int, ok bool) {
	w := s.at(i)
	if w.stem == "" || !s.headLast && w.is.any(must, can) || w.pos == lang.AUX && (w.is.any(must, can, be) || w.rel != lang.Root) && !s.starts[i] {
		return Verb{}, i, false
	}
	lemma, isVerb := s.lexicon.Lemma(w.text, lexicon.Verb)
	if w.pos == lang.VERB && (!isVerb || s.verbs[stem(w.lemma)] != nil) {
		lemma = w.lemma
	}
	next := func(n int) string { return s.at(i + n).stem }
	for _, first := range []string{stem(lemma), w.stem} {
		if n, key := s.longest(first, next, func(key string) bool { return s.verbs[key] != nil }); n > 0 {
			return s.senseOf(s.verbs[key], i, i+n), i + n, true
		}
	}
	return Verb{Text: lemma, Sense: lemma}, i + 1, w.pos == lang.VERB || isVerb
}

// senseOf picks among a verb's senses: "enable the user to" allows, "enable an account" changes.
// « S'identifier » logs in, « identifier » does not.
func (s *sentence) senseOf(senses []Verb, at, end int) Verb {
	if len(senses) > 1 && senses[0].Action == Login && !s.at(at-1).is.has(self) {
		return senses[1]
	}
	if i := slices.IndexFunc(senses, func(v Verb) bool { return v.Action == Allow || v.Action == Ask }); i > 0 {
		for j := end; j < end+reach/2; j++ {
			if s.at(j).isGrammar(infinitiveMark) || s.isAction(j) {
				return senses[i]
			}
		}
	}
	return senses[0]
}

// VerbNamed returns the infinitive of the listed verb whose action a noun names, such as "cancellation", or nothing.
func (v *Vocabulary) VerbNamed(noun string) string { return v.nouns[stem(noun)].Text }
