package pdf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

const (
	marginShare = 0.2 // of the page's height, in which running heads stand
	marginLines = 6
	window      = 8    // pages within which a running head recurs
	similar     = 0.7  // Dice coefficient
	large       = 1.15 // times the size of the text, for a title
	bandSlack   = 3    // points
)

var furniture = sync.OnceValue(func() (f struct{ pageNumber, turnOver, continued *regexp.Regexp }) {
	f.pageNumber = regexp.MustCompile(`(?i)^[-–— ]*(?:p(?:age|\.)? ?:? ?)?(?:(?:[a-z]-)?\d{1,4}|[ivx]{1,6})(?: ?(?:/|of|sur|de) ?\d{1,4})?[-–— ]*$`)
	f.turnOver = regexp.MustCompile(`(?i)^\W*(?:continued (?:on|from)(?: the)? (?:next|previous) page|` +
		`suite (?:à la |de la )?page (?:suivante|précédente)|` +
		`(?:this )?page (?:is )?(?:intentionally left|left intentionally) blank)\W*$`)
	f.continued = regexp.MustCompile(`(?i)(?:[,–—-] ?continued|\((?:continued|cont['’]?d\.?|cont\.|suite)\))$`)
	return f
})

// An edgeLine is a line near the top or the bottom of a page.
type edgeLine struct {
	*line
	page     *page
	offset   float64   // from the top, or negative from the bottom
	numbers  []int     // that stand as words, as a page number does
	digits   [2]string // all its digits, and all but the page number
	bigrams  []uint32  // sorted
	numbered bool      // It carries the page number.
	repeats  int       // on nearby pages
	apart    bool      // It is the outermost line, and a gap parts it from the next.
}

// removeRunningHeads leaves out headers, footers and page numbers. They are the lines in a band
// of the margin where most lines recur on nearby pages or carry the page number.
func removeRunningHeads(pages []*page, body float64) {
	sides := [2][][]*edgeLine{}
	for _, p := range pages {
		sides[0], sides[1] = append(sides[0], p.edge(true)), append(sides[1], p.edge(false))
	}
	markPageNumbers(slices.Concat(slices.Concat(sides[0]...), slices.Concat(sides[1]...)))
	running := map[*line]bool{}
	for _, side := range sides {
		markRepeats(side)
		bands := bandsOf(side)
		for _, edge := range side {
			for _, e := range edge { // from the outside in, up to the first line of text
				if !e.isRunning(bands, body, len(pages)) {
					break
				}
				running[e.line] = true
			}
		}
	}
	title := ""
	for _, p := range pages {
		p.lines = slices.DeleteFunc(p.lines, func(l *line) bool { return running[l] })
		title = p.removeContinuations(title, body)
	}
}

// edge returns the lines at the top or at the bottom, outermost first.
func (p *page) edge(top bool) []*edgeLine {
	var edge []*edgeLine
	for i := range min(marginLines, len(p.lines)) {
		e := &edgeLine{line: p.lines[i], page: p, offset: p.lines[i].base}
		if !top {
			e.line = p.lines[len(p.lines)-1-i]
			e.offset = e.base - p.height
		}
		if math.Abs(e.offset) > marginShare*p.height || p.inBodyTable(e.line) {
			break
		}
		for field := range strings.FieldsFuncSeq(e.text(), func(r rune) bool { return strings.ContainsRune(" /|", r) }) {
			if n, err := strconv.Atoi(strings.Trim(field, "-–")); err == nil {
				e.numbers = append(e.numbers, n)
			}
		}
		if i == 1 {
			edge[0].apart = math.Abs(e.base-edge[0].base) > 1.8*edge[0].size
		}
		e.apart = i == 0
		edge = append(edge, e)
	}
	return edge
}

// inBodyTable tells the repeated header row of a table from a running head that is set as a table.
func (p *page) inBodyTable(l *line) bool {
	const border = 0.88
	return slices.ContainsFunc(p.grids, func(g *grid) bool {
		inMargin := g.box.Bottom < marginShare*p.height || g.box.Top > (1-marginShare)*p.height
		return g.box.Holds(l.box) && !inMargin && g.box.Height() < border*p.height
	})
}

