package requirement

// reach bounds every search around a word, which keeps a very long sentence linear.
const reach = 14

// A predicate is a verb, or a noun that names an action.
type predicate struct {
	stance
	verb    Verb
	at, end int // its words; for a noun, those of its phrase
	nominal bool
	phrase  *Phrase    // of a noun
	wraps   bool       // it only introduces another: "allow", "want", « effectuer »
	joins   *predicate // the one before it in "add, edit and delete"
}

// findPredicates marks the verbs, says how each stands in the sentence, then does the same for action nouns.
func (s *sentence) findPredicates() {
	s.predicates = make([]*predicate, len(s.words))
	var verbs []*predicate
	var previous *predicate
	for i := s.body; i < len(s.words); i++ {
		verb, end, isVerb := s.verbAt(i)
		if isVerb && s.predicates[i] == nil && s.actsAsVerb(i, end, verb, previous) {
			previous = &predicate{verb: verb, at: i, end: end}
			verbs = append(verbs, previous)
			for j := i; j < end; j++ { // A particle is no noun either.
				s.predicates[j] = previous
			}
		}
	}
	previous = nil
	for _, p := range verbs {
		s.findStance(p, previous)
		previous = p
	}
	for _, p := range verbs {
		clear(s.predicates[p.at+1 : p.end])
	}
	s.findActionNouns()
}

func (s *sentence) isAction(i int) bool {
	verb, ok := s.nouns[s.at(i).stem]
	return ok && verb.Action != Open
}
