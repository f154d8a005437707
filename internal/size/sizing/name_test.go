package sizing_test

import (
	"slices"
	"strings"
	"testing"

	"speclens/internal/work/engine"
)

func TestFunctionsAreNamedAsACounterWould(t *testing.T) {
	for _, c := range []struct {
		language, text string
		want           []string
	}{
		{"en", `The employee shall be able to create an expense claim.
When a claim is approved, the system shall send an email to the employee.
The system shall notify the manager when a claim is submitted.
The employee can update the information.
`, []string{"EI Update expense claim", "EQ Notify manager when a claim is submitted", "EQ Send email when a claim is approved"}},
		{"en", `As a moderator, I want to create playlists.
As a moderator, I want to see how many songs are uploaded each day.
The moderator approves or rejects a comment.
The listener can search by artist.
`, []string{"ILF Playlist", "EO See how many songs are uploaded", "EI Approve or reject comment", "EQ Search by artist"}},
		{"fr", `Le comptable doit pouvoir créer des écritures comptables.
Le cuisinier peut indiquer qu'une commande est prête.
Le système notifie le responsable lorsqu'une écriture est créée.
`, []string{"ILF Écriture comptable", "EI Créer écriture comptable", "EI Indiquer qu'une commande est prête", "EQ Notifier lorsqu'une écriture est créée"}},
	} {
		got := listOf(count(t, c.language, c.text, engine.Settings{}))
		for _, want := range c.want {
			if !slices.Contains(got, want) {
				t.Errorf("no %q in %q", want, got)
			}
		}
	}
}

func TestEachListedReportIsAFunctionAndTheLeadInNone(t *testing.T) {
	got := listOf(count(t, "en", `The clerk shall be able to create a shipment.
The system shall provide the following reports:
- Monthly tonnage per carrier
- Monthly tonnage per country
- Late shipments
`, engine.Settings{}))
	outputs := slices.DeleteFunc(slices.Clone(got), func(f string) bool { return !strings.HasPrefix(f, "EO") && !strings.HasPrefix(f, "EQ") })
	if len(outputs) != 3 || slices.ContainsFunc(outputs, func(f string) bool { return strings.HasSuffix(f, " reports") }) {
		t.Errorf("got %q", got)
	}
}
