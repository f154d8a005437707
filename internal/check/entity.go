package check

import (
	"context"
	"slices"
	"strings"

	"speclens/doc"
	"speclens/fp"
	"speclens/internal/glossary"
	req "speclens/internal/requirement"
)

// A stage is a part of a record's life.
type stage uint8

const (
	created stage = 1 << iota
	read
	removed
	described
)

// An entity is a logical file that the application keeps, and what the text says of its life.
type entity struct {
	fp.Function
	stages stage
}

// leastConfidence keeps out the files that may be none: a question about one would puzzle the author.
const leastConfidence = 0.7

func (s *specification) findEntities() []*entity {
	var entities []*entity
	byKey := map[string]*entity{}
	for _, f := range s.proposal.Functions {
		if f.Type == fp.ILF && f.Confidence >= leastConfidence {
			e := &entity{Function: f}
			if len(f.Fields) > 0 {
				e.stages |= described
			}
			entities, byKey[f.Signature.Entity] = append(entities, e), e
		}
	}
	for _, f := range s.proposal.Functions {
		if e := byKey[f.Signature.Entity]; e != nil && !f.Type.IsFile() {
			e.stages |= stagesOfProcess(f)
		}
	}
	said := s.stagesByNoun()
	for _, e := range entities {
		for _, stem := range glossary.Stems(s.texts[0].Doc.Language, e.Name) {
			e.stages |= said[stem]
		}
	}
	return entities
}

func stagesOfProcess(f fp.Function) stage {
	if f.Type != fp.EI {
		return read
	}
	return stagesOf(req.Verb{Action: req.Action(f.Signature.Action)})
}

func stagesOf(verb req.Verb) stage {
	switch verb.Action {
	case req.Create, req.Enter, req.Store, req.Import, req.Receive, req.Register, req.Open:
		return created
	case req.Produce, req.Calculate, req.Send, req.Notify:
		return created | read
	case req.View, req.Fetch, req.Search, req.Select, req.Check:
		return read
	case req.Delete:
		return removed
	case req.Manage:
		return created | read | removed
	}
	return 0
}

// stagesByNoun gathers what any sentence does to each noun, even in passing: the author need not say it again.
func (s *specification) stagesByNoun() map[string]stage {
	said := map[string]stage{}
	for _, p := range s.passages {
		for _, f := range p.Frames {
			for _, object := range f.Objects {
				for ; object != nil; object = object.Of {
					for _, noun := range object.Nouns {
						said[glossary.Key(p.doc.Language, noun.Lemma)] |= stagesOf(f.Verb)
					}
				}
			}
		}
	}
	return said
}

func (s *specification) lacking(missing stage) []*entity {
	return slices.DeleteFunc(slices.Clone(s.entities()), func(e *entity) bool { return e.stages&missing != 0 })
}

func neverCreated(_ context.Context, s *specification) ([]Finding, error) {
	return each(s.lacking(created)), nil
}

func neverRead(_ context.Context, s *specification) ([]Finding, error) {
	return each(s.lacking(read)), nil
}

func neverRemoved(_ context.Context, s *specification) ([]Finding, error) {
	return together(s.lacking(removed)), nil
}

func noFields(_ context.Context, s *specification) ([]Finding, error) {
	return together(s.lacking(described)), nil
}

func each(entities []*entity) []Finding {
	var findings []Finding
	for _, e := range entities {
		findings = append(findings, together([]*entity{e})...)
	}
	return findings
}

// together asks one question about all the entities. It is a new question when they change.
func together(entities []*entity) []Finding {
	if len(entities) == 0 {
		return nil
	}
	var names, keys []string
	var places []doc.Evidence
	for _, e := range entities {
		names, keys, places = append(names, e.Name), append(keys, e.Signature.Entity), append(places, e.Evidence[0])
	}
	slices.Sort(keys)
	return []Finding{{key: strings.Join(keys, "|"), Subject: strings.Join(names, ", "), Evidence: places}}
}
