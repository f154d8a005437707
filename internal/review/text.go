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
	counted   sync.Map // by passage, since a common word is found many times
}

type textBlock struct {
	document *doc.Document
	block    *doc.Block
	essence  string
	end      int // in the index
}

func (t *text) indexed() *suffixarray.Index {
	t.once.Do(func() {
		var all []byte
		for _, d := range t.documents {
			for i := range d.Blocks {
				e := essence(d.Blocks[i].Text)
				all = append(all, e...)
				t.blocks = append(t.blocks, textBlock{d, &d.Blocks[i], e, len(all)})
			}
		}
		t.index = suffixarray.New(all)
	})
	return t.index
}

func (t *text) has(passage string) bool { return t.indexed().Lookup([]byte(passage), 1) != nil }

// count returns how often a passage stands in the text.
func (t *text) count(passage string) int {
	n, ok := t.counted.Load(passage)
	if !ok {
		n = len(t.indexed().Lookup([]byte(passage), -1))
		t.counted.Store(passage, n)
	}
	return n.(int)
}

// A blockKey is a block's essence, and that of what introduces it: a field in another list is another field.
type blockKey struct{ leadIn, essence string }

// counts returns how many blocks have each key.
func (t *text) counts(withLeadIns bool) map[blockKey]int {
	t.indexed()
	counts := make(map[blockKey]int, len(t.blocks))
	first := 0 // the present document's first block
	for i, b := range t.blocks {
		if b.document != t.blocks[first].document {
			first = i
		}
		key := blockKey{essence: b.essence}
		if withLeadIns && b.block.Kind == doc.Item && b.block.LeadIn != doc.None {
			key.leadIn = t.blocks[first+b.block.LeadIn].essence
		}
		counts[key]++
	}
	return counts
}

// holder returns the document that has a quote where the quote says, or nil.
func (t *text) holder(e doc.Evidence) *doc.Document {
	for _, d := range t.documents {
		if s := e.Span; d.File == e.File && 0 <= s.Start && s.Start < s.End && s.End <= len(d.Text) && d.Quote(s) == e.Quote {
			return d
		}
	}
	return nil
}

// locate returns a quote at its present place, or else its words with no place.
func (t *text) locate(e doc.Evidence) (doc.Evidence, bool) {
	if d := t.holder(e); d != nil {
		return d.Evidence(e.Span), true
	}
	places := t.indexed().Lookup([]byte(essence(e.Quote)), -1)
	if len(places) == 0 {
		return doc.Evidence{Place: doc.Place{File: e.File}, Quote: e.Quote, Requirement: e.Requirement}, false
	}
	first := slices.Min(places)
	b := t.blocks[sort.Search(len(t.blocks), func(i int) bool { return t.blocks[i].end > first })]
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
