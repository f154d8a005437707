package finder

import (
	"slices"

	"speclens/doc"
	"speclens/internal/text/requirement"
)

const beyondDoubt = 0.9 // a probability

// A Section is the words from one heading to the next, with the candidates among them.
type Section struct {
	Words      Range
	Candidates []*Candidate
}

// Sections cuts the text at its headings.
func (t *Text) Sections(candidates []*Candidate) []Section {
	var sections []Section
	sectionAt := make([]int, len(t.Words))
	for i, word := range t.Words {
		if i == 0 || word.Document != t.Words[i-1].Document || t.startsBlock(i) && t.BlockOf(i).Kind == doc.Heading {
			sections = append(sections, Section{Words: Range{Start: i}})
		}
		sectionAt[i], sections[len(sections)-1].Words.End = len(sections)-1, i+1
	}
	for _, c := range candidates {
		s := &sections[sectionAt[c.Anchor()]]
		s.Candidates = append(s.Candidates, c)
	}
	return sections
}

// Screen leaves out the sections on another subject, so that an annex has no say in the count.
// It also returns the probability that the text specifies software at all. The sections that are beyond doubt can show that by themselves,
// so a doubtful annex takes nothing away.
func (t *Text) Screen(sections []Section) (kept []Section, specifies float32) {
	if len(t.Words) <= mostBody { // A request of a few lines says too little to be told from prose.
		return sections, 1
	}
	var sure []Section
	for i, features := range t.SectionFeatures(sections) {
		p := onSubject.probability(features)
		if p > 0.5 {
			kept = append(kept, sections[i])
		} else {
			kept = append(kept, t.plainRequirements(sections[i])...)
		}
		if p >= beyondDoubt {
			sure = append(sure, sections[i])
		}
	}
	if len(kept) == 0 { // There is then no subject to be off, and the reviewer still gets suggestions.
		kept = sections
	}
	return kept, max(isSpecification.probability(t.Signs(kept...)), isSpecification.probability(t.Signs(sure...)))
}

// plainRequirements returns each sentence of a section that is one, or says "the system shall", since a requirement counts wherever it stands.
func (t *Text) plainRequirements(s Section) []Section {
	var sentences []Section
	for _, c := range s.Candidates {
		isAsked := t.IsPlainRequirement(c) || c.request() > 0.5 && c.Frame != nil && c.Frame.Agent == requirement.Application && c.Frame.Mood == requirement.Must
		if isAsked && (len(sentences) == 0 || !sentences[len(sentences)-1].Words.Holds(c.Anchor())) {
			words := SentenceOf(t.Words, c.Anchor())
			isOutside := func(other *Candidate) bool { return !words.Holds(other.Anchor()) }
			sentences = append(sentences, Section{words, slices.DeleteFunc(slices.Clone(s.Candidates), isOutside)})
		}
	}
	return sentences
}

// Signs say how much some sections read like a specification: by their requests, and by their words.
func (t *Text) Signs(sections ...Section) []float32 {
	var words, softwareWords, softwareSentences float32
	var fields, best, doubtful, requests, sure, formal, placed, ofSoftware float32
	for _, s := range sections {
		for i, word := range t.Words[s.Words.Start:s.Words.End] {
			words++
			softwareWords += flag(word.Noun.Is(requirement.SystemNoun, requirement.ScreenNoun, requirement.StorageNoun, requirement.FormatNoun))
			softwareSentences += flag(word.Statement.Software && (i == 0 || t.Words[s.Words.Start+i-1].Sentence != word.Sentence))
		}
		for _, c := range s.Candidates {
			fields = max(fields, c.tagged()*flag(c.Slot == FieldList))
			// The powers of a probability discount the many doubtful mentions of any prose.
			p, statement := c.request(), t.Words[c.Anchor()].Statement
			square := float32(p * p)
			best, doubtful, requests, sure = max(best, p), doubtful+p, requests+square, sure+float32(square*p)
			formal += float32(square * flag(statement.Form == requirement.Story || statement.Identified || statement.UseCase != nil && statement.UseCase.Formal))
			placed += float32(square * flag(statement.Role == requirement.Functions))
			ofSoftware += float32(square * flag(c.Frame != nil && c.Frame.Agent == requirement.Application))
		}
	}
	return []float32{
		squash(words, 1000), squash(softwareWords/max(words, 1), 0.02), squash(softwareSentences, 2), fields, best, squash(requests, 10),
		squash(sure/max(words, 1), 0.005), share(sure, doubtful), share(formal, requests), share(placed, requests), squash(ofSoftware, 0.5),
	}
}

// SectionFeatures returns each section's signs, and how it stands to the others: whether they speak of its things, and ask for anything.
// A section's voice in that is as strong as it reads like a specification, so an annex does not tip the others either.
func (t *Text) SectionFeatures(sections []Section) [][]float32 {
	const near = 3 // sections
	rows, voices, things := make([][]float32, len(sections)), make([]float32, len(sections)), map[string]float32{}
	var allVoices float32
	for i, s := range sections {
		rows[i] = t.Signs(s)
		voices[i] = isSpecification.probability(rows[i])
		allVoices += voices[i]
		s.addThings(things, voices[i])
	}
	for i, s := range sections {
		own := map[string]float32{}
		s.addThings(own, voices[i])
		var mostShared, shared, mass float32
		for _, c := range s.Candidates {
			var known float32
			for _, stem := range c.Stems {
				known += squash(max(things[stem]-own[stem], 0), 0.2) / float32(len(c.Stems))
			}
			known = float32(known * c.tagged())
			mostShared, shared, mass = max(mostShared, known), shared+known, mass+c.tagged()
		}
		before, after := voices[max(i-near, 0):i], voices[i+1:min(i+1+near, len(voices))]
		rows[i] = append(rows[i], mostShared, share(shared, mass), squash(max(allVoices-voices[i], 0), 0.5), highest(before), highest(after))
	}
	return rows
}

// addThings weighs the stems of what a section's sure mentions act on.
func (s Section) addThings(things map[string]float32, voice float32) {
	for _, c := range s.Candidates {
		for _, stem := range c.Stems {
			things[stem] += float32(voice * cube(c.tagged()) * flag(c.Slot != FieldList))
		}
	}
}

func highest(values []float32) float32 { return slices.Max(append([]float32{0}, values...)) }

// share leans to 0 when the whole is slight.
func share(part, whole float32) float32 { return part / (whole + 0.1) }

func cube(p float32) float32 { return float32(p * p * p) }
