// Package sample generates specifications of any length, and code that goes with them, for timing.
//
// Each page has a subject of its own, refers to earlier ones and coins new names, so that functions, terms and
// vocabulary all grow with the length. A repeated text would hide any step that is quadratic in them.
package sample

import (
	_ "embed" // The templates are part of the package.
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

var (
	//go:embed words.tsv
	words string
	//go:embed templates.tsv
	templates string
)

// A Language indexes a phrase.
type Language int

// The languages.
const (
	English Language = iota
	French
)

// A phrase is one text in each language.
type phrase [2]string

type kind int

const (
	paragraph kind = iota
	chapter
	section
	step
)

type block struct {
	kind   kind
	number string
	text   phrase
}

func (b block) line(l Language) string { return strings.TrimSpace(b.number + " " + b.text[l]) }

// A page is one chapter, of about 370 words.
type page struct {
	subject phrase
	blocks  []block
}

// A Spec is a generated specification.
type Spec []page

// New returns a specification of some pages. The same seed gives the same text.
func New(pages int, seed uint64) Spec {
	w := &writer{random: rand.New(rand.NewPCG(seed, 0)), choices: map[string][]phrase{}}
	for line := range strings.Lines(words + templates) {
		if cells := strings.Split(strings.TrimSpace(line), "\t"); len(cells) == 3 {
			w.choices[cells[0]] = append(w.choices[cells[0]], phrase{cells[1], cells[2]})
		}
	}
	things, kinds := w.choices["thing"], w.choices["kind"]
	order := w.random.Perm(len(things) * len(kinds))
	for i := range pages {
		n := order[i%len(order)]
		thing, kind := things[n%len(things)], kinds[n/len(things)]
		w.spec = append(w.spec, page{subject: phrase{kind[English] + " " + thing[English], thing[French] + " de " + kind[French]}})
		w.writePage()
	}
	return w.spec
}

// Revised returns the next version, in which one requirement in ten is gone and another is reworded.
func (s Spec) Revised() Spec {
	const every = 10
	reword := strings.NewReplacer("shall", "must", "its ", "its last ", "create", "archive", "modify", "export")
	revised, n := make(Spec, len(s)), 0
	for i, p := range s {
		revised[i].subject = p.subject
		for _, b := range p.blocks {
			if b.isRequirement() {
				switch n++; n % every {
				case 0:
					continue
				case every / 2:
					b.text[English] = reword.Replace(b.text[English])
				}
			}
			revised[i].blocks = append(revised[i].blocks, b)
		}
	}
	return revised
}

const requirementPrefix = "REQ-"

func (b block) isRequirement() bool { return strings.HasPrefix(b.number, requirementPrefix) }

type writer struct {
	random       *rand.Rand
	choices      map[string][]phrase
	spec         Spec
	requirements int
}

func (w *writer) writePage() {
	const sentences, requirements, steps = 5, 11, 5
	p, number := &w.spec[len(w.spec)-1], strconv.Itoa(len(w.spec))
	add := func(kind kind, number string, text phrase) {
		p.blocks = append(p.blocks, block{kind, number, w.fill(text)})
	}
	add(chapter, number, phrase{"The {it}", "Le {it}"})
	var prose phrase
	for range sentences {
		next := w.pick("prose")
		prose = phrase{prose[English] + next[English] + " ", prose[French] + next[French] + " "}
	}
	add(paragraph, "", prose)
	add(paragraph, "", w.pick("definition"))
	add(paragraph, "", w.pick("data"))
	add(section, number+".1", phrase{"Functional requirements", "Exigences fonctionnelles"})
	for range requirements {
		w.requirements++
		add(paragraph, requirementPrefix+strconv.Itoa(w.requirements), w.pick("requirement"))
	}
	add(section, number+".2", phrase{"Use case: {verb} a {it}", "Cas d'utilisation : {verb} un {it}"})
	for i := range steps {
		add(step, fmt.Sprintf("%d.", i+1), w.pick("step"))
	}
}

func (w *writer) pick(kind string) phrase {
	return w.choices[kind][w.random.IntN(len(w.choices[kind]))]
}

// fill gives each slot of a template a word, and the matching slot of the French its translation.
func (w *writer) fill(text phrase) phrase {
	for {
		start, end := strings.IndexByte(text[English], '{'), strings.IndexByte(text[English], '}')
		if start < 0 {
			return text
		}
		slot := text[English][start : end+1]
		for l, word := range w.word(strings.Trim(slot, "{}")) {
			text[l] = strings.Replace(text[l], slot, word, 1)
		}
	}
}

func (w *writer) word(slot string) phrase {
	const largestNumber, namesPerPage = 500, 2
	var same string
	switch slot {
	case "it":
		return w.spec[len(w.spec)-1].subject
	case "other":
		return w.spec[w.random.IntN(len(w.spec))].subject
	case "n":
		same = strconv.Itoa(2 + w.random.IntN(largestNumber))
	case "Name":
		same = title(coin(w.random.IntN(namesPerPage * len(w.spec))))
	case "acronym":
		same = strings.ToUpper(coin(w.random.IntN(len(w.spec)))[:3])
	default:
		return w.pick(slot)
	}
	return phrase{same, same}
}

// coin returns the nth of an endless series of pronounceable words.
func coin(n int) string {
	const consonants, vowels, shortest = "bdfgklmnprstvz", "aeiou", 6
	var word []byte
	for ; n > 0 || len(word) < shortest; n /= len(consonants) * len(vowels) {
		word = append(word, consonants[n%len(consonants)], vowels[n/len(consonants)%len(vowels)])
	}
	return string(word) + "x"
}

func title(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
