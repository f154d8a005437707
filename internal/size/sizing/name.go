package sizing

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	"speclens/internal/text/lang"
	"speclens/internal/text/lexicon"
	req "speclens/internal/text/requirement"
)

// name words a function as a counter does, in the document's own words: a file is a singular noun,
// and a transaction a verb in the infinitive with its object.
func (s *sizer) name(f *function) {
	c, wording := f.namer, s.wordingAt(f.namer.Anchor())
	several := slices.Contains([]proposal.Operation{proposal.List, proposal.Search, proposal.Report, proposal.Export, proposal.Import}, f.Operation)
	f.object = s.phrase(s.objectOf(c, c), !several)
	if f.Type.IsFile() {
		f.Name = capitalise(cmp.Or(f.object, s.text.Quote(c.Object)))
		return
	}
	if s.isVague(c.Object) {
		f.object = cmp.Or(s.impliedObject(f, !several), f.object)
	}
	verb, preposition := s.ownVerb(f)
	switch {
	case f.Operation == proposal.Login && (verb == "" || f.object == "" || f.group.Verdict.Bare()):
		f.Name = wording.verbOf(proposal.Login)
	case f.Operation == proposal.Create && f.object == "" && f.group.Verdict.Bare():
		f.Name = cmp.Or(verb, wording.signUp)
	case f.object == "" && verb != "" && f.group.Verdict.Bare():
		f.Name = verb
	default:
		f.object = cmp.Or(f.object, s.impliedObject(f, !several))
		if verb == "" && f.object == "" {
			f.object = s.phrase(c.Action, false)
		}
		if verb == "" && f.Operation == proposal.List && c.Object.Len() > 0 && !s.isPlural(c.Object) { // "List order history" reads badly.
			verb = wording.verbOf(proposal.View)
		}
		if verb == "" && f.Operation == proposal.Notify && c.Object.Len() > 0 && !s.holds(c.Object, req.MessageNoun) { // A user is not sent.
			verb = wording.inform
		}
		preposition = cmp.Or(s.criterion(f), preposition)
		object, occasion := preposition+" "+f.object, s.occasion(f)
		if occasion.Holds(c.Object.Start) {
			object = ""
		}
		words := []string{cmp.Or(verb, wording.verbOf(f.Operation)), object, s.complement(f), s.spelled(occasion, finder.Range{})}
		f.Name = strings.Join(slices.CompactFunc(strings.Fields(strings.Join(words, " ")), strings.EqualFold), " ")
	}
	f.Name = capitalise(f.Name)
}

// objectOf returns a mention's object without the words that the namer takes for its action.
func (s *sizer) objectOf(c, namer *finder.Candidate) finder.Range {
	if namer.Action.Len() > 0 && s.text.Key(c.Object) == s.text.Key(namer.Action) && s.text.Words[namer.Action.Start].POS != lang.VERB {
		return finder.Range{} // "Search search"
	}
	if namer.Action.Len() > 0 && c.Object.Holds(namer.Action.Start) {
		return finder.Range{Start: min(namer.Action.End, c.Object.End), End: c.Object.End}
	}
	return c.Object
}

// isVague finds an object that names no thing: "the information", which could be that of any file, or a stray adjective or verb.
func (s *sizer) isVague(object finder.Range) bool {
	isThing := func(w finder.Word) bool {
		dictionary := lexicon.For(s.text.Docs[w.Document].Language)
		return w.Stem != "" && (w.POS == lang.NOUN || w.POS == lang.PROPN || !dictionary.Knows(w.Form) || dictionary.Can(w.Form, lexicon.Noun))
	}
	return s.holdsOnly(object, req.DetailsNoun, req.ListNoun, req.Filler) || object.Len() > 0 && !slices.ContainsFunc(s.text.Words[object.Start:object.End], isThing)
}

func (s *sizer) holds(r finder.Range, kinds ...req.Kind) bool {
	return slices.ContainsFunc(s.text.Words[r.Start:r.End], func(w finder.Word) bool { return w.Noun.Is(kinds...) })
}

func (s *sizer) holdsOnly(r finder.Range, kinds ...req.Kind) bool {
	return r.Len() > 0 && !slices.ContainsFunc(s.text.Words[r.Start:r.End], func(w finder.Word) bool { return w.Stem != "" && !w.Noun.Is(kinds...) })
}

// impliedObject is that of another mention, or else the main file.
func (s *sizer) impliedObject(f *function, singular bool) string {
	for _, c := range f.group.Members {
		object := s.phrase(s.objectOf(c, f.namer), singular)
		if object != "" && !s.isVague(c.Object) && 3*c.Probability() > f.namer.Probability() && s.text.Key(c.Object) != s.text.Key(f.namer.Action) {
			return object
		}
	}
	for _, link := range f.group.Links {
		if link.To.IsFile() && link.Main*link.To.Probability > 0.1 && s.text.Key(link.To.Namer().Object) != s.text.Key(f.namer.Action) {
			return s.phrase(s.objectOf(link.To.Namer(), f.namer), true)
		}
	}
	return ""
}

// ownVerb returns the text's verb for a transaction, if a counter would keep it, with the preposition that it needs.
func (s *sizer) ownVerb(f *function) (verb, preposition string) {
	// No general verb can stand for "approve" or "assign".
	isNeeded := f.Rule == houseVerb.name || f.Operation == proposal.State || f.Operation == proposal.Other || f.Operation == proposal.Link
	for _, c := range append([]*finder.Candidate{f.namer}, f.group.Members...) {
		if c.Slot != finder.Single || c.Action.Len() == 0 || !isNeeded && !c.Verdict.KeepsVerb() || 2*c.Probability() < f.namer.Probability() {
			continue
		}
		verb = s.verb(c.Action)
		if verb == "" {
			continue
		}
		if c == f.namer {
			preposition = s.preposition(c)
		}
		return verb, preposition
	}
	return "", ""
}

// criterion returns the "by" of "search by name", whose object is not what is found.
func (s *sizer) criterion(f *function) string {
	c, by := f.namer, s.wordingAt(f.namer.Anchor()).by
	if f.Operation == proposal.Search && c.Action.Len() > 0 && c.Object.Start > c.Action.End && c.Object.Start <= c.Action.End+2 && s.text.Words[c.Action.End].Lemma == by {
		return by
	}
	return ""
}

// preposition returns the one that a verb needs before its object: "apply for", « répondre à ».
func (s *sizer) preposition(c *finder.Candidate) string {
	words, next := s.text.Words, c.Action.End
	if c.Object.Start <= next || c.Object.Start > next+2 || words[next].POS != lang.ADP || words[next-1].POS != lang.VERB {
		return ""
	}
	preposition := lexicon.Lower(words[next].Lemma)
	if slices.Contains([]string{"of", "by", "de", "par"}, preposition) { // These bring an article or an agent.
		return ""
	}
	return preposition
}

// sign gives a function the signature that its identifier comes from, which outlives most rewording.
func (s *sizer) sign(f *function) {
	if f.Type.IsFile() {
		f.Signature = fp.Signature{Entity: s.keyOf(f, f.Name)}
		return
	}
	subject := f.object
	if len(f.Files) > 0 {
		subject = f.Files[0]
	}
	f.Signature = fp.Signature{Entity: s.keyOf(f, subject), Action: string(f.Operation)}
	if object := s.keyOf(f, f.object); object != f.Signature.Entity {
		f.Signature.Qualifier = object
	}
	if f.Operation == proposal.State || f.Operation == proposal.Other || f.Operation == proposal.Link {
		f.Signature.Qualifier = s.keyOf(f, f.Name)
	}
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
