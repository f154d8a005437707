package finder

import "speclens/internal/size/proposal"

// A usage tallies how a whole text uses its words. Each mention adds its probability.
type usage struct {
	stems                 map[string]int
	asFile, kept, shown   map[string]float32 // by key
	keptStems, shownStems map[string]float32
	requests              map[request]float32
	inSentence, inSection map[[2]int]float32
	text                  *Text
}

type request struct {
	key       string
	operation proposal.Operation
}

func newUsage(t *Text, sections []Section, candidates []*Candidate) *usage {
	u := &usage{
		map[string]int{}, map[string]float32{}, map[string]float32{}, map[string]float32{}, map[string]float32{}, map[string]float32{},
		map[request]float32{}, map[[2]int]float32{}, map[[2]int]float32{}, t,
	}
	for _, s := range sections {
		for _, word := range t.Words[s.Words.Start:s.Words.End] {
			u.stems[word.Stem]++
		}
	}
	for _, c := range candidates {
		p := c.tagged()
		if c.Slot == File {
			u.asFile[c.key] += p
		}
		if !c.IsTransaction() {
			continue
		}
		keys, stems := u.kept, u.keptStems
		if c.Operation.Presents() {
			keys, stems = u.shown, u.shownStems
		}
		keys[c.key] += p
		for _, stem := range c.Stems {
			stems[stem] += p
		}
		sentence, section := u.places(c)
		u.requests[request{c.key, c.Operation}] += p
		u.inSentence[sentence] += p
		u.inSection[section] += p
	}
	return u
}

func (u *usage) places(c *Candidate) (sentence, section [2]int) {
	word := u.text.Words[c.Anchor()]
	return [2]int{word.Document, word.Sentence}, [2]int{word.Document, u.text.BlockOf(c.Anchor()).Section}
}

func (u *usage) features(c *Candidate) []float32 {
	var rarest, commonest int
	var kept, shown, filed float32
	for i, stem := range c.Stems {
		if i == 0 || u.stems[stem] < rarest {
			rarest, kept, shown = u.stems[stem], u.keptStems[stem], u.shownStems[stem]
		}
		commonest, filed = max(commonest, u.stems[stem]), max(filed, u.asFile[stem])
	}
	sentence, section := u.places(c)
	return []float32{
		squash(rarest, 2), squash(rarest, 12), squash(commonest, 12), squash(kept, 1), squash(shown, 1), squash(filed, 3),
		squash(u.asFile[c.key], 1), squash(u.asFile[c.key], 6), squash(u.kept[c.key], 1), squash(u.shown[c.key], 1),
		squash(u.requests[request{c.key, c.Operation}], 1), squash(u.inSentence[sentence], 1), squash(u.inSection[section], 4),
	}
}

// A density tells a specification from prose on another subject, by the words around a mention.
// It holds running sums, by word, of the sentences that name software, of the likely requests, and of the sure ones.
type density [][3]float32

func newDensity(t *Text, sections []Section, candidates []*Candidate) density {
	d := make(density, len(t.Words)+1)
	for _, c := range candidates {
		p := c.request()
		d[c.Anchor()+1][1] += p
		d[c.Anchor()+1][2] += cube(p)
	}
	for _, s := range sections {
		for i := s.Words.Start; i < s.Words.End; i++ {
			d[i+1][0] = flag(t.Words[i].Statement.Software)
		}
	}
	for i := range t.Words {
		d[i+1] = [3]float32{d[i][0] + d[i+1][0], d[i][1] + d[i+1][1], d[i][2] + d[i+1][2]}
	}
	return d
}

// features take the denser side of a mention, so that a cover before it or an annex after it hardly matters.
func (d density) features(c *Candidate) []float32 {
	var features []float32
	for _, reach := range []int{60, 400} { // words
		for i, half := range []float32{0.3, 0.02, 0.005} {
			from, at, to := max(c.Anchor()-reach, 0), c.Anchor(), min(c.Anchor()+reach, len(d)-1)
			features = append(features, squash(max(d[at+1][i]-d[from][i], d[to][i]-d[at][i])/float32(reach), half))
		}
	}
	return features
}
