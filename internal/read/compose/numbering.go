package compose

import (
	"strconv"
	"strings"

	"speclens/doc"
	"speclens/internal/read/layout"
)

// Levels is the number of levels that a list can have.
const Levels = 10

// A Numeral is a way to write a list's counter.
type Numeral int

// The numerals. Those of other scripts are read as Decimal.
const (
	Decimal Numeral = iota
	TwoDigits
	LowerLetter
	UpperLetter
	LowerRoman
	UpperRoman
	Bullet
	Unnumbered
)

// WordNumeral returns the numeral for one of the codes that DOC and RTF files share.
func WordNumeral(code int) Numeral {
	return wordNumerals[code]
}

var wordNumerals = map[int]Numeral{1: UpperRoman, 2: LowerRoman, 3: UpperLetter, 4: LowerLetter, 22: TwoDigits, 23: Bullet, 255: Unnumbered}

// A Level says how one level of a list is numbered.
type Level struct {
	Numeral Numeral
	Pattern string // "%1.%2)" stands for the counters of the first two levels
	Start   int
	Legal   bool // all the counters in the pattern are written in digits
	Indent  float64
}

// A List is the definition of an automatic numbering.
type List [Levels]Level

// A Counter is how far the numbering of a list has got.
type Counter struct {
	values  [Levels]int
	started [Levels]bool
}

// Restart makes value the next number at a depth, counted from 0.
func (c *Counter) Restart(depth, value int) {
	depth = clampDepth(depth)
	c.values[depth], c.started[depth] = value-1, true
}

// Number counts one more paragraph at a depth of a list, from 0. It gives p its
// number, and makes it an item unless it is a heading or a caption.
func (c *Counter) Number(p *layout.Paragraph, list *List, depth int) {
	depth = clampDepth(depth)
	for above := range depth + 1 {
		if !c.started[above] {
			c.values[above], c.started[above] = list[above].Start, true
		} else if above == depth {
			c.values[above]++
		}
	}
	clear(c.started[depth+1:])
	level := list[depth]
	if level.Numeral != Bullet {
		p.Number = c.label(list, level)
	}
	if p.Kind == "" && (p.Number != "" || level.Numeral == Bullet) {
		p.Kind, p.Level = doc.Item, depth+1
	}
	if p.Indent == 0 {
		p.Indent = level.Indent
	}
}

func (c *Counter) label(list *List, level Level) string {
	const longest = 100 // bytes of a pattern
	var label strings.Builder
	for rest := level.Pattern[:min(len(level.Pattern), longest)]; rest != ""; rest = rest[1:] {
		if rest[0] != '%' || len(rest) < 2 || rest[1] < '1' || rest[1] > '9' {
			label.WriteByte(rest[0])
			continue
		}
		rest = rest[1:]
		depth := rest[0] - '1'
		numeral := list[depth].Numeral
		if level.Legal {
			numeral = Decimal
		}
		label.WriteString(numeral.Format(c.values[depth]))
	}
	return strings.TrimSpace(strings.ToValidUTF8(label.String(), ""))
}

func clampDepth(depth int) int { return min(max(depth, 0), Levels-1) }

// Format writes a number.
func (n Numeral) Format(value int) string {
	const letters, largest = 26, 3999
	switch {
	case n == Bullet || n == Unnumbered:
		return ""
	case n == TwoDigits && 0 <= value && value < 10:
		return "0" + strconv.Itoa(value)
	case n == Decimal || n == TwoDigits || value < 1 || value > largest:
		return strconv.Itoa(value)
	case n == LowerLetter:
		return strings.Repeat(string(rune('a'+(value-1)%letters)), (value-1)/letters+1)
	case n == UpperLetter:
		return strings.ToUpper(LowerLetter.Format(value))
	case n == LowerRoman:
		return strings.ToLower(UpperRoman.Format(value))
	}
	var roman strings.Builder
	signs := strings.Fields("M CM D CD C XC L XL X IX V IV I")
	for i, worth := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		roman.WriteString(strings.Repeat(signs[i], value/worth))
		value %= worth
	}
	return roman.String()
}
