package sizing

import (
	"slices"

	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	req "speclens/internal/text/requirement"
)

// The conventions that leave a function out, however like a requirement its words are.
var (
	outOfScope  = rule{"out-of-scope", "The text puts it outside the scope."}
	negated     = rule{"negated", "The text forbids it."}
	projectWork = rule{"project", "It is work for the project, not for the software."}
	quality     = rule{"quality", "It is a demand on quality, which names no data."}
	otherSystem = rule{"other-system", "The text says that another application does it."}
)

// barred returns the convention under which a mention asks for nothing, if there is one.
func (s *sizer) barred(c *finder.Candidate) rule {
	switch {
	case s.text.Words[c.Anchor()].Statement.OutOfScope:
		return outOfScope
	case c.Frame != nil && c.Frame.Negated && !c.Frame.Aside:
		return negated
	case c.Frame != nil && c.Frame.Agent == req.Project && c.Frame.Mood != req.Can: // A developer who "can" is a user.
		return projectWork
	case s.text.Words[c.Anchor()].Statement.Quality && (s.isVague(c.Object) || s.holdsOnly(c.Object, req.ScreenNoun)):
		return quality
	case s.wordingAt(c.Anchor()).isKeptByAnother(c.Frame):
		return otherSystem
	}
	return rule{}
}

// exclude lists apart a function whose likely mentions are all barred. It stays among the suggestions.
func (s *sizer) exclude(f *function) {
	if !f.counted || slices.ContainsFunc(f.likelyMentions(), func(c *finder.Candidate) bool { return s.barred(c) == rule{} }) {
		return
	}
	f.counted = false
	if !f.Type.IsFile() {
		why, word := s.barred(f.group.Members[0]), s.text.Words[f.group.Members[0].Anchor()]
		evidence := s.text.Docs[word.Document].Evidence(word.Statement.Span)
		s.exclusions = append(s.exclusions, fp.Exclusion{Name: f.Name, Rule: why.name, Reason: why.reason, Evidence: evidence})
	}
}

// likelyMentions are those at least half as likely as the best.
func (f *function) likelyMentions() []*finder.Candidate {
	members := f.group.Members
	return slices.DeleteFunc(slices.Clone(members), func(c *finder.Candidate) bool { return 2*c.Probability() < members[0].Probability() })
}

// addPlainRequirements counts what a sentence plainly asks for, wherever it stands, if nothing that is counted acts on the same thing.
// The networks doubt a lone requirement in an introduction or an annex, which is where a late one is often put.
func (s *sizer) addPlainRequirements() {
	known := map[string]bool{}
	for _, f := range s.all {
		for _, c := range f.group.Members {
			for _, stem := range c.Stems {
				known[stem] = known[stem] || f.counted && !f.Type.IsFile()
			}
		}
	}
	for _, f := range s.all {
		isNew := !slices.ContainsFunc(f.namer.Stems, func(stem string) bool { return known[stem] })
		if len(known) > 0 && isNew && s.text.IsPlainRequirement(f.namer) && s.barred(f.namer) == (rule{}) && !s.isVague(f.namer.Object) {
			f.counted = true
		}
	}
}

// addNeededFiles counts the file that a likely transaction names, or that logging in implies, if it would have none.
func (s *sizer) addNeededFiles() {
	for _, f := range s.all {
		if !f.counted || f.Type.IsFile() || f.Confidence < likely || len(s.linkedFiles(f)) > 0 || len(f.group.Links) == 0 {
			continue
		}
		link := f.group.Links[0]
		file := s.functions[link.To]
		if file != nil && link.Main >= likely && (f.Operation == proposal.Login || finder.Overlap(f.namer.Stems, file.namer.Stems) > 0) {
			file.counted, file.Assumed = true, true
		}
	}
}
