package sizing

import (
	"cmp"
	"slices"
	"strings"

	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	req "speclens/internal/text/requirement"
)

// useCases holds what the steps of a specification's use cases have in common.
type useCases struct {
	software map[*req.Outline]string // what the steps of each document call the application
}

// readUseCases applies COSMIC's convention that a use case with steps is one process, whose movements are its steps'.
// A list or a message that only its steps ask for is then no process of its own.
func (s *sizer) readUseCases() {
	s.software = softwareNames(s.text.Outlines)
	claims := map[*req.UseCase][]claim{}
	for _, f := range s.all {
		for _, c := range f.group.Members {
			statement := s.text.Words[c.Anchor()].Statement
			if statement.UseCase != nil && !f.Type.IsFile() {
				weight := c.Probability() * f.group.Probability * float32(1+4*count(statement.Part == req.Title))
				claims[statement.UseCase] = append(claims[statement.UseCase], claim{f, c, weight, statement.Part == req.Title})
			}
		}
	}
	walked := map[*req.UseCase]bool{}
	for document, outline := range s.text.Outlines {
		included := includedIn(outline)
		for _, u := range outline.UseCases {
			w := s.walkSteps(outline, u)
			if !isOneExchange(u) || len(w.movements) == 0 {
				continue
			}
			walked[u] = true
			if !included[u] {
				s.giveSteps(document, u, w, claims[u])
			}
		}
	}
	const sure = 0.75 // the confidence that a process with no steps needs beside the use cases
	areMost := s.areMostWalked()
	for _, f := range s.all {
		if f.Type.IsFile() || f.steps != nil || f.Type == fp.EI && f.Confidence >= sure { // One use case often tells of several inputs.
			continue
		}
		f.MovesElsewhere = areMost && f.counted && f.Confidence < sure || slices.ContainsFunc(f.likelyMentions(), func(c *finder.Candidate) bool {
			return walked[s.text.Words[c.Anchor()].Statement.UseCase]
		})
	}
}

// areMostWalked reports whether use cases give most of the likely processes. The cut is low so that doubtful functions make up
// for those that are missed. Such a text misses few, and what is doubtful outside its use cases is seldom another process.
func (s *sizer) areMostWalked() bool {
	lead := 0
	for _, f := range s.all {
		switch {
		case f.steps != nil:
			lead++
		case f.counted && !f.Type.IsFile() && f.Confidence >= likely:
			lead--
		}
	}
	return lead > 0
}

// nameByTitle names a use case's transaction as its title does, unless that holds several verbs.
func (s *sizer) nameByTitle(c claim, claims []claim, u *req.UseCase) {
	const longest = 8 // words
	action := c.mention.Action
	isShared := slices.ContainsFunc(claims, func(other claim) bool {
		return other.inTitle && other.counted && other.function != c.function && (other.mention.Action != action || other.Operation != c.Operation)
	})
	if !c.inTitle || isShared || c.mention.Slot != finder.Single || action.Len() == 0 || c.Operation == proposal.Login {
		return
	}
	words, rest := s.text.Words, finder.Range{Start: action.End, End: action.End}
	for rest.End < len(words) && words[rest.End].Statement == words[action.Start].Statement {
		rest.End++
	}
	verb, object := s.verb(action), s.phrase(rest, false)
	switch {
	case verb != "" && object != "" && rest.Len() <= longest && c.mention.Object.Start >= action.End:
		c.Name = capitalise(strings.Join(strings.Fields(verb+" "+s.preposition(c.mention)+" "+object), " "))
	case verb != "" && c.mention.Object.Len() == 0 && strings.EqualFold(u.Name, s.text.Quote(action)): // "Check in"
		c.Name = capitalise(verb)
	}
}

// A claim is a mention of a transaction within a use case.
type claim struct {
	*function
	mention *finder.Candidate
	weight  float32
	inTitle bool
}

// giveSteps gives a use case's movements to the transaction that it is about. If no counted one is free for that,
// the use case becomes a process that only COSMIC sizes.
func (s *sizer) giveSteps(document int, u *req.UseCase, w *walk, claims []claim) {
	if len(claims) == 0 {
		return
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.weight, a.weight) })
	s.countSaving(w, claims)
	for _, c := range claims {
		if c.counted && c.steps == nil && (c.inTitle || !claims[0].inTitle && !s.isNamedByStep(c, u)) {
			c.steps = w
			s.nameByTitle(c, claims, u)
			return
		}
	}
	const leastMovements = 3 // for steps that nothing else shows to be a process
	if u.Name == "" || !u.Formal && len(w.movements) < leastMovements && !claims[0].counted {
		return
	}
	f := *claims[0].function
	f.Name, f.counted, f.steps, f.MovesOnly = capitalise(u.Name), true, w, true
	f.Mentions = []proposal.Mention{{Document: document, Object: u.Title.Span}}
	useCaseOnly.give(&f)
	s.all = append(s.all, &f)
}

// isNamedByStep reports whether a transaction is only one of the steps of a use case that has a name of its own.
func (s *sizer) isNamedByStep(c claim, u *req.UseCase) bool {
	statement := s.text.Words[c.namer.Anchor()].Statement
	return u.Name != "" && statement.Part.IsFlow() && statement.UseCase == u
}

// countSaving applies the convention that a use case whose steps save data is an input. Its title names it,
// unless a counted input is named within it.
func (s *sizer) countSaving(w *walk, claims []claim) {
	isInput := func(c claim) bool { return c.inTitle && c.Type == fp.EI && s.barred(c.mention) == rule{} }
	isCounted := func(c claim) bool { return c.counted && (c.inTitle || c.Type == fp.EI && c.mention == c.namer) }
	title := slices.IndexFunc(claims, isInput)
	if title >= 0 && w.has(fp.Write) && !slices.ContainsFunc(claims, isCounted) {
		claims[title].counted = true
	}
}

// isOneExchange reports whether a use case is a dialogue with the software, and does not only gather others.
func isOneExchange(u *req.UseCase) bool {
	turns, steps := 0, 0
	for _, step := range u.Steps() {
		steps += min(len(step.Frames), 1)
		turns += count(slices.ContainsFunc(step.Frames, func(f req.Frame) bool { return f.Agent == req.Application || f.Agent == req.Thing }))
	}
	return !u.HasSubflows && (u.Formal || 4*turns >= steps)
}

// includedIn returns the use cases that are only steps of others.
func includedIn(outline *req.Outline) map[*req.UseCase]bool {
	included := map[*req.UseCase]bool{}
	for _, u := range outline.UseCases {
		for step, other := range u.Includes {
			included[other] = included[other] || !isChoice(step)
		}
	}
	return included
}

// isChoice finds a step in which a person picks another use case, which is then a process of its own.
func isChoice(step *req.Statement) bool {
	return slices.ContainsFunc(step.Frames, func(f req.Frame) bool {
		return f.Agent != req.Application && (f.Verb.Action == req.Select || f.Verb.Action == req.Navigate)
	})
}
