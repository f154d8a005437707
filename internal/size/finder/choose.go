package finder

import (
	"cmp"
	"fmt"
	"slices"

	"speclens/internal/base/parallel"
	"speclens/internal/text/encoder"
)

// The scales that tools/finder/chooser.py trains with.
const (
	chooserScale = 2
	usualTies    = 8
)

// A Chooser gives each group the probability that a counter lists it. It is safe for concurrent use.
// Like the judge, it is a panel.
type Chooser struct{ graphs []graphNetwork }

// In each round of a graphNetwork, a group hears from those that it is tied to. So a repeat gives way to
// a clearer wording, and a file is counted with the transactions that need it.
type graphNetwork struct {
	first  *encoder.Linear
	rounds []round
	last   perceptron
}

// A round makes a message of each tie and of the groups at its ends, and updates a group by the sum and the largest of its messages.
type round struct{ ties, hearer, speaker, update *encoder.Linear }

// NewChooser loads a chooser from the file of its weights.
func NewChooser(file []byte) (*Chooser, error) {
	w, err := encoder.ReadWeights(file)
	if err != nil {
		return nil, err
	}
	c := &Chooser{}
	for n := 0; w.Has(fmt.Sprint(n, ".first.weight")); n++ {
		network := graphNetwork{first: w.Linear(fmt.Sprint(n, ".first")), last: newPerceptron(w, fmt.Sprint(n, ".last"))}
		for i := 0; w.Has(fmt.Sprint(n, ".rounds.", i, ".ties.weight")); i++ {
			part := func(name string) *encoder.Linear { return w.Linear(fmt.Sprint(n, ".rounds.", i, ".", name)) }
			network.rounds = append(network.rounds, round{part("ties"), part("hearer"), part("speaker"), part("update")})
		}
		c.graphs = append(c.graphs, network)
	}
	return c, w.Err()
}

// Choose gives the groups their probabilities, and sorts the likeliest first.
func (c *Chooser) Choose(groups []*Group) {
	var own, tied [][]float32
	for _, g := range groups {
		own = append(own, g.Features)
		for _, tie := range g.Ties {
			tied = append(tied, tie.Features)
		}
	}
	features, ties := scaled(own, c.graphs[0].first.In), scaled(tied, c.graphs[0].rounds[0].ties.In)
	answers := make([]encoder.Matrix, len(c.graphs))
	parallel.Each(len(answers), func(from, to int) {
		for n := from; n < to; n++ {
			answers[n] = c.graphs[n].apply(groups, features, ties)
		}
	})
	for _, logOdds := range answers {
		for i, g := range groups {
			g.Probability += encoder.Sigmoid(logOdds.Data[i]) / float32(len(answers))
		}
	}
	slices.SortStableFunc(groups, func(a, b *Group) int { return cmp.Compare(b.Probability, a.Probability) })
}

func scaled(rows [][]float32, width int) encoder.Matrix {
	m := encoder.NewMatrix(len(rows), width)
	for i, row := range rows {
		addScaled(m.Row(i), row, chooserScale)
	}
	return m
}

func (n graphNetwork) apply(groups []*Group, features, ties encoder.Matrix) encoder.Matrix {
	states := n.first.Apply(features)
	encoder.GELU(states.Data)
	for _, r := range n.rounds {
		states.Add(r.hear(groups, states, ties))
	}
	return n.last.apply(states)
}

// hear takes the features of all the groups' ties, in order.
func (r round) hear(groups []*Group, states, ties encoder.Matrix) encoder.Matrix {
	hearers, speakers, messages := r.hearer.Apply(states), r.speaker.Apply(states), r.ties.Apply(ties)
	heard, next := encoder.NewMatrix(len(groups), 2*messages.Cols), 0
	for i, g := range groups {
		hearer, sum, largest := hearers.Row(i), heard.Row(i)[:messages.Cols], heard.Row(i)[messages.Cols:]
		for _, tie := range g.Ties {
			speaker := speakers.Row(tie.To)
			for k, value := range messages.Row(next) {
				value = max(value+hearer[k]+speaker[k], 0)
				sum[k], largest[k] = sum[k]+float32(value/usualTies), max(largest[k], value)
			}
			next++
		}
	}
	return r.update.Apply(heard)
}
