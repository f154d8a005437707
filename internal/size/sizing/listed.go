package sizing

import (
	"slices"

	"speclens/internal/size/finder"
	req "speclens/internal/text/requirement"
)

// isListOfOutputs finds the lead-in "shall provide the following reports:", whose items are the functions.
func (s *sizer) isListOfOutputs(c *finder.Candidate) bool {
	word := s.text.Words[c.Anchor()]
	blocks := s.text.Docs[word.Document].Blocks
	return c.IsTransaction() && word.Block+1 < len(blocks) && blocks[word.Block+1].LeadIn == word.Block &&
		slices.ContainsFunc(word.Statement.Phrases, func(p *req.Phrase) bool {
			return p.Listed && p.Head().Plural && p.Head().Is(req.ReportNoun, req.MessageNoun) && slices.Contains(c.Stems, finder.Stem(s.languageAt(c.Anchor()), p.Head().Text))
		})
}

// An item is one block of a list.
type item struct{ document, leadIn, block int }

func (s *sizer) itemOf(c *finder.Candidate) item {
	word := s.text.Words[c.Anchor()]
	return item{word.Document, s.text.BlockOf(c.Anchor()).LeadIn, word.Block}
}

// listedOutputs applies the convention that each report or message of such a list is a function, and the lead-in none.
// It returns, for the likeliest group of each item, the mention that names it there.
func (s *sizer) listedOutputs(groups []*finder.Group) map[*finder.Group]*finder.Candidate {
	leadIns := map[item]bool{}
	for _, g := range groups {
		for _, c := range g.Members {
			if g.Probability >= finder.Cut && s.isListOfOutputs(c) {
				leadIns[item{document: s.itemOf(c).document, leadIn: s.itemOf(c).block}] = true
			}
		}
	}
	listed, taken := map[*finder.Group]*finder.Candidate{}, map[item]bool{}
	for _, g := range groups {
		for _, c := range g.Members {
			at := s.itemOf(c)
			if c.IsTransaction() && leadIns[item{document: at.document, leadIn: at.leadIn}] && !taken[at] && listed[g] == nil {
				listed[g], taken[at] = c, true
			}
		}
	}
	return listed
}
