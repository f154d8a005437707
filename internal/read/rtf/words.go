package rtf

import (
	"cmp"
	"fmt"

	"golang.org/x/text/encoding/charmap"

	"speclens/internal/read/compose"
)

var characters = map[string]string{
	"tab": "\t", "line": "\n", "~": "\u00a0", "_": "-", "emdash": "—", "endash": "–", "bullet": "•", "emspace": " ", "enspace": " ",
	"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
}

// word acts on a control word.
func (r *reader) word(word string, value int) {
	optional := r.optional
	if r.optional = false; r.to == toNowhere {
		return
	}
	r.flush()
	switch {
	case r.destination(word):
	case optional:
		r.to = toNowhere
	case r.to == toShape:
	case r.characterWord(word, value), r.paragraphWord(word, value), r.headerWord(word, value):
	case r.to == toBody && r.tableWord(word, value):
	case characters[word] != "":
		r.text(characters[word])
	}
}

// destination reports whether a word says where the text of its group goes.
func (r *reader) destination(word string) bool {
	switch word {
	case "fonttbl":
		r.to = toFonts
	case "colortbl":
		r.to = toColours
	case "stylesheet":
		r.to = toStyles
	case "listtext", "pntext":
		r.to, r.story.label = toLabel, ""
	case "field":
		r.story.fields.Begin()
		r.onClose = r.story.fields.End
	case "fldinst":
		r.to = toInstruction
	case "fldrslt":
		r.story.fields.Separate()
	case "shp", "shpgrp", "shpinst", "do", "shppict":
		r.to = toShape
	case "pict":
		r.story.Figure()
		r.to = toNowhere
	case "footnote", "shptxt", "dptxbxtext":
		r.openStory(word == "footnote")
	case "nesttableprops":
		s, outer := r.story, r.story.row
		r.onClose = func() { s.row = outer }
	case "info", "header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf",
		"nonshppict", "shprslt", "nonesttables", "xe", "tc", "pn", "listtable", "listoverridetable", "annotation", "ftnsep", "ftnsepc":
		r.to = toNowhere
	default:
		return false
	}
	return true
}

func (r *reader) openStory(footnote bool) {
	outer, inner, mark := r.story, &story{}, r.look
	mark.Hidden = mark.Hidden || r.deleted
	r.story, r.to, r.paragraph = inner, toBody, paragraph{}
	r.onClose = func() {
		if inner.finish(); footnote {
			outer.Note(&inner.Builder, mark)
		} else if !mark.Hidden {
			outer.boxes = append(outer.boxes, inner)
		}
	}
}

func (r *reader) characterWord(word string, value int) bool {
	switch on := value != 0; word {
	case "plain":
		r.look, r.deleted, r.font = compose.Style{Size: defaultSize}, false, -1
	case "b":
		r.look.Bold = on
	case "i":
		r.look.Italic = on
	case "ul", "uldb", "ulw", "ulnone":
		r.look.Underlined = on && word != "ulnone"
	case "strike", "striked":
		r.look.Struck = on
	case "v":
		r.look.Hidden = on
	case "deleted":
		r.deleted = on
	case "fs":
		r.look.Size = float64(value) * compose.HalfPoint
	case "f":
		r.font = value
	case "highlight":
		r.look.Colour = r.colourAt(value)
	case "chcbpat":
		r.look.Colour = cmp.Or(r.look.Colour, r.colourAt(value))
	case "uc":
		r.fallback = max(value, 0)
	case "u":
		r.unit(rune(uint16(value)))
	default:
		return false
	}
	return true
}

func (r *reader) paragraphWord(word string, value int) bool {
	switch p := &r.paragraph; word {
	case "pard":
		if r.to != toLabel {
			*p = paragraph{}
		}
	case "s":
		p.style = value
	case "sbasedon":
		r.style().base = value
	case "outlinelevel":
		if p.outlined = true; r.to == toStyles {
			r.style().outline = value
		}
		compose.Outline(value, &p.stated)
	case "li":
		p.stated.Indent = float64(value) / compose.TwipsPerPoint
	case "ilvl":
		p.level = value
	case "intbl":
		p.depth = max(p.depth, 1)
	case "itap":
		p.depth = value
	case "par", "sect":
		if r.to == toBody && !r.deleted {
			r.endParagraph(p.depth)
		}
	case "page", "column":
		r.text("\n")
	default:
		return false
	}
	return true
}

// headerWord reads the code page and the tables of fonts and colours.
func (r *reader) headerWord(word string, value int) bool {
	const symbolCharset = 2
	switch word {
	case "ansicpg":
		r.setCodePage(value)
	case "mac":
		r.codePage = charmap.Macintosh
	case "fcharset":
		r.symbolFonts[r.font] = value == symbolCharset
	case "red":
		r.colour[0], r.colourSet = uint8(value), true
	case "green":
		r.colour[1] = uint8(value)
	case "blue":
		r.colour[2] = uint8(value)
	default:
		return false
	}
	return true
}

func (r *reader) endColour() {
	name := "" // An entry with no components is the automatic colour.
	if r.colourSet {
		name = compose.Colour(fmt.Sprintf("%x", r.colour[:]))
	}
	r.colours, r.colour, r.colourSet = append(r.colours, name), [3]uint8{}, false
}

func (r *reader) colourAt(index int) string {
	if index <= 0 || index >= len(r.colours) {
		return ""
	}
	return r.colours[index]
}

// A row is the definition of a table row, which holds until the next.
type row struct {
	header  bool
	extents []compose.Extent
	next    compose.Extent
}

func (r *reader) tableWord(word string, value int) bool {
	switch s := r.story; word {
	case "trowd":
		s.row = row{}
	case "trhdr":
		s.row.header = true
	case "trleft":
		s.row.next.Left = value
	case "clvmrg":
		s.row.next.MergedUp = true
	case "clmrg":
		s.row.next.MergedLeft = true
	case "cellx":
		s.row.next.Right = value
		s.row.extents, s.row.next = append(s.row.extents, s.row.next), compose.Extent{Left: value}
	case "cell":
		r.endParagraph(1)
		s.EndCell()
	case "nestcell":
		r.endParagraph(max(r.paragraph.depth, 2))
		s.EndCell()
	case "row":
		s.EndRow(1, s.row.header, s.row.extents)
	case "nestrow":
		s.EndRow(max(r.paragraph.depth, 2), s.row.header, s.row.extents)
	default:
		return false
	}
	return true
}
