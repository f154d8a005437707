package check

import (
	"context"
	"maps"
	"slices"
	"strings"

	"speclens/doc"
	"speclens/internal/glossary"
	"speclens/internal/lexicon"
)

// twoSpellings asks once about the main terms that are written both as one word and as two.
func twoSpellings(ctx context.Context, s *specification) ([]Finding, error) {
	const mainTerms, fewestUses = 50, 2
	g, err := glossary.Build(ctx, s.texts, glossary.Options{Top: mainTerms})
	if err != nil {
		return nil, err
	}
	var items []item
	asked := map[string]bool{}
	for _, t := range g.Terms {
		uses := map[string][]glossary.Occurrence{}
		var spellings []string
		for _, use := range t.Occurrences {
			spelling := strings.Join(singulars(wordsOf(use.Text)), " ")
			if uses[spelling] = append(uses[spelling], use); len(uses[spelling]) == fewestUses {
				spellings = append(spellings, spelling)
			}
		}
		if len(spellings) < 2 || closed(spellings[0]) != closed(spellings[1]) || slices.ContainsFunc(strings.Fields(spellings[0]), func(w string) bool { return asked[w] }) {
			continue
		}
		asked[closed(spellings[0])] = true
		a, b := uses[spellings[0]][0], uses[spellings[1]][0]
		items = append(items, item{t.ID, a.Text + " / " + b.Text, []doc.Evidence{evidenceOf(a), evidenceOf(b)}})
	}
	return together(items), nil
}

func closed(spelling string) string { return strings.ReplaceAll(spelling, " ", "") }

func evidenceOf(use glossary.Occurrence) doc.Evidence {
	return doc.Evidence{Place: use.Place, Quote: use.Text, Span: use.Span}
}

// mistypedAcronyms finds an undefined acronym that is a far commoner one with two letters swapped.
func (s *specification) mistypedAcronyms() []Finding {
	const shortest, commoner = 4, 3
	uses, defined := s.acronymUses(), map[string]bool{}
	for _, a := range glossary.Acronyms(s.texts) {
		defined[a.Short] = true
	}
	var findings []Finding
	for _, short := range slices.Sorted(maps.Keys(uses)) {
		if len(short) < shortest || defined[short] || strings.ContainsAny(short, "0123456789") || lexicon.For(uses[short][0].doc.Language).Knows(short) {
			continue
		}
		for i := range len(short) - 1 {
			swapped := short[:i] + short[i+1:i+2] + short[i:i+1] + short[i+2:]
			if len(uses[swapped]) >= commoner*len(uses[short]) {
				findings = append(findings, pairOf(swapped, short, uses[swapped][0].evidence(), uses[short][0].evidence()))
			}
		}
	}
	return findings
}

// redefinedAcronyms finds a term that has two acronyms, and an acronym that has two meanings.
func (s *specification) redefinedAcronyms() []Finding {
	var findings []Finding
	byLong, byShort := map[string]glossary.Acronym{}, map[string]glossary.Acronym{}
	for _, a := range glossary.Acronyms(s.texts) {
		language := s.languageAt(a.Evidence).code
		long, short := glossary.Key(language, a.Long), strings.Join(singulars(wordsOf(a.Short)), "")
		sameLong, longKnown := byLong[long]
		sameShort, shortKnown := byShort[short]
		switch {
		case longKnown && !shortKnown:
			findings = append(findings, pairOf(sameLong.Short, a.Short, sameLong.Evidence, a.Evidence))
		case shortKnown && !longKnown && !shareStem(language, a.Long, sameShort.Long):
			findings = append(findings, Finding{
				key: short + "=" + long, Subject: a.Short, Evidence: []doc.Evidence{sameShort.Evidence, a.Evidence},
				wording: "two-meanings", details: []string{sameShort.Long, a.Long},
			})
		}
		byLong[long], byShort[short] = a, a
	}
	return findings
}

func shareStem(language, a, b string) bool {
	others := glossary.Stems(language, b)
	return slices.ContainsFunc(glossary.Stems(language, a), func(stem string) bool { return slices.Contains(others, stem) })
}
