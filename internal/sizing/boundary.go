package sizing

import (
	"speclens/internal/glossary"
	"speclens/internal/lang"
	req "speclens/internal/requirement"
)

// A boundary knows which systems and data are outside the application.
type boundary struct {
	settings Boundary
	outside  map[string]bool // by glossary key; false where the settings put a name inside
}

func findBoundary(texts []*lang.Text, settings Boundary) *boundary {
	b := &boundary{settings: settings, outside: map[string]bool{}}
	for _, text := range texts {
		for _, name := range settings.External {
			b.outside[glossary.Key(text.Doc.Language, name)] = true
		}
		for _, name := range settings.Internal {
			b.outside[glossary.Key(text.Doc.Language, name)] = false
		}
	}
	return b
}

// side returns whether a name is known to be outside or inside.
func (b *boundary) side(language, name string) (outside, known bool) {
	outside, known = b.outside[glossary.Key(language, name)]
	return outside, known
}

// isOtherSystem reports whether a phrase names a system beyond the boundary.
func (b *boundary) isOtherSystem(at passage, p *req.Phrase) bool {
	if p == nil {
		return false
	}
	if outside, known := b.side(at.outline.Doc.Language, p.Text); known {
		return outside
	}
	return p.Head().Is(req.SystemNoun, req.StorageNoun) && p.Any(req.ExternalWord)
}
