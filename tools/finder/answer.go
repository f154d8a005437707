package main

import (
	"slices"
	"sort"
	"strings"

	"speclens/doc"
	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
)

// An answer is all that the labels say of one mention.
type answer struct {
	finder.Mention
	Function   int     `json:"function"` // the index of its label, or none
	Uses       []int   `json:"uses"`     // a transaction's files, the main one first
	Owners     []int   `json:"owners"`   // the functions whose RET it names or whose fields it lists
	Operation  int     `json:"operation"`
	Type       int     `json:"type"`
	Complexity int     `json:"complexity"`
	DET        int     `json:"det"`
	Groups     int     `json:"groups"`
	Movements  [4]int  `json:"movements"`
	Cited      bool    `json:"cited"` // false for a file's name on a line that the labels do not cite
	Clearest   bool    `json:"clearest"`
	Naming     float64 `json:"naming"`     // how nearly its object is the one in the function's name
	KeepsVerb  bool    `json:"keeps_verb"` // its action is the one in the name
	Bare       bool    `json:"bare"`       // the name has no object
}

const none = -1

// A key holds the right answers for one layout or excerpt of a document.
type key struct {
	*document
	text     *finder.Text
	mentions []answer
	files    map[string]int // by the stems of each of their names
}

func newKey(d *document) *key {
	k := &key{document: d, text: d.words(), files: map[string]int{}}
	for i, f := range d.labels {
		for n, cited := range f.mentions {
			m := finder.Mention{Slot: slotOf(f.operation), Action: k.wordsOf(cited.Action), Object: k.wordsOf(cited.Object)}
			if m.Slot == finder.File {
				m.Action = finder.Range{}
				k.files[strings.Join(k.stems(d.text.Doc.Quote(cited.Object)), " ")] = i
			}
			if m.Action.Len()+m.Object.Len() > 0 {
				a := k.answer(m, i)
				a.Cited, a.Clearest = true, n == 0
				k.mentions = append(k.mentions, a)
			}
		}
	}
	for i, f := range d.labels {
		if f.kind.IsFile() {
			k.files[strings.Join(k.stems(f.name), " ")] = i
		}
	}
	delete(k.files, "")
	k.markSingles()
	return k
}

func slotOf(operation proposal.Operation) finder.Slot {
	switch operation {
	case "":
		return finder.File
	case proposal.Create, proposal.Import, proposal.Link:
		return finder.Creating
	case proposal.Update, proposal.State, proposal.Other:
		return finder.Updating
	case proposal.Delete:
		return finder.Deleting
	}
	return finder.Viewing
}

// markSingles moves to the single slot each mention whose word asks for one kind of operation.
func (k *key) markSingles() {
	slots := map[int]map[finder.Slot]bool{}
	for _, a := range k.mentions {
		if slots[a.Anchor()] == nil {
			slots[a.Anchor()] = map[finder.Slot]bool{finder.File: true}
		}
		slots[a.Anchor()][a.Slot] = true
	}
	for i, a := range k.mentions {
		if a.Slot != finder.File && len(slots[a.Anchor()]) == 2 && !k.text.Gathers(a.Action) {
			k.mentions[i].Slot = finder.Single
		}
	}
}

// wordsOf returns the words of a span, which are none if an excerpt lacks them.
func (k *key) wordsOf(span doc.Span) finder.Range {
	words := k.text.Words
	from := func(offset int) int {
		return sort.Search(len(words), func(i int) bool { return int(words[i].Start) >= offset })
	}
	r := finder.Range{Start: from(span.Start), End: from(span.End)}
	if r.Len() == 0 {
		return finder.Range{}
	}
	return r
}

func (k *key) stems(name string) []string {
	var stems []string
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return strings.ContainsRune(" '’-/,()", r) }) {
		stems = append(stems, finder.Stem(k.document.text.Doc.Language, word))
	}
	slices.Sort(stems)
	return slices.DeleteFunc(slices.Compact(stems), func(stem string) bool { return stem == "" })
}

// answer describes a mention of one of the labelled functions.
func (k *key) answer(m finder.Mention, function int) answer {
	f := k.labels[function]
	a := answer{
		Mention: m, Function: function, Uses: []int{}, DET: f.det, Groups: len(f.groups),
		Operation: slices.Index(proposal.Operations, f.operation) + 1, Type: slices.Index(fp.Types(), f.kind),
	}
	a.Complexity = slices.Index(fp.Complexities(), f.complexity())
	for i, move := range []string{"E", "X", "R", "W"} {
		a.Movements[i] = strings.Count(f.movements, move)
	}
	object := f.name
	if !f.kind.IsFile() {
		for _, group := range f.groups {
			a.Uses = append(a.Uses, slices.IndexFunc(k.labels, func(file label) bool { return file.kind.IsFile() && file.name == group }))
		}
		verb, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(f.name, "Se "), "S'"), " ")
		object, a.Bare = rest, len(k.stems(rest)) == 0
		a.KeepsVerb = slices.ContainsFunc(k.text.Words[m.Action.Start:m.Action.End], func(w finder.Word) bool {
			return startAlike(w.Form, verb) || startAlike(w.Lemma, verb)
		})
	}
	a.Naming = finder.Overlap(k.text.Stems(m.Object), k.stems(object))
	return a
}

// startAlike takes "creation" for "create" and « suppression » for « supprimer ».
func startAlike(a, b string) bool {
	const enough = 4
	a, b = letters(a), letters(b)
	return a != "" && a[:min(len(a), enough)] == b[:min(len(b), enough)]
}

// uncitedFiles returns the other places where the text names a file: the labels cite four at most.
func (k *key) uncitedFiles() []answer {
	const longest = 4
	cited := map[int]bool{}
	for _, a := range k.mentions {
		for i := a.Object.Start; i < a.Object.End && a.Slot == finder.File; i++ {
			cited[i] = true
		}
	}
	var answers []answer
	words := k.text.Words
	for start := 0; start < len(words); start++ {
		for end := min(start+longest, len(words)); end > start && words[start].Stem != "" && !cited[start]; end-- {
			name := finder.Range{Start: start, End: end}
			file, found := k.files[k.text.Key(name)]
			if found && words[end-1].Stem != "" && words[end-1].Sentence == words[start].Sentence && !strings.ContainsAny(k.text.Quote(name), ",;:(") {
				answers = append(answers, k.answer(finder.Mention{Slot: finder.File, Object: name}, file))
				start = end - 1
				break
			}
		}
	}
	return answers
}
