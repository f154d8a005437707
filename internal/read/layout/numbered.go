package layout

import (
	"slices"

	"speclens/doc"
)

// A numbered line is a short one that opens with a number, and so is a heading or an item.
type numbered struct {
	*block
	next      *block
	inOutline bool // Its number can follow that of the current section.
	inList    bool // Its number is in step with the items around it.
	hasPeers  bool // Earlier headings have numbers of this shape,
	likePeers bool // and it looks like them.
}

func (o *outliner) numberedAt(i int) numbered {
	n := numbered{block: o.blocks[i], next: o.next(i)}
	m, s := n.marker, o.styles[i]
	n.inOutline = m.kind == decimal && follows(o.section.parts, m.parts) && !startsLower(m.number[len(m.number)-1:])
	peers, ok := o.headings[m.shape]
	n.hasPeers, n.likePeers = ok, ok && peers.size == s.size && peers.bold == s.bold && peers.italic == s.italic
	beforeTitle := !isSentence(n.next.body())
	opensSubsection := n.inOutline && m.isParentOf(n.next.marker) && beforeTitle
	n.inList = o.item.precedes(m) && !opensSubsection || len(m.parts) == 1 && m.precedes(n.next.marker) && beforeTitle
	return n
}

// isNumberedTitle weighs looks against numbering: the less a line stands out, the better its number must fit the outline.
func (o *outliner) isNumberedTitle(i int) bool {
	n := o.numberedAt(i)
	m := n.marker
	switch {
	case m.weak && m.kind == decimal && !o.fitsOutline(m) && !n.listed && !n.likePeers:
		return false // a date or an address
	case o.isAmongItems(i):
		return false
	case o.isLarge(i), o.opensSheet(i):
		return true
	case o.isProse(i, m.shape) && len(m.parts) > 1 && !n.listed:
		return false // one short clause among long ones
	case o.isEmphasised(i):
		return o.isEmphasisedTitle(n)
	case startsLower(n.body()) || cues().placeholder.MatchString(n.body()):
		return false
	case len(m.parts) > 1:
		return n.listed || n.inOutline && !o.isStep(i, n) && (n.likePeers || !endsWithAny(n.Text, "."))
	case n.inList || m.precedes(n.next.marker) || o.isIntroduced(i) || endsWithAny(n.Text, ".:") || o.goesOnAfter(i):
		return false
	}
	isPart := m.kind == roman && startsUpper(m.number) && (m.parts[0] == 1 || n.hasPeers)
	return (n.inOutline || isPart || o.isLetteredTitle(i, n)) && (n.likePeers || !n.hasPeers || n.next.Cell != nil)
}

// isLetteredTitle reports whether a plain line opens a series of lettered sections, or goes on with one.
func (o *outliner) isLetteredTitle(i int, n numbered) bool {
	if n.marker.kind != letter || n.Kind == doc.Item {
		return false
	}
	if n.marker.parts[0] > 1 {
		return o.lettered.precedes(n.marker)
	}
	underHeading := i > 0 && o.blocks[i-1].Kind == doc.Heading
	return n.next.marker.kind == unmarked && isSentence(n.next.Text) && (underHeading || n.hasPeers)
}

func (o *outliner) isEmphasisedTitle(n numbered) bool {
	stops := endsWithAny(n.Text, ".")
	switch {
	case len(n.marker.parts) > 1:
		return n.inOutline || n.likePeers || n.listed || !n.marker.precedes(n.next.marker) && !stops
	case n.inList:
		return n.likePeers && n.inOutline
	}
	opensText := n.Bold && len(n.next.marker.parts) == 0 && n.next.Kind != doc.Heading && !stops
	opensOutline := !n.hasPeers && (n.inOutline || len(o.section.parts) == 0)
	return n.likePeers || n.listed || opensText || opensOutline
}

// isStep reports whether a number such as 1.3 belongs to the current list, rather than to the outline.
func (o *outliner) isStep(i int, n numbered) bool {
	m := n.marker
	underItem := o.item.isParentOf(m) &&
		(!n.likePeers || o.step.precedes(m) || o.step.isParentOf(m) || o.blocks[i-1].marker.isParentOf(m))
	return underItem || o.goesOnAfter(i)
}

// fitsOutline reports whether a bare number is that of a section, unlike the one in "3 Strikes".
func (o *outliner) fitsOutline(m marker) bool {
	return follows(o.section.parts, m.parts) || m.parts[0] <= 1
}

// isAmongItems reports whether a line directly follows an item of its list, or precedes one that is a sentence, and looks the same.
func (o *outliner) isAmongItems(i int) bool {
	m := o.blocks[i].marker
	if len(m.parts) != 1 {
		return false
	}
	alike := func(j int) bool { return 0 <= j && j < len(o.blocks) && o.styles[j] == o.styles[i] }
	if alike(i-1) && o.blocks[i-1].Kind != doc.Heading && o.blocks[i-1].marker.precedes(m) && !m.isParentOf(o.next(i).marker) {
		return o.styles[i].bold || o.isLarge(i)
	}
	return alike(i+1) && m.precedes(o.blocks[i+1].marker) && endsWithAny(o.blocks[i+1].Text, ".;?")
}

// goesOnAfter reports whether a number would close the current section, although the next one at its depth is still to come.
func (o *outliner) goesOnAfter(i int) bool {
	const horizon, deep = 200, 3
	if n := len(o.section.parts); n < deep || len(o.blocks[i].marker.parts) >= n {
		return false
	}
	return slices.ContainsFunc(o.blocks[i:min(len(o.blocks), i+horizon)], func(b *block) bool { return o.section.precedes(b.marker) })
}
