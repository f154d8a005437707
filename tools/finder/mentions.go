package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
)

// A mentionExample is a run of candidates as the judge learns from it.
type mentionExample struct {
	heading
	Answers    []answer `json:"answers"`
	Features   levels   `json:"features"`
	Likenesses levels   `json:"likenesses"`
	Relations  []uint8  `json:"relations"`
}

// A variant is a document, or an excerpt of it, with its candidates.
type variant struct {
	*key
	candidates []*finder.Candidate
}

// variantOf reads a document with a tagger that has not seen it.
func (n *networks) variantOf(ctx context.Context, d *document) (variant, error) {
	k, tagger := newKey(d), n.finders[d.fold].Tagger
	mentions, err := tagger.Mentions(ctx, k.text, k.text.Windows(0), n.memory)
	sections, _ := k.text.Screen(k.text.Sections(k.text.Candidates(mentions)))
	return variant{k, tagger.Describe(k.text, sections)}, err
}

// variants adds excerpts of a training document.
func (n *networks) variants(ctx context.Context, d *document, random *rand.Rand) ([]variant, error) {
	documents := []*document{d}
	if d.fold != noFold {
		documents = append(documents, d.excerpt(random), d.excerpt(random))
	}
	var variants []variant
	for _, d := range documents {
		v, err := n.variantOf(ctx, d)
		if err != nil {
			return nil, err
		}
		variants = append(variants, v)
	}
	return variants, nil
}

func (n *networks) mentionExamples(ctx context.Context, d *document, random *rand.Rand) ([]any, error) {
	variants, err := n.variants(ctx, d, random)
	var examples []any
	for _, v := range variants {
		for _, part := range finder.Parts(v.candidates) {
			e := mentionExample{heading: d.heading(), Relations: v.text.RelationsOf(part)}
			for _, c := range part {
				e.Answers = append(e.Answers, v.mark(c))
				e.Features, e.Likenesses = appendLevels(e.Features, c.Features), appendLevels(e.Likenesses, c.Likenesses())
			}
			examples = append(examples, e)
		}
	}
	return examples, err
}

// mark says which labelled function a candidate mentions, if any, and which functions it is a member of.
func (k *key) mark(c *finder.Candidate) answer {
	a := answer{Mention: c.Mention, Function: none}
	cited := k.cited(c)
	switch {
	case cited != nil:
		a = k.answer(c.Mention, cited.Function)
		a.Cited, a.Clearest = true, cited.Clearest
	case c.Slot == finder.File:
		file, found := k.files[k.text.Key(c.Object)]
		if !found {
			file, found = k.files[strings.Join(c.Stems, " ")]
		}
		if found {
			a = k.answer(c.Mention, file)
		}
	case c.IsTransaction():
		// The labels cite neither a ninth mention nor the steps of a use case.
		repeated := slices.IndexFunc(k.mentions, func(m answer) bool {
			return k.labels[m.Function].operation == c.Operation && slices.Equal(k.text.Core(cmp.Or(m.Object, m.Action)), c.Stems)
		})
		if repeated >= 0 && len(c.Stems) > 0 {
			a = k.answer(c.Mention, k.mentions[repeated].Function)
		}
	}
	for i, f := range k.labels {
		if k.isMember(c, f) {
			a.Owners = append(a.Owners, i)
		}
	}
	return a
}

// cited returns the labelled mention whose words a candidate has, or nil.
func (k *key) cited(c *finder.Candidate) *answer {
	var best *answer
	var highest float64
	for i := range k.mentions {
		m := &k.mentions[i]
		if c.Slot == finder.FieldList || m.IsTransaction() != c.IsTransaction() || k.text.Words[m.Anchor()].Block != k.text.Words[c.Anchor()].Block {
			continue
		}
		operation := k.labels[m.Function].operation
		sameAction := shared(m.Action, c.Action) > 0 || m.Anchor() == c.Anchor()
		sameObject := shared(m.Object, c.Object)
		if c.Slot == finder.File {
			sameObject = min(sameObject, finder.Overlap(k.text.Core(m.Object), c.Stems))
		}
		var agrees bool
		switch c.Slot {
		case finder.File:
			agrees = sameObject > 0.7
		case finder.Single:
			agrees = sameAction && (sameObject > 0 || m.Object.Len() == 0 || c.Pointing > 0.5) || sameObject > 0 && slotOf(c.Operation) == slotOf(operation)
		default:
			agrees = slotOf(operation) == c.Slot && (sameObject > 0 || sameAction && c.Pointing > 0.5)
		}
		score := 1 + sameObject
		if sameAction {
			score++
		}
		if operation == c.Operation {
			score += 0.5
		}
		if agrees && score > highest {
			best, highest = m, score
		}
	}
	return best
}

// shared is the Dice coefficient of two ranges.
func shared(a, b finder.Range) float64 {
	return 2 * float64(max(min(a.End, b.End)-max(a.Start, b.Start), 0)) / float64(max(a.Len()+b.Len(), 1))
}

// isMember reports whether a candidate names a RET of a file, or lists fields of a function.
func (k *key) isMember(c *finder.Candidate, f label) bool {
	if c.Slot == finder.File && f.operation == proposal.Operation("") && len(f.groups) > 1 {
		return slices.ContainsFunc(f.groups[1:], func(group string) bool { return slices.Equal(k.stems(group), k.text.Stems(c.Object)) })
	}
	named := 0
	for _, field := range c.Fields {
		if slices.ContainsFunc(f.fields, k.text.Span(field).Overlaps) {
			named++
		}
	}
	return named > 0 && 3*named >= len(c.Fields)
}
