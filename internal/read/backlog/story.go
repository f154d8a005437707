package backlog

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"speclens/internal/read/sheet"
)

// Words with which a cell may start, as [fold] writes them.
var (
	actorStarts = []string{"as", "en tant"}
	wishStarts  = []string{"i", "je", "j"}
	gainStarts  = []string{"so", "in order", "to", "because", "afin", "pour"}
	articles    = []string{"a", "an", "the"}
	// subjects start a clause or name a thing, where any other word is taken for a verb.
	subjects = []string{
		"a", "an", "the", "my", "our", "their", "all", "some", "that", "each", "every", "it", "this", "these", "there", "i", "we", "they", "he", "she", "no",
		"je", "j", "il", "ils", "elle", "elles", "nous", "on", "l", "le", "la", "les", "un", "une", "mon", "ma", "mes",
	}
	frenchActors = []string{"en tant", "acteur", "utilisateur", "qui"}
	finiteVerbs  = []string{"is", "are", "can", "cannot", "will", "has", "have", "may", "don"}
)

// rebuild makes one sentence of a story that is split over columns.
func (p *plan) rebuild(row sheet.Row) field {
	who, what, why := p.field(row, actor).text, p.field(row, wish), p.field(row, gain).text
	if what.text == "" || isStatement(what.text) {
		return what
	}
	as, want, so := englishOpenings(who, what.text, why)
	if header := p.header.Cell(p.columns[actor][0]); starts(header, frenchActors) || strings.ContainsRune(header, 'ô') {
		as, want, so = "En tant que", "je veux", "afin de"
		if starts(why, subjects) {
			so = "afin que"
		}
	}
	parts := []string{clause(as, who, actorStarts), clause(want, lowerFirst(what.text), wishStarts), clause(so, lowerFirst(why), gainStarts)}
	what.text = strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ") + "."
	return what
}

// englishOpenings returns the words that make each cell a clause.
func englishOpenings(who, what, why string) (as, want, so string) {
	as, want, so = "As a", "I want to", "in order to"
	if starts(who, articles) {
		as = "As"
	} else if strings.IndexAny(fold(who), "aeio") == 0 {
		as = "As an"
	}
	if starts(what, subjects) || starts(what, []string{"to"}) {
		want = "I want"
	}
	if starts(why, subjects) || slices.ContainsFunc(strings.Fields(fold(why)), func(word string) bool { return slices.Contains(finiteVerbs, word) }) {
		so = "so that"
	}
	return as, want, so
}

// clause puts its opening before a cell, unless the cell has one of its own.
func clause(opening, cell string, own []string) string {
	cell = strings.TrimRight(strings.Join(strings.Fields(cell), " "), ".,;… ")
	switch elides := strings.HasSuffix(opening, " que") || strings.HasSuffix(opening, " de"); {
	case cell == "" || starts(cell, own):
		return cell
	case elides && strings.IndexAny(fold(cell), "aeiou") == 0:
		return strings.TrimSuffix(opening, "e") + "'" + cell
	}
	return opening + " " + cell
}

func starts(cell string, phrases []string) bool {
	const enough = 24 // bytes
	words := fold(cell[:min(len(cell), enough)]) + " "
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.HasPrefix(words, phrase+" ") })
}

// lowerFirst undoes the capital that starts a cell, but not that of "I" or of an acronym.
func lowerFirst(cell string) string {
	first, size := utf8.DecodeRuneInString(cell)
	if second, _ := utf8.DecodeRuneInString(cell[size:]); unicode.IsLower(second) || first == 'A' && second == ' ' {
		return string(unicode.ToLower(first)) + cell[size:]
	}
	return cell
}
