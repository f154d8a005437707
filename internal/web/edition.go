package web

import (
	"context"
	"sync"

	"speclens"
	"speclens/internal/read/pdf"
)

// An edition holds the slow results that depend on one version of the documents and on no decision.
// Each is worked out once, for whoever asks first.
type edition struct {
	entry     int
	spec      func() (*speclens.Spec, error)
	renderers []func() (*pdf.Renderer, error)
	glossary  func() (*speclens.Glossary, error)
	tracer    func() (*speclens.Tracer, error) // nil, without code
	retire    context.CancelFunc
}

// editionOf returns the edition of a review's documents. A request that an update has overtaken gets the newer one.
func (s *Server) editionOf(r *speclens.Review) *edition {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.edition == nil || s.edition.entry < latest(r).Entry {
		if s.edition != nil {
			s.edition.retire()
		}
		s.edition = s.newEdition(r)
	}
	return s.edition
}

func (s *Server) newEdition(r *speclens.Review) *edition {
	ctx, retire := context.WithCancel(s.life)
	e := &edition{entry: latest(r).Entry, retire: retire}
	e.spec = sync.OnceValues(func() (*speclens.Spec, error) { return r.Spec(ctx) })
	e.glossary = fromSpec(e, func(spec *speclens.Spec) (*speclens.Glossary, error) { return spec.Terms(ctx, speclens.TermOptions{}) })
	e.tracer = fromSpec(e, func(spec *speclens.Spec) (*speclens.Tracer, error) {
		if s.options.Code == "" {
			return nil, nil
		}
		return spec.Tracer(ctx, speclens.TraceOptions{CodeOptions: speclens.CodeOptions{Code: s.options.Code, Unit: s.options.Unit}})
	})
	files := sync.OnceValues(func() ([]speclens.File, error) { return r.Files(ctx) })
	for i := range latest(r).Files {
		e.renderers = append(e.renderers, sync.OnceValues(func() (*pdf.Renderer, error) {
			all, err := files()
			if err != nil {
				return nil, err
			}
			renderer, err := pdf.NewRenderer(ctx, all[i].Data)
			if err == nil {
				context.AfterFunc(ctx, renderer.Close)
			}
			return renderer, err
		}))
	}
	go e.warm()
	return e
}

func fromSpec[T any](e *edition, work func(*speclens.Spec) (T, error)) func() (T, error) {
	return sync.OnceValues(func() (none T, err error) {
		spec, err := e.spec()
		if err != nil {
			return none, err
		}
		return work(spec)
	})
}

// warm gets ready for the views that the person has not opened yet. An error waits for the view that it concerns.
func (e *edition) warm() {
	_, _ = e.glossary()
	_, _ = e.tracer()
}
