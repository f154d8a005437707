package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"speclens/doc"
	"speclens/internal/read"
	"speclens/internal/size/finder"
	"speclens/internal/text/lang"
)

// folds is how many parts the training documents make. A document of the folder "dev" is in none.
const (
	folds  = 4
	noFold = -1
)

// A heading is what every example says of its document.
type heading struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	Fold int    `json:"fold"`
}

func (d *document) heading() heading { return heading{d.name, d.kind, d.fold} }

// A document is a counted specification.
type document struct {
	name   string
	kind   string // business, technical or none
	fold   int
	folder string
	text   *lang.Text
	labels []label
	annex  *document // one that asks for no software, to teach the screen
}

// readCorpus reads the pages in some folders, each with the label file of the same name.
func readCorpus(ctx context.Context, folders []string) ([]*document, error) {
	var documents []*document
	mentions, lost := 0, 0
	for _, folder := range folders {
		pages, _ := filepath.Glob(filepath.Join(folder, "*.html")) // The pattern is well formed.
		if len(pages) == 0 {
			return nil, fmt.Errorf("%s holds no counted document", folder)
		}
		for _, page := range pages {
			d, missing, err := readDocument(ctx, page)
			if err != nil {
				return nil, err
			}
			for _, f := range d.labels {
				mentions += len(f.mentions)
			}
			documents, lost = append(documents, d), lost+missing
		}
	}
	giveAnnexes(documents)
	log.Printf("%d documents, %d mentions located and %d lost", len(documents), mentions, lost)
	return documents, nil
}

func readDocument(ctx context.Context, page string) (d *document, lost int, err error) {
	files, err := read.Load(page)
	if err != nil {
		return nil, 0, err
	}
	blocks, err := read.Document(ctx, files[0], read.Options{})
	if err != nil {
		return nil, 0, err
	}
	stem := strings.TrimSuffix(page, ".html")
	rows, err := os.ReadFile(stem + ".count")
	if err != nil {
		return nil, 0, err
	}
	d = &document{name: filepath.Base(stem), fold: foldOf(stem), folder: filepath.Base(filepath.Dir(page)), text: &lang.Text{Doc: blocks}}
	blocks.Language = d.name[:len("en")]
	_, header, _ := strings.Cut(string(rows), "# kind:")
	d.kind = strings.Fields(header)[0]
	if err := lang.ParseAll(ctx, []*lang.Text{d.text}, nil); err != nil {
		return nil, 0, err
	}
	d.labels, lost = readLabels(string(rows), newLocator(string(files[0].Data), d.words()))
	return d, lost, nil
}

// foldOf keeps the documents of one repository together, but for the collections of unrelated systems.
func foldOf(stem string) int {
	const largestProject = 15 // documents
	folder, name := filepath.Split(stem)
	if filepath.Base(folder) == "dev" {
		return noFold
	}
	var sources []byte
	for _, place := range []string{".", ".."} {
		rows, _ := os.ReadFile(filepath.Join(folder, place, "sources.tsv")) // Without it, each document stands alone.
		sources = append(sources, rows...)
	}
	_, row, _ := strings.Cut(strings.ReplaceAll(string(sources), "\ntrain/", "\n"), "\n"+name+"\t")
	repository, _, _ := strings.Cut(row, "\t")
	if strings.Count(string(sources), "\t"+repository+"\t") > largestProject {
		repository = ""
	}
	return int(crc32.ChecksumIEEE([]byte(cmp.Or(repository, name))) % folds)
}

func (d *document) words() *finder.Text {
	text, _ := finder.NewText([]*lang.Text{d.text}, nil) // Only a house's verbs can be wrong.
	return text
}

// restyled returns the document as another author or converter might have laid it out.
func (d *document) restyled(random *rand.Rand) *document {
	page := *d.text.Doc
	page.Blocks = slices.Clone(page.Blocks)
	flatHeadings, flatLists, flatTables, flipNumbers := random.IntN(3) == 0, random.IntN(3) == 0, random.IntN(2) == 0, random.IntN(3) == 0
	for i := range page.Blocks {
		b := &page.Blocks[i]
		switch {
		case b.Kind == doc.Heading && flatHeadings, b.Kind == doc.Item && flatLists, b.Kind == doc.CellText && flatTables:
			b.Kind, b.Cell, b.LeadIn = doc.Paragraph, nil, doc.None
		case b.Kind == doc.Item && flipNumbers && b.Number == "":
			b.Number = "1"
		case b.Kind == doc.Item && flipNumbers:
			b.Number = ""
		}
		if flatHeadings {
			b.Section = doc.None
		}
	}
	other := *d
	other.text = &lang.Text{Doc: &page, Sentences: d.text.Sentences}
	return &other
}

// excerpt returns a run of the document's blocks, as a shorter specification of the same system.
func (d *document) excerpt(random *rand.Rand) *document {
	blocks := len(d.text.Doc.Blocks)
	share := random.Float64()
	length := max(int(share*share*float64(blocks)), min(blocks, 5))
	first := random.IntN(blocks - length + 1)
	other := *d
	other.text = &lang.Text{Doc: d.text.Doc, Sentences: slices.DeleteFunc(slices.Clone(d.text.Sentences), func(s lang.Sentence) bool {
		return s.Block < first || s.Block >= first+length
	})}
	return &other
}
