package review

import (
	"index/suffixarray"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"sync"

	"speclens/doc"
	"speclens/fp"
)

// A Revision is the documents before and after an update. It tells a change of
// the text from a change of its numbering, order or file format.
type Revision struct {
	gained, lost side
}

// NewRevision compares two versions of a specification. The work is done when first needed.
func NewRevision(before, after []*doc.Document) *Revision {
	was, is := &text{documents: before}, &text{documents: after}
	format := func(d *doc.Document) string { return strings.ToLower(filepath.Ext(d.File)) }
	printed := func(d *doc.Document) bool { return len(d.Runs) > 0 }
	layout := sameBlocks
	switch wasPrinted, isPrinted := slices.ContainsFunc(before, printed), slices.ContainsFunc(after, printed); {
	case wasPrinted != isPrinted:
		layout = interleaved
	case isPrinted || !slices.Equal(keys(before, format), keys(after, format)):
		layout = recut
	}
	return &Revision{gained: newSide(is, was, layout), lost: newSide(was, is, layout)}
}

// A layout says how far the same words may be arranged otherwise in two versions.
// The more they may, the more proof a change needs.
type layout int

const (
	sameBlocks  layout = iota // one format that states its paragraphs
	recut                     // other page breaks, or another format
	interleaved               // a PDF on one side only, whose table columns may run together
)

// Rearranges reports whether the two versions say the same, under other numbers, in another order or in another format.
func (r *Revision) Rearranges() bool {
	return len(r.lost.blocks().Bytes()) == 0 && len(r.gained.blocks().Bytes()) == 0
}

// rewords reports whether a sentence behind a function was written, removed or altered.
func (r *Revision) rewords(before, after fp.Function) bool {
	return r.lost.owns(before.Evidence, after.Evidence) || r.gained.owns(after.Evidence, before.Evidence)
}

// A side is what one version says and the other does not.
type side struct {
	own, other *text
	layout     layout
	blocks     func() *suffixarray.Index // those that the other version has less often
}

func newSide(own, other *text, layout layout) side {
	s := side{own: own, other: other, layout: layout}
	s.blocks = sync.OnceValue(func() *suffixarray.Index {
		var unlike []byte
		theirs := other.counts(layout == sameBlocks)
		for block, n := range own.counts(layout == sameBlocks) { // The order does not show in any result.
			if block.essence != "" && n > theirs[block] && s.hasMore(block.essence) {
				unlike = append(append(unlike, block.essence...), '\n')
			}
		}
		return suffixarray.New(unlike)
	})
	return s
}

// hasMore reports whether a passage of this side's own blocks is not there merely because they are cut otherwise.
func (s side) hasMore(passage string) bool {
	return s.layout == sameBlocks || s.own.count(passage) > s.other.count(passage)
}

// owns reports whether the other version lacks one of the quotes. Those among shared are known to be in both.
func (s side) owns(quotes, shared []doc.Evidence) bool {
	inBoth := map[string]bool{}
	for _, e := range shared {
		inBoth[e.Quote] = true
	}
	return slices.ContainsFunc(quotes, func(e doc.Evidence) bool { return !inBoth[e.Quote] && !s.shares(e.Quote) })
}

// shares reports whether the other version has a sentence of this one, whole or in pieces.
func (s side) shares(sentence string) bool {
	const shortestHalf = 12
	passage := essence(sentence)
	switch {
	case passage == "" || s.other.has(passage):
		return true
	case s.layout == sameBlocks:
		return false
	case s.layout == interleaved:
		return !slices.ContainsFunc(strings.Fields(sentence), func(word string) bool { return s.hasMore(essence(word)) })
	}
	// After a page break each half is as common there as here, and after an edit it is not.
	cut := sort.Search(len(passage), func(n int) bool { return !s.other.has(passage[:n+1]) })
	asCommon := func(half string) bool { return len(half) >= shortestHalf && s.other.count(half) == s.own.count(half) }
	return asCommon(passage[:cut]) && asCommon(passage[cut:])
}

// adds reports whether a passage is in this side's own blocks.
func (s side) adds(passage string) bool {
	return passage != "" && s.blocks().Lookup([]byte(passage), 1) != nil && s.hasMore(passage)
}

// repeats reports whether this side says once more something that both versions say.
func (s side) repeats(quotes []doc.Evidence) bool {
	return slices.ContainsFunc(quotes, func(e doc.Evidence) bool {
		passage := essence(e.Quote)
		return s.adds(passage) && s.other.has(passage) && s.own.count(passage) > s.other.count(passage)
	})
}

// names reports whether this side's own blocks hold a name, whatever its ending.
func (s side) names(name string) bool {
	const ending, shortest = 2, 4
	stem := []rune(essence(name))
	return s.adds(string(stem[:min(len(stem), max(len(stem)-ending, shortest))]))
}
