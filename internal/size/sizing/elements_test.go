package sizing_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"speclens/fp"
	"speclens/internal/work/engine"
)

func named(t *testing.T, c *engine.Count, name string) fp.Line {
	t.Helper()
	i := slices.IndexFunc(c.Functions, func(f fp.Line) bool { return f.Name == name })
	if i < 0 {
		t.Fatalf("no %q in %q", name, listOf(c))
	}
	return c.Functions[i]
}

// The manual's own example: eight fields, and "manage", make 19 points.
func TestFieldsRateAFileAndItsProcesses(t *testing.T) {
	c := count(t, "en", "Clerks manage customers.\nA customer has a name, an address, a city, a postcode, a phone, an email, a birthday and a status.\n", engine.Settings{})
	if c.Total != 19 {
		t.Errorf("got %v FP from %q", c.Total, listOf(c))
	}
	for name, want := range map[string]fp.Elements{
		"Customer": {DET: 8, RET: 1}, "Create customer": {DET: 10, FTR: 1}, "List customers": {DET: 10, FTR: 1},
	} {
		if got := named(t, c, name).Elements; got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestLinesAreFieldsOfTheirRecordAndLinksAreFilesReferenced(t *testing.T) {
	c := count(t, "en", `The clerk shall be able to create a customer.
The clerk shall be able to create an order for a customer.
An order has a number, a date and a status.
An order line has a quantity, a price and a description.
`, engine.Settings{})
	if got := named(t, c, "Order").Elements; got.DET != 6 {
		t.Errorf("Order: got %+v", got)
	}
	if got := named(t, c, "Create order"); !slices.Equal(got.Files, []string{"Order", "Customer"}) || got.Assumed {
		t.Errorf("Create order: got the files %q, assumed %t", got.Files, got.Assumed)
	}
	if !named(t, c, "Create customer").Assumed {
		t.Error("a process whose fields are not given must be marked as assumed")
	}
}

func TestATableOfFieldsDescribesAFile(t *testing.T) {
	c := count(t, "fr", `# Parc
## Fonctionnalités
Le gestionnaire doit pouvoir créer un véhicule.
## Dictionnaire de données
### Véhicule

| Champ | Type |
|---|---|
| Immatriculation | Texte |
| Kilométrage | Entier |
| Date d'achat | Date |
`, engine.Settings{})
	if got := named(t, c, "Véhicule").Fields; len(got) != 3 || got[1].Name != "kilométrage" {
		t.Errorf("got %v", got)
	}
}

func TestStepsAreDataMovements(t *testing.T) {
	for _, c := range []struct{ language, title, steps, want string }{
		{"en", "Create customer", `The clerk clicks the "New" button.
The system displays an empty form.
The clerk enters the name, the address and the phone.
The system checks that the name has three letters.
The system checks that the customer does not already exist.
The system saves the customer.
The system displays a confirmation message.
The system displays an error message.`, "E1 X1 R1 W1"},
		{"en", "View order", `The clerk selects an order.
The system retrieves the order.
The system retrieves the customer.
The system displays the order.
The system displays the customer.`, "E1 X2 R2 W0"},
		{"en", "Control heater", `The timer sends a tick to the system.
The system reads the temperature from the sensor.
The system retrieves the target from the database.
The system sends a command to the heater.`, "E2 X1 R1 W0"},
		{"en", "Pay invoice", `The customer selects an invoice.
The system retrieves the invoice.
The system sends the amount to the payment gateway.
The payment gateway returns the authorisation.
The system records the payment.
The system sends a receipt to the customer.`, "E2 X2 R1 W1"},
		{"fr", "Modifier contrat", `Le gestionnaire sélectionne un contrat.
Le système recherche le contrat.
Le système affiche le contrat.
Le gestionnaire saisit le montant et la durée.
Le système enregistre le contrat.
Le système affiche un message de confirmation.`, "E2 X2 R1 W1"},
	} {
		text := map[string]string{"en": "# Shop\n## Use case: %s\nActor: Clerk\nMain flow:\n", "fr": "# Agence\n## Cas d'utilisation : %s\nActeur : Gestionnaire\nScénario nominal :\n"}[c.language]
		text = fmt.Sprintf(text, c.title) + "1. " + strings.ReplaceAll(c.steps, "\n", "\n1. ") + "\n"
		size := count(t, c.language, text, engine.Settings{Method: fp.COSMIC})
		moves := map[fp.Move]int{}
		for _, m := range named(t, size, c.title).Movements {
			moves[m.Kind]++
		}
		if got := fmt.Sprintf("E%d X%d R%d W%d", moves[fp.Entry], moves[fp.Exit], moves[fp.Read], moves[fp.Write]); got != c.want || len(size.Functions) != 1 {
			t.Errorf("%s: got %s in %q, want %s", c.title, got, listOf(size), c.want)
		}
	}
}

func TestEachStepIsReadByWhatItMoves(t *testing.T) {
	for want, steps := range map[fp.Move][]string{
		fp.Entry: {`The doctor clicks the "Delete" button next to the visit.`, "The sensor sends the measured values.", "The timer triggers the check."},
		fp.Read:  {"The system takes the tariff from the database.", "The system checks that the username is not in use."},
		fp.Write: {"The system associates the sensor with the patient.", "The system puts the order into the database.", "The visit is saved."},
		fp.Exit:  {"The system raises an alarm.", "The system turns off the pump.", "The system displays a page with the patient's details."},
		"":       {`The doctor clicks the "Patients" menu.`, "The system displays the search form.", "The system calculates the average."},
	} {
		for _, step := range steps {
			c := count(t, "en", "# Ward\n## Use case: Process a visit\nActor: Doctor\nMain flow:\n1. "+step+"\n1. The system waits.\n", engine.Settings{Method: fp.COSMIC})
			var got fp.Move
			for _, m := range c.Functions[0].Movements {
				if !m.Assumed {
					got += m.Kind
				}
			}
			if got != want {
				t.Errorf("%s: got %q, want %q", step, got, want)
			}
		}
	}
}

func TestDataThatAnotherApplicationKeepsIsAnEIF(t *testing.T) {
	for _, c := range []struct {
		language, text, file string
		want                 fp.Type
	}{
		{"en", "The system reads the list of employees from the external HR system.", "Employee", fp.EIF},
		{"en", "The employee file is maintained by the HR system.\nThe manager can search employees.", "Employee file", fp.EIF},
		{"en", "The system reads the employees from the HR system.\nThe manager can create an employee.", "Employee", fp.ILF},
		{"en", "The system retrieves the exchange rates from the bank's system.", "Exchange rate", fp.EIF},
		{"fr", "Le système consulte les salariés depuis l'application de paie.", "Salarié", fp.EIF},
	} {
		own := map[string]string{"en": "The employee shall be able to create an expense claim.\n", "fr": "Le salarié doit pouvoir créer une demande de congé.\n"}
		if got := named(t, count(t, c.language, own[c.language]+c.text+"\n", engine.Settings{}), c.file).Type; got != c.want {
			t.Errorf("%s: got an %s", c.text, got)
		}
	}
}

func TestAUseCaseThatSavesDataIsAnInput(t *testing.T) {
	c := count(t, "en", contentOf(t, filepath.Join("..", "..", "..", "examples", "clinic.md")), engine.Settings{})
	if got := named(t, c, "Record consultation").Type; got != fp.EI {
		t.Errorf("got an %s", got)
	}
}

func TestARepeatingPartOfARecordIsARET(t *testing.T) {
	for _, c := range []struct {
		language, text, file string
		want                 []string
	}{
		{"en", "The clerk can create an order.\nEach order line has a quantity and a price.\n", "Order", []string{"Order", "Order line"}},
		{"en", "The cook can create a recipe.\nA recipe contains portions.\n", "Recipe", []string{"Recipe", "Portion"}},
		{"fr", "Le vendeur peut créer une commande.\nUne ligne de commande a une quantité et un prix.\n", "Commande", []string{"Commande", "Ligne de commande"}},
		{"en", "The clerk can create a customer.\nThe clerk can create an order.\nA customer has several orders.\n", "Customer", []string{"Customer"}},
	} {
		if got := named(t, count(t, c.language, c.text, engine.Settings{}), c.file).Subgroups; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAFileThatATransactionsClauseNamesIsAnFTR(t *testing.T) {
	c := count(t, "en", contentOf(t, filepath.Join("..", "..", "..", "examples", "clinic.md")), engine.Settings{})
	if got := named(t, c, "Register animal"); !slices.Equal(got.Files, []string{"Animal", "Owner"}) || got.Complexity != fp.Average {
		t.Errorf("got the files %q, rated %s", got.Files, got.Complexity)
	}
}
