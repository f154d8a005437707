package fp

import "math"

// The range reaches this many standard deviations from the expected total, plus shares of the
// unreviewed size for the errors that run one way through a whole document.
const (
	deviations = 1.28
	// fewUnseen and manyUnseen allow for functions that the text states and no rule found.
	fewUnseen, manyUnseen = 0.2, 0.33
	// defaultSpread is the standard deviation of a default size, as a share of it.
	defaultSpread = 0.25
)

// bounds returns what a review may make of the total. Each unreviewed function survives with its
// confidence as the odds, and a default size may move. A reviewed function is certain.
func bounds(c *Count) (low, high float64) {
	var unreviewed, doubtful, variance float64
	for _, l := range c.Functions {
		if l.Status == Accepted || l.Status == Rejected {
			continue
		}
		p := min(max(l.Confidence, 0), 1)
		unreviewed += l.Size
		doubtful += (1 - p) * l.Size
		variance += p * (1 - p) * l.Size * l.Size
		if l.Defaulted {
			variance += defaultSpread * defaultSpread * l.Size * l.Size
		}
	}
	if unreviewed == 0 {
		return c.Total, c.Total
	}
	spread := deviations * math.Sqrt(variance)
	low = c.Total - min(max(doubtful-fewUnseen*unreviewed, 0)+spread, unreviewed)
	return math.Floor(Round(max(low, 0))), math.Ceil(c.Total + spread + manyUnseen*unreviewed)
}
