package main

import (
	"encoding/binary"
	"strings"

	"speclens/internal/lexicon"
)

// readWordfreq reads a MessagePack array: a header, then the words of each centibel of frequency.
func readWordfreq(data string) map[string]float64 {
	const headerEnd = "version\x01"
	_, data, _ = strings.Cut(data, headerEnd)
	// length reads the size of an array or a string, in any of the forms that the files use.
	length := func() (n int) {
		switch kind := data[0]; kind {
		case 0xd9:
			n, data = int(data[1]), data[2:]
		case 0xdc:
			n, data = int(binary.BigEndian.Uint16([]byte(data[1:3]))), data[3:]
		default:
			n, data = int(kind&0x1f), data[1:]
			if kind < 0xa0 {
				n &= 0x0f
			}
		}
		return n
	}
	zipf := map[string]float64{}
	for centibels := 0; data != ""; centibels++ {
		for range length() {
			n := length()
			zipf[data[:n]], data = 9-float64(centibels)/100, data[n:]
		}
	}
	return zipf
}

// readAGID reads lines such as "index N: indexes, indices 1". A question mark is a guess.
func readAGID(data string) []reading {
	classes := map[byte]lexicon.Class{'N': lexicon.Noun, 'V': lexicon.Verb, 'A': lexicon.Adjective}
	var readings []reading
	for line := range strings.Lines(data) {
		head, inflections, _ := strings.Cut(strings.TrimSpace(line), ": ")
		lemma, kind, _ := strings.Cut(head, " ")
		class, code, guessed := classes[kind[0]], strings.ToLower(kind[:1]), len(kind) > 1
		switch {
		case lemma != strings.ToLower(lemma):
			readings = append(readings, reading{strings.ToLower(lemma), lemma, lexicon.Name, "name", true})
			continue
		case class == lexicon.Adjective && strings.HasSuffix(lemma, "ly") && strings.ContainsAny(inflections, "?"):
			class, code = lexicon.Adverb, "adv"
		}
		readings = append(readings, reading{lemma, lemma, class, code, guessed})
		slots := strings.Split(inflections, " | ")
		for i, slot := range slots {
			// Counted from the end, the slots mean the same whether or not a verb's participle has its own.
			slotCode := code + string(rune('a'+min(len(slots)-1-i, 2)))
			for variant := range strings.SplitSeq(slot, ", ") {
				marked, _, _ := strings.Cut(variant, " ")
				form := strings.TrimRight(marked, "?!<~")
				if form == marked || class != lexicon.Adjective {
					readings = append(readings, reading{form, lemma, class, slotCode, guessed || form != marked})
				}
			}
		}
	}
	return readings
}

// readLefff reads lines of form, category, lemma and morphology.
func readLefff(data string) []reading {
	classes := map[string]lexicon.Class{
		"nc": lexicon.Noun, "v": lexicon.Verb, "adj": lexicon.Adjective, "adv": lexicon.Adverb, "np": lexicon.Name,
		"prep": lexicon.Function, "det": lexicon.Function, "pro": lexicon.Function, "csu": lexicon.Function, "coo": lexicon.Function,
	}
	var readings []reading
	for line := range strings.Lines(data) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(fields) < 4 || classes[fields[1]] == 0 {
			continue
		}
		r := reading{form: lexicon.Lower(fields[0]), lemma: lexicon.Lower(fields[2]), class: classes[fields[1]], code: fields[1]}
		switch morphology := fields[3]; r.class {
		case lexicon.Name:
			r.rare = true
		case lexicon.Verb:
			r.code += morphology
			r.rare = strings.ContainsAny(morphology, "JTIC") || !strings.ContainsAny(morphology, "WKG3")
		case lexicon.Adjective:
			if strings.HasPrefix(morphology, "K") { // A participle: Lefff gives the verb as its lemma.
				r.lemma, r.code = masculine(r.form, morphology), "part"
			}
			r.code += morphology
		case lexicon.Noun:
			r.code += morphology
			if strings.HasPrefix(morphology, "f") && r.lemma != r.form { // Lefff gives « saisi » for « saisies ».
				r.lemma = strings.TrimRight(r.form, "sx")
			}
		}
		readings = append(readings, r)
	}
	return readings
}

// masculine returns the masculine singular of a past participle.
func masculine(form, morphology string) string {
	if strings.HasSuffix(morphology, "p") {
		form = strings.TrimSuffix(form, "s")
	}
	if strings.Contains(morphology, "f") {
		form = strings.TrimSuffix(form, "e")
	}
	return form
}
