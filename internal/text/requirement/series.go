package requirement

import "speclens/internal/text/lang"

// seriesAt reads "a, b and c", and returns where the series ends.
func (s *sentence) seriesAt(i int) ([]*Phrase, int) {
	var series []*Phrase
	for end := i; ; {
		p, next := s.phraseAt(i)
		if p == nil || len(series) > 0 && s.at(next-1).rel == lang.Nsubj && s.predicateAt(next) != nil { // It opens a clause.
			return series, end
		}
		series, end = append(series, p), next
		i = s.afterCoordinators(end)
		if i == end {
			return series, end
		}
	}
}

// afterCoordinators returns where the next member of a series starts, past any remark in brackets, or i if there is none.
func (s *sentence) afterCoordinators(i int) int {
	next := i
	for j := i; s.at(i).isMark("(") && next == i && j < i+2*reach; j++ {
		if s.at(j).isMark(")") {
			next = j + 1
		}
	}
	if !s.isCoordinator(next) {
		return i
	}
	for s.isCoordinator(next) {
		next++
	}
	return next
}
