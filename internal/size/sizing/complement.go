package sizing

import (
	"slices"
	"strings"

	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
	req "speclens/internal/text/requirement"
)

// occasion returns the "when a task is assigned" that tells one "send notification" from another, if a short clause says it.
func (s *sizer) occasion(f *function) finder.Range {
	const longest = 8 // words
	c, words := f.namer, s.text.Words
	if f.Operation != proposal.Notify {
		return finder.Range{}
	}
	isBare := s.holdsOnly(c.Object, req.MessageNoun, req.PersonNoun, req.Filler)
	sentence, wording := finder.SentenceOf(words, c.Anchor()), s.wordingAt(c.Anchor())
	for start := sentence.Start; start < sentence.End; start++ {
		opener := lexicon.Lower(words[start].Form)
		if !slices.Contains(wording.conditions, opener) && (start != c.Object.End || !slices.Contains(wording.topics, opener)) {
			continue
		}
		r := finder.Range{Start: start + 1, End: start + 1}
		for r.End < sentence.End && !strings.ContainsAny(words[r.End].Form, ",.;:(") && !slices.Contains(wording.clauseEnds, lexicon.Lower(words[r.End].Form)) {
			r.End++
		}
		isCut := r.End < sentence.End && words[r.End].Form == "," && words[start].POS == lang.SCONJ && !slices.ContainsFunc(words[r.Start:r.End], isVerb) // "if name, address and…"
		if r.Len() <= longest && !isCut && !r.Holds(c.Anchor()) && s.text.Key(r) != "" && (isBare || r.Holds(c.Object.Start)) {
			return finder.Range{Start: start, End: r.End}
		}
	}
	return finder.Range{}
}

func isVerb(w finder.Word) bool { return w.POS == lang.VERB || w.POS == lang.AUX }

// complement returns the "to cart" without which "add product" would name another function.
func (s *sizer) complement(f *function) string {
	const longest = 4 // words
	words, start := s.text.Words, f.namer.Object.End
	isBetweenRecords := f.Operation == proposal.Link || f.Operation == proposal.Delete && s.infinitive(f.namer.Anchor()) != s.wordingAt(f.namer.Anchor()).verbOf(proposal.Delete)
	if !isBetweenRecords || f.namer.Object.Len() == 0 || start == len(words) || !slices.Contains(s.wordingAt(start).joining, words[start].Lemma) {
		return ""
	}
	r := finder.Range{Start: start + 1, End: start + 1}
	for r.End < len(words) && r.Len() < longest && words[r.End].Sentence == words[start].Sentence &&
		slices.Contains([]lang.POS{lang.DET, lang.PRON, lang.ADJ, lang.NOUN, lang.PROPN}, words[r.End].POS) {
		r.End++
	}
	other := s.phrase(r, true)
	if other == "" || words[start].Sentence != words[start-1].Sentence {
		return ""
	}
	return words[start].Lemma + " " + other
}
