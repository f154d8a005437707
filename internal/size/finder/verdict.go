package finder

import (
	"cmp"
	"slices"

	"speclens/fp"
	"speclens/internal/size/proposal"
	"speclens/internal/text/encoder"
)

// A Verdict is what a network says of a mention, or the mean of that over a function's mentions.
// Its columns are those of tools/finder/heads.py.
type Verdict []float32

// Where each part of a verdict starts. The first four are probabilities by class.
const (
	operations   = 0 // a file, then proposal.Operations
	types        = operations + 15
	complexities = types + 5
	groupCounts  = complexities + 3
	valid        = groupCounts + 5 // the mention asks for a function
	clearest     = valid + 1       // it is the one that a counter would cite first
	naming       = valid + 2       // its object is the one in the function's name
	keepsVerb    = valid + 3       // and so is its action
	bare         = valid + 4       // the name needs no object
	logDET       = valid + 5
	movements    = logDET + 1
	verdictWidth = movements + 4
)

// newVerdict turns a network's scores into probabilities, in place.
func newVerdict(scores []float32) Verdict {
	starts := []int{operations, types, complexities, groupCounts, valid}
	for i := range len(starts) - 1 {
		encoder.Softmax(scores[starts[i]:starts[i+1]])
	}
	for i := valid; i < logDET; i++ {
		scores[i] = encoder.Sigmoid(scores[i])
	}
	return scores
}

func likeliest(probabilities []float32) int {
	return slices.Index(probabilities, slices.Max(probabilities))
}

// Operation is what the function most likely does, if it is a transaction.
func (v Verdict) Operation() proposal.Operation {
	return proposal.Operations[likeliest(v[operations+1:types])]
}

// Type is the likeliest of some function types.
func (v Verdict) Type(among ...fp.Type) fp.Type {
	return slices.MaxFunc(among, func(a, b fp.Type) int {
		return cmp.Compare(v[types+slices.Index(fp.Types(), a)], v[types+slices.Index(fp.Types(), b)])
	})
}

// Groups is the likeliest number of RETs or FTRs, from one to four, that gives a function with so many DETs its likeliest rating.
// Where none does, it is one that comes nearest.
func (v Verdict) Groups(kind fp.Type, det int) int {
	miss := func(groups int) int {
		rating, _ := fp.Rate(kind, fp.Elements{DET: det, RET: groups, FTR: groups}) // Any numbers from one up have a rating.
		steps := slices.Index(fp.Complexities(), rating) - likeliest(v[complexities:groupCounts])
		return steps * steps
	}
	return slices.MinFunc([]int{1, 2, 3, 4}, func(a, b int) int {
		return cmp.Or(miss(a)-miss(b), cmp.Compare(v[groupCounts+b], v[groupCounts+a]))
	})
}

// DET is the estimated number of DETs.
func (v Verdict) DET() int { return max(int(encoder.Exp(v[logDET]+2)+0.5), 1) }

// Movements are the estimated numbers of COSMIC movements.
func (v Verdict) Movements() fp.Moves {
	count := func(i int) int { return max(int(float32(2*v[movements+i])+0.5), 0) }
	return fp.Moves{Entries: count(0), Exits: count(1), Reads: count(2), Writes: count(3)}
}

// KeepsVerb reports whether a counter would name the function with the mention's own action.
func (v Verdict) KeepsVerb() bool { return v[keepsVerb] > 0.5 }

// Bare reports whether the function's name needs no object, as "Log in" does not.
func (v Verdict) Bare() bool { return v[bare] > 0.5 }
