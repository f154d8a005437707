package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"speclens/doc"
	"speclens/fp"
	"speclens/internal/work/engine"
)

// The widths of the count's columns of text, in characters.
const (
	nameWidth = 44
	// minQuoteWidth is the least room in which a quote stands beside its function, and not under it.
	minQuoteWidth = 36
)

// CountText writes a count for people. With explain, each function is followed by all that its size rests on.
func CountText(w io.Writer, c *engine.Count, terminal Terminal, explain bool) error {
	s := &screen{Terminal: terminal}
	s.wrap(bold, "", strings.Join(c.Documents, ", ")+" · "+c.Method.Title()+proposedBy(proposers(c.Functions)))
	s.line(plain, "")
	if len(c.Functions) == 0 {
		s.wrap(plain, "", NoFunction(c))
	} else {
		s.functions(c, explain)
		s.line(plain, "")
		s.table(totalsTable(c))
		s.line(plain, "")
		s.size(c)
	}
	if explain {
		s.suggestions(c)
		s.exclusions(c)
		s.coverage(c)
	}
	s.line(plain, "")
	s.notes(c, explain)
	return s.writeTo(w)
}

// NoFunction says why a count is empty.
func NoFunction(c *engine.Count) string {
	switch c.Method {
	case fp.NesmaIndicative:
		return "No logical file was found, and this method counts nothing else."
	case fp.COSMIC, fp.MarkII:
		return "No functional process was found: the text says nothing that the software does with data."
	}
	if len(c.Suggestions) > 0 {
		return "No software function was found that is likely enough to count. If the text is a specification, start from the suggestions."
	}
	return "No software function was found: the text names no data that an application keeps, takes in or shows."
}

func (s *screen) functions(c *engine.Count, explain bool) {
	header, rows, used := fitFunctions(c, s.Width)
	beside := !explain && s.Width-used-2 >= minQuoteWidth
	if beside {
		header = fmt.Sprintf("%-*s  Evidence", used, header)
	}
	s.line(bold, header)
	for i, l := range c.Functions {
		switch {
		case explain:
			s.explain(c, l, rows[i])
		case len(l.Evidence) == 0, !beside && sameQuote(c.Functions, i, i+1): // Functions from one sentence share it.
			s.line(plain, rows[i])
		case beside:
			s.line(plain, fmt.Sprintf("%-*s  %s", used, rows[i], s.styled(faint, Shorten(printable(l.Evidence[0].Quote), s.Width-used-2))))
		default:
			s.line(plain, rows[i])
			s.line(faint, Shorten(detailIndent+printable(l.Evidence[0].Quote), s.Width))
		}
	}
	if slices.ContainsFunc(c.Functions, func(l fp.Line) bool { return l.Assumed }) {
		s.wrap(faint, "", "* assumed: the text implies the function, or does not give what its size rests on")
	}
}

// fitFunctions cuts names and places shorter until the table fits a width. It returns the width that it takes.
func fitFunctions(c *engine.Count, width int) (header string, rows []string, used int) {
	const narrowest, step = 16, 4
	for limit := nameWidth; ; limit -= step {
		header, rows = aligned(functionTable(c, limit))
		used = utf8.RuneCountInString(header)
		for _, row := range rows {
			used = max(used, utf8.RuneCountInString(row))
		}
		if used <= width || limit <= narrowest {
			return header, rows, used
		}
	}
}

func sameQuote(lines []fp.Line, i, j int) bool {
	return j < len(lines) && len(lines[j].Evidence) > 0 && lines[i].Evidence[0] == lines[j].Evidence[0]
}

const detailIndent = "      "

// A column is one column of the table of functions, which is left out if it does not apply.
type column struct {
	title   string
	applies bool
	cell    func(fp.Line) any
}

func tabulate(lines []fp.Line, columns ...column) Table {
	t := Table{Rows: make([][]any, len(lines))}
	for _, column := range columns {
		if !column.applies {
			continue
		}
		t.Header = append(t.Header, column.title)
		for i, l := range lines {
			t.Rows[i] = append(t.Rows[i], column.cell(l))
		}
	}
	return t
}

func functionTable(c *engine.Count, limit int) Table {
	some := func(test func(fp.Line) bool) bool { return slices.ContainsFunc(c.Functions, test) }
	reviewed := c.Log != nil || some(func(l fp.Line) bool { return l.Status != fp.Proposed })
	name := func(l fp.Line) any {
		name := Shorten(l.Name, limit)
		if l.Conversion {
			name += " (conversion)"
		}
		if l.Assumed {
			name += " *"
		}
		return name
	}
	place := func(l fp.Line) any {
		if len(l.Evidence) == 0 {
			return ""
		}
		return Shorten(cite(c.Documents, l.Evidence[0]), limit/2)
	}
	columns := []column{
		{"ID", reviewed, func(l fp.Line) any { return l.ID }},
		{"Type", c.Method != fp.COSMIC && c.Method != fp.MarkII, func(l fp.Line) any { return l.Type }},
		{"Function", true, name},
	}
	return tabulate(c.Functions, slices.Concat(columns, basisColumns(c.Method), []column{
		{"Size", true, func(l fp.Line) any { return l.Size }},
		{"Factor", some(func(l fp.Line) bool { return l.Factor != 1 }), func(l fp.Line) any { return l.Factor }},
		{"Status", reviewed, func(l fp.Line) any { return l.Status }},
		{"Place", true, place},
	})...)
}

