package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"github.com/spf13/cobra"

	"speclens"
)

// output holds --format and -o, which every command with a result shares.
type output struct {
	format, file string
	formats      []string
}

// addOutput gives a command its output flags. The first format is the default.
func addOutput(cmd *cobra.Command, formats ...string) *output {
	o := &output{formats: formats}
	cmd.Flags().StringVar(&o.format, "format", "", strings.Join(formats, ", ")+" (default "+formats[0]+", or the extension of -o)")
	cmd.Flags().StringVarP(&o.file, "output", "o", "", "write to `FILE` in place of standard output")
	// Checked before the work starts, so that a typing mistake costs no time.
	cmd.PreRunE = func(_ *cobra.Command, args []string) error { return o.resolve(args) }
	return o
}

var formatOfExtension = map[string]string{"txt": "table", "md": "markdown", "htm": "html", "ann": "brat"}

func (o *output) resolve(inputs []string) error {
	if extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(o.file), ".")); o.format == "" {
		o.format = extension
		if format, ok := formatOfExtension[extension]; ok {
			o.format = format
		}
	}
	if o.format == "" {
		o.format = o.formats[0]
	}
	if !slices.Contains(o.formats, o.format) {
		return usagef("cannot write %q: --format takes %s", o.format, strings.Join(o.formats, ", "))
	}
	if slices.ContainsFunc(inputs, func(input string) bool { return sameFile(input, o.file) }) {
		return usagef("%s is an input, and -o would overwrite it", o.file)
	}
	if speclens.IsProject(o.file) {
		return usagef("%s is a project, and -o would overwrite it", o.file)
	}
	return nil
}

// write sends a result to standard output, or replaces the output file in one step
// so that an interrupted run leaves no partial file.
func (o *output) write(cmd *cobra.Command, render func(w io.Writer, format string) error) error {
	if o.file == "" {
		w := bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16)
		if err := render(w, o.format); err != nil {
			return err
		}
		return w.Flush()
	}
	var content bytes.Buffer
	if err := render(&content, o.format); err != nil {
		return err
	}
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	return maybe.WriteFile(o.file, content.Bytes(), 0o666)
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// addTop gives a command the --top flag.
func addTop(cmd *cobra.Command, byDefault uint) *uint {
	return cmd.Flags().Uint("top", byDefault, "show the first `N` results; 0 for all")
}

// first keeps the results that --top asks for.
func first[T any](results []T, top uint) []T {
	if top == 0 || int(top) > len(results) {
		return results
	}
	return results[:top]
}
