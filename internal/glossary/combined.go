package glossary

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// A signal is one thing that tells a term from a mere phrase. The score is the weighted sum of all.
type signal struct {
	name   string
	weight float64
	value  func(*profile) float64
}

// signals is the default ranker. One set of weights serves every language and size of text.
func signals() []signal {
	return []signal{
		// What the words mean.
		{"technical words", 0.6, func(p *profile) float64 { return p.mean(func(f *form) float64 { return f.technical }) }},
		{"near the subject", 0.1, func(p *profile) float64 { return p.mean(func(f *form) float64 { return f.central }) }},
		{"near its key words", 0.25, func(p *profile) float64 { return p.mean(func(f *form) float64 { return f.kin }) }},
		{"vague word", -0.8, func(p *profile) float64 { return is(p.vague || p.head().vagueNoun) }},
		// How much more the text uses them than general language does.
		{"specificity", 0.1, func(p *profile) float64 { return p.least(p.texts.specificity) }},
		{"lone word", -0.7, func(p *profile) float64 { return is(p.lone()) }},
		{"keyness", 0.3, func(p *profile) float64 { return is(p.lone()) * math.Log1p(p.texts.excess(p.words[0].lexeme)) }},
		{"repetition", 0.7, func(p *profile) float64 { return is(!p.lone()) * math.Log(float64(p.count)) }},
		// How the phrase holds together, and what it does in its sentences.
		{"never a whole noun phrase", -1.7, func(p *profile) float64 { return is(p.whole == 0) }},
		{"heads its phrase", 0.1, func(p *profile) float64 { return p.share(p.headed) }},
		{"cohesion", 0.4, (*profile).cohesion},
		{"function words", -1.3, func(p *profile) float64 { return float64(len(p.forms) - len(p.words)) }},
		// Its shape.
		{"symbol or number", -1.2, func(p *profile) float64 {
			return is(slices.ContainsFunc(p.words, func(f *form) bool { return f.symbol || f.label }))
		}},
		{"written as a name", -0.3, func(p *profile) float64 { return p.nameShare() }},
		// Where and how the text brings it in.
		{"defined", 1.8, func(p *profile) float64 { return is(p.defined) }},
		{"quoted", 0.8, func(p *profile) float64 { return is(p.quoted) }},
		{"late first use", -0.3, func(p *profile) float64 { return float64(p.first) / float64(p.texts.size) }},
		{"bunched uses", 0.1, func(p *profile) float64 { return math.Log(float64(p.count) / float64(p.passages)) }},
	}
}

// A profile is a candidate as the signals see it.
type profile struct {
	*candidate
	words []*form // without articles and prepositions
	texts *collection
}

func (c *collection) combined() scoring {
	for _, l := range slices.SortedFunc(maps.Keys(c.forms), func(a, b *language) int { return cmp.Compare(a.code, b.code) }) {
		c.findSubject(l)
	}
	p := &profile{texts: c}
	for _, t := range c.candidates {
		if p.words = t.contentWords(p.words[:0]); t.whole > 0 && !p.lone() {
			for _, w := range p.words {
				w.phrases++
			}
		}
	}
	all := signals()
	return func(i int, explain *[]Signal) (float64, bool) {
		p.candidate = c.candidates[i]
		p.words = p.contentWords(p.words[:0])
		score := 0.0
		for _, s := range all {
			value := s.value(p)
			if score += s.weight * value; explain != nil && value != 0 {
				*explain = append(*explain, Signal{s.name, value, s.weight})
			}
		}
		// An adjective, a verb or a fragment is no entry, unless it has much to say for it.
		return score, p.whole > 0 || score > 0 || p.count > 1 && !p.lone()
	}
}

func (p *profile) lone() bool { return len(p.words) == 1 }

func (p *profile) mean(value func(*form) float64) float64 {
	sum := 0.0
	for _, w := range p.words {
		sum += value(w)
	}
	return sum / float64(len(p.words))
}

func (p *profile) least(value func(*form) float64) float64 {
	least := math.Inf(1)
	for _, w := range p.words {
		least = min(least, value(w))
	}
	return least
}

// cohesion is low if one of the words mostly stands alone, and so has only drifted into this phrase.
func (p *profile) cohesion() float64 {
	if p.lone() {
		return 0
	}
	return p.least(func(f *form) float64 { return math.Log(float64(1+f.phrases) / float64(1+f.count)) })
}

// specificity is the logarithm of how many times more the texts use a word than the reference does.
func (v *vocabulary) specificity(f *form) float64 {
	const rarest = 1e-7 // so that an unknown word is not infinitely specific
	return math.Log(float64(max(f.count, 1)) / float64(v.size) / (f.general + max(rarest, 0.5/v.reference.words())))
}

func is(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func (t *candidate) share(n int32) float64 { return float64(n) / float64(t.count) }

// nameShare says how often the phrase has the capitals of a name, and is cautious of a single use.
func (t *candidate) nameShare() float64 { return float64(t.names) / (float64(t.running) + 0.5) }
