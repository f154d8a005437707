package fp

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// The constants of COCOMO II.2000 (Boehm and others), under the model's own letters.
const (
	cocomoA = 2.94
	cocomoB = 0.91
	cocomoC = 3.67
	cocomoD = 0.28
)

// The optimistic and pessimistic efforts of the model's early design stage, as shares of the likely one.
const (
	optimistic  = 0.67
	pessimistic = 1.5
)

func linesPerPoint() map[string]float64 {
	return map[string]float64{
		"assembly": 320, "c": 128, "fortran": 107, "cobol": 91, "pascal": 91, "c++": 55,
		"java": 53, "ada": 49, "visual-basic": 29, "perl": 27, "3gl": 80, "4gl": 20,
	}
}

// CocomoLanguages returns the languages for which COCOMO II gives lines of code per function point.
func CocomoLanguages() []string { return slices.Sorted(maps.Keys(linesPerPoint())) }

func cocomoHours(size Range, lines, exponent, multiplier float64) Range {
	return size.apply(func(points float64) float64 {
		return HoursPerMonth * cocomoA * math.Pow(points*lines/1000, exponent) * multiplier
	}).times(Range{optimistic, 1, pessimistic})
}

func cocomoMonths(personMonths, exponent float64) float64 {
	return cocomoC * math.Pow(personMonths, cocomoD+0.2*(exponent-cocomoB))
}

// exponent returns E, the diseconomy of scale.
func (r Rates) exponent() (float64, error) {
	names := []string{"PREC", "FLEX", "RESL", "TEAM", "PMAT"}
	ratings := []string{"very low", "low", "nominal", "high", "very high", "extra high"}
	values := [][]float64{
		{6.20, 4.96, 3.72, 2.48, 1.24, 0},
		{5.07, 4.05, 3.04, 2.03, 1.01, 0},
		{7.07, 5.65, 4.24, 2.83, 1.41, 0},
		{5.48, 4.38, 3.29, 2.19, 1.10, 0},
		{7.80, 6.24, 4.68, 3.12, 1.56, 0},
	}
	for _, name := range slices.Sorted(maps.Keys(r.Scale)) {
		if !slices.Contains(names, name) {
			return 0, fmt.Errorf("no scale factor is called %q: choose from %s", name, strings.Join(names, ", "))
		}
		if !slices.Contains(ratings, r.Scale[name]) {
			return 0, fmt.Errorf("scale factor %s: choose from %s", name, strings.Join(ratings, ", "))
		}
	}
	sum := 0.0
	for i, name := range names {
		sum += values[i][slices.Index(ratings, cmp.Or(r.Scale[name], "nominal"))]
	}
	return cocomoB + 0.01*sum, nil
}
