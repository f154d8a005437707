//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"speclens/bench/sample"
)

// inputs is the folder of files for one length. Each file is made when a command first names it.
type inputs struct {
	bench *bench
	pages int
}

func (b *bench) inputs(pages int) inputs { return inputs{b, pages} }

func (in inputs) path(name string) string {
	return filepath.Join(in.bench.folder, strconv.Itoa(in.pages), name)
}

func (in inputs) spec() sample.Spec { return sample.New(in.pages, 1) }

// speclens measures one run of a command line. No argument may hold a space.
func (in inputs) speclens(ctx context.Context, line string) (measure, error) {
	return in.run(ctx, in.bench.binary(), strings.Fields(line)...)
}

func (in inputs) run(ctx context.Context, program string, args ...string) (measure, error) {
	if err := in.need(ctx, args...); err != nil {
		return measure{}, err
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = in.path(""), append(os.Environ(), "XDG_CACHE_HOME="+in.bench.cache())
	return measureProcess(cmd)
}

// need makes the inputs among some names, and puts back those that a run changes.
func (in inputs) need(ctx context.Context, names ...string) error {
	if err := os.MkdirAll(in.path(""), 0o777); err != nil {
		return err
	}
	for _, name := range names {
		if name == newProject || name == changedProject {
			if err := os.RemoveAll(in.path(name)); err != nil {
				return err
			}
		}
		if _, err := os.Stat(in.path(name)); err == nil {
			continue
		}
		if err := in.make(ctx, name); err != nil {
			return fmt.Errorf("making %s: %w", name, err)
		}
	}
	return nil
}

const (
	newProject     = "new.speclens"  // does not exist before a run
	changedProject = "copy.speclens" // is a copy of project.speclens before a run
)

// make writes the input of a name. Any other word of a command line is left alone.
func (in inputs) make(ctx context.Context, name string) error {
	const pagesInPortfolio, fixedPages = 5, 100
	var content []byte
	var err error
	switch name {
	case "spec.md":
		content = in.spec().Markdown(sample.English)
	case "spec-fr.md":
		content = in.spec().Markdown(sample.French)
	case "spec-v2.md":
		content = in.spec().Revised().Markdown(sample.English)
	case "spec.txt":
		content = in.spec().Text()
	case "spec.pdf":
		content = in.spec().PDF()
	case "spec.docx":
		content, err = in.spec().DOCX()
	case "real.pdf":
		content, err = os.ReadFile(realPDF)
	case "backlog.csv":
		content, err = in.spec().Backlog()
	case "pairs.tsv":
		content = in.spec().Pairs()
	case "names.conll":
		content = in.spec().Names()
	case "marked.html":
		content = in.spec().Marked(2)
	case "marked-too.html":
		content = in.spec().Marked(3)
	case "code":
		return in.writeFolder(name, in.spec().Code())
	case "fixed.md":
		content = in.bench.inputs(fixedPages).spec().Markdown(sample.English)
	case "fixed-code":
		return in.writeFolder(name, in.bench.inputs(fixedPages).spec().Code())
	case "portfolio": // of as many specifications as the other inputs have pages
		files := map[string][]byte{}
		for i := range in.pages {
			files[fmt.Sprintf("%d.md", i)] = sample.New(pagesInPortfolio, uint64(i)).Markdown(sample.Language(i % 2))
		}
		return in.writeFolder(name, files)
	case "go-code":
		return in.copyGoPackages(ctx, name)
	case "counts.mtx":
		return in.makeBy(ctx, name, "topics --code go-code --no-cache -o made.mtx")
	case "house.labels":
		return in.makeBy(ctx, name, "train labels backlog.csv -o made.labels")
	case "project.speclens":
		return in.makeBy(ctx, name, "init made.speclens spec.md", "baseline freeze made.speclens v1", "update made.speclens spec-v2.md")
	case changedProject:
		if err = in.need(ctx, "project.speclens"); err == nil {
			content, err = os.ReadFile(in.path("project.speclens"))
		}
	default:
		return nil
	}
	if err != nil {
		return err
	}
	return os.WriteFile(in.path(name), content, 0o666)
}

// makeBy runs commands that write "made" with the extension of name, and renames that file.
func (in inputs) makeBy(ctx context.Context, name string, lines ...string) error {
	for _, line := range lines {
		if _, err := in.speclens(ctx, line); err != nil {
			return err
		}
	}
	return os.Rename(in.path("made"+filepath.Ext(name)), in.path(name))
}

func (in inputs) writeFolder(name string, files map[string][]byte) error {
	if err := os.Mkdir(in.path(name), 0o777); err != nil {
		return err
	}
	for file, content := range files {
		if err := os.WriteFile(filepath.Join(in.path(name), file), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func goSource(ctx context.Context) (string, error) {
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	return filepath.Join(strings.TrimSpace(string(root)), "src"), err
}

// copyGoPackages copies real code, without its tests: 13 MB of the standard library.
func (in inputs) copyGoPackages(ctx context.Context, name string) error {
	const script = `mkdir "$0" && find net crypto go encoding runtime -type f -name '*.go' ! -name '*_test.go' -exec cp --parents --no-preserve=mode -t "$0" {} +`
	source, err := goSource(ctx)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, "sh", "-c", script, in.path(name))
	cmd.Dir = source
	return cmd.Run()
}
