package finder

// tools/finder/constants.py fits these values out of fold, and rewrites them.

// The regressions, whose features are those of [Text.Signs] and [Text.SectionFeatures].
var (
	isSpecification = linear{-9.22, -1.24, 2.89, 4.67, 2.57, 0.46, 3.16, 3.21, 5.27, 0.88, 2.54, 1.94}
	onSubject       = linear{1.85, -7.42, 1.31, 3.68, 3.15, -1.69, 3.90, 1.34, 1.44, 1.32, 3.03, 2.44, 1.05, 9.62, -6.25, 0.64, 8.46}
)

// The probabilities from which each answer is yes.
const (
	leastSpecification = 0.248
	// Cut is where a group is counted.
	Cut = 0.270
	// LeastUse is where a file is one of a transaction's FTRs.
	LeastUse = 0.386
	// LeastFileFields is where a list of fields is a file's.
	LeastFileFields = 0.275
	// LeastTransactionFields is where it is a transaction's.
	LeastTransactionFields = 0.178
)
