package requirement_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"speclens/internal/read"
	"speclens/internal/text/lang"
	req "speclens/internal/text/requirement"
)

func outline(t *testing.T, language, markdown string) *req.Outline {
	t.Helper()
	d, err := read.Document(t.Context(), read.File{Name: "spec.md", Data: []byte(markdown)}, read.Options{})
	if err != nil {
		t.Fatal(err)
	}
	d.Language = language
	text := &lang.Text{Doc: d}
	if err := lang.ParseAll(t.Context(), []*lang.Text{text}, nil); err != nil {
		t.Fatal(err)
	}
	vocabulary, err := req.VocabularyOf(language, nil)
	if err != nil {
		t.Fatal(err)
	}
	return req.Analyse(text, vocabulary)
}

// demands writes what a text asks for as "actor: action object", with "not" before a negated action.
func demands(o *req.Outline) string {
	var all []string
	for _, st := range o.Statements {
		for _, f := range slices.DeleteFunc(slices.Clone(st.Frames), func(f req.Frame) bool { return f.Aside || f.Verb.Action == req.Allow }) {
			var objects []string
			for _, p := range f.Objects {
				objects = append(objects, p.Text)
			}
			demand := strings.TrimSpace(fmt.Sprintf("%s %s", f.Verb.Action, strings.Join(objects, "+")))
			if f.Negated {
				demand = "not " + demand
			}
			if f.Actor != nil {
				demand = f.Actor.Text + ": " + demand
			}
			all = append(all, demand)
		}
	}
	return strings.Join(all, "; ")
}

func TestFramesSeeThroughTheWording(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", "The system shall allow the clerk to delete an order.", "clerk: delete order"},
		{"en", "The system shall provide the ability to delete orders.", "delete orders"},
		{"en", "The system shall let a clerk print invoices.", "clerk: produce invoices"},
		{"en", "The system must at a minimum be able to export invoices.", "system: produce invoices"},
		{"en", "Orders can be edited and deleted by the clerk.", "clerk: update orders; clerk: delete orders"},
		{"en", "The system shall support the creation of accounts.", "system: create accounts"},
		{"en", "- Account creation", "create account"},
		{"en", "- Search and retrieval of orders", "search orders; fetch orders"},
		{"en", "The clerk can create an order and then cancel it.", "clerk: create order; clerk: change order"},
		{"en", "The clerk can add, edit and delete products and categories.",
			"clerk: create products+categories; clerk: update products+categories; clerk: delete products+categories"},
		{"en", "As a clerk, I want to print an invoice so that I can send it.", "produce invoice"},
		{"en", "When an order is cancelled, the system shall notify the buyer.", "system: notify buyer"},
		{"en", "Guests shall not be able to delete reviews.", "guests: not delete reviews"},
		{"en", "The clerk shall be able to:\n\n- add a room\n- close a room", "clerk: create room; clerk: change room"},
		{"en", "System records order.", "system: store order"},
		{"en", "- Store managers", ""},

		{"fr", "Le système doit permettre au vendeur de supprimer une commande.", "vendeur: delete commande"},
		{"fr", "Les commandes peuvent être modifiées par le vendeur.", "vendeur: update commandes"},
		{"fr", "- Création et suppression des comptes", "create comptes; delete comptes"},
		{"fr", "Le vendeur peut créer un devis et l'imprimer.", "vendeur: create devis; vendeur: produce devis"},
		{"fr", "En tant que vendeur, je veux pouvoir annuler un devis afin de le refaire.", "change devis"},
		{"fr", "Le visiteur ne peut pas modifier un avis.", "visiteur: not update avis"},
		{"fr", "L'agent peut s'identifier.", "agent: login"},
	} {
		if got := demands(outline(t, c.language, c.text)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestALongSentenceIsStillRead(t *testing.T) {
	o := outline(t, "en", "The clerk can add "+strings.Repeat("rooms, floors and ", 10_000)+"doors.")
	if got := demands(o); !strings.HasPrefix(got, "clerk: create rooms+floors") {
		t.Errorf("got %.80s", got)
	}
}
