package requirement

import (
	"strings"
	"unicode"
)

// identifiers returns the codes in a text, such as "UC-01.2", in a form that ignores their punctuation.
func identifiers(text string) []string {
	var codes []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "- ", "-")) {
		if code := stem(word); isIdentifier(code) && strings.ContainsFunc(code, unicode.IsLetter) {
			codes = append(codes, code)
		}
	}
	return codes
}

// linkUseCases resolves the steps that name another use case, by its code or its title.
func (r *reader) linkUseCases() {
	named := map[string]*UseCase{}
	for _, u := range r.UseCases {
		for _, key := range append(u.ids, stem(u.Name)) {
			named[key] = u // The later wins, since a parent's code is sometimes its first child's.
		}
	}
	delete(named, "")
	for _, u := range r.UseCases {
		u.Includes = map[*Statement]*UseCase{}
		for _, st := range u.Steps() {
			if !st.sentence.has(includeCue) {
				continue
			}
			other := namedIn(r.Doc.Quote(st.Span), named)
			if other != nil && other != u {
				u.Includes[st] = other
			}
		}
	}
}

func namedIn(text string, named map[string]*UseCase) *UseCase {
	const maxWords = 8
	for _, code := range identifiers(text) {
		if u := named[code]; u != nil {
			return u
		}
	}
	words := strings.Fields(stem(text))
	for length := min(maxWords, len(words)); length > 1; length-- {
		for i := 0; i+length <= len(words); i++ {
			if u := named[strings.Join(words[i:i+length], " ")]; u != nil {
				return u
			}
		}
	}
	return nil
}
