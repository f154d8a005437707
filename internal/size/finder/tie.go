package finder

import (
	"cmp"
	"slices"

	"speclens/internal/text/meaning"
)

// A Tie leads from a group to another that bears on whether it is counted.
type Tie struct {
	To       int // its place among the groups, as they were merged
	Features []float32
}

// How many ties of each sort a group has at most.
const (
	mostRivals     = 6 // that may be the same function in other words
	mostPartners   = 5 // a transaction's files, and a file's transactions
	mostSiblings   = 5 // on the same data
	mostNeighbours = 2 // in the text
)

// A wording is what a group's name says, whatever the networks made of it.
type wording struct {
	namer          *Candidate
	nouns          []meaning.Noun
	object, action []float32 // unit vectors of their meanings
}

// describe gives each group the features and the ties that the chooser weighs. Each feature is about 0 to 1.
func (m *merging) describe() {
	m.eachGroup(func(g *Group) { g.wording = m.text.wordingOf(g.Namer()) })
	m.eachGroup(func(g *Group) {
		g.Features = slices.Concat(m.support(g), g.Verdict[operations:types], g.Members[0].Features)
		for _, other := range m.tied(g) {
			g.Ties = append(g.Ties, Tie{other.index, m.tieFeatures(g, other)})
		}
	})
}

func (t *Text) wordingOf(c *Candidate) wording {
	language := t.Docs[t.Words[c.Anchor()].Document].Language
	w := wording{namer: c, object: make([]float32, meaning.Dimensions), action: make([]float32, meaning.Dimensions)}
	for _, word := range t.Words[c.Object.Start:c.Object.End] {
		if slices.Contains(c.Stems, word.Stem) {
			w.nouns = append(w.nouns, meaning.NounOf(language, word.Form))
			meaning.Of(language, word.Lemma).AddTo(w.object, 1)
		}
	}
	for _, word := range t.Words[c.Action.Start:c.Action.End] {
		meaning.Of(language, word.Lemma).AddTo(w.action, 1)
	}
	normalise(w.object)
	normalise(w.action)
	return w
}

// support describes a group's own mentions.
func (m *merging) support(g *Group) []float32 {
	var second, clarity, clearestOne, tagged, cohesion, elsewhere float32
	blocks, none := map[int]bool{}, float32(1)
	namer := g.wording.namer
	for i, c := range g.Members {
		p, block := c.Probability(), m.text.Words[c.Anchor()].Block
		if !blocks[block] {
			blocks[block], none = true, none*(1-p)
			second, elsewhere = max(second, p*flag(i > 0)), elsewhere+float32(p*flag(i > 0))
		}
		clarity, clearestOne = clarity+float32(p*c.Verdict[clearest]), max(clearestOne, p*c.Verdict[clearest])
		tagged = max(tagged, c.tagged())
		if i > 0 && i < mostCompared {
			cohesion += m.sameness(&Group{Members: g.Members[:1]}, &Group{Members: g.Members[i : i+1]}) / float32(len(g.leaders())-1)
		}
	}
	p := g.Members[0].Probability()
	return []float32{
		p, p * p * p * p, squash(p, 0.1), second, 1 - none, squash(g.mass(), 1), squash(elsewhere, 2),
		squash(len(blocks), 3), squash(clarity, 0.5), clearestOne, tagged, cohesion, namer.Probability(), namer.Verdict[naming], namer.Verdict[keepsVerb],
		namer.Pointing, flag(namer.Action.Len() > 0), flag(namer.Object.Len() > 0), squash(len(namer.Stems), 2), g.Verdict[bare],
	}
}

// tied returns the strongest few groups of each sort. One that has nothing to do with the group is never among them,
// so an annex on another subject has no say.
func (m *merging) tied(g *Group) []*Group {
	const least = 0.002
	type ranked struct {
		group    *Group
		strength float32
	}
	var tied []*Group
	others := slices.DeleteFunc(m.neighbours(g), func(other *Group) bool { return other.Slot() == FieldList })
	take := func(most int, bond func(other *Group) float32) {
		var ranking []ranked
		for _, other := range others {
			strength := bond(other) * other.Members[0].Probability()
			if strength > least && !slices.Contains(tied, other) {
				ranking = append(ranking, ranked{other, strength})
			}
		}
		slices.SortStableFunc(ranking, func(a, b ranked) int { return cmp.Compare(b.strength, a.strength) })
		for _, r := range ranking[:min(most, len(ranking))] {
			tied = append(tied, r.group)
		}
	}
	lead := g.Members[0]
	take(mostRivals, func(other *Group) float32 { return m.sameness(g, other) })
	take(mostPartners, func(other *Group) float32 { return g.linkTo(other).Member + other.linkTo(g).Member })
	take(mostSiblings, func(other *Group) float32 { return dot(lead.entity, other.Members[0].entity) - alike })
	take(mostNeighbours, func(other *Group) float32 { return float32(m.text.place(lead.Anchor(), other.Members[0].Anchor())) })
	return tied
}

func (g *Group) linkTo(other *Group) Link {
	for _, link := range g.Links {
		if link.To == other {
			return link
		}
	}
	return Link{}
}

// tieFeatures say how two groups stand to each other: by the judge, by their names, and by their mentions.
func (m *merging) tieFeatures(a, b *Group) []float32 {
	same, there, back := m.sameness(a, b), a.linkTo(b), b.linkTo(a)
	x, y := a.wording, b.wording
	var sameOperation, sameMain float32
	for i := operations; i < types; i++ {
		sameOperation += float32(a.Verdict[i] * b.Verdict[i])
	}
	for _, link := range a.Links {
		sameMain += float32(link.Main * b.linkTo(link.To).Main * link.To.Members[0].Probability())
	}
	return append(m.meanRelation(a, b),
		same, squash(same, 0.05), there.Main, back.Main, there.Member, back.Member, flag(a.IsFile() == b.IsFile()), flag(b.mass() >= a.mass()),
		sameOperation, squash(sameMain, 0.5), float32(Overlap(x.namer.Stems, y.namer.Stems)), x.shareIn(y), y.shareIn(x),
		dot(x.object, y.object), dot(x.action, y.action),
	)
}

// shareIn is the share of a name's nouns that another name has, or has a synonym of. The glossary proposes its merges by the same test.
func (w wording) shareIn(other wording) float32 {
	var found float32
	for _, noun := range w.nouns {
		found += flag(slices.ContainsFunc(other.nouns, func(n meaning.Noun) bool { return n.Lemma == noun.Lemma || n.IsSynonym(noun) }))
	}
	return found / float32(max(len(w.nouns), 1))
}

// meanRelation averages, over the likeliest mentions of two groups, their two likenesses and each part of their relation.
func (m *merging) meanRelation(a, b *Group) []float32 {
	mean := make([]float32, 2+places+overlaps+sorts)
	var total float32
	for _, x := range a.leaders() {
		for _, y := range b.leaders() {
			p, weight := m.text.pairOf(x, y), float32(x.Probability()*y.Probability())
			mean[0] += float32(weight * p.function)
			mean[1] += float32(weight * p.entity)
			mean[2+p.place] += weight
			mean[2+places+overlapOf(x, y)] += weight
			mean[2+places+overlaps+sortOf(x, y)] += weight
			total += weight
		}
	}
	for i := range mean {
		mean[i] /= total
	}
	return mean
}
