package pdf

import (
	"slices"
	"strings"
)

// removeContinuations leaves out "Continued on next page", and a title that only repeats that
// of an earlier page. It returns the title to expect on the next page.
func (p *page) removeContinuations(previous string, body float64) (title string) {
	p.lines = slices.DeleteFunc(p.lines, isTurnOver)
	if len(p.lines) == 0 {
		return previous
	}
	if n := p.continuedTitle(); n > 0 {
		p.lines = p.lines[n:]
		return previous
	}
	if title = p.lines[0].text(); title == previous && p.lines[0].size > large*body {
		p.lines = p.lines[1:]
	}
	return title
}

func isTurnOver(l *line) bool {
	const longest = 8 // words
	namesPage := func(w *word) bool { return len(w.text) >= 4 && strings.EqualFold(w.text[:4], "page") }
	return len(l.words) <= longest && slices.ContainsFunc(l.words, namesPage) && furniture().turnOver.MatchString(l.text())
}

// continuedTitle returns the number of lines in the title that opens the page, if it ends in "(continued)".
func (p *page) continuedTitle() int {
	const longest, pitch = 4, 1.5
	first, text := p.lines[0], ""
	if p.inBodyTable(first) {
		return 0
	}
	for i, l := range p.lines[:min(longest, len(p.lines))] {
		if l.base-first.base > pitch*float64(i)*first.size {
			break
		}
		if text += " " + l.text(); furniture().continued.MatchString(text) {
			return i + 1
		}
	}
	return 0
}
