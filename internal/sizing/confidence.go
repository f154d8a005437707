package sizing

import (
	"math"

	"speclens/internal/learn"
)

// A confidence is the odds that a counter's list holds the function. The constants are a logistic
// fit of that outcome on the development cases; docs/accuracy.md shows how well they hold.

func fileConfidence(weight float64) float64 {
	return percent(learn.Sigmoid(-0.47 + 0.87*logit(weight)))
}

func processConfidence(weight float64, hasFile bool, quotes int) float64 {
	score := -0.75 + 0.36*logit(weight)
	if hasFile {
		score += 0.91
	}
	if quotes >= 3 {
		score += 0.64
	}
	return percent(learn.Sigmoid(score))
}

func logit(weight float64) float64 { return learn.Logit(min(weight, 0.99)) }

// percent rounds, which also hides the last bits in which processors' exponentials differ.
func percent(odds float64) float64 { return math.Round(100*odds) / 100 }
