package speclens

import (
	"context"
	"fmt"
)

// DiffPaths sizes the changes between two paths, each of which names documents, a project or a baseline.
// A baseline alone is compared with its project, and a project alone with its latest baseline,
// or else with its previous version. Adjust gets the newest side's settings, and returns those to use.
func DiffPaths(ctx context.Context, options Options, adjust func(Settings) (Settings, error), paths ...string) (*Enhancement, error) {
	if len(paths) == 1 {
		if file, _, frozen := CutBaseline(paths[0]); frozen {
			paths = []string{paths[0], file}
		}
	}
	var reviews [2]*Review
	var settings Settings
	for i, path := range paths[:min(len(paths), len(reviews))] {
		if !NamesProject(path) {
			continue
		}
		r, err := OpenReview(ctx, options, path)
		if err != nil {
			return nil, err
		}
		defer r.Close()
		reviews[i], settings = r, r.Settings
	}
	settings, err := adjust(settings)
	if err != nil {
		return nil, err
	}
	switch before, after := reviews[0], reviews[1]; {
	case len(paths) == 1 && before != nil:
		return before.diffLatest(ctx, settings)
	case len(paths) != len(reviews):
		return nil, fmt.Errorf("a comparison takes two versions or one project, not %d paths", len(paths))
	case before != nil && after != nil:
		return after.Diff(ctx, before, settings)
	case after != nil:
		files, err := Load(paths[0])
		if err != nil {
			return nil, err
		}
		return after.DiffFrom(ctx, settings, files...)
	default:
		return diffDocuments(ctx, options, before, paths, settings)
	}
}

// diffDocuments compares new documents with a review, or with old documents if that is nil.
func diffDocuments(ctx context.Context, options Options, before *Review, paths []string, settings Settings) (*Enhancement, error) {
	after, err := Open(ctx, options, paths[1])
	if err != nil {
		return nil, err
	}
	if before != nil {
		return before.DiffTo(ctx, after, settings)
	}
	old, err := Open(ctx, options, paths[0])
	if err != nil {
		return nil, err
	}
	return Diff(ctx, old, after, settings)
}

func (r *Review) diffLatest(ctx context.Context, settings Settings) (*Enhancement, error) {
	before, err := r.Previous(ctx)
	if len(r.Baselines) > 0 {
		before, err = r.At(ctx, "")
	}
	if err != nil {
		return nil, err
	}
	if before == nil {
		return nil, fmt.Errorf("%s has no baseline and no earlier version to compare with", r.project.path)
	}
	return r.Diff(ctx, before, settings)
}
