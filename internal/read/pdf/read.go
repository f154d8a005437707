// Package pdf recovers from a PDF's glyphs and lines what a reader sees: paragraphs and
// tables in reading order, without running heads, each word with its box on the page.
//
// Each page is first read by itself, on all cores (words, marks, grids, figures). Then the
// pages are compared (running heads, margins, spelling), put in order (columns, tables), again
// on all cores, joined, and cut into paragraphs.
package pdf

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"speclens/internal/read/layout"
)

var (
	errScanned = errors.New("the PDF has no text layer, so it is probably scanned; run it through OCR (such as ocrmypdf) first")
	errGarbled = errors.New("the fonts of the PDF do not say which letters they print; export it again, or run it through OCR")
	errBlank   = errors.New("the PDF has no text")
)

type timeLimitKey struct{}

// WithTimeLimit returns a context under which [Read] gives up on any one PDF after a time.
// It suits a program that then exits: the engine cannot be stopped inside a page, only left behind.
func WithTimeLimit(ctx context.Context, limit time.Duration) context.Context {
	return context.WithValue(ctx, timeLimitKey{}, limit)
}

// Read returns the paragraphs and tables of a PDF. Progress may be nil.
func Read(ctx context.Context, data []byte, progress func(stage string, done, total int)) (layout.Draft, error) {
	if progress == nil {
		progress = func(string, int, int) {}
	}
	if err := prepare(ctx, data, progress); err != nil {
		return layout.Draft{}, err
	}
	if limit, ok := ctx.Value(timeLimitKey{}).(time.Duration); ok {
		var cancel func()
		ctx, cancel = context.WithTimeoutCause(ctx, limit, fmt.Errorf("the PDF takes more than %g seconds to read; split it", limit.Seconds()))
		defer cancel()
	}
	return await(ctx, func() (layout.Draft, error) {
		pages, err := readPages(ctx, data, progress)
		if err != nil {
			return layout.Draft{}, err
		}
		return draftOf(ctx, pages)
	})
}

func draftOf(ctx context.Context, pages []*page) (layout.Draft, error) {
	body := bodySize(pages)
	removeRunningHeads(pages, body)
	if err := checkText(pages); err != nil {
		return layout.Draft{}, err
	}
	warnings := scanWarnings(pages)
	removeLogos(pages)
	mendLigatures(pages)
	setMargins(pages)
	nodes, err := arrangeAll(ctx, pages, body)
	if err != nil {
		return layout.Draft{}, err
	}
	draft := write(nodes, pages)
	draft.Pages, draft.Warnings = len(pages), warnings
	return draft, nil
}

// arrangeAll puts each page in reading order, on all cores, and joins them.
func arrangeAll(ctx context.Context, pages []*page, body float64) ([]node, error) {
	arranged := make([][]node, len(pages))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range pages {
		group.Go(func() (err error) {
			defer catch(&err)
			if ctx.Err() == nil {
				arranged[i] = p.arrange(body)
			}
			return context.Cause(ctx)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var nodes []node
	for _, next := range arranged {
		nodes = join(nodes, next)
	}
	return nodes, nil
}

func checkText(pages []*page) error {
	err := errBlank
	for _, p := range pages {
		if len(p.lines) > 0 || p.hasLabels() {
			return nil
		}
		if p.garbled {
			err = errGarbled
		} else if p.inked && !errors.Is(err, errGarbled) {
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
		return []string{"page " + ranges[0] + " has no text layer that can be read; any text on it needs OCR"}
	}
	return []string{"pages " + strings.Join(ranges, ", ") + " have no text layer that can be read; any text on them needs OCR"}
}
