package pdf

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A speller tells a hyphen that breaks a word from one that belongs to it, by the document's own usage.
type speller struct {
	known      map[string]bool
	hyphenates bool // The typesetter breaks words.
}

func wordsIn(pages []*page) iter.Seq[*word] {
	return func(yield func(*word) bool) {
		for _, p := range pages {
			for _, w := range p.words {
				if !yield(w) {
					return
				}
			}
		}
	}
}

// bare returns a word in lower case, without punctuation, a French article or a plural s.
func bare(text string) string {
	text = strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if at := strings.IndexAny(text, "'’"); at == 1 || at == 2 {
		text = strings.TrimLeft(text[at:], "'’")
	}
	return strings.TrimSuffix(strings.ToLower(text), "s")
}

func newSpeller(pages []*page) speller {
	s := speller{known: map[string]bool{}}
	var breaks [][2]string
	previous := &word{}
	for w := range wordsIn(pages) {
		if stem, cut := strings.CutSuffix(previous.text, "-"); cut && w.base > previous.base && stem != "" && startsLower(w.text) {
			breaks = append(breaks, [2]string{stem, w.text})
		} else if !strings.HasSuffix(w.text, "-") {
			s.known[bare(w.text)] = true
		}
		previous = w
	}
	broken := 0
	for _, b := range breaks {
		if s.known[bare(b[0]+b[1])] && !s.known[bare(b[0]+"-"+b[1])] {
			broken++
		}
	}
	s.hyphenates = 5*broken >= len(breaks) && broken > 0
	return s
}

// isBroken reports whether "stem-" at the end of a line and "rest" on the next are one word without a hyphen.
func (s speller) isBroken(stem, rest string) bool {
	const shortestWord = 3
	last, _ := utf8.DecodeLastRuneInString(stem)
	switch {
	case !unicode.IsLetter(last) || !unicode.IsLetter(firstRune(rest)) || s.known[bare(stem+"-"+rest)]:
		return false
	case s.known[bare(stem+rest)]:
		return true
	case unicode.IsUpper(last) != unicode.IsUpper(firstRune(rest)) || strings.Contains(stem, "-"):
		return false
	}
	isWord := func(part string) bool { return len(bare(part)) >= shortestWord && s.known[bare(part)] }
	return isEnding(bare(rest)) || s.hyphenates && (!isWord(stem) || !isWord(rest))
}

// isEnding reports whether a piece of a word can only be its end.
func isEnding(piece string) bool {
	switch piece {
	case "ing", "ed", "ly", "ment", "ity", "ité", "té", "teur", "ble", "tive", "tif", "sion":
		return true
	}
	return strings.HasPrefix(piece, "tion")
}

// isConjunction tells "pre- and post-conditions" from a broken word.
func isConjunction(text string) bool {
	return text == "and" || text == "or" || text == "et" || text == "ou"
}

// A ligature is a pair of letters printed as one glyph, with pieces of common English and French words that hold it.
type ligature struct{ letters, pieces string }

func ligatures() []ligature {
	return []ligature{
		{"fi", "ifi efin éfin nfig nfir file firs fiel fina find fich fixe filt figu rofi efit nfid fini"},
		{"fl", "flow flux flex flag flic flec flue flig flat fline efly floo"},
		{"ff", "iffe iffé effe offe affe ffor staff offl offr uffe iffu"},
		{"ffi", "offic effic uffic iffic affic"},
		{"ti", "tion tive time ntif tili tica ntit ting stin rtic ltip"},
		{"tt", "atte ette utto etti mitt attr http"},
		{"ft", "oftw afte left raft hift ofte"},
	}
}

// mendLigatures repairs the fonts that give a wrong character for a ligature, as in "speci!cation".
// Such a character stands inside words, and one ligature makes common words of most of them.
func mendLigatures(pages []*page) {
	type glyph struct {
		font string
		rune rune
	}
	uses := map[glyph]map[string]bool{}
	for w := range wordsIn(pages) {
		previous := ' '
		for i, r := range w.text {
			if isMisfit(r) && unicode.IsLetter(previous) && startsLower(w.text[min(len(w.text), i+utf8.RuneLen(r)):]) {
				g := glyph{w.font, r}
				if uses[g] == nil {
					uses[g] = map[string]bool{}
				}
				uses[g][strings.ToLower(w.text[:i])+w.text[i:]] = true
			}
			previous = r
		}
	}
	mended := map[glyph]ligature{}
	for g, words := range uses {
		best := 0
		for _, l := range ligatures() {
			fitting := 0
			for text := range words {
				if l.fits(text, g.rune) {
					fitting++
				}
			}
			// One word is proof enough only for the characters that usually stand in for ligatures.
			if fitting > best && 2*fitting >= len(words) && (fitting > 1 || '!' <= g.rune && g.rune <= '#' || unicode.IsLetter(g.rune)) {
				best, mended[g] = fitting, l
			}
		}
	}
	if len(mended) == 0 {
		return
	}
	for w := range wordsIn(pages) {
		for _, r := range w.text {
			if l, found := mended[glyph{w.font, r}]; found {
				w.text = l.replace(w.text, r)
			}
		}
	}
}

// isMisfit reports whether a character has no place inside an English or a French word.
func isMisfit(r rune) bool {
	if r < utf8.RuneSelf {
		return !unicode.IsLetter(r) && !strings.ContainsRune("-'./_,:()@ ", r)
	}
	return r > 'ÿ' && !strings.ContainsRune("’œŒ–—", r) && !unicode.Is(unicode.Mn, r) && (r < 'ﬀ' || r > 'ﬆ')
}

// fits reports whether the ligature, in place of a character, completes one of its pieces.
func (l ligature) fits(text string, r rune) bool {
	mended := strings.ReplaceAll(text, string(r), l.letters)
	for piece := range strings.FieldsSeq(l.pieces) {
		if strings.Contains(mended, piece) && !strings.Contains(text, piece) {
			return true
		}
	}
	return false
}

// replace mends a word, but leaves a true mark of punctuation at its start or end.
func (l ligature) replace(text string, r rune) string {
	at := strings.IndexRune(text, r)
	if at < 0 {
		return text
	}
	rest := text[at+len(string(r)):]
	inside := startsLower(rest) && (at > 0 || r != '"')
	if r < utf8.RuneSelf && r >= ' ' && !inside && !l.fits(text, r) {
		return text
	}
	return text[:at] + l.letters + rest
}
