package markdown

import (
	"strings"
	"testing"

	"speclens/internal/read/readtest"
)

const sample = `---
title: Library
---
### Loans
As a clerk, I want to record a loan
As a member, I want to see <title> and <due date>[^1]

The system shall send a reminder to each
member ~~by post~~ in **good** time.

3. Scan the card
7. Scan the book
    - [x] twice if need be

Then:

1. One
1. Two

Example:

    - an indented item

| Field | Type |
|---|---|
| Name | Text<br>Required |

<table><tr><td rowspan="2">Raw</td><td>HTML</td></tr><tr><td>table</td></tr></table>

~~~mermaid
graph TD
~~~

[^1]: In red.
`

func TestRead(t *testing.T) {
	draft, err := Read(sample)
	readtest.Want(t, draft, err, "heading3 Loans", "As a clerk, I want to record a loan", "As a member, I want to see <title> and <due date>",
		"The system shall send a reminder to each member in good time.",
		"item1 (3.) Scan the card", "item1 (7.) Scan the book", "item2 twice if need be",
		"Then:", "item1 (1.) One", "item1 (2.) Two", "Example:", "- an indented item",
		"t0r0c0 header bold Field", "t0r0c1 header bold Type", "t0r1c0 Name", "t0r1c1 Text", "t0r1c1 Required",
		"t1r0c0 2x1 Raw", "t1r0c1 HTML", "t1r1c1 table", "item1 (1.) In red.")
	if len(draft.Figures) != 1 {
		t.Errorf("got figures %v, want the diagram", draft.Figures)
	}
}

func TestResembles(t *testing.T) {
	if !Resembles("# Stories\n1. One") || Resembles("Steps:\n# one\n# two") || Resembles("#1 A story") {
		t.Error("headings are not told from other uses of #")
	}
}

func TestNestingIsLimited(t *testing.T) {
	for _, opening := range []string{strings.Repeat("> ", 5000), strings.Repeat(" ", 600) + "- "} {
		if _, err := Read(opening + "deep"); err == nil || !strings.Contains(err.Error(), "nested") {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, source string) {
		draft, err := Read(strings.ToValidUTF8(source, ""))
		readtest.Sound(t, draft, err)
	})
}
