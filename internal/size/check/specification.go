package check

import (
	"slices"
	"strings"
	"sync"

	"speclens/doc"
	req "speclens/internal/text/requirement"
)

// A specification is what every rule is given.
type specification struct {
	Input
	whole        []passage            // all that is about the software, any of which may answer a question
	passages     []passage            // those in the settings' scope, which alone may raise one
	transactions []*transaction       // the suggested ones last
	languages    map[string]*language // by file
	entities     func() []*entity
	repeats      func() []repeat
	lines        func() []line
}

// A passage is a statement in its document.
type passage struct {
	*req.Statement
	document   int
	doc        *doc.Document
	vocabulary *req.Vocabulary
	words      []string
	line       line
	cited      bool // a counted function has a mention in it
	shown      bool // one that shows or sends data has
}

func newSpecification(in Input) (*specification, error) {
	s := &specification{Input: in, languages: map[string]*language{}}
	extent, err := in.Settings.Scope.In(s.documents())
	if err != nil {
		return nil, err
	}
	for i, text := range in.Texts {
		d := text.Doc
		vocabulary, err := req.VocabularyOf(d.Language, in.Settings.Verbs)
		if err != nil {
			return nil, err
		}
		s.languages[d.File] = languageOf(d.Language)
		for _, st := range req.Analyse(text, vocabulary).Statements {
			if !st.OutOfScope && st.Role != req.OutOfScope && !isCode(d.Blocks[st.Block]) {
				words := wordsOf(d.Quote(st.Span))
				s.whole = append(s.whole, passage{Statement: st, document: i, doc: d, vocabulary: vocabulary, words: words, line: joined(words)})
			}
		}
	}
	s.placeFunctions()
	s.passages = slices.DeleteFunc(slices.Clone(s.whole), func(p passage) bool { return !extent.Holds(p.document, p.Span) })
	s.entities, s.repeats, s.lines = sync.OnceValue(s.findEntities), sync.OnceValue(s.findRepeats), sync.OnceValue(s.readLines)
	return s, nil
}

// inScope reports whether the settings' scope holds any of a finding's places.
func (s *specification) inScope(f Finding) bool {
	return len(s.passages) == len(s.whole) || slices.ContainsFunc(f.Evidence, func(e doc.Evidence) bool {
		return slices.ContainsFunc(s.passages, func(p passage) bool { return p.doc.File == e.File && p.Span.Overlaps(e.Span) })
	})
}

// says reports whether any statement holds a cue of a kind.
func (s *specification) says(kind string) bool {
	return slices.ContainsFunc(s.whole, func(p passage) bool { return p.says(kind) })
}

func isCode(b doc.Block) bool { return b.Code || strings.HasPrefix(b.Text, "//") }

func (s *specification) languageAt(e doc.Evidence) *language { return s.languages[e.File] }

func (p passage) quote() string          { return p.doc.Quote(p.Span) }
func (p passage) evidence() doc.Evidence { return p.doc.Evidence(p.Span) }
func (p passage) language() *language    { return languageOf(p.doc.Language) }

// has reports whether something that the statement asks for passes a test.
func (p passage) has(test func(req.Frame) bool) bool {
	return slices.ContainsFunc(p.Frames, func(f req.Frame) bool { return !f.Aside && test(f) })
}

// says reports whether the statement holds a cue of a kind.
func (p passage) says(kind string) bool { return len(p.language().find(kind, p.words)) > 0 }

// describesProduct reports whether the statement's section is about what is to be built.
func (p passage) describesProduct() bool {
	return !slices.Contains([]req.Role{req.Front, req.Glossary, req.Management, req.Context}, p.Role)
}

// binds reports whether a supplier would be held to the statement.
func (p passage) binds() bool {
	if p.Form == req.Heading || !p.describesProduct() || strings.HasSuffix(p.quote(), "?") {
		return false
	}
	// "It shall be easy" names no action, so no frame has its mood.
	hasModal := p.says("must") && !p.isProjectWork()
	return hasModal || p.demands() || p.Lead != nil && passage{Statement: p.Lead}.demands() || p.Part.IsFlow()
}

// isProjectWork reports whether the statement is a task of those who build the software, or is about the document.
func (p passage) isProjectWork() bool {
	return p.Contractual || p.has(func(f req.Frame) bool { return f.Agent == req.Project })
}

// isAskedFor reports whether the statement gave a function, or has a requirement's identifier.
func (p passage) isAskedFor() bool { return p.cited || p.Identified }

// demands reports whether the statement is worded as a requirement.
func (p passage) demands() bool {
	return p.Form == req.Story || p.Identified || p.has(func(f req.Frame) bool {
		return (f.Mood == req.Must || f.Mood == req.Can) && f.Agent != req.Project
	})
}

// demand returns the statement's words up to its purpose, which binds nobody: "so that work is easier".
func (p passage) demand() []string {
	const opening = 3 // words, within which "in order to" comes before the demand
	if _, ok := p.language().at("purpose", p.words); ok && p.Form == req.Story && !strings.Contains(p.quote(), ",") {
		return nil // the last line of a story
	}
	for i := opening; i < len(p.words); i++ {
		if _, ok := p.language().at("purpose", p.words[i:]); ok {
			return p.words[:i]
		}
	}
	return p.words
}

// forbids reports whether the statement, or its list's lead-in, says what must not happen.
func (p passage) forbids() bool {
	return p.has(func(f req.Frame) bool { return f.Negated }) || p.Lead != nil && passage{Statement: p.Lead}.forbids()
}

// leadsIn reports whether the statement goes on in a list.
func (p passage) leadsIn() bool { return strings.HasSuffix(p.quote(), ":") }
