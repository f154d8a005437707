//go:build linux

package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const (
	scale      = 10 // At this many times the input,
	mostGrowth = 12 // a feature may take this many times the time and memory.

	shortestCPU = 10 * time.Millisecond // A ratio to less is noise.
)

// print shows progress on standard output, and keeps it for the manual.
func (b *bench) print(format string, args ...any) {
	fmt.Fprintf(io.MultiWriter(os.Stdout, &b.figures), format+"\n", args...)
}

func (b *bench) printHeader(title string, columns ...string) {
	b.print("\n### %s\n", title)
	b.printRow(columns...)
	b.print("%s|", strings.Repeat("|---", len(columns)))
}

func (b *bench) printRow(cells ...string) { b.print("| %s |", strings.Join(cells, " | ")) }

// writeFigures replaces the last section of a page of the manual.
func (b *bench) writeFigures(path string) error {
	const heading = "\n## Figures\n"
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, _, _ := strings.Cut(string(page), heading)
	return os.WriteFile(path, []byte(before+heading+"\n"+b.figures.String()), 0o666)
}

func (m measure) String() string {
	if m == (measure{}) {
		return "failed"
	}
	return fmt.Sprintf("%s, %s, %d MB", short(m.wall), short(m.cpu), m.peak*1024/1e6)
}

func short(d time.Duration) string {
	switch {
	case d < 10*time.Millisecond:
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	case d < time.Second:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// isTenfold reports whether a length is measured only for its growth from the one before.
func (b *bench) isTenfold(i int) bool { return i > 0 && b.pages[i] == scale*b.pages[i-1] }

func (b *bench) printGrowthHeader(title string) {
	columns := []string{""}
	for i, n := range b.pages {
		if !b.isTenfold(i) {
			columns = append(columns, fmt.Sprintf("%d p.", n))
		}
	}
	b.printHeader(title, append(columns, "Growth")...)
}

// printGrowthRow prints a measure for each length, and the worst growth between a length and ten times it.
func (b *bench) printGrowthRow(name string, measures []measure) {
	cells := []string{name}
	var cpu, peak float64
	for i, m := range measures {
		switch {
		case b.isTenfold(i):
			if before := measures[i-1]; before.peak > 0 {
				cpu = max(cpu, float64(m.cpu)/float64(max(before.cpu, shortestCPU)))
				peak = max(peak, float64(m.peak)/float64(before.peak))
			}
		case b.pages[i] == 1 && m.wall > 0:
			cells = append(cells, short(m.wall))
		default:
			cells = append(cells, m.String())
		}
	}
	b.printRow(append(cells, growth(cpu)+", "+growth(peak))...)
}

func growth(ratio float64) string {
	switch {
	case ratio == 0:
		return "-"
	case ratio > mostGrowth:
		return fmt.Sprintf("**×%.1f**", ratio)
	}
	return fmt.Sprintf("×%.1f", ratio)
}
