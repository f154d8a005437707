// Command lexicon builds the word tables of internal/lexicon from wordfreq, AGID and Lefff.
//
//	go run ./tools/lexicon
package main

import (
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"speclens/internal/lexicon"
	"speclens/tools/internal/source"
)

const (
	minZipf       = 1.3 // of a word that no dictionary has
	minAccentZipf = 1.7 // of a word whose accents are restored
)

func main() {
	data := flag.String("data", "../shared/data/lexical", "the `folder` of the word lists")
	out := flag.String("o", "internal/lexicon", "the `folder` that has a folder for each language")
	flag.Parse()
	read := func(name string) string {
		text, err := source.Read(filepath.Join(*data, name))
		if err != nil {
			log.Fatal(err)
		}
		return text
	}
	for language, readings := range map[string][]reading{
		"en": readAGID(read("en-agid-infl.txt.gz")),
		"fr": readLefff(read("fr-lefff-3.4.mlex.gz")),
	} {
		words := build(readings, readWordfreq(read("wordfreq-large_"+language+".msgpack.gz")))
		table, err := lexicon.Pack(words)
		if err == nil {
			err = os.WriteFile(filepath.Join(*out, language, "words.bin"), []byte(table), 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
		log.Printf("%s: %d words, %d bytes", language, len(words), len(table))
	}
}

func build(readings []reading, zipf map[string]float64) map[string]*lexicon.Word {
	byForm := map[string][]reading{}
	for _, r := range readings {
		if !strings.Contains(r.form, " ") && (!r.rare || zipf[r.form] > 0) {
			byForm[r.form] = append(byForm[r.form], r)
		}
	}
	usage := measureUsage(byForm, zipf)
	words := map[string]*lexicon.Word{}
	for form, readings := range byForm {
		words[form] = describe(readings, usage)
		words[form].Zipf = zipf[form]
	}
	for form, z := range zipf {
		if words[form] == nil && z >= minZipf {
			words[form] = &lexicon.Word{Zipf: z}
		}
	}
	for _, form := range slices.Sorted(maps.Keys(byForm)) {
		bare := lexicon.Fold(form)
		if bare == form || zipf[form] < minAccentZipf || words[form].Classes == lexicon.Name {
			continue
		}
		if words[bare] == nil {
			words[bare] = &lexicon.Word{}
		}
		if word := words[bare]; word.Classes&^lexicon.Name == 0 && zipf[form] > max(zipf[word.Accented], zipf[bare]) {
			word.Accented = form
		}
	}
	return words
}
