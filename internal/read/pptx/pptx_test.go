package pptx

import (
	"testing"

	"speclens/internal/read/readtest"
)

func shape(holder, paragraphs string) string {
	return "<sp><nvSpPr><nvPr>" + holder + "</nvPr></nvSpPr><txBody>" + paragraphs + "</txBody></sp>"
}

func p(properties, text string) string { return "<p>" + properties + "<r><t>" + text + "</t></r></p>" }

var shapes = shape(`<ph idx="1"/>`, p("", "Search")+p(`<pPr lvl="1"/>`, "By town")+p("<pPr><buNone/></pPr>", "Plain")) +
	shape(`<ph type="title"/>`, p("", "Must have")) + shape(`<ph type="sldNum"/>`, p("", "123")) +
	"<grpSp>" + shape("", p("", "Mo")) + shape("", p(`<pPr><buAutoNum type="alphaLcPeriod"/></pPr>`, "Book")) + "</grpSp>" +
	`<graphicFrame><tbl><tblPr firstRow="1"/><tr><tc gridSpan="2"><txBody>` + p("", "Fees") + `</txBody></tc><tc hMerge="1"/><tc><txBody>` +
	p("", "Due") + `</txBody></tc></tr></tbl></graphicFrame>`

func build(t testing.TB, shapes string) []byte {
	return readtest.Zip(t, "ppt/presentation.xml", `<presentation><sldIdLst><sldId id="9" r:id="b.xml"/><sldId id="8" r:id="a.xml"/></sldIdLst></presentation>`,
		"ppt/_rels/presentation.xml.rels", readtest.Links("a.xml", "b.xml"),
		"ppt/a.xml", "<sld><cSld><spTree>"+shapes+"</spTree></cSld></sld>",
		"ppt/b.xml", `<sld show="0"><cSld><spTree>`+shape("", p("", "Hidden"))+"</spTree></cSld></sld>")
}

func TestRead(t *testing.T) {
	draft, err := Read(build(t, shapes))
	readtest.Want(t, draft, err, "heading1 Must have", "item1 Search", "item2 By town", "Plain", "item1 (a.) Book", "t0r0c0 1x2 header Fees", "t0r0c2 header Due")
	if draft.Pages != 2 || draft.Paragraphs[0].Page != 2 || len(draft.Warnings) != 1 {
		t.Errorf("got %d pages and warnings %q", draft.Pages, draft.Warnings)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(shapes)
	f.Fuzz(func(t *testing.T, shapes string) {
		draft, err := Read(build(t, shapes))
		readtest.Sound(t, draft, err)
	})
}