// basisColumns are what a method's sizes follow from.
func basisColumns(method fp.Method) []column {
	cosmic, markII := method == fp.COSMIC, method == fp.MarkII
	return []column{
		{"Complexity", method.Rates(), func(l fp.Line) any { return l.Complexity }},
		{"E", cosmic, func(l fp.Line) any { return l.Moves.Entries }},
		{"X", cosmic, func(l fp.Line) any { return l.Moves.Exits }},
		{"R", cosmic, func(l fp.Line) any { return l.Moves.Reads }},
		{"W", cosmic, func(l fp.Line) any { return l.Moves.Writes }},
		{"Inputs", markII, func(l fp.Line) any { return l.Parts.Inputs }},
		{"Entities", markII, func(l fp.Line) any { return l.Parts.Entities }},
		{"Outputs", markII, func(l fp.Line) any { return l.Parts.Outputs }},
	}
}

// placeIn names a place, with its file if there are several.
func placeIn(documents []string, place doc.Place) string {
	if len(documents) < 2 {
		return place.String()
	}
	return strings.TrimSpace(filepath.Base(place.File) + " " + place.String())
}

func totalsTable(c *engine.Count) Table {
	row := func(s fp.Subtotal) []any {
		if c.Method.Rates() {
			return []any{s.Type, s.Low, s.Average, s.High, s.Functions, s.Size}
		}
		return []any{s.Type, s.Functions, s.Size}
	}
	t := Table{Header: []string{"Type", "Functions", "Size"}}
	if c.Method.Rates() {
		t.Header = slices.Insert(t.Header, 1, "Low", "Average", "High")
	}
	all := fp.Subtotal{Type: "All", Size: c.Total}
	for _, s := range c.Totals {
		t.Add(row(s)...)
		all.Low, all.Average, all.High, all.Functions = all.Low+s.Low, all.Average+s.Average, all.High+s.High, all.Functions+s.Functions
	}
	if len(c.Totals) > 1 {
		t.Add(row(all)...)
	}
	return t
}

// labelled writes a fact under a label in the margin.
func (s *screen) labelled(st style, label, text string) {
	s.wrap(st, fmt.Sprintf("%-12s", label), text)
}

func (s *screen) size(c *engine.Count) {
	points := func(size float64) string { return figure(size) + " " + c.Unit }
	s.labelled(bold, "Total", points(c.Total))
	if c.Low < c.High {
		s.labelled(plain, "Range", figure(c.Low)+" to "+points(c.High)+" until it is reviewed")
	}
	if c.Conversion > 0 {
		s.labelled(plain, "Conversion", points(c.Conversion)+", so the application is "+points(c.Total-c.Conversion))
	}
	if c.Adjustment > 0 {
		s.labelled(plain, "Adjusted", points(c.Adjusted)+" at a factor of "+figure(c.Adjustment))
	}
	if c.Billable != cmp.Or(c.Adjusted, c.Total) {
		s.labelled(plain, "Billable", points(c.Billable)+" after the contract's factors")
	}
	s.price(c.Price, c.Billable, c.Unit)
	if e := c.Effort; e != nil {
		s.labelled(plain, "Effort", spread(e.Hours, "hours")+", from "+e.Basis)
		s.labelled(plain, "", spread(e.PersonMonths, "person-months"))
		s.labelled(plain, "Schedule", spread(e.Months, "months"))
		if e.Cost.High > 0 {
			s.labelled(plain, "Cost", spread(e.Cost, e.Currency))
		}
	}
}

func spread(r fp.Range, unit string) string {
	text := strings.TrimSpace(figure(r.Likely) + " " + unit)
	if r.Low < r.High {
		text += " (" + figure(r.Low) + " to " + figure(r.High) + ")"
	}
	return text
}

// figure writes a number with no more decimals than it has, and with its thousands apart.
func figure(x float64) string {
	text := strconv.FormatFloat(fp.Round(x), 'f', -1, 64)
	whole, _, _ := strings.Cut(text, ".")
	for at := len(whole) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

func (s *screen) notes(c *engine.Count, explain bool) {
	if n := len(c.Exclusions); n > 0 && !explain {
		s.labelled(plain, "Left out", fmt.Sprintf("%d, which --explain lists with the reasons", n))
	}
	if n := len(c.Suggestions); n > 0 && !explain {
		s.labelled(plain, "Suggested", fmt.Sprintf("%d more, not counted, which --explain lists with every requirement that has no function", n))
	}
	if len(c.Unread) > 0 {
		s.labelled(plain, "Not read", "figures at "+wording(nil).places(c.Documents, c.Unread))
	}
	s.labelled(plain, "Settings", settingsLine(c.Settings))
}

// places lists places, with a run of pages as one.
func (w wording) places(documents []string, all []doc.Place) string {
	var names []string
	for i := 0; i < len(all); i++ {
		name, start := cmp.Or(placeIn(documents, w.worded(all[i])), w.say("the start")), i
		for all[i].Page > 0 && i+1 < len(all) && all[i+1] == (doc.Place{File: all[i].File, Page: all[i].Page + 1}) {
			i++
		}
		if i > start {
			name += "–" + strconv.Itoa(all[i].Page)
		}
		names = append(names, name)
	}
	return strings.Join(names, "; ")
}
