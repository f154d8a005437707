// Package pdf recovers from a PDF's glyphs and lines what a reader sees: paragraphs and
// tables in reading order, without running heads, each word with its box on the page.
//
// Each page is first read by itself, on all cores (words, marks, grids, figures). Then the
// pages are compared (running heads, margins, spelling), put in order (columns, tables),
// joined, and cut into paragraphs.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"speclens/internal/read/layout"
	"speclens/internal/read/pdf/pdfium"
)

// MaxPages is the length of the longest PDF that is read.
const MaxPages = 5000

// The stages that Read reports.
const (
	StageStart = "Preparing the PDF engine (slow only the first time)"
	StagePages = "Reading pages"
)

const (
	maxWorkers     = 4  // Each holds a copy of the file and of its fonts.
	pagesPerWorker = 10 // Fewer do not repay opening the file again.
)

var (
	errNotPDF  = errors.New("not a PDF file")
	errScanned = errors.New("the PDF has no text layer, so it is probably scanned; run it through OCR (such as ocrmypdf) first")
	errBlank   = errors.New("the PDF has no text")
)

// Read returns the paragraphs and tables of a PDF. Progress may be nil.
func Read(ctx context.Context, data []byte, progress func(stage string, done, total int)) (layout.Draft, error) {
	if progress == nil {
		progress = func(string, int, int) {}
	}
	pages, err := await(ctx, func() ([]*page, error) { return readPages(ctx, data, progress) })
	if err != nil {
		return layout.Draft{}, err
	}
	if err := checkText(pages); err != nil {
		return layout.Draft{}, err
	}
	body := bodySize(pages)
	removeRunningHeads(pages, body)
	warnings := scanWarnings(pages)
	removeLogos(pages)
	mendLigatures(pages)
	setMargins(pages)
	var nodes []node
	for _, p := range pages {
		if err := ctx.Err(); err != nil {
			return layout.Draft{}, err
		}
		nodes = join(nodes, p.arrange(body))
	}
	draft := write(nodes, newSpeller(pages), leadingOf(pages))
	draft.Pages, draft.Warnings = len(pages), warnings
	return draft, nil
}

// await returns as soon as the context ends. The engine cannot be interrupted while it
// compiles or is inside a page, so work is left to find out and stop by itself.
func await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var value, none T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

func open(data []byte) (*pdfium.Document, error) {
	const headerWithin = 1024
	if !bytes.Contains(data[:min(len(data), headerWithin)], []byte("%PDF-")) {
		return nil, errNotPDF
	}
	// PDFium mends a file that has lost its end, and would give only a part of its text.
	if end := bytes.LastIndex(data, []byte("%%EOF")); end < 0 || bytes.Contains(data[end:], []byte("endobj")) {
		return nil, pdfium.ErrDamaged
	}
	return pdfium.Open(data)
}

func readPages(ctx context.Context, data []byte, progress func(string, int, int)) ([]*page, error) {
	progress(StageStart, 0, 1)
	first, err := open(data)
	progress(StageStart, 1, 1)
	if err != nil {
		return nil, err
	}
	defer first.Close()
	total := first.Pages()
	if total > MaxPages {
		return nil, fmt.Errorf("the PDF has %d pages, and the limit is %d; split it", total, MaxPages)
	}
	pages := make([]*page, total)
	var taken, done atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	work := func(d *pdfium.Document) (err error) {
		for n := int(taken.Add(1)); n <= total && ctx.Err() == nil; n = int(taken.Add(1)) {
			if pages[n-1], err = readPage(d, n); err != nil {
				return err
			}
			progress(StagePages, int(done.Add(1)), total)
		}
		return context.Cause(ctx)
	}
	group.Go(func() error { return work(first) })
	defer busy.Add(-1)
	busy.Add(1)
	for range min(maxWorkers, total/pagesPerWorker) - 1 {
		if int(busy.Load()) >= runtime.GOMAXPROCS(0) {
			break
		}
		defer busy.Add(-1)
		busy.Add(1)
		group.Go(func() error {
			d, err := pdfium.Open(data)
			if err != nil {
				return err
			}
			defer d.Close()
			return work(d)
		})
	}
	return pages, group.Wait()
}

func readPage(d *pdfium.Document, number int) (p *page, err error) {
	defer func() { // This goroutine is not the caller's, which could not catch a panic.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("page %d is damaged, or shows a fault in speclens (%v)", number, cause)
		}
	}()
	content, err := d.Page(number)
	if err != nil {
		return nil, err
	}
	return newPage(number, content), nil
}

// busy counts the workers of all files being read, since a second worker only helps on an idle core.
var busy atomic.Int64

func checkText(pages []*page) error {
	err := errBlank
	for _, p := range pages {
		if len(p.words) > 0 || len(p.drawings) > 0 && p.hasLabels() {
			return nil
		}
		if p.inked {
			err = errScanned
		}
	}
	return err
}

// scanWarnings names the pages that show something but have no text besides their running heads.
func scanWarnings(pages []*page) []string {
	var ranges []string
	count := 0
	for i := 0; i < len(pages); i++ {
		start := i
		for i < len(pages) && pages[i].isScanned() {
			i++
		}
		switch count += i - start; i - start {
		case 0:
		case 1:
			ranges = append(ranges, strconv.Itoa(i))
		default:
			ranges = append(ranges, fmt.Sprintf("%d-%d", start+1, i))
		}
	}
	switch count {
	case 0:
		return nil
	case 1:
		return []string{"page " + ranges[0] + " has no text layer and was not read; if it is a scan, it needs OCR"}
	}
	return []string{"pages " + strings.Join(ranges, ", ") + " have no text layer and were not read; if they are scans, they need OCR"}
}
