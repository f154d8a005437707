// Package readtest holds what the tests of the format readers share.
package readtest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"speclens/internal/read/layout"
)

// Zip builds an archive from names, each followed by its content.
func Zip(t testing.TB, parts ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: parts[i]})
		if err == nil {
			_, err = w.Write([]byte(parts[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// Links writes the relationships of an Office Open XML part. Each target is its own id, and its type is its stem.
func Links(targets ...string) string {
	links := "<Relationships>"
	for _, target := range targets {
		links += fmt.Sprintf(`<Relationship Id="%s" Type="x/%s" Target="%[1]s"/>`, target, strings.TrimSuffix(target, ".xml"))
	}
	return links + "</Relationships>"
}

// Describe writes a line for each paragraph, such as "t0r1c2 item1 (a) [R1] Text {yellow:Text}".
func Describe(draft layout.Draft) string {
	var lines []string
	for _, p := range draft.Paragraphs {
		var parts []string
		add := func(present bool, format string, args ...any) {
			if present {
				parts = append(parts, fmt.Sprintf(format, args...))
			}
		}
		if c := p.Cell; c != nil {
			add(true, "t%dr%dc%d", c.Table, c.Row, c.Column)
			add(c.RowSpan+c.ColSpan > 0, "%dx%d", max(c.RowSpan, 1), max(c.ColSpan, 1))
			add(c.Header, "header")
		}
		add(p.Level > 0, "%s%d", p.Kind, p.Level)
		add(p.Number != "", "(%s)", p.Number)
		add(p.ID != "", "[%s]", p.ID)
		add(p.Bold && p.Level == 0, "bold")
		add(true, "%s", strings.Join(strings.Fields(p.Text), " "))
		for _, h := range p.Highlights {
			add(true, "{%s:%s}", h.Colour, p.Text[h.Span.Start:h.Span.End])
		}
		if p.Text != "" {
			lines = append(lines, strings.Join(parts, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// Want fails the test unless a reader succeeded with the paragraphs given, as [Describe] writes them.
func Want(t testing.TB, draft layout.Draft, err error, lines ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	Sound(t, draft, nil)
	if got, want := Describe(draft), strings.Join(lines, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// Sound fails the test unless a reader gave an error of one line, or a draft whose references all hold.
func Sound(t testing.TB, draft layout.Draft, err error) {
	t.Helper()
	if err != nil {
		if strings.Contains(err.Error(), "\n") {
			t.Fatalf("the error is not one line: %q", err)
		}
		return
	}
	for _, p := range draft.Paragraphs {
		if c := p.Cell; c != nil && (c.Table >= len(draft.Tables) || c.Row < 0 || c.Column < 0 ||
			c.Row >= draft.Tables[c.Table].Rows || c.Column >= draft.Tables[c.Table].Columns) {
			t.Fatalf("cell %+v is outside the tables %+v", *c, draft.Tables)
		}
	}
	d := layout.Build(draft)
	for _, block := range d.Blocks {
		if d.Quote(block.Span) != block.Text || d.Place(block.Span).Page < 0 {
			t.Fatalf("block %+v is not at its span", block)
		}
	}
	for _, h := range d.Highlights {
		if h.Span.Start > h.Span.End || h.Span.End > len(d.Text) {
			t.Fatalf("highlight %+v is outside the text", h)
		}
	}
}
