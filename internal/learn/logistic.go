package learn

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

// A Linear model adds up its weights for an item's features, which gives the log-odds of yes.
type Linear struct {
	Weights []float64 `json:"weights"` // by feature ID
	Bias    float64   `json:"bias"`
}

// Score returns the probability of yes.
func (m *Linear) Score(x Vector) float64 { return Sigmoid(x.Dot(m.Weights) + m.Bias) }

// Sigmoid turns log-odds into a probability.
func Sigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Logit turns a probability into log-odds, which stay finite at 0 and 1.
func Logit(p float64) float64 {
	const margin = 1e-3
	p = min(max(p, margin), 1-margin)
	return math.Log(p / (1 - p))
}

// Logistic fits a logistic regression. The penalty on half the squared weights keeps them small:
// 1 suits counts and flags, and 0.1 or less suits vectors of unit length.
func Logistic(ctx context.Context, examples []Example, penalty float64) (*Linear, error) {
	if err := needBoth(examples); err != nil {
		return nil, err
	}
	n := width(examples)
	problem := optimize.Problem{
		Func:   func(w []float64) float64 { return logLoss(examples, w, penalty) },
		Grad:   func(gradient, w []float64) { logLossGradient(gradient, examples, w, penalty) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}
	// The loss is a sum, so a fixed threshold would ask more precision, and more steps, of more examples.
	settings := &optimize.Settings{GradientThreshold: max(1e-3, 2e-5*float64(len(examples))), MajorIterations: 200}
	// An error with a result is a line search that found nothing lower: the result is then the optimum, to rounding.
	result, err := optimize.Minimize(problem, make([]float64, n+1), settings, &optimize.LBFGS{Store: 6})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if result == nil {
		return nil, err
	}
	return &Linear{Weights: result.X[:n], Bias: result.X[n]}, nil
}

// logLoss takes the weights followed by the bias.
func logLoss(examples []Example, w []float64, penalty float64) float64 {
	n := len(w) - 1
	loss := penalty / 2 * floats.Dot(w[:n], w[:n])
	for _, e := range examples {
		z := e.X.Dot(w) + w[n]
		loss += e.weight() * (max(z, 0) + math.Log1p(math.Exp(-math.Abs(z))) - z*e.target())
	}
	return loss
}

func logLossGradient(gradient []float64, examples []Example, w []float64, penalty float64) {
	n := len(w) - 1
	floats.ScaleTo(gradient, penalty, w)
	gradient[n] = 0
	for _, e := range examples {
		miss := e.weight() * (Sigmoid(e.X.Dot(w)+w[n]) - e.target())
		e.X.AddTo(gradient, miss)
		gradient[n] += miss
	}
}
