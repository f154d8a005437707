package review

import (
	"index/suffixarray"
	"slices"
	"strings"
	"sync"

	"speclens/doc"
	"speclens/fp"
)

// A Revision is the documents before and after an update. It tells a change of
// the text from a change of its numbering, order or file format.
type Revision struct {
	before, after *text
	gained, lost  side
}

// NewRevision compares two versions of a specification. The work is done when first needed.
func NewRevision(before, after []*doc.Document) *Revision {
	was, is := &text{documents: before}, &text{documents: after}
	return &Revision{before: was, after: is, gained: newSide(is, was), lost: newSide(was, is)}
}

// rewords reports whether a sentence behind a function was written, removed or altered.
func (r *Revision) rewords(before, after fp.Function) bool {
	return r.lost.owns(before.Evidence, after.Evidence) || r.gained.owns(after.Evidence, before.Evidence)
}

// A side is what one version says and the other does not.
type side struct {
	own, other *text
	blocks     func() *suffixarray.Index
}

func newSide(own, other *text) side {
	return side{own, other, sync.OnceValue(func() *suffixarray.Index {
		return suffixarray.New([]byte(strings.Join(own.blocksUnlike(other), "\n")))
	})}
}

// owns reports whether the other version lacks one of the quotes. Those among shared are known to be in both.
func (s side) owns(quotes, shared []doc.Evidence) bool {
	inBoth := map[string]bool{}
	for _, e := range shared {
		inBoth[e.Quote] = true
	}
	return slices.ContainsFunc(quotes, func(e doc.Evidence) bool { return !inBoth[e.Quote] && !s.other.says(e.Quote, s.own) })
}

// adds reports whether a passage is in this side's own blocks, and not merely because they are cut otherwise.
func (s side) adds(passage string) bool {
	return passage != "" && s.blocks().Lookup([]byte(passage), 1) != nil && len(s.own.find(passage, -1)) != len(s.other.find(passage, -1))
}

// repeats reports whether this side says once more something that both versions say.
func (s side) repeats(quotes []doc.Evidence) bool {
	return slices.ContainsFunc(quotes, func(e doc.Evidence) bool { return s.adds(essence(e.Quote)) })
}

// names reports whether this side's own blocks hold a name, whatever its ending.
func (s side) names(name string) bool {
	const ending, shortest = 2, 4
	stem := []rune(essence(name))
	return s.adds(string(stem[:min(len(stem), max(len(stem)-ending, shortest))]))
}
