//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// commandLines name their inputs, which inputs.make knows.
var commandLines = []string{
	"read spec.pdf",
	"read spec.docx",
	"read marked.html",
	"read backlog.csv",
	"parse spec.md",
	"count spec.txt",
	"count spec-fr.md",
	"count spec.pdf",
	"pages spec.md",
	"check spec.md",
	"diff spec.md spec-v2.md",
	"terms spec.md",
	"names spec.md",
	"similar system spec.md",
	"align spec.md spec-fr.md",
	"align --pairs pairs.tsv",
	"init new.speclens spec.md",
	"update copy.speclens spec.md",
	"decide copy.speclens --add Export type=EO",
	"baseline freeze copy.speclens v2",
	"status project.speclens",
	"count project.speclens -o out.xlsx",
	"count project.speclens -o out.html",
	"locate payment --code code --no-cache",
	"trace spec.md --code fixed-code",
	"trace fixed.md --code code",
	"topics --code code --no-cache",
	"metrics --code code",
	"train labels backlog.csv -o out.labels",
	"labels spec.md --model house.labels",
	"train pages marked.html marked-too.html -o out.pages",
	"train names names.conll -o out.names",
	"agree marked.html marked-too.html",
}

func (b *bench) timeCommand(ctx context.Context, pages int, line string) measure {
	m, err := median(func() (measure, error) { return b.inputs(pages).speclens(ctx, line) })
	return b.cell(fmt.Sprintf("%s, %d p.", line, pages), m, err)
}

func (b *bench) commands(ctx context.Context) {
	b.printGrowthHeader("Command line")
	for _, line := range commandLines {
		if !b.only.MatchString(line) || ctx.Err() != nil {
			continue
		}
		var measures []measure
		for _, pages := range b.pages {
			measures = append(measures, b.timeCommand(ctx, pages, line))
		}
		b.printGrowthRow("`"+line+"`", measures)
	}
}

// start times what has one size: starting, filling the caches, and portfolios.
func (b *bench) start(ctx context.Context) {
	b.printHeader("Start-up, caches and portfolios", "", "Wall, CPU, peak")
	source, err := goSource(ctx)
	b.cell("finding the Go source", measure{}, err)
	locate := []string{"locate", "parse a cookie header", "--code", source}
	for _, row := range []struct {
		name  string
		pages int
		cold  string // the part of the cache that is emptied before each run
		args  []string
	}{
		{"`--help`", 1, "", []string{"--help"}},
		{"`count` on one page of text", 1, "", []string{"count", "spec.txt"}},
		{"`count` on one page of PDF, first ever", 1, "pdfium", []string{"count", "spec.pdf"}},
		{"`locate` in the Go source tree, first time", 1, "code", locate},
		{"`locate` there again", 1, "", locate},
		{"`count --each` on 100 specifications of 5 pages", 100, "", []string{"count", "--each", "portfolio"}},
		{"`count --each` on 1,000", 1000, "", []string{"count", "--each", "portfolio"}},
	} {
		if !b.only.MatchString(row.name) || ctx.Err() != nil {
			continue
		}
		m, err := median(func() (measure, error) {
			if row.cold != "" {
				if err := os.RemoveAll(filepath.Join(b.cache(), "speclens", row.cold)); err != nil {
					return measure{}, err
				}
			}
			return b.inputs(row.pages).run(ctx, b.binary(), row.args...)
		})
		b.printRow(row.name, b.cell(row.name, m, err).String())
	}
}
