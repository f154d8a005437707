//go:build linux

package main

import (
	"fmt"
	"strings"
	"time"
)

const (
	scale      = 10 // At this many times the input,
	mostGrowth = 12 // a feature may take this many times the time and memory.
)

func printHeader(title string, columns ...string) {
	fmt.Printf("\n### %s\n\n", title)
	printRow(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func printRow(cells ...string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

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

func (b *bench) printGrowthHeader(title string) {
	columns := []string{""}
	for _, n := range b.pages {
		columns = append(columns, fmt.Sprintf("%d p.", n))
	}
	printHeader(title, append(columns, "Growth")...)
}

// printGrowthRow prints a measure for each length, and the worst growth between a length and ten times it.
func (b *bench) printGrowthRow(name string, measures []measure) {
	cells := []string{name}
	var cpu, peak float64
	for i, m := range measures {
		cells = append(cells, m.String())
		if i > 0 && b.pages[i] == scale*b.pages[i-1] && measures[i-1].cpu > 0 {
			cpu = max(cpu, float64(m.cpu)/float64(measures[i-1].cpu))
			peak = max(peak, float64(m.peak)/float64(measures[i-1].peak))
		}
	}
	printRow(append(cells, growth(cpu)+", "+growth(peak))...)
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
