package check

import (
	"context"
	"hash/maphash"
	"slices"
	"strings"

	"speclens/internal/lexicon"
	req "speclens/internal/requirement"
)

// A repeat is the requirements that say one thing.
type repeat []claim

// A claim is a requirement reduced to what it says.
type claim struct {
	passage
	stems   []string // of its content words, sorted
	figures string   // its numbers and its negation
}

const (
	fewestStems = 5 // a shorter sentence takes its meaning from those around it
	longClaim   = 9 // from here on, one word more is the same requirement
	mostRepeats = 3 // what is said more often is a template
)

// findRepeats groups requirements by the sum of their stems' hashes. Taking one stem's hash from
// the sum finds those that lack only that word, so no two requirements are ever compared.
func (s *specification) findRepeats() []repeat {
	seed := maphash.MakeSeed()
	var repeats []repeat
	var sums []uint64
	index := map[uint64]int{}
	for _, p := range s.passages {
		c, ok := claimOf(p)
		if !ok {
			continue
		}
		var sum uint64
		for _, stem := range c.stems {
			sum += maphash.String(seed, stem)
		}
		if _, known := index[sum]; !known {
			index[sum], repeats, sums = len(repeats), append(repeats, nil), append(sums, sum)
		}
		repeats[index[sum]] = append(repeats[index[sum]], c)
	}
	for i, r := range repeats {
		if len(r[0].stems) < longClaim {
			continue
		}
		for _, stem := range r[0].stems {
			if j, known := index[sums[i]-maphash.String(seed, stem)]; known && repeats[j] != nil {
				repeats[j], repeats[i] = append(repeats[j], r...), nil
				break
			}
		}
	}
	return slices.DeleteFunc(repeats, func(r repeat) bool { return len(r) < 2 || len(r) > mostRepeats })
}

// claimOf leaves out what rightly recurs: the steps of use cases, and the lead-ins of lists.
func claimOf(p passage) (claim, bool) {
	if !p.binds() || !demands(p.Statement) || p.Part != req.NoPart || strings.HasSuffix(p.quote(), ":") {
		return claim{}, false
	}
	c, l := claim{passage: p}, p.language()
	for _, word := range p.words {
		switch {
		case isNumber(word):
			c.figures += word + " "
		case l.has("negation", word):
			c.figures += "not "
		case !lexicon.For(l.code).IsStop(word):
			c.stems = append(c.stems, lexicon.Stem(l.code, word))
		}
	}
	slices.Sort(c.stems)
	c.stems = slices.Compact(c.stems)
	return c, len(c.stems) >= fewestStems
}

func (r repeat) agrees() bool {
	return !slices.ContainsFunc(r, func(c claim) bool { return c.figures != r[0].figures })
}

func (r repeat) finding() Finding {
	f := Finding{key: strings.Join(r[0].stems, " "), Subject: r[0].quote()}
	for _, c := range r {
		f.Evidence = append(f.Evidence, c.evidence())
	}
	return f
}

func duplicates(_ context.Context, s *specification) (findings []Finding, _ error) {
	for _, r := range s.repeats() {
		if r.agrees() {
			findings = append(findings, r.finding())
		}
	}
	return findings, nil
}

func conflicts(_ context.Context, s *specification) (findings []Finding, _ error) {
	for _, r := range s.repeats() {
		if !r.agrees() {
			findings = append(findings, r.finding())
		}
	}
	return findings, nil
}
