package requirement

import (
	"slices"
	"strings"
	"unicode"

	"speclens/doc"
)

// A Role is what a section is for, which says how much its statements count.
type Role string

// The roles.
const (
	Unknown    Role = ""
	Functions  Role = "functions"
	Data       Role = "data"
	Interface  Role = "interface"
	Quality    Role = "quality"
	Context    Role = "context"
	Narrative  Role = "narrative" // examples, assumptions and rules, which restate or constrain functions
	Rules      Role = "rules"     // the constraints of one feature
	Front      Role = "front matter"
	Glossary   Role = "glossary"
	Management Role = "project management"
	OutOfScope Role = "out of scope"
)

// headingRoles is in order of precedence, for a heading that names several.
var headingRoles = []struct {
	class class
	role  Role
}{
	{outOfScopeHeading, OutOfScope}, {qualityHeading, Quality}, {functionsHeading, Functions}, {glossaryHeading, Glossary},
	{narrativeHeading, Narrative}, {dataHeading, Data}, {interfaceHeading, Interface}, {contextHeading, Context},
	{projectHeading, Management},
}

// findRoles gives each block the role of the nearest heading above it that has one.
func (r *reader) findRoles() {
	r.roles = make([]Role, len(r.Doc.Blocks))
	front := r.frontBlocks()
	for i, block := range r.Doc.Blocks {
		above := block.Section
		if block.LeadIn != doc.None {
			above = block.LeadIn
		}
		if above >= front { // A title such as "Functional specification" says nothing of the sections under it.
			r.roles[i] = r.roles[above]
		}
		switch label, isLabel := strings.CutSuffix(block.Text, ":"); {
		case i < front:
			r.roles[i] = Front
		case block.Kind == doc.Heading:
			r.roles[i] = nest(r.roles[i], r.Vocabulary.roleOf(block.Text))
		case isLabel && slices.Contains([]Role{OutOfScope, Quality, Functions}, r.Vocabulary.roleOf(label)): // It governs its list as a heading would.
			r.roles[i] = nest(r.roles[i], r.Vocabulary.roleOf(label))
		}
	}
}

// nest combines a section's role with its parent's.
func nest(parent, own Role) Role {
	switch {
	case own == Unknown, parent == OutOfScope && own != Functions:
		return parent
	case parent == Functions && (own == Context || own == Management): // the "Purpose" of one feature
		return Functions
	case (parent == Functions || parent == Rules) && own == Quality:
		return Rules
	case (parent == Quality || parent == Management) && (own == Context || own == Data || own == Interface):
		return parent
	}
	return own
}

// roleOf reads a heading. It has a role only if it says little else: "Security" has one, "Security deposits" has none.
func (v *Vocabulary) roleOf(heading string) Role {
	found, others := v.cover(heading, functionsHeading, outOfScopeHeading)
	if found.classes.has(functionsHeading) && found.phrases == 2 && !found.longest.has(qualityHeading) && found.classes.has(qualityHeading) {
		return Functions // "Functional and technical requirements"
	}
	for _, candidate := range headingRoles {
		if found.classes.has(candidate.class) && (others == 0 || others == 1 && found.length >= 2 || candidate.role == Functions && others < 4) {
			return candidate.role
		}
	}
	return Unknown
}

// A coverage is the known phrases of a heading or a label.
type coverage struct {
	classes classes // of all of them
	longest classes // of the longest alone, if it has several words
	phrases int
	length  int // words covered
}

// cover reads a short text as phrases of the classes from first to last, and counts the words
// that are neither in them, nor usual in headings, nor numbers.
func (v *Vocabulary) cover(text string, first, last class) (found coverage, others int) {
	wanted := between(first, last)
	only := func(key string) classes { return v.classes[key].within(wanted) }
	words := strings.Fields(stem(text))
	most := 1
	for i := 0; i < len(words); {
		next := func(n int) string {
			if i+n < len(words) {
				return words[i+n]
			}
			return ""
		}
		n, key := v.longest(words[i], next, func(key string) bool { return only(key) != classes{} })
		if n == 0 {
			if len(words[i]) > 2 && !v.classes[words[i]].has(headingWord) && !strings.ContainsFunc(words[i], unicode.IsDigit) {
				others++
			}
			i++
			continue
		}
		found.classes, found.phrases, found.length = found.classes.union(only(key)), found.phrases+1, found.length+n
		if n > most {
			found.longest, most = only(key), n
		}
		i += n
	}
	return found, others
}

// frontBlocks returns how many blocks are the document's title page, or else its title.
func (r *reader) frontBlocks() int {
	const fewPages, fewWords = 3, 120
	blocks, words := r.Doc.Blocks, 0
	end := slices.IndexFunc(blocks, func(b doc.Block) bool { return b.Page > 1 })
	for _, block := range blocks[:max(end, 0)] {
		words += len(strings.Fields(block.Text))
	}
	switch {
	case r.Doc.Pages > fewPages && end >= 0 && words <= fewWords:
		return end
	case len(blocks) > 0 && blocks[0].Kind == doc.Heading && blocks[0].Number == "" && r.Vocabulary.roleOf(blocks[0].Text) == Unknown:
		return 1
	}
	return 0
}

// IsRubric reports whether a heading is made only of words that any specification uses, such as "Business rules".
func (v *Vocabulary) IsRubric(heading string) bool {
	_, others := v.cover(heading, functionsHeading, otherLabel)
	return others == 0
}
