package speclens

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"speclens/fp"
	"speclens/internal/project"
)

// DiffPaths sizes the changes between two paths, each of which names documents, a project or a baseline.
// The old one may be a spreadsheet that lists functions.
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
	files, err := Load(paths[0])
	if err != nil {
		return nil, err
	}
	if isSpreadsheet(files) {
		// A spreadsheet that is no list of functions is a backlog.
		if functions, warnings, err := project.ReadFunctions(files[0]); err == nil {
			return diffFromList(ctx, files[0].Name, functions, warnings, after, settings)
		}
	}
	old, err := OpenFiles(ctx, options, files...)
	if err != nil {
		return nil, err
	}
	return Diff(ctx, old, after, settings)
}

func isSpreadsheet(files []File) bool {
	return len(files) == 1 && slices.Contains([]string{".xlsx", ".xlsm", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(files[0].Name)))
}

// diffFromList compares a change request with a count as if that were imported, which marks would need it to be.
func diffFromList(ctx context.Context, source string, functions []fp.Function, warnings []string, after *Spec, settings Settings) (*Enhancement, error) {
	count, err := importedCount(source, functions, settings)
	if err != nil {
		return nil, err
	}
	b := Baseline{Source: source, Functions: functions}
	if b.Count, err = json.Marshal(count); err != nil {
		return nil, err
	}
	state := &project.State{Analysis: &project.Analysis{}}
	list := &Review{Settings: settings, Functions: functions, Baseline: &b, state: state, model: reading{state: state}.model()}
	e, err := list.DiffTo(ctx, after, settings)
	if err != nil {
		return nil, err
	}
	for _, warning := range warnings {
		e.Warnings = append(e.Warnings, source+": "+warning)
	}
	return e, nil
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
