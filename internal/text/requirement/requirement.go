// Package requirement finds what a parsed document asks for: the role of each section,
// its statements and use cases, and in each statement the frames that say who does what to what.
//
// A language is data: its verbs, nouns and cue phrases are the files under languages/.
package requirement

import (
	"speclens/doc"
	"speclens/internal/base/parallel"
	"speclens/internal/text/lang"
)

// An Outline is a document read as requirements.
type Outline struct {
	Doc        *doc.Document
	Vocabulary *Vocabulary
	Statements []*Statement
	UseCases   []*UseCase
}

// Form is the way that a statement is written.
type Form int

// The forms.
const (
	Prose Form = iota
	Item       // of a list, or a short cell
	Heading
	Story
	Field // an entry in a list of fields
)

// A Statement is one sentence, heading, item or cell, with what it says.
type Statement struct {
	Block  int
	Span   doc.Span
	Form   Form
	Role   Role
	Lead   *Statement // the lead-in of a list item
	Frames []Frame
	// Phrases are all its noun phrases; the first is its topic.
	Phrases []*Phrase
	// UseCase is the use case that it belongs to, if any, and Part is where in it.
	UseCase *UseCase
	Part    Part

	Identified  bool // it has a requirement identifier
	Quality     bool // it speaks of speed, security or ease of use
	OutOfScope  bool
	Contractual bool // it is a clause of the tender itself
	HasFields   bool // the list after it names fields
	Stored      bool // it mentions something that only stored data can tell, such as "already exists"
	Software    bool // it names software or its users

	sentence *sentence
}

// Topic returns the statement's first noun phrase, or nil.
func (s *Statement) Topic() *Phrase {
	if len(s.Phrases) == 0 {
		return nil
	}
	return s.Phrases[0]
}

// Analyse reads a parsed document with a vocabulary of its language.
func Analyse(text *lang.Text, v *Vocabulary) *Outline {
	r := &reader{
		Outline: &Outline{Doc: text.Doc, Vocabulary: v},
		turns:   map[column]*Phrase{},
		byBlock: make([][]*Statement, len(text.Doc.Blocks)),
	}
	sentences := make([]*sentence, len(text.Sentences))
	parallel.Each(len(sentences), func(from, to int) {
		stems := memo(stem)
		for i := from; i < to; i++ {
			sentences[i] = v.newSentence(text.Doc, text.Sentences[i].Tokens, stems)
			sentences[i].findStarts()
		}
	})
	for i, parsed := range text.Sentences {
		statement := &Statement{Block: parsed.Block, Span: parsed.Span, sentence: sentences[i]}
		r.Statements = append(r.Statements, statement)
		r.byBlock[parsed.Block] = append(r.byBlock[parsed.Block], statement)
	}
	r.cast = learnCast(sentences)
	r.findRoles()
	r.readStatements()
	r.findFieldLists()
	r.findUseCases()
	for _, statement := range r.Statements {
		statement.sentence = nil
	}
	return r.Outline
}

// A reader holds the work on one document.
type reader struct {
	*Outline
	byBlock [][]*Statement
	roles   []Role // of each block
	cast    *cast
	turns   map[column]*Phrase // the actor whose steps a column holds
}

func memo(f func(string) string) func(string) string {
	known := map[string]string{}
	return func(key string) string {
		value, ok := known[key]
		if !ok {
			value = f(key)
			known[key] = value
		}
		return value
	}
}
