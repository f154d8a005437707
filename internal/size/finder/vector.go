package finder

import (
	"math"

	"speclens/internal/maths/linalg/simd"
	"speclens/internal/text/encoder"
)

// A perceptron is two linear maps with a GELU between them.
type perceptron struct{ first, second *encoder.Linear }

func newPerceptron(w *encoder.Weights, name string) perceptron {
	return perceptron{w.Linear(name + ".0"), w.Linear(name + ".2")}
}

func (p perceptron) apply(x encoder.Matrix) encoder.Matrix {
	hidden := p.first.Apply(x)
	encoder.GELU(hidden.Data)
	return p.second.Apply(hidden)
}

// A linear is a constant, then the coefficient of each feature.
type linear []float32

func (l linear) apply(features []float32) float32 { return l[0] + dot(l[1:], features) }

func (l linear) probability(features []float32) float32 { return encoder.Sigmoid(l.apply(features)) }

func dot(a, b []float32) float32 { return simd.Dot(a, b) }

func addScaled(sum, values []float32, factor float32) {
	for i, v := range values {
		sum[i] += float32(v * factor)
	}
}

// setMean fills a row of zeros with the mean of some rows.
func setMean(mean []float32, m encoder.Matrix, rows Range) {
	for i := rows.Start; i < rows.End; i++ {
		addScaled(mean, m.Row(i), 1/float32(rows.Len()))
	}
}

func normalise(v []float32) {
	length := max(float32(math.Sqrt(float64(dot(v, v)))), 1e-12)
	for i := range v {
		v[i] /= length
	}
}

// quantise rounds a vector to signed bytes, so that a remembered mention is exactly a fresh one.
func quantise(values []float32) []byte {
	levels := make([]byte, len(values))
	for i, v := range values {
		levels[i] = byte(int8(min(max(math.RoundToEven(float64(v/vectorUnit)), -127), 127)))
	}
	return levels
}

func dequantise(values []float32, levels []byte) {
	for i := range min(len(values), len(levels)) {
		values[i] = float32(int8(levels[i])) * vectorUnit
	}
}

// squash maps an amount to the range from 0 to 1, and gives a half for the amount half.
func squash[T int | float32](amount T, half float32) float32 {
	return float32(amount) / (float32(amount) + half)
}

func flag(is bool) float32 {
	if is {
		return 1
	}
	return 0
}
