package finder

import (
	"context"
	"hash/crc32"
	"math"
	"slices"
	"sync/atomic"

	"speclens/internal/text/encoder"
)

// The sizes that tools/finder/tagger.py trains with.
const (
	encoderHeads = 12
	reach        = 40 // words from an action to the start of its object
	longest      = 10 // words of an action or an object
	pointerWidth = 32
	vectorUnit   = 1.0 / 24 // of a stored vector, whose numbers are normalised
)

// The pointers lead from one word of a mention to another.
const (
	toObject = iota
	objectEnd
	actionEnd
	fileEnd
	pointers
)

// The tags that follow the slots.
const (
	fieldStart  = int(FieldList)
	fieldInside = fieldStart + 1
)

// The least scores, as log-odds, of the words that become mentions. They are low, since later stages choose.
const (
	leastAction = -3.5
	leastFile   = -3.0
	leastField  = -1.4
)

// A Tagger finds mentions, one window at a time. It is safe for concurrent use.
type Tagger struct {
	encoder           *encoder.Encoder
	tags, mention     perceptron
	pointers          *encoder.Linear
	distances, slots  encoder.Matrix
	normal            *encoder.LayerNorm
	verdict, likeness *encoder.Linear
	checksum          uint32 // of the weights
}

// NewTagger loads a tagger from the embeddings of the pieces, and its other weights.
func NewTagger(pieces, weights []byte) (*Tagger, error) {
	w, err := encoder.ReadWeights(pieces, weights)
	if err != nil {
		return nil, err
	}
	return &Tagger{
		w.Encoder(encoderHeads), newPerceptron(w, "tags"), newPerceptron(w, "mention"), w.Linear("pointers"),
		w.Matrix("distances"), w.Matrix("slots.weight"), w.LayerNorm("normal"), w.Linear("verdict"), w.Linear("likeness"), crc32.ChecksumIEEE(weights),
	}, w.Err()
}

// Mentions returns the mentions in some windows of a text, in order. It encodes only the windows that memory lacks.
func (g *Tagger) Mentions(ctx context.Context, t *Text, windows []Window, memory *Memory) ([]Mention, error) {
	keys, found := make([]windowKey, len(windows)), make([][]Mention, len(windows))
	var unknown []int
	var pieces [][]encoder.Piece
	for i, w := range windows {
		keys[i] = g.keyOf(t, w)
		var known bool
		found[i], known = memory.get(keys[i])
		if !known || slices.ContainsFunc(found[i], func(m Mention) bool { return !m.fits(w.Body.Len()) }) {
			unknown, pieces = append(unknown, i), append(pieces, t.pieces(w))
		}
	}
	var done atomic.Int64
	err := g.encoder.Encode(ctx, pieces, func(n int, vectors encoder.Matrix) {
		i := unknown[n]
		found[i] = g.tag(t.Words[windows[i].Body.Start:windows[i].Body.End], vectors)
		if t.Progress != nil {
			t.Progress("finding functions", int(done.Add(1)), len(pieces))
		}
	})
	if err != nil {
		return nil, err
	}
	var mentions []Mention
	for i, w := range windows {
		memory.put(keys[i], found[i], true)
		for _, m := range found[i] {
			mentions = append(mentions, m.shifted(w.Body.Start))
		}
	}
	return mentions, nil
}

// A tagging is the work on the body of one window, whose words it counts from 0.
type tagging struct {
	*Tagger
	words                 []Word
	vectors, tags, arrows encoder.Matrix
}

func (g *Tagger) tag(words []Word, pieces encoder.Matrix) []Mention {
	t := tagging{Tagger: g, words: words, vectors: encoder.NewMatrix(len(words), pieces.Cols)}
	end := pieces.Rows - 1 // The body ends the window, but for its closing piece.
	for i := len(words) - 1; i >= 0; i-- {
		start := end - len(words[i].Pieces)
		setMean(t.vectors.Row(i), pieces, Range{start, end})
		end = start
	}
	t.tags, t.arrows = g.tags.apply(t.vectors), g.pointers.Apply(t.vectors)
	var mentions []Mention
	for word := range words {
		scores := t.tags.Row(word)
		if scores[File] > leastFile {
			mentions = append(mentions, Mention{Slot: File, Object: t.extent(fileEnd, word), Score: scores[File], Pointing: 1})
		}
		for slot := Single; slot < FieldList; slot++ {
			if scores[slot] > leastAction {
				mentions = append(mentions, t.requests(word, slot)...)
			}
		}
		if scores[fieldStart] > leastField && scores[fieldStart] > scores[fieldInside] {
			field := t.field(word)
			mentions = append(mentions, Mention{Slot: FieldList, Object: field, Fields: []Range{field}, Score: scores[fieldStart], Pointing: 1})
		}
	}
	t.describe(mentions)
	return mentions
}

