package space

import (
	"context"
	"math"

	"speclens/internal/linalg"
)

const (
	nmfSteps     = 200
	nmfTolerance = 1e-5 // the least gain, as a share of what is explained, that is worth another step
	foldInSteps  = 30
)

// fitNMF factors the weights into two matrices with no negative entry (Lee and Seung), by
// coordinate descent from the SVD's start (Boutsidis and Gallopoulos).
func fitNMF(ctx context.Context, counts *linalg.Sparse, o Options) (*Latent, error) {
	w := weigh(counts, o.Weight)
	factors, err := linalg.SVD(ctx, w.Sparse, o.Dimensions, o.Seed)
	if err != nil {
		return nil, err
	}
	documents, terms := positiveParts(factors)
	transpose, kept := w.T(), 0.0
	for range nmfSteps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		descendAll(terms, transpose, documents)
		before := kept
		if kept = descendAll(documents, w.Sparse, terms); kept-before <= nmfTolerance*kept {
			break
		}
	}
	lengths, inverses := columnLengths(terms), terms.NewRow()
	for k, length := range lengths {
		if length > 0 {
			inverses[k] = 1 / length
		}
	}
	documents.ScaleColumns(lengths)
	gram := terms.ScaleColumns(inverses).TMul(terms)
	project := func(query linalg.Vector) []float32 {
		point, d := terms.NewRow(), newDescent(terms, gram)
		for range foldInSteps {
			d.step(point, w.query(query))
		}
		return point
	}
	return &Latent{Documents: documents, Terms: terms, Quality: explained(kept, sumOfSquares(w.Value)), Project: project}, nil
}

// positiveParts keeps the heavier sign of each singular pair.
func positiveParts(f linalg.Factors) (documents, terms *linalg.Dense) {
	part := func(m *linalg.Dense, signs []float32) *linalg.Dense {
		m = m.Clone().ScaleColumns(signs)
		for i := range m.Rows {
			linalg.Rectify(m.Row(i))
		}
		return m
	}
	signs, weights := f.Cols.NewRow(), f.Cols.NewRow()
	for _, sign := range []float32{1, -1} {
		all := f.Cols.NewRow()
		for k := range all {
			all[k] = sign
		}
		left, right := columnLengths(part(f.Rows, all)), columnLengths(part(f.Cols, all))
		for k := range signs {
			if weight := left[k] * right[k]; weight > weights[k] {
				signs[k], weights[k] = sign, weight
			}
		}
	}
	return part(f.Rows, signs), part(f.Cols, signs)
}

func columnLengths(m *linalg.Dense) []float32 {
	lengths := m.NewRow()
	for i := range m.Rows {
		for k, x := range m.Row(i) {
			lengths[k] += x * x
		}
	}
	for k, square := range lengths {
		lengths[k] = float32(math.Sqrt(float64(square)))
	}
	return lengths
}

// descendAll improves each row of free so that free·fixedᵀ nears data.
// It returns the sum of squares of data that the product then explains.
func descendAll(free *linalg.Dense, data *linalg.Sparse, fixed *linalg.Dense) (kept float64) {
	gram, gains := fixed.TMul(fixed), make([]float32, free.Rows)
	linalg.Each(free.Rows, func(from, to int) {
		d := newDescent(fixed, gram)
		for i := from; i < to; i++ {
			gains[i] = d.step(free.Row(i), data.Row(i))
		}
	})
	for _, gain := range gains {
		kept += float64(gain)
	}
	return kept
}

// A descent solves non-negative least squares against fixed, a sweep at a time.
type descent struct {
	fixed, gram   *linalg.Dense
	target, slope []float32
	change        linalg.Vector
}

func newDescent(fixed, gram *linalg.Dense) *descent {
	return &descent{fixed: fixed, gram: gram, target: fixed.NewRow(), slope: fixed.NewRow()}
}

// step sweeps once over x, and returns the sum of squares of data that x then explains.
// Most of x is zero and stays so, which costs a comparison each.
func (d *descent) step(x []float32, data linalg.Vector) float32 {
	clear(d.target)
	d.fixed.AddRows(d.target, data)
	copy(d.slope, d.target)
	d.change = linalg.Vector{Index: d.change.Index[:0], Value: d.change.Value[:0]}
	for k, value := range x {
		if value != 0 {
			d.change.Add(int32(k), -value)
		}
	}
	d.gram.AddRows(d.slope, d.change)
	for k, value := range x {
		if value == 0 && d.slope[k] <= 0 {
			continue
		}
		if curvature := d.gram.Row(k)[k]; curvature > 0 {
			x[k] = max(0, value+d.slope[k]/curvature)
			d.gram.AddRows(d.slope, linalg.Vector{Index: []int32{int32(k)}, Value: []float32{value - x[k]}})
		}
	}
	return linalg.Dot(x, d.target) + linalg.Dot(x, d.slope)
}