// markPageNumbers finds the lines that carry a number that keeps step with the pages. At the foot
// it may start again in each chapter. At the head, that would as likely be the number of a use case.
func markPageNumbers(lines []*edgeLine) {
	const shortestChapter = 2
	type series struct{ shift, height int }
	votes, atFoot := map[int]int{}, map[series]int{}
	for _, e := range lines {
		for _, n := range e.numbers {
			votes[n-e.page.number]++
			atFoot[series{n - e.page.number, int(e.offset)}]++
		}
	}
	shift, count := commonest(votes)
	for _, e := range lines {
		text := strings.ToLower(e.text())
		printed := e.page.number + shift
		inChapter := func(n int) bool { return atFoot[series{n - e.page.number, int(e.offset)}] >= shortestChapter }
		if i := slices.IndexFunc(e.numbers, inChapter); i >= 0 && e.offset < 0 && !slices.Contains(e.numbers, printed) {
			printed = e.numbers[i]
		}
		e.numbered = count > 1 && slices.Contains(e.numbers, printed) || len(text) < 24 && furniture().pageNumber.MatchString(text)
		if !strings.Contains(text, "page") {
			e.digits = digitsOf(text, strconv.Itoa(printed))
		}
		previous := ' '
		for _, r := range text {
			if unicode.IsLetter(r) {
				e.bigrams, previous = append(e.bigrams, uint32(previous)<<16|uint32(r)&0xffff), r
			}
		}
		slices.Sort(e.bigrams)
	}
}

// digitsOf returns the numbers in a line, with and without the page number.
func digitsOf(text, page string) [2]string {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	all := strings.Join(numbers, " ")
	if at := slices.Index(numbers, page); at >= 0 {
		numbers = slices.Delete(numbers, at, at+1)
	}
	return [2]string{all, strings.Join(numbers, " ")}
}

func markRepeats(side [][]*edgeLine) {
	for i, edge := range side {
		for _, e := range edge {
			for _, later := range side[i+1 : min(len(side), i+1+window)] {
				for _, other := range later {
					if e.resembles(other) {
						e.repeats++
						other.repeats++
					}
				}
			}
		}
	}
}

func (e *edgeLine) resembles(other *edgeLine) bool {
	threshold := similar
	if math.Abs(e.offset) > marginShare/2*e.page.height && !e.numbered {
		threshold = 1 // Here the text may start, with lines like "Use case: add a user".
	}
	sameNumbers := e.digits[0] == other.digits[0] || e.numbered && other.numbered && e.digits[1] == other.digits[1]
	return math.Abs(e.offset-other.offset) <= bandSlack && sameNumbers && dice(e.bigrams, other.bigrams) >= threshold
}

// dice returns the Dice coefficient of two sorted sequences.
func dice(a, b []uint32) float64 {
	total, shared := len(a)+len(b), 0
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	return 2 * float64(shared) / float64(max(total, 1))
}

// A band counts the lines at one distance from the edge of the pages.
type band struct{ lines, recurring, apart int }

func bandsOf(side [][]*edgeLine) map[int]band {
	bands := map[int]band{}
	for _, e := range slices.Concat(side...) {
		for at := int(e.offset) - bandSlack; at <= int(e.offset)+bandSlack; at++ {
			b := bands[at]
			b.lines++
			if e.repeats > 0 || e.numbered {
				b.recurring++
			}
			if e.apart {
				b.apart++
			}
			bands[at] = b
		}
	}
	return bands
}

func (e *edgeLine) isRunning(bands map[int]band, body float64, pages int) bool {
	const mostly = 0.6
	b := bands[int(e.offset)]
	bare := e.numbered && len(e.bigrams) <= len("page of")
	if e.repeats == 0 && !bare && (!e.apart || e.endsSentence() || isBullet(e.first())) {
		return false // Losing a line of the text costs more than keeping a stray head.
	}
	if e.apart && e.size <= large*body && b.apart >= max(4, pages*3/5) && 10*b.apart >= 9*b.lines && 3*b.recurring >= b.lines {
		return true // a head that names the current section, and so often changes
	}
	if float64(b.recurring) < mostly*float64(b.lines) && e.repeats < window {
		return false
	}
	widespread := b.recurring >= max(2, pages*2/5)
	switch {
	case bare:
		return b.recurring > 1 || e.offset < 0
	case e.size > large*body: // It may be the title of a slide or a sheet.
		return e.repeats > 0 && b.recurring >= max(3, pages*4/5) && b.recurring >= b.lines-1
	case e.repeats > 0 || e.numbered:
		return widespread || b.recurring >= 3 || e.repeats > 0 && e.numbered
	}
	return widespread && 5*b.recurring >= 4*b.lines // the head of a chapter with one page
}
