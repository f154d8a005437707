package lang

import (
	"context"
	"errors"

	"speclens/doc"
)

// Detect returns the language of a text: "en" or "fr".
func Detect(string) string { return "en" }

// Parse analyses every block of a document in the document's language.
func Parse(_ context.Context, _ *doc.Document, _ func(stage string, done, total int)) (*Text, error) {
	return nil, errors.New("no model is built yet")
}
