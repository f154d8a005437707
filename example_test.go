package speclens_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"speclens"
)

const ordersText = `# Requirements

An order has a number, a date and a total.

The system shall allow the clerk to create an order.
`

func openText(text string) *speclens.Spec {
	spec, err := speclens.OpenFiles(context.Background(), speclens.Options{}, speclens.File{Name: "spec.md", Data: []byte(text)})
	if err != nil {
		log.Fatal(err)
	}
	return spec
}

// Count a specification, and show the sentence behind each function. [speclens.Open] does the same for files on disk.
func Example() {
	ctx := context.Background()
	spec, err := speclens.OpenFiles(ctx, speclens.Options{}, speclens.File{Name: "spec.md", Data: []byte(ordersText)})
	if err != nil {
		log.Fatal(err)
	}
	count, err := spec.Count(ctx, speclens.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range count.Functions {
		fmt.Printf("%s %s: %q\n", line.Type, line.Name, line.Evidence[0].Quote)
	}
	// Output:
	// ILF Order: "An order has a number, a date and a total."
	// EI Create order: "The system shall allow the clerk to create an order."
}

func ExampleDiff() {
	before, after := openText(ordersText), openText(ordersText+"\nThe system shall allow the clerk to delete an order.\n")
	enhancement, err := speclens.Diff(context.Background(), before, after, speclens.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range enhancement.Functions {
		fmt.Println(line.Change, line.Type, line.Name)
	}
	// Output:
	// added EI Delete order
}

// A project keeps a counter's decisions, and every later count honours them.
func ExampleProject_Decide() {
	ctx := context.Background()
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	project, err := speclens.CreateProject(ctx, speclens.ProjectOptions{Author: "counter"}, filepath.Join(folder, "shop.speclens"),
		speclens.Settings{}, speclens.File{Name: "spec.md", Data: []byte(ordersText)})
	if err != nil {
		log.Fatal(err)
	}
	defer project.Close()

	if _, err := project.Decide(ctx, speclens.Decision{Action: speclens.Reject, ID: "Create order", Why: "done by hand"}); err != nil {
		log.Fatal(err)
	}
	review, err := project.Review(ctx)
	if err != nil {
		log.Fatal(err)
	}
	for _, function := range review.Functions {
		fmt.Println(function.Name, function.Status)
	}
	// Output:
	// Order proposed
	// Create order rejected
}
