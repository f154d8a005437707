package pdf

import (
	"context"
	"errors"
	"fmt"
	"image"
	"sync"

	"speclens/internal/read/pdf/pdfium"
)

// The largest image that Render makes, in pixels.
const maxWidth, maxHeight = 4000, 8000

// A Renderer draws the pages of one PDF. It is safe for concurrent use.
type Renderer struct {
	data  []byte
	sizes []Size

	mu       sync.Mutex
	document *pdfium.Document // nil once closed
}

// A Size is that of a page as shown, in points.
type Size struct{ Width, Height float64 }

// NewRenderer opens a PDF for drawing. The caller must close it.
func NewRenderer(ctx context.Context, data []byte) (*Renderer, error) {
	if err := prepare(ctx, data, func(string, int, int) {}); err != nil {
		return nil, err
	}
	d, err := pdfium.Open(data)
	if err != nil {
		return nil, err
	}
	r := &Renderer{data: data, document: d}
	for n := range min(d.Pages(), maxPages) {
		width, height := d.Size(n + 1)
		r.sizes = append(r.sizes, Size{width, height})
	}
	return r, nil
}

// Pages returns the number of pages.
func (r *Renderer) Pages() int { return len(r.sizes) }

// Sizes returns the size of each page. The caller must not change it.
func (r *Renderer) Sizes() []Size { return r.sizes }

// Render draws a page, counted from 1, at a width in pixels. The boxes of a document's runs
// are fractions of this image.
func (r *Renderer) Render(ctx context.Context, page, width int) (image.Image, error) {
	if page < 1 || page > r.Pages() {
		return nil, fmt.Errorf("there is no page %d", page)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if r.document == nil {
		return nil, errors.New("the PDF is closed")
	}
	picture, err := r.document.Render(page, min(max(width, 1), maxWidth), maxHeight)
	if err != nil {
		// One bad page can stop the engine; the others should still be shown.
		r.document.Close()
		r.document, _ = pdfium.Open(r.data)
		return nil, err
	}
	return picture, nil
}

// Close frees the renderer.
func (r *Renderer) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.document != nil {
		r.document.Close()
		r.document = nil
	}
}
