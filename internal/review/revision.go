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
	converted    bool // to another file format
}

// NewRevision compares two versions of a specification. The work is done when first needed.
func NewRevision(before, after []*doc.Document) *Revision {
	was, is := &text{documents: before}, &text{documents: after}
	format := func(d *doc.Document) string { return strings.ToLower(filepath.Ext(d.File)) }
	printed := func(d *doc.Document) bool { return len(d.Runs) > 0 }
	layout, converted := sameBlocks, !slices.Equal(keys(before, format), keys(after, format))
	switch wasPrinted, isPrinted := slices.ContainsFunc(before, printed), slices.ContainsFunc(after, printed); {
	case wasPrinted != isPrinted:
		layout = interleaved
	case isPrinted || converted:
		layout = recut
	}
	return &Revision{gained: newSide(is, was, layout), lost: newSide(was, is, layout), converted: converted}
}

// A layout says how far the same words may be arranged otherwise in two versions.
// The more they may, the more proof a change needs.
type layout int

const (
	sameBlocks  layout = iota // one format that states its paragraphs
	recut                     // other page breaks, or another format
	interleaved               // a PDF on one side only, whose table columns may run together
)

// rearranges reports whether the two versions have the same blocks, under other numbers or in another order.
func (r *Revision) rearranges() bool {
	return len(r.lost.blocks().Bytes()) == 0 && len(r.gained.blocks().Bytes()) == 0
}

// follow returns a quote of the old version at its place in the new, or else its words with no place.
// One that a new layout has cut apart goes to its longest piece.
func (r *Revision) follow(e doc.Evidence) (doc.Evidence, bool) {
	after := r.gained.own
	found, ok := after.locate(e)
	if ok || !r.lost.own.has(essence(e.Quote)) || !r.lost.shares(e.Quote) {
		return found, ok
	}
	longest := slices.MaxFunc(after.pieces(e.Quote), func(a, b string) int { return len(a) - len(b) })
	if !after.has(longest) {
		return found, false
	}
	return after.place(longest, e.Quote), true
}

// rewords reports whether a sentence behind a function was written, removed or altered.
func (r *Revision) rewords(before, after fp.Function) bool {
	const longestLabel = 6
	return r.lost.owns(r.lost.withoutLabels(before.Evidence, longestLabel), after.Evidence) ||
		r.gained.owns(r.gained.withoutLabels(after.Evidence, longestLabel), before.Evidence)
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

// withoutLabels leaves out the quotes of so many words or fewer that only a PDF has, since it may have them from a diagram.
func (s side) withoutLabels(quotes []doc.Evidence, words int) []doc.Evidence {
	return slices.DeleteFunc(slices.Clone(quotes), func(e doc.Evidence) bool {
		return s.layout == interleaved && e.Page > 0 && len(strings.Fields(e.Quote)) <= words && !strings.HasSuffix(e.Quote, ".")
	})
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
		// Either test can fail by chance, where the labels of a diagram repeat a word.
		return !slices.ContainsFunc(s.other.pieces(sentence), s.hasMore) || !slices.ContainsFunc(slices.Collect(essentialWords(sentence)), s.hasMore)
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
