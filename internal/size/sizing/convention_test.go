package sizing_test

import (
	"slices"
	"testing"

	"speclens/fp"
	"speclens/internal/work/engine"
)

func TestTheConventionsThatRulesApply(t *testing.T) {
	for name, c := range map[string]struct {
		language, text string
		want           []string
	}{
		"to add to a cart is not to create": {"en", `The manager can add a product to the catalogue.
The manager can remove a product from the catalogue.
The customer can add a product to the cart.
The customer can remove a product from the cart.
`, []string{"EI Add product", "EI Add product to cart", "EI Remove product from cart", "EI Remove product from catalogue", "ILF Cart", "ILF Product"}},
		"what another application manages has no inputs here": {"en", `Customers are managed in the Salesforce CRM.
The agent searches for a customer by name.
The agent records a claim for a customer.
`, []string{"EI Record claim", "EIF Customer", "EQ Search for customer", "ILF Claim"}},
		"nor in French": {"fr", `Les articles sont gérés dans SAP.
Le vendeur consulte un article.
Le vendeur crée une facture.
`, []string{"EI Créer facture", "EIF Article", "EQ Consulter article", "ILF Facture"}},
		"a developer who can is a user": {"en", `A client can create a bid.
A developer can delete a bid.
`, []string{"EI Create bid", "EI Delete bid", "ILF Bid"}},
		"a page's speed is no function": {"en", `The secretary can create a student.
Pages shall load in two seconds.
`, []string{"EI Create student", "ILF Student"}},
	} {
		if got := listOf(count(t, c.language, c.text, engine.Settings{})); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFieldsBelongToTheSubjectOfTheirSentence(t *testing.T) {
	c := count(t, "en", `A product has a code, a label and a unit price.
An order has a number, a date and a status. An order line has a product, a quantity and a discount.
The clerk can create and update products.
The clerk can create an order with its lines.
`, engine.Settings{})
	isDiscount := func(f fp.Field) bool { return f.Name == "discount" }
	if order, product := named(t, c, "Order").Fields, named(t, c, "Product").Fields; !slices.ContainsFunc(order, isDiscount) || slices.ContainsFunc(product, isDiscount) {
		t.Errorf("got %v for the order and %v for the product", order, product)
	}
}
