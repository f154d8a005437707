package finder

import (
	"cmp"
	"slices"

	"speclens/internal/base/parallel"
	"speclens/internal/text/encoder"
)

const (
	leastProbable = 0.02 // for a candidate to be merged at all
	sameEnough    = 0.5  // the probability above which a candidate joins a group
	// mostCompared is how many of a group's members speak for it.
	mostCompared = 6
	// mostByStem is how many distant groups a candidate is compared with for each of its words.
	mostByStem = 24
)

// A Group is the mentions of one function.
type Group struct {
	Members []*Candidate // the likeliest first
	Verdict Verdict      // the mean of theirs, by probability
	// Links lead to the files and the lists of fields that may be the function's.
	Links    []Link
	Features []float32
	Ties     []Tie
	// Probability is that of a counter's list holding the function, once the chooser has seen it.
	Probability float32

	part    int // of the text, as it was judged
	index   int // among the groups, as they were merged
	wording wording
}

// A Link gives the probabilities that a file, or a list of fields, belongs to a function.
type Link struct {
	To           *Group
	Main, Member float32
}

// Slot is that of the likeliest member.
func (g *Group) Slot() Slot { return g.Members[0].Slot }

// IsFile reports whether the group is a logical file.
func (g *Group) IsFile() bool { return g.Slot() == File }

// Namer returns the member whose words name the function best.
func (g *Group) Namer() *Candidate {
	merit := func(c *Candidate) float32 {
		v := c.Verdict
		return (v[valid] + 0.3) * (v[naming] + float32(0.3*v[clearest]) + float32(0.3*v[keepsVerb]) + float32(flag(c.Object.Len() == 0)*v[bare]))
	}
	return slices.MaxFunc(g.Members, func(a, b *Candidate) int { return cmp.Compare(merit(a), merit(b)) })
}

// A merging holds groups, with the means to find those that a candidate may belong to.
type merging struct {
	*Judge
	text   *Text
	groups []*Group
	byPart map[int][]*Group
	byStem map[string][]*Group
}

// Merge gathers judged candidates into groups, the likeliest first. Each candidate in turn joins the group
// that it is most like, or starts its own.
func (j *Judge) Merge(t *Text, candidates []*Candidate) []*Group {
	m := &merging{j, t, nil, map[int][]*Group{}, map[string][]*Group{}}
	var singles []*Group
	for part, some := range Parts(candidates) {
		for _, c := range some {
			if c.Slot == FieldList {
				m.byPart[part] = append(m.byPart[part], &Group{Members: []*Candidate{c}})
			} else if c.Probability() >= leastProbable {
				singles = append(singles, &Group{Members: []*Candidate{c}, part: part})
			}
		}
	}
	slices.SortStableFunc(singles, func(a, b *Group) int { return cmp.Compare(b.Members[0].Probability(), a.Members[0].Probability()) })
	for _, single := range singles {
		m.add(single)
	}
	for i, g := range m.groups {
		g.index, g.Verdict = i, make(Verdict, verdictWidth)
		total := g.mass()
		for _, c := range g.Members {
			addScaled(g.Verdict, c.Verdict, c.Probability()/total)
		}
	}
	m.eachGroup(m.link)
	m.describe()
	return m.groups
}

func (m *merging) eachGroup(work func(*Group)) {
	parallel.Each(len(m.groups), func(from, to int) {
		for _, g := range m.groups[from:to] {
			work(g)
		}
	})
}

func (m *merging) add(single *Group) {
	best, highest := single, float32(sameEnough)
	for _, g := range m.neighbours(single) {
		p := m.sameness(single, g)
		if p > highest && !m.text.areApart(single.Members[0], g.Members[0]) {
			best, highest = g, p
		}
	}
	c := single.Members[0]
	if best == single {
		m.groups = append(m.groups, single)
	} else {
		best.Members = append(best.Members, c)
	}
	if !slices.Contains(m.byPart[single.part], best) {
		m.byPart[single.part] = append(m.byPart[single.part], best)
	}
	for _, stem := range c.Stems {
		if len(m.byStem[stem]) < mostByStem && !slices.Contains(m.byStem[stem], best) {
			m.byStem[stem] = append(m.byStem[stem], best)
		}
	}
}

// neighbours returns the other groups in a group's part of the text, and those elsewhere that share a word with it.
func (m *merging) neighbours(g *Group) []*Group {
	groups := slices.Clone(m.byPart[g.part])
	for _, stem := range g.Members[0].Stems {
		for _, other := range m.byStem[stem] {
			if other.part != g.part && !slices.Contains(groups, other) {
				groups = append(groups, other)
			}
		}
	}
	return slices.DeleteFunc(groups, func(other *Group) bool { return other == g })
}

// sameness is the probability that two groups are one function.
func (m *merging) sameness(a, b *Group) float32 {
	const unlike = 0.2 // a cosine under which no pair without a shared word needs asking about
	x, y := a.Members[0], b.Members[0]
	if a.IsFile() != b.IsFile() || b.Slot() == FieldList || x.stemBits&y.stemBits == 0 && dot(x.function, y.function) < unlike {
		return 0
	}
	return m.meanOverPairs(a, b, func(p pair) float32 { return (m.ask(isSame, p) + m.ask(isSame, p.reversed())) / 2 })
}

// meanOverPairs averages the probability of an answer over the likeliest members of two groups.
func (m *merging) meanOverPairs(a, b *Group, logOdds func(pair) float32) float32 {
	const hopeless = -7
	var sum, total float32
	for _, x := range a.leaders() {
		for _, y := range b.leaders() {
			answer, weight := logOdds(m.text.pairOf(x, y)), x.Probability()*(y.Probability()+0.01)
			if total == 0 && answer < hopeless {
				return 0
			}
			sum, total = sum+float32(weight*encoder.Sigmoid(answer)), total+float32(weight)
		}
	}
	return sum / total
}

func (g *Group) leaders() []*Candidate { return g.Members[:min(len(g.Members), mostCompared)] }

// mass is the expected number of real mentions.
func (g *Group) mass() (sum float32) {
	for _, c := range g.Members {
		sum += c.Probability()
	}
	return sum
}

func (m *merging) link(g *Group) {
	const leastLink = 0.05
	for _, other := range m.neighbours(g) {
		link := Link{To: other}
		answer := func(q question) float32 {
			return m.meanOverPairs(g, other, func(p pair) float32 { return m.ask(q, p) })
		}
		switch {
		case other.Slot() == FieldList: // A list belongs to the function if it belongs to any one mention.
			for _, c := range g.leaders() {
				share := c.Probability() / g.Members[0].Probability()
				link.Member = max(link.Member, share*encoder.Sigmoid(m.ask(hasMember, m.text.pairOf(c, other.Members[0]))))
			}
		case other.IsFile() && g.IsFile():
			link.Member = answer(hasMember)
		case other.IsFile():
			link.Main, link.Member = answer(hasMain), answer(hasMember)
		}
		if max(link.Main, link.Member) > leastLink {
			g.Links = append(g.Links, link)
		}
	}
	slices.SortStableFunc(g.Links, func(a, b Link) int { return cmp.Compare(b.Main+b.Member, a.Main+a.Member) })
}
