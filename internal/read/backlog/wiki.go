package backlog

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"speclens/doc"
	"speclens/internal/read/compose"
	"speclens/internal/read/html"
	"speclens/internal/read/layout"
	"speclens/internal/read/text"
)

type patterns struct{ tag, marker, heading, dropped, link, emphasis *regexp.Regexp }

var wiki = sync.OnceValue(func() patterns {
	return patterns{
		tag:     regexp.MustCompile(`(?i)</(div|p|li|span|b|strong)>|<br ?/?>`),
		marker:  regexp.MustCompile(`^(?:([#*]+|[-+•])|(\d{1,3}[.)]))\s+(?:\[[ xX]\]\s+)?`),
		heading: regexp.MustCompile(`^(?:h[1-6]\.|#{1,6})\s+`),
		// Jira's macros, pictures and mentions, and struck-out text in both dialects.
		dropped: regexp.MustCompile(`\{(?:quote|code|noformat|panel|color)(?::[^}]*)?\}|\{\{|\}\}|![^\s!][^!]*\.(?i:png|jpe?g|gif)[^!]*!` +
			`|!\[[^\]]*\]\([^)]*\)|\[~[^\]]*\]|~~[^~]+~~|(?:^|\s)-\pL[^-]*[\pL.]-(?:\s|$)|<!--.*?-->|` + "`+"),
		link:     regexp.MustCompile(`\[([^\]|]+)(?:\|[^\]]*\]|\]\([^)]*\))`),
		emphasis: regexp.MustCompile(`(^|[\s(])(?:\*{1,2}([^\s*][^*]*)\*{1,2}|_([^\s_][^_]*)_\B)`),
	}
})

// paragraphsOf reads a cell, which is HTML from Azure DevOps, wiki markup from Jira, Markdown from GitHub, or plain text.
func paragraphsOf(cell string, markdown bool) []layout.Paragraph {
	var b compose.Builder
	if strings.Contains(cell, "<") && wiki().tag.MatchString(cell) && html.Append(&b, cell, layout.Paragraph{}) == nil {
		return b.Draft().Paragraphs
	}
	lines := text.Lines(cell)
	var paragraphs []layout.Paragraph
	number := 0 // of the last item that Jira numbers by itself
	var end int
	for start := 0; start < len(lines); start = end {
		for end = start + 1; end < len(lines) && compose.RunsOn(lines[end-1], lines[end]); {
			end++
		}
		p := parseLine(compose.Join(lines[start:end]), markdown)
		switch {
		case p.Number == "#":
			number++
			p.Number = strconv.Itoa(number) + "."
		case p.Level <= 1:
			number = 0
		}
		if p.Kind == doc.Item && strings.HasPrefix(lines[start], "  ") {
			p.Level++
		}
		if strings.Trim(p.Text, "-| ") != "" {
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}

func parseLine(line string, markdown bool) layout.Paragraph {
	var p layout.Paragraph
	w := wiki()
	if heading := w.heading.FindString(line); heading != "" && (markdown || heading[0] == 'h') {
		p.Bold, line = true, line[len(heading):]
	} else if marker := w.marker.FindStringSubmatch(line); marker != nil {
		p.Kind, p.Level, p.Number, line = doc.Item, max(utf8.RuneCountInString(marker[1]), 1), marker[2], line[len(marker[0]):]
		if marker[1] == "#" {
			p.Number = "#"
		}
	}
	if strings.ContainsAny(line, "{}![~`*_<") || strings.Contains(line, "- ") || strings.HasSuffix(line, "-") {
		line = strings.TrimSpace(w.link.ReplaceAllString(w.dropped.ReplaceAllString(line, " "), "$1"))
		inner := strings.Trim(line, "*: ")
		p.Bold = p.Bold || strings.HasPrefix(line, "*") && !strings.Contains(inner, "*") && !isStatement(inner)
		line = w.emphasis.ReplaceAllString(line, "$1$2$3")
	}
	p.Text = line
	return p
}
