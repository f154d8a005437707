// Package read turns files into documents.
package read

import (
	"context"
	"os"
	"strings"

	"speclens/doc"
	"speclens/internal/read/layout"
)

// Options are the choices that a user can make about reading.
type Options struct {
	Raw      bool   // plain text, paragraphs apart by blank lines, nothing cleaned away
	Column   string // the column of a backlog that holds the text
	Progress func(stage string, done, total int)
}

// A File is a file's name and content. Project files store these, so readers take no paths.
type File struct {
	Name string
	Data []byte
}

// Load reads the files at the given paths into memory.
func Load(paths ...string) ([]File, error) {
	var files []File
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, File{path, data})
	}
	return files, nil
}

// Document reads one file.
func Document(_ context.Context, file File, _ Options) (*doc.Document, error) {
	var draft layout.Draft
	for text := range strings.SplitSeq(string(file.Data), "\n\n") {
		draft.Paragraphs = append(draft.Paragraphs, layout.Paragraph{Text: text})
	}
	d := layout.Build(draft)
	d.File = file.Name
	return d, nil
}
