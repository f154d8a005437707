package sizing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"speclens/fp"
	"speclens/internal/read"
	"speclens/internal/work/engine"
)

type useCase struct {
	title, actor string
	steps        []string
}

var parkingUseCases = []useCase{
	{"Add a vehicle", "Clerk", []string{
		"The clerk enters the vehicle details.", "The system saves the vehicle.", "The system displays a confirmation message.",
	}},
	{"Permit enquiry", "Clerk", []string{
		"The clerk enters the permit number.", "The system retrieves the permit.", "The system retrieves the payments.", "The system displays the permit.",
	}},
	{"Record a passage", "Entrance sensor", []string{
		"The entrance sensor sends the plate to the system.", "The system stores the passage.", "The system sends a signal to the barrier.",
	}},
}

// each writes every step by a format that takes its number and its text.
func (u useCase) each(format string) string {
	var text strings.Builder
	for i, step := range u.steps {
		fmt.Fprintf(&text, format, i+1, step)
	}
	return text.String()
}

// turns writes every step without its subject, by one format for the actor and another for the system.
func (u useCase) turns(actor, system string) string {
	var text strings.Builder
	for _, step := range u.steps {
		rest, isSystem := strings.CutPrefix(step, "The system ")
		if isSystem {
			fmt.Fprintf(&text, system, rest)
		} else {
			fmt.Fprintf(&text, actor, strings.TrimPrefix(step, "The "+strings.ToLower(u.actor)+" "))
		}
	}
	return text.String()
}

func TestUseCasesHaveTheSameMovementsInEveryLayout(t *testing.T) {
	const numbered, lines, run = "%d. %s\n", "%[2]s\n", "%[2]s "
	for _, layout := range []struct {
		file, head string
		write      func(n int, u useCase) string
	}{
		{"numbers.md", "", func(_ int, u useCase) string { return "## " + u.title + "\n\n" + u.each(numbered) + "\n" }},
		{"bullets.md", "", func(_ int, u useCase) string { return "## " + u.title + "\n\n" + u.each("- "+lines) + "\n" }},
		{"paragraph.md", "", func(_ int, u useCase) string { return "## " + u.title + "\n\n" + u.each(run) + "\n\n" }},
		{"bare titles.txt", "", func(_ int, u useCase) string { return u.title + "\n" + u.each(numbered) + "\n" }},
		{"codes.txt", "", func(n int, u useCase) string { return fmt.Sprintf("UC%d: %s\n%s\n", n, u.title, u.each(lines)) }},
		{"processes.txt", "", func(_ int, u useCase) string {
			return "Functional process: " + u.title + "\nFunctional user: " + u.actor + "\n" + u.each(numbered) + "\n"
		}},
		{"step labels.txt", "", func(n int, u useCase) string {
			return fmt.Sprintf("Use case %d - %s\nActor: %s\n%s\n", n, u.title, u.actor, u.each("Step %d: %s\n"))
		}},
		{"description.txt", "", func(_ int, u useCase) string {
			return "Name: " + u.title + "\nActor: " + u.actor + "\nDescription: " + u.each(run) + "\n\n"
		}},
		{"speakers.md", "", func(_ int, u useCase) string {
			return "## " + u.title + "\n\nMain flow:\n\n" + u.turns("1. "+u.actor+": %s\n", "1. System: %s\n") + "\n"
		}},
		{"two columns.md", "", func(_ int, u useCase) string {
			return "## " + u.title + "\n\n| Actor action | System response |\n|---|---|\n" + u.turns("| %s | |\n", "| | %s |\n") + "\n"
		}},
		{"code beside title.md", "", func(n int, u useCase) string {
			return fmt.Sprintf("| UC-%d | %s |\n|---|---|\n| Actor | %s |\n| Normal sequence | %s |\n\n", n, u.title, u.actor, u.each(run))
		}},
		{"rows.md", "| Use case | Actor | Main flow |\n|---|---|---|\n", func(_ int, u useCase) string {
			return "| " + u.title + " | " + u.actor + " | " + u.each(run) + "|\n"
		}},
	} {
		text := layout.head
		for i, u := range parkingUseCases {
			text += layout.write(i+1, u)
		}
		expectMovements(t, "en", layout.file, text)
	}
}

func TestFrenchUseCasesNeedNoMarkup(t *testing.T) {
	cases := []useCase{
		{"Ajouter un véhicule", "Agent", []string{"L'agent saisit le véhicule.", "Le système enregistre le véhicule.", "Le système affiche un message de confirmation."}},
		{"Consultation d'un permis", "Agent", []string{
			"L'agent saisit le numéro du permis.", "Le système recherche le permis.", "Le système recherche les paiements.", "Le système affiche le permis.",
		}},
		{"Enregistrer un passage", "Capteur", []string{
			"Le capteur envoie la plaque au système.", "Le système enregistre le passage.", "Le système envoie un signal à la barrière.",
		}},
	}
	var bare, labelled, columns string
	for i, u := range cases {
		bare += u.title + "\n" + u.each("%d. %s\n") + "\n"
		labelled += fmt.Sprintf("Cas d'utilisation %d : %s\nActeur : %s\n%s\n", i+1, u.title, u.actor, u.each("Étape %d : %s\n"))
		columns += "## " + u.title + "\n\n| N° | Déroulement |\n|---|---|\n" + u.each("| %d | %s |\n") + "\n"
	}
	expectMovements(t, "fr", "bare titles.txt", bare)
	expectMovements(t, "fr", "step labels.txt", labelled)
	expectMovements(t, "fr", "numbered rows.md", columns)
}

// expectMovements checks that a text is counted as the three processes of the car park.
func expectMovements(t *testing.T, language, file, text string) {
	t.Helper()
	spec, err := engine.OpenFiles(t.Context(), engine.Options{Language: language}, read.File{Name: file, Data: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	c, err := spec.Count(t.Context(), engine.Settings{Method: fp.COSMIC})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range c.Functions {
		moves := ""
		for _, m := range f.Movements {
			moves += string(m.Kind)
		}
		got = append(got, moves)
	}
	slices.Sort(got)
	if want := []string{"ERRX", "EWX", "EWX"}; !slices.Equal(got, want) {
		t.Errorf("%s: got %q for %q, want %q", file, got, listOf(c), want)
	}
}
