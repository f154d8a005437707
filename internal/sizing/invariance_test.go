package sizing_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"speclens"
	"speclens/fp"
	"speclens/internal/seeded"
)

func style(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "styles", name+".md"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestOneSystemGetsOneCountInEveryStyle(t *testing.T) {
	want := map[fp.Type]int{fp.ILF: 4, fp.EI: 7, fp.EO: 1, fp.EQ: 3}
	for _, language := range []string{"en", "fr"} {
		for _, name := range []string{"shall", "stories", "use-cases", "passives", "nouns"} {
			c := count(t, language, style(t, language+"-"+name), speclens.Settings{})
			got := map[fp.Type]int{}
			for _, f := range c.Functions {
				got[f.Type]++
			}
			if !maps.Equal(got, want) || c.Total != 73 {
				t.Errorf("%s %s: %v FP from %q", language, name, c.Total, listOf(c))
			}
		}
	}
}

var idle = map[string][]string{
	"en": {
		"The storekeeper shall not be able to export machines.",
		"Printing invoices is out of scope.",
		"The system shall display any list within 2 seconds.",
		"The system shall support 500 concurrent users.",
		"The interface shall be easy to use.",
		"The contractor shall deliver a user manual and a test report.",
		"The project team will hold a meeting every week.",
		"The system shall be available 99.5% of the time.",
	},
	"fr": {
		"Le magasinier ne doit pas pouvoir exporter les outillages.",
		"L'impression des factures est hors périmètre.",
		"Le système doit afficher toute liste en moins de 2 secondes.",
		"Le système doit supporter 500 utilisateurs simultanés.",
		"L'interface doit être conviviale.",
		"Le titulaire doit livrer un manuel et un rapport de test.",
		"L'équipe tiendra une réunion chaque semaine.",
	},
}

func TestOrderRepeatsAndIdleStatementsChangeNothing(t *testing.T) {
	seeded.Check(t, func(r *rapid.T) {
		language := rapid.SampledFrom([]string{"en", "fr"}).Draw(r, "language")
		text := style(t, language+"-"+rapid.SampledFrom([]string{"shall", "stories", "passives"}).Draw(r, "style"))
		heading, body, _ := strings.Cut(strings.TrimSpace(text), "\n\n")
		lines := strings.Split(body, "\n")
		added := rapid.SliceOfN(rapid.SampledFrom(slices.Concat(lines, idle[language])), 0, 20).Draw(r, "added")
		mixed := rapid.Permutation(append(lines, added...)).Draw(r, "order")
		if c := count(t, language, heading+"\n"+strings.Join(mixed, "\n")+"\n", speclens.Settings{}); c.Total != 73 {
			r.Errorf("%v FP from %q", c.Total, listOf(c))
		}
	})
}

// Any words in any order must give a count whose quotes are the document's own.
func TestEveryQuoteIsVerbatim(t *testing.T) {
	seeded.Check(t, func(r *rapid.T) {
		language := rapid.SampledFrom([]string{"en", "fr"}).Draw(r, "language")
		words := strings.Fields(style(t, language+"-use-cases") + style(t, language+"-stories") + style(t, language+"-shall"))
		words = append(words, ":", "(", ")", ",", "\n", "\n", "\n-", "\n1.", "\n##")
		text := "# Title\n" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 1, 200).Draw(r, "words"), " ")
		spec := open(t, language, text)
		c, err := spec.Count(t.Context(), speclens.Settings{})
		if err != nil {
			r.Fatal(err)
		}
		for _, f := range c.Functions {
			if f.Name == "" || len(f.Evidence) == 0 || !strings.Contains(spec.Documents()[0].Text, f.Evidence[0].Quote) {
				r.Errorf("%q has the evidence %v", f.Name, f.Evidence)
			}
		}
	})
}
