package check

import (
	"slices"
	"strings"
	"sync"

	"speclens/doc"
	"speclens/internal/lang"
	req "speclens/internal/requirement"
	"speclens/internal/sizing"
)

// A specification is what every rule is given.
type specification struct {
	texts    []*lang.Text
	proposal *sizing.Proposal
	passages []passage // all that is about the software, and in scope
	entities func() []*entity
	repeats  func() []repeat
}

// A passage is a statement in its document.
type passage struct {
	*req.Statement
	doc   *doc.Document
	words []string
}

func newSpecification(texts []*lang.Text, proposal *sizing.Proposal) *specification {
	s := &specification{texts: texts, proposal: proposal}
	for _, outline := range proposal.Outlines {
		for _, st := range outline.Statements {
			if !st.OutOfScope && st.Role != req.OutOfScope && !outline.Doc.Blocks[st.Block].Code {
				s.passages = append(s.passages, passage{st, outline.Doc, wordsOf(outline.Doc.Quote(st.Span))})
			}
		}
	}
	s.entities, s.repeats = sync.OnceValue(s.findEntities), sync.OnceValue(s.findRepeats)
	return s
}

func (p passage) quote() string          { return p.doc.Quote(p.Span) }
func (p passage) evidence() doc.Evidence { return p.doc.Evidence(p.Span) }
func (p passage) language() *language    { return languageOf(p.doc.Language) }

// key is the same for a statement in every version that keeps its words.
func (p passage) key() string { return strings.Join(p.words, " ") }

// binds reports whether a supplier would be held to the statement.
func (p passage) binds() bool {
	if p.Form == req.Heading || slices.Contains([]req.Role{req.Front, req.Glossary, req.Management, req.Context}, p.Role) {
		return false
	}
	return demands(p.Statement) || p.Lead != nil && demands(p.Lead) || p.Part.IsFlow()
}

func demands(st *req.Statement) bool {
	return st.Form == req.Story || st.Identified || slices.ContainsFunc(st.Frames, func(f req.Frame) bool {
		return !f.Aside && f.Agent != req.Project && (f.Mood == req.Must || f.Mood == req.Can)
	})
}
