package compose

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	narrowestWrap = 30  // characters; shorter lines were ended on purpose
	widestWrap    = 160 // longer ones were never wrapped
)

// opening matches the start of a line that cannot go on from the line before:
// a bullet, a number, an identifier, a user story or a step of a scenario.
var opening = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[-*+•·◦▪‣●○■➢►–—o\x{F000}-\x{F0FF}][\s\xA0]|[•·◦▪‣●#|]|-\pL` +
		`|\(?(?:\d{1,3}[a-z]?|[a-zA-Z]|[ivx]{1,4}|[IVX]{1,4})[.)][\s\xA0]|\d+(?:\.\d+)+\.?[\s\xA0]+\p{Lu}|\d+\s?[-:]\s` +
		`|\[?\p{Lu}{1,8}[-_ ]?\d[\w.-]*(?:[\]:)\t]|\s[-–:]|\s+\p{Lu})|\[?\p{Lu}+(?:[-_]\p{Lu}+)+[-_]?\d` +
		`|As (?:an?|the)\b|as an? [^,.]{1,40},? [Ii]\b|(?:En tant qu|en tant qu[^,.]{1,40},? j[e'’])|(?:Given|When|Then|And|Scenario:) )`)
})

// dangling holds words that end no sentence or title.
var dangling = []string{
	"the", "a", "an", "of", "to", "and", "or", "by", "with", "that", "shall", "must", "its", "their", "as", "at", "is", "are", "be", "for", "from",
	"le", "la", "les", "un", "une", "de", "du", "des", "à", "au", "aux", "et", "ou", "par", "pour", "dans", "sur", "avec", "que", "qui", "doit",
}

// RunsOn reports whether a sentence plainly goes on from one line to the next.
func RunsOn(line, next string) bool {
	line, next = strings.TrimSpace(line), strings.TrimSpace(next)
	if line == "" || next == "" || strings.ContainsAny(line[len(line)-1:], ".!?:;") {
		return false
	}
	space := strings.LastIndexByte(line, ' ')
	unfinished := space > 0 && slices.Contains(dangling, line[space+1:]) ||
		startsLower(next) && (len(line) >= narrowestWrap || strings.HasSuffix(line, ","))
	return (unfinished || continuesStory(line, next)) && !opens(line, next)
}

// continuesStory knows a user story that is typed a clause to a line.
func continuesStory(line, next string) bool {
	starts := func(text string, phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(p string) bool { return len(text) > len(p) && strings.EqualFold(text[:len(p)], p) })
	}
	return starts(next, "so that ", "afin d") ||
		starts(line, "as a", "as the ", "en tant qu") && len(line) < 2*narrowestWrap && starts(next, "I want ", "I need ", "I can ", "je ")
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// opens reports whether next starts something of its own: it has a marker, or it
// starts as the line before does, like statements typed one to a line.
func opens(line, next string) bool {
	const sameStart = 10 // bytes
	return len(next) > sameStart && strings.HasPrefix(line, next[:sameStart]) || opening().MatchString(next)
}

// A Margin is the column at which a text was hard-wrapped, or 0 if it was not.
type Margin int

// MarginOf finds the margin from the lines whose sentences plainly run on.
func MarginOf(lines []string) Margin {
	var widths []int
	for i := 1; i < len(lines); i++ {
		if width := widthOf(lines[i-1]); narrowestWrap <= width && width <= widestWrap && RunsOn(lines[i-1], lines[i]) {
			widths = append(widths, width)
		}
	}
	if len(widths) < 2 {
		return 0
	}
	slices.Sort(widths)
	return Margin(widths[len(widths)*9/10])
}

// Joins reports whether the break between two lines only wraps a paragraph.
func (m Margin) Joins(line, next string) bool {
	const slack = 3 // The margin is an estimate.
	if RunsOn(line, next) {
		return true
	}
	word, _, _ := strings.Cut(strings.TrimSpace(next), " ")
	width := widthOf(line)
	full := width <= int(m)+4*slack && width+1+widthOf(word) > int(m)-slack
	return m > 0 && full && word != "" && !opens(strings.TrimSpace(line), strings.TrimSpace(next))
}

// SoftHyphen marks where a word was cut only to fit the line.
const SoftHyphen = "\u00ad"

// Join puts wrapped lines together. A word that was cut gets no space.
func Join(lines []string) string {
	var text strings.Builder
	for i, line := range lines {
		line, soft := strings.CutSuffix(strings.TrimSpace(line), SoftHyphen)
		text.WriteString(line)
		before, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(line, "-"))
		if cut := soft || strings.HasSuffix(line, "-") && unicode.IsLetter(before); !cut && i < len(lines)-1 {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

func widthOf(line string) int { return utf8.RuneCountInString(strings.TrimRight(line, " \t\r\n")) }