// point scores the words of a source's block within reach of it, and returns the first of them.
func (t *tagging) point(pointer, source int) (scores []float32, first int) {
	part := func(word, side int) []float32 {
		return t.arrows.Row(word)[(2*pointer+side)*pointerWidth:][:pointerWidth]
	}
	first, end := source, source+longest
	if pointer == toObject {
		first, end = max(source-reach, 0), source+reach+1
	}
	for t.words[first].Block != t.words[source].Block {
		first++
	}
	for word := first; word < min(end, len(t.words)) && t.words[word].Block == t.words[source].Block; word++ {
		likeness := dot(part(source, 0), part(word, 1)) / float32(math.Sqrt(pointerWidth))
		scores = append(scores, likeness+float32(4*t.distances.Row(pointer)[word-source+reach]))
	}
	return scores, first
}

func (t *tagging) extent(pointer, start int) Range {
	scores, _ := t.point(pointer, start)
	return Range{start, start + likeliest(scores) + 1}
}

// requests returns a mention for each likely object of a word: "add rooms and guests" asks for two functions.
func (t *tagging) requests(word int, slot Slot) []Mention {
	const mostObjects, leastShare = 4, 0.15 // of the likeliest object's probability
	noObject, noAction := t.arrows.Row(word)[2*pointers*pointerWidth], t.arrows.Row(word)[2*pointers*pointerWidth+1]
	m := Mention{Slot: slot, Score: t.tags.Row(word)[slot]}
	ends, _ := t.point(actionEnd, word)
	if length := likeliest(append(ends, noAction)) + 1; length <= len(ends) {
		m.Action = Range{word, word + length}
	} else {
		m.Object, m.Pointing = t.extent(objectEnd, word), 1
		return []Mention{m}
	}
	starts, first := t.point(toObject, word)
	starts = append(starts, noObject)
	encoder.Softmax(starts)
	var mentions []Mention
	for len(mentions) < mostObjects {
		best := likeliest(starts)
		m.Object, m.Pointing = Range{}, starts[best]
		if len(mentions) > 0 && (best == len(starts)-1 || m.Pointing < leastShare*mentions[0].Pointing) {
			break
		}
		starts[best] = 0
		if best < len(starts)-1 {
			m.Object = t.extent(objectEnd, first+best)
			clear(starts[best:min(best+m.Object.Len(), len(starts)-1)])
		}
		if len(mentions) == 0 || !mentions[len(mentions)-1].Object.overlaps(m.Object) && !mentions[0].Object.overlaps(m.Object) {
			mentions = append(mentions, m)
		}
	}
	return mentions
}

func (t *tagging) field(start int) Range {
	end := start + 1
	for end < len(t.words) && t.words[end].Block == t.words[start].Block {
		scores := t.tags.Row(end)
		if scores[fieldInside] < max(leastField, scores[fieldStart]) {
			break
		}
		end++
	}
	return Range{start, end}
}

// describe gives each mention its vector, which is made of its anchor's, its object's and its sentence's.
func (t *tagging) describe(mentions []Mention) {
	width := t.vectors.Cols
	parts := encoder.NewMatrix(len(mentions), 3*width)
	for i, m := range mentions {
		copy(parts.Row(i), t.vectors.Row(m.Anchor()))
		setMean(parts.Row(i)[width:2*width], t.vectors, m.Object)
		if i > 0 && t.words[m.Anchor()].Sentence == t.words[mentions[i-1].Anchor()].Sentence {
			copy(parts.Row(i)[2*width:], parts.Row(i - 1)[2*width:])
		} else {
			setMean(parts.Row(i)[2*width:], t.vectors, SentenceOf(t.words, m.Anchor()))
		}
	}
	vectors := t.mention.apply(parts)
	for i, m := range mentions {
		addScaled(vectors.Row(i), t.slots.Row(int(m.Slot%FieldList)), 1) // A field is described as a file is.
	}
	t.normal.Apply(vectors)
	for i := range mentions {
		mentions[i].Vector = quantise(vectors.Row(i))
	}
}
