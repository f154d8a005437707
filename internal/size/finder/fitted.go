package finder

// tools/finder/constants.py fits these values out of fold, and rewrites them.

// The regressions, whose features are those of [Text.Signs] and [Text.SectionFeatures].
var (
	isSpecification = linear{-8.44, -1.36, 3.14, 3.89, 2.33, 0.70, 2.55, 3.70, 4.36, 0.66, 2.86, 2.18}
	onSubject       = linear{1.64, -6.55, 1.33, 2.89, 2.75, -1.13, 5.75, 2.37, -0.67, -0.04, 3.32, 1.99, 1.33, 8.00, -5.89, 0.81, 5.37}
)

// The probabilities from which each answer is yes.
const (
	leastSpecification = 0.259
	leastOnSubject     = 0.147
	// Cut is where a group is counted.
	Cut = 0.270
	// LeastUse is where a file is one of a transaction's FTRs.
	LeastUse = 0.375
	// LeastFileFields is where a list of fields is a file's.
	LeastFileFields = 0.278
	// LeastTransactionFields is where it is a transaction's.
	LeastTransactionFields = 0.178
)
