package review

import (
	"index/suffixarray"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"speclens/doc"
)

// A text is a set of documents reduced to its essence, in which any passage is found quickly.
type text struct {
	documents []*doc.Document
	once      sync.Once
	index     *suffixarray.Index
	blocks    []textBlock
	counts    map[string]int // how many blocks have each essence
}

type textBlock struct {
	document *doc.Document
	block    *doc.Block
	essence  string
	end      int // in the index
}

func (t *text) build() {
	t.once.Do(func() {
		var all []byte
		t.counts = map[string]int{}
		for _, d := range t.documents {
			for i := range d.Blocks {
				e := essence(d.Blocks[i].Text)
				all = append(all, e...)
				t.counts[e]++
				t.blocks = append(t.blocks, textBlock{d, &d.Blocks[i], e, len(all)})
			}
		}
		t.index = suffixarray.New(all)
	})
}

// find returns where a passage stands, in order; at most limit places, or all for -1.
func (t *text) find(passage string, limit int) []int {
	t.build()
	places := t.index.Lookup([]byte(passage), limit)
	slices.Sort(places)
	return places
}

// says reports whether the text has a sentence of its author's. A page break or the next column may cut
// it in two; then the halves must be as common here as there, which they are not after an edit.
func (t *text) says(sentence string, author *text) bool {
	const shortestHalf = 12
	passage := essence(sentence)
	if passage == "" || t.find(passage, 1) != nil {
		return true
	}
	cut := sort.Search(len(passage), func(n int) bool { return t.find(passage[:n+1], 1) == nil })
	asCommon := func(half string) bool {
		n := len(t.find(half, -1))
		return len(half) >= shortestHalf && n > 0 && n == len(author.find(half, -1))
	}
	return asCommon(passage[:cut]) && asCommon(passage[cut:])
}

// blocksUnlike returns the blocks that the other text does not have as often, however it cuts its own.
func (t *text) blocksUnlike(other *text) []string {
	t.build()
	other.build()
	var unlike []string
	for _, b := range distinct(t.blocks, func(b textBlock) string { return b.essence }) {
		if t.counts[b.essence] > other.counts[b.essence] && len(t.find(b.essence, -1)) != len(other.find(b.essence, -1)) {
			unlike = append(unlike, b.essence)
		}
	}
	return unlike
}

// locate returns a quote at its present place.
func (t *text) locate(e doc.Evidence) (doc.Evidence, bool) {
	for _, d := range t.documents {
		if s := e.Span; d.File == e.File && 0 <= s.Start && s.Start < s.End && s.End <= len(d.Text) && d.Quote(s) == e.Quote {
			return d.Evidence(s), true
		}
	}
	places := t.find(essence(e.Quote), -1)
	if len(places) == 0 {
		return e, false
	}
	b := t.blocks[sort.Search(len(t.blocks), func(i int) bool { return t.blocks[i].end > places[0] })]
	span := b.block.Span
	if at := strings.Index(b.block.Text, e.Quote); at >= 0 {
		span = doc.Span{Start: span.Start + at, End: span.Start + at + len(e.Quote)}
	}
	return b.document.Evidence(span), true
}

// Locate finds a quote in documents by its words.
func Locate(documents []*doc.Document, quote doc.Evidence) (doc.Evidence, bool) {
	return (&text{documents: documents}).locate(quote)
}

// essence keeps of a passage what no renumbering and no file format alters:
// its letters and plain numbers, in lower case, with no space.
func essence(passage string) string {
	var kept strings.Builder
	previous := ""
	for word := range strings.FieldsSeq(norm.NFKD.String(passage)) {
		word = strings.ToLower(word)
		if !isReference(previous, word) {
			for _, r := range word {
				if unicode.IsLetter(r) || unicode.IsDigit(r) {
					kept.WriteRune(r)
				}
			}
		}
		previous = word
	}
	return kept.String()
}

// numbered are the words that a cross-reference follows, decomposed like the text.
const numbered = " § section sections step steps chapter table figure page annex appendix requirement case rule" +
	" e\u0301tape l'e\u0301tape l’e\u0301tape chapitre paragraphe tableau annexe exigence re\u0300gle "

// isReference tells "REQ-12", "3.2.1" and "step 4" from "30 days" and "2.5%".
func isReference(previous, word string) bool {
	if !strings.ContainsFunc(word, unicode.IsDigit) {
		return false
	}
	word = strings.Trim(word, "()[].,;:")
	if !unicode.IsDigit(rune(word[0])) && !strings.ContainsAny(word, "$€£") {
		return true
	}
	return strings.Contains(word, ".") && !strings.ContainsAny(word, "%$€£") ||
		previous != "" && strings.Contains(numbered, " "+strings.TrimLeft(previous, "([")+" ")
}
