package docx

import (
	"slices"

	"speclens/internal/read/compose"
	"speclens/internal/read/markup"
)

var numerals = map[string]compose.Numeral{
	"decimalZero": compose.TwoDigits, "lowerLetter": compose.LowerLetter, "upperLetter": compose.UpperLetter,
	"lowerRoman": compose.LowerRoman, "upperRoman": compose.UpperRoman, "bullet": compose.Bullet, "none": compose.Unnumbered,
}

// A list is one use of a numbering. All the uses of one abstract numbering count on together.
type list struct {
	levels   compose.List
	styles   [compose.Levels]string // the paragraph style tied to each level
	restarts [compose.Levels]bool   // at the first paragraph of each level
	counter  *compose.Counter
}

func readLists(root *markup.Node) map[string]*list {
	abstract, byStyle := map[string]*list{}, map[string]*list{}
	for n := range root.All("abstractNum") {
		l := &list{counter: &compose.Counter{}}
		for level := range n.All("lvl") {
			l.define(level)
		}
		abstract[n.Attr("abstractNumId")], byStyle[value(n, "styleLink")] = l, l
	}
	for n := range root.All("abstractNum") {
		if style := value(n, "numStyleLink"); style != "" {
			abstract[n.Attr("abstractNumId")] = byStyle[style]
		}
	}
	lists := map[string]*list{}
	for n := range root.All("num") {
		if base := abstract[value(n, "abstractNumId")]; base != nil {
			lists[n.Attr("numId")] = base.overridden(n)
		}
	}
	return lists
}

func (l *list) define(level *markup.Node) {
	depth := level.Int("ilvl", -1)
	if depth < 0 || depth >= compose.Levels {
		return
	}
	l.styles[depth] = value(level, "pStyle")
	l.levels[depth] = compose.Level{
		Numeral: numerals[level.Find("numFmt").Attr("val")], Pattern: value(level, "lvlText"), Start: level.Child("start").Int("val", 0),
		Legal: isOn(level.Child("isLgl")), Indent: indent(level.Child("pPr", "ind"), 0),
	}
}

func (l *list) overridden(num *markup.Node) *list {
	use := *l
	for override := range num.All("lvlOverride") {
		use.define(override.Child("lvl"))
		if start, depth := override.Child("startOverride"), override.Int("ilvl", -1); start != nil && 0 <= depth && depth < compose.Levels {
			use.levels[depth].Start, use.restarts[depth] = start.Int("val", 0), true
		}
	}
	return &use
}

// number counts a paragraph and gives it its number.
func (l *list) number(f *format) {
	depth := f.depth
	if depth < 0 && f.style != "" {
		depth = slices.Index(l.styles[:], f.style)
	}
	depth = min(max(depth, 0), compose.Levels-1)
	if l.restarts[depth] {
		l.restarts[depth] = false
		l.counter.Restart(depth, l.levels[depth].Start)
	}
	l.counter.Number(&f.stated, &l.levels, depth)
}
