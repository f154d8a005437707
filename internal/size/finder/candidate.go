package finder

import (
	"cmp"
	"slices"
	"strings"

	"speclens/internal/size/proposal"
	"speclens/internal/text/encoder"
	"speclens/internal/text/requirement"
)

// A Candidate is a mention that goes before the judge, with what the rest of the text says about it.
type Candidate struct {
	Mention
	Operation proposal.Operation // by the tagger
	Stems     []string           // the core of its object, or of its action if it has none
	Frame     *requirement.Frame // nil if the parser saw no action there
	Features  []float32

	key              string    // the stems, joined
	verb             string    // the key of its action
	stemBits         uint64    // a bit for each stem, which rules most overlaps out at once
	function, entity []float32 // unit vectors that are close for one function, and for one main file

	// The judge gives the rest.
	Verdict Verdict
	pairing [2 * questions][]float32 // for each question, as the first of a pair and as the second
}

// Probability is that of the mention's asking for a function, once it is judged.
func (c *Candidate) Probability() float32 { return c.Verdict[valid] }

// tagged is that probability by the tagger, which has read only the mention's own window.
func (c *Candidate) tagged() float32 { return float32(encoder.Sigmoid(c.Score) * c.Pointing) }

// request is the same for a transaction, and 0 for a file or a list of fields.
func (c *Candidate) request() float32 { return float32(c.tagged() * flag(c.IsTransaction())) }

// dataActions are those that people do to data, and seldom to anything else.
var dataActions = []requirement.Action{
	requirement.Create, requirement.Update, requirement.Delete, requirement.Change, requirement.View, requirement.Search, requirement.Produce, requirement.Import,
}

// IsPlainRequirement reports whether both the tagger and the parser read a mention as a user's story, or as "the clerk can create an order".
func (t *Text) IsPlainRequirement(c *Candidate) bool {
	f, statement := c.Frame, t.Words[c.Anchor()].Statement
	if c.request() <= 0.5 || c.Object.Len() == 0 || f == nil || f.Aside || f.Negated || f.Passive || f.Mood != requirement.Can {
		return false
	}
	isForUser := f.Agent == requirement.Person || f.Agent == requirement.Nobody && statement.Software // "The system shall allow to"
	return statement.Form == requirement.Story || isForUser && slices.Contains(dataActions, f.Verb.Action)
}

// Candidates makes a candidate of each mention, but joins the fields of a list into one.
func (t *Text) Candidates(mentions []Mention) []*Candidate {
	var all []*Candidate
	var list *Candidate
	for _, m := range mentions {
		if m.Slot == FieldList && list != nil && t.continuesList(list.Fields, m.Object) {
			list.Fields, list.Score = append(slices.Clip(list.Fields), m.Object), max(list.Score, m.Score)
			continue
		}
		c := &Candidate{Mention: m, Stems: t.Core(cmp.Or(m.Object, m.Action))}
		c.key, c.verb, c.Frame = strings.Join(c.Stems, " "), t.Key(m.Action), t.frameOf(m)
		for _, stem := range c.Stems {
			c.stemBits |= 1 << ((int(stem[0]) + 7*int(stem[len(stem)-1]) + 13*len(stem)) % 64)
		}
		if m.Slot == FieldList {
			list = c
		}
		if c.key != "" || m.Slot != File {
			all = append(all, c)
		}
	}
	return all
}

// Describe gives the candidates of some sections their features, and keeps the best few mentions of each file.
func (g *Tagger) Describe(t *Text, sections []Section) []*Candidate {
	var all []*Candidate
	for _, s := range sections {
		all = append(all, s.Candidates...)
	}
	if len(all) == 0 {
		return nil
	}
	g.interpret(all)
	usage, density := newUsage(t, sections, all), newDensity(t, sections, all)
	all = withoutRepeatedFiles(all)
	for _, c := range all {
		c.Features = slices.Concat(t.placeFeatures(c), t.wordFeatures(c), usage.features(c), density.features(c))
	}
	return all
}

// continuesList takes a field from the same sentence as the last, or from the next line or row if each has one.
func (t *Text) continuesList(fields []Range, next Range) bool {
	const widestRow = 8 // blocks
	last, word := t.Words[fields[len(fields)-1].Start], t.Words[next.Start]
	if word.Sentence == last.Sentence {
		return true
	}
	before, block := t.BlockOf(fields[len(fields)-1].Start), t.BlockOf(next.Start)
	isOneALine := len(fields) == 1 || t.Words[fields[len(fields)-2].Start].Block != last.Block
	switch {
	case word.Document != last.Document || before.Section != block.Section || before.Kind != block.Kind || !isOneALine:
		return false
	case block.Cell != nil && before.Cell != nil:
		return block.Cell.Table == before.Cell.Table && word.Block-last.Block <= widestRow
	}
	return before.LeadIn == block.LeadIn && word.Block-last.Block <= 2
}

// interpret reads each candidate's operation and likenesses from its vector.
func (g *Tagger) interpret(candidates []*Candidate) {
	vectors := encoder.NewMatrix(len(candidates), g.slots.Cols)
	for i, c := range candidates {
		dequantise(vectors.Row(i), c.Vector)
	}
	verdicts, likenesses := g.verdict.Apply(vectors), g.likeness.Apply(vectors)
	for i, c := range candidates {
		if c.IsTransaction() {
			c.Operation = Verdict(verdicts.Row(i)).Operation()
		}
		c.function, c.entity = likenesses.Row(i)[:likenesses.Cols/2], likenesses.Row(i)[likenesses.Cols/2:]
		normalise(c.function)
		normalise(c.entity)
	}
}

func withoutRepeatedFiles(candidates []*Candidate) []*Candidate {
	const most = 3
	seen, repeated := map[string]int{}, map[*Candidate]bool{}
	for _, c := range slices.SortedStableFunc(slices.Values(candidates), func(a, b *Candidate) int { return cmp.Compare(b.Score, a.Score) }) {
		if c.Slot == File {
			seen[c.key]++
			repeated[c] = seen[c.key] > most
		}
	}
	return slices.DeleteFunc(candidates, func(c *Candidate) bool { return repeated[c] })
}
