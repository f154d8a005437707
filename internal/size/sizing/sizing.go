// Package sizing turns what the finder found into functions as a counter lists them:
// with names, types, elements and data movements, and the words that ask for each.
package sizing

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	req "speclens/internal/text/requirement"
)

// leastSuggested is the probability under which a function is not worth a reviewer's glance.
const leastSuggested = 0.02

// Find proposes the functions of the application that a request's texts specify. Memory may be nil.
func Find(ctx context.Context, request proposal.Request, memory *finder.Memory) (*proposal.Proposal, error) {
	f, err := finder.BuiltIn()
	if err != nil {
		return nil, err
	}
	return FindWith(ctx, f, request, memory)
}

// FindWith is [Find] with other networks, such as those of a fold.
func FindWith(ctx context.Context, f finder.Finder, request proposal.Request, memory *finder.Memory) (*proposal.Proposal, error) {
	text, err := finder.NewText(request.Texts, request.Verbs)
	if err != nil {
		return nil, err
	}
	s := &sizer{text: text, functions: map[*finder.Group]*function{}}
	text.Progress = request.Progress
	s.teachVerbs(request.Verbs)
	groups, err := f.Find(ctx, text, memory)
	if err != nil {
		return nil, err
	}
	s.list(groups)
	s.addPlainRequirements()
	s.addNeededFiles()
	s.findExternalFiles()
	s.readUseCases()
	s.indexFiles()
	s.findOwners()
	s.findParts()
	for _, f := range s.all {
		if f.Type.IsFile() {
			s.describeFile(f)
		}
	}
	for _, f := range s.all {
		if !f.Type.IsFile() {
			s.describeTransaction(f)
		}
	}
	return s.proposal(), nil
}

// A sizer holds the work on one specification.
type sizer struct {
	text       *finder.Text
	houseVerbs map[int]string // the action that a house gives to a word
	all        []*function    // the likeliest first
	functions  map[*finder.Group]*function
	owners     map[*finder.Group]*function // of each list of fields
	files      map[string]*function        // those that are counted, by the key of their name
	exclusions []fp.Exclusion
	useCases
}

// A function is a group on its way to the proposal.
type function struct {
	proposal.Function
	group   *finder.Group
	namer   *finder.Candidate
	object  string // what its name says that it acts on
	counted bool
	parts   []string // the heads of its RETs
	steps   *walk    // if it is a use case that has any
}

// list names the groups. Two that come to one name are one function.
func (s *sizer) list(groups []*finder.Group) {
	named := map[bool]map[string]*function{false: {}, true: {}} // transactions, and files
	listed := s.listedOutputs(groups)
	for _, g := range groups {
		f := &function{group: g, namer: g.Namer(), counted: g.Probability >= finder.Cut || listed[g] != nil}
		if s.isListOfOutputs(f.namer) && len(listed) > 0 {
			f.namer, f.counted = cmp.Or(listed[g], f.namer), listed[g] != nil
		}
		f.Confidence = math.Round(float64(g.Probability)*1000) / 1000
		s.giveType(f)
		if !s.applyHouseVerb(f) || f.Confidence < leastSuggested && !f.counted {
			continue
		}
		s.name(f)
		namesakes, keys, first := named[f.Type.IsFile()], s.namesOf(f), f
		for _, key := range slices.Backward(keys) {
			first = cmp.Or(namesakes[key], first)
		}
		if first == f {
			s.all = append(s.all, f)
		}
		for _, key := range keys {
			namesakes[key] = first
		}
		s.functions[g] = first
		s.cite(first, g)
	}
	for _, f := range s.all {
		s.exclude(f)
	}
}

// namesOf returns the keys under which another group is the same function.
func (s *sizer) namesOf(f *function) []string {
	keys, c := []string{s.keyOf(f, f.Name)}, f.namer
	switch {
	case f.Operation == proposal.Create && c.Frame != nil && c.Frame.Verb.Action == req.Create && f.object != "": // To add a record is to create it.
		keys = append(keys, s.keyOf(f, s.wordingAt(c.Anchor()).verbOf(proposal.Create)+" "+f.object))
	case f.Operation == proposal.Notify && !s.holds(c.Object, req.MessageNoun): // One "notify" has both a person and a topic.
		keys = append(keys, strconv.Itoa(c.Anchor()))
	}
	return keys
}

// cite adds a group's mentions to a function: the one that names it, then those that are nearly as likely as the best.
func (s *sizer) cite(f *function, g *finder.Group) {
	const leastShare = 0.4
	for i, c := range append([]*finder.Candidate{f.namer}, g.Members...) {
		m := s.mentionOf(c)
		isLikely := i == 0 || c.Probability() >= leastShare*f.group.Members[0].Probability()
		isIncidental := i > 0 && c.Slot == finder.File && s.text.Words[c.Anchor()].Statement.Quality // "user-friendly"
		if isLikely && !isIncidental && !slices.Contains(f.Mentions, m) {
			f.Mentions = append(f.Mentions, m)
		}
	}
}

// citeFirst shows first the mention that a convention rests on.
func (s *sizer) citeFirst(f *function, c *finder.Candidate) {
	first := s.mentionOf(c)
	f.Mentions = slices.Insert(slices.DeleteFunc(f.Mentions, func(m proposal.Mention) bool { return m == first }), 0, first)
}

func (s *sizer) mentionOf(c *finder.Candidate) proposal.Mention {
	return proposal.Mention{Document: s.text.Words[c.Anchor()].Document, Action: s.text.Span(c.Action), Object: s.text.Span(c.Object)}
}

// proposal puts the files first, and each kind in the order of the text.
func (s *sizer) proposal() *proposal.Proposal {
	p := &proposal.Proposal{Exclusions: s.exclusions}
	for _, f := range s.all {
		if f.counted {
			p.Functions = append(p.Functions, f.Function)
		} else {
			p.Suggestions = append(p.Suggestions, f.Function)
		}
	}
	slices.SortStableFunc(p.Functions, func(a, b proposal.Function) int {
		x, y := a.Mentions[0], b.Mentions[0]
		return cmp.Or(
			count(b.Type.IsFile())-count(a.Type.IsFile()), x.Document-y.Document, x.Span().Start-y.Span().Start, x.Object.Start-y.Object.Start,
			slices.Index(proposal.Operations, a.Operation)-slices.Index(proposal.Operations, b.Operation),
		)
	})
	return p
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
