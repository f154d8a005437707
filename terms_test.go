package speclens_test

import (
	"context"
	"fmt"
	"log"

	"speclens"
)

func ExampleSpec_Terms() {
	ctx := context.Background()
	text := `A chargeback is a payment that the bank takes back. The gateway reports chargebacks
by Electronic Data Interchange (EDI), and each chargeback is kept for a year.`
	spec, err := speclens.OpenFiles(ctx, speclens.Options{}, speclens.File{Name: "spec.md", Data: []byte(text)})
	if err != nil {
		log.Fatal(err)
	}
	glossary, err := spec.Terms(ctx, speclens.TermOptions{Top: 1})
	if err != nil {
		log.Fatal(err)
	}
	term, acronym := glossary.Terms[0], glossary.Acronyms[0]
	fmt.Printf("%s (%d): %s\n", term.Term, term.Count, term.Definition)
	fmt.Println(acronym.Short, "=", acronym.Long)
	// Output:
	// chargeback (3): a payment that the bank takes back
	// EDI = Electronic Data Interchange
}
