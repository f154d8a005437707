package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"speclens/internal/read/layout"
)

// A line is the words on one baseline, from left to right.
type line struct {
	words      []*word
	box        rect
	base, size float64 // of its longest word
	frame      frame
}

// linesOf groups words into lines, from top to bottom. It leaves the order of words alone.
func linesOf(words []*word) []*line {
	words = slices.Clone(words)
	slices.SortStableFunc(words, func(a, b *word) int { return cmp.Compare(a.base, b.base) })
	var lines []*line
	for len(words) > 0 {
		anchor, n := words[0], 1
		for ; n < len(words) && sharesLine(anchor, words[n]); n++ {
			if words[n].size > 1.1*anchor.size || anchor.symbol {
				anchor = words[n]
			}
		}
		lines = append(lines, newLine(words[:n:n]))
		words = words[n:]
	}
	return lines
}

func sharesLine(a, b *word) bool {
	const reach = 0.45 // ems, enough for an exponent
	small, large := min(a.size, b.size), max(a.size, b.size)
	return b.base-a.base <= reach*min(large, 1.6*small)
}

func newLine(words []*word) *line {
	slices.SortStableFunc(words, func(a, b *word) int { return cmp.Compare(a.box.Left, b.box.Left) })
	words = slices.CompactFunc(words, func(a, b *word) bool { // overprinted, for bold or a shadow
		return a.text == b.text && math.Abs(a.box.Left-b.box.Left) < min(0.2*a.size, a.box.Width()/2)
	})
	l := &line{words: words, box: words[0].box}
	longest := words[0]
	for _, w := range words {
		l.box = l.box.Union(w.box)
		if len(w.text) > len(longest.text) && !w.symbol || longest.symbol {
			longest = w
		}
	}
	l.base, l.size = longest.base, longest.size
	return l
}

func (l *line) first() *word { return l.words[0] }
func (l *line) last() *word  { return l.words[len(l.words)-1] }

// gap returns the space before the ith word, in ems.
func (l *line) gap(i int) float64 { return (l.words[i].box.Left - l.words[i-1].box.Right) / l.size }

// opening returns the first words of the line.
func (l *line) opening(words int) string {
	var text strings.Builder
	for i, w := range l.words[:min(words, len(l.words))] {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(w.text)
	}
	return text.String()
}

func (l *line) text() string { return l.opening(len(l.words)) }

// all reports whether every word with a letter in it has a property, and there is one.
func (l *line) all(has func(*word) bool) bool {
	some := false
	for _, w := range l.words {
		if has(w) {
			some = true
		} else if strings.ContainsFunc(w.text, unicode.IsLetter) {
			return false
		}
	}
	return some
}

func isBold(w *word) bool       { return w.bold }
func isItalic(w *word) bool     { return w.italic }
func isUnderlined(w *word) bool { return w.underlined }
func isMono(w *word) bool       { return w.mono }

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func startsLower(text string) bool { return unicode.IsLower(firstRune(text)) }

// endsSentence reports whether the line ends with a mark after which a new paragraph could start.
func (l *line) endsSentence() bool {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRight(l.last().text, `)"”»’`))
	return strings.ContainsRune(".:;!?…", r)
}

func isBullet(w *word) bool {
	r := firstRune(w.text)
	return utf8.RuneLen(r) == len(w.text) && (unicode.Is(unicode.Co, r) || layout.IsMarker(w.text) && !unicode.IsDigit(r))
}

func (l *line) opensItem() bool { return isBullet(l.first()) || layout.OpensItem(l.opening(4)) }

// markerWords returns how many words make the bullet or number that opens the line.
func (l *line) markerWords() int {
	switch {
	case len(l.words) > 2 && layout.IsMarker(l.opening(2)):
		return 2
	case isBullet(l.first()) || layout.IsMarker(l.first().text):
		return 1
	}
	return 0
}
