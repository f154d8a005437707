package sizing_test

import (
	"html"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"speclens/internal/base/corpus"
	"speclens/internal/read"
	"speclens/internal/work/engine"
)

// otherSubjects returns the first words of each text of a corpus on corruption, dressage and wind energy. No network learned from them.
func otherSubjects(t *testing.T, language string) []string {
	t.Helper()
	const longest = 1500 // words
	paths, _ := filepath.Glob(filepath.Join(corpus.Path(t, "terms"), "acter-"+language+"-*", "texts", "*"))
	var texts []string
	for _, path := range paths {
		words := strings.SplitN(contentOf(t, path), " ", longest+1)
		texts = append(texts, paragraphs(strings.Join(words[:min(len(words), longest)], " ")))
	}
	return texts
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func totalOf(t *testing.T, language, page string) float64 {
	t.Helper()
	spec, err := engine.OpenFiles(t.Context(), engine.Options{Language: language}, read.File{Name: "spec.html", Data: []byte(page)})
	if err != nil {
		t.Fatal(err)
	}
	c, err := spec.Count(t.Context(), engine.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return c.Total
}

func TestTextsOnOtherSubjectsGetNoFunction(t *testing.T) {
	var texts, counted float64
	for _, language := range []string{"en", "fr"} {
		for _, text := range otherSubjects(t, language) {
			texts, counted = texts+1, counted+min(totalOf(t, language, text), 1)
		}
	}
	corpus.Golden(t, "other subjects, texts", texts)
	corpus.Golden(t, "other subjects, texts with a function", counted)
}

// procedures returns our own short annexes, in which people do many things. Nothing was fitted to them.
func procedures(t *testing.T, language string) []string {
	t.Helper()
	var texts []string
	for text := range strings.SplitSeq(contentOf(t, filepath.Join("testdata", "annexes", language+".txt")), "\n\n") {
		_, body, _ := strings.Cut(text, "\n")
		texts = append(texts, paragraphs(body))
	}
	return texts
}

func paragraphs(text string) string {
	return "<p>" + strings.ReplaceAll(html.EscapeString(text), "\n", "</p><p>") + "</p>"
}

func TestAnAnnexOnAnotherSubjectHardlyMovesATotal(t *testing.T) {
	measureAnnexes(t, "real annex", otherSubjects)
	measureAnnexes(t, "procedure as annex", procedures)
}

func measureAnnexes(t *testing.T, name string, annexesIn func(*testing.T, string) []string) {
	t.Helper()
	var documents, unmoved, sum, worst float64
	for _, language := range []string{"en", "fr"} {
		annexes := annexesIn(t, language)
		paths, _ := filepath.Glob(filepath.Join(corpus.Path(t, "counted", "dev"), language+"-*.html"))
		for i, path := range paths {
			page := strings.NewReplacer("</body>", "", "</html>", "").Replace(contentOf(t, path))
			before := totalOf(t, language, page)
			if before == 0 || !strings.Contains(contentOf(t, strings.TrimSuffix(path, "html")+"count"), "kind: business") {
				continue
			}
			moved := math.Abs(totalOf(t, language, page+"<h1>Annex</h1>"+annexes[i*len(annexes)/len(paths)])-before) / before
			documents, sum, worst = documents+1, sum+moved, max(worst, moved)
			if moved <= 0.02 {
				unmoved++
			}
		}
	}
	corpus.Golden(t, name+", documents", documents)
	corpus.Golden(t, name+", documents moved by at most 2%", unmoved)
	corpus.Golden(t, name+", mean share moved", sum/documents)
	corpus.Golden(t, name+", largest share moved", worst)
}
