package docx

import (
	"strings"
	"testing"

	"speclens/internal/read/readtest"
)

const (
	styleSheet = `<styles>
<style styleId="Titre1"><name val="heading 1"/><pPr><numPr><numId val="1"/></numPr></pPr></style>
<style styleId="Mine"><name val="Mine"/><basedOn val="Titre1"/></style>
<style styleId="Heading2"><name val="Remark"/><basedOn val="Heading2"/><rPr><b/></rPr></style>
<style styleId="Grid"><tblStylePr type="firstRow"><rPr><b/></rPr></tblStylePr></style>
<style styleId="TM1"><name val="toc 1"/></style></styles>`
	numbering = `<numbering>
<abstractNum abstractNumId="0"><lvl ilvl="0"><start val="1"/><numFmt val="upperRoman"/><lvlText val="%1."/></lvl></abstractNum>
<abstractNum abstractNumId="1"><lvl ilvl="0"><start val="1"/><numFmt val="decimalZero"/><lvlText val="REQ-%1"/></lvl>
<lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="%1.%2"/></lvl></abstractNum>
<num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="1"/></num>
<num numId="3"><abstractNumId val="1"/><lvlOverride ilvl="0"><startOverride val="7"/></lvlOverride></num></numbering>`
)

func build(t testing.TB, body string) []byte {
	return readtest.Zip(t, "word/document.xml", "<document><body>"+body+"</body></document>", "word/styles.xml", styleSheet,
		"word/numbering.xml", numbering, "word/_rels/document.xml.rels", readtest.Links("styles.xml", "numbering.xml"))
}

func p(properties, content string) string {
	return "<p><pPr>" + properties + "</pPr>" + content + "</p>"
}
func r(text string) string    { return "<r><t>" + text + "</t></r>" }
func mark(part string) string { return `<r><fldChar fldCharType="` + part + `"/></r>` }
func begin(code string) string {
	return mark("begin") + "<r><instrText>" + code + "</instrText></r>" + mark("separate")
}

func item(list, depth, text string) string {
	return p(`<numPr><ilvl val="`+depth+`"/><numId val="`+list+`"/></numPr>`, r(text))
}

var bodies = map[string]struct {
	body string
	want []string
}{
	"styles by name and base, not by id": {
		p(`<pStyle val="Titre1"/>`, r("Scope")) + p(`<pStyle val="Mine"/>`, r("Flow")) + p(`<pStyle val="Mine"/>`, "") + p(`<pStyle val="Heading2"/>`, r("Note")),
		[]string{"heading1 (I.) Scope", "heading1 (II.) Flow", "bold Note"},
	},
	"automatic numbers": {
		item("2", "0", "A") + item("2", "1", "B") + item("2", "0", "C") + item("2", "1", "D") + item("3", "0", "E") + item("3", "0", "F") + item("0", "0", "G"),
		[]string{"item1 (REQ-01) A", "item2 (01.a) B", "item1 (REQ-02) C", "item2 (02.a) D", "item1 (REQ-07) E", "item1 (REQ-08) F", "G"},
	},
	"tracked changes": {
		p("<rPr><del/></rPr>", r("Version 1.")+"<del><r><delText>3</delText></r></del>") + p("", "<ins>"+r("4")+"</ins><moveFrom>"+r("moved")+"</moveFrom>") +
			"<tbl><tr><trPr><del/></trPr><tc>" + p("", r("Gone")) + "</tc></tr></tbl>",
		[]string{"Version 1.4"},
	},
	"a hidden mark hides no text": {
		p("<rPr><vanish/></rPr>", r("R3")+"<r><noBreakHyphen/></r>"+r("13")+"<r><rPr><vanish/></rPr><t>hint</t></r>"), []string{"R3-13"},
	},
	"contents and fields": {
		p("", r("Sommaire")) + p("", begin(` TOC \o`)+r("Scope")+begin("PAGEREF a")+r("3")+mark("end")) + p("", r("Flow 4")) + p("", mark("end")) +
			p(`<pStyle val="TM1"/>`, r("Annex 9")) + p("", r("See ")+begin("REF a")+r("2.1")+mark("end")),
		[]string{"See 2.1"},
	},
	"a text box comes once": {
		p("", r("Before ")+"<r><AlternateContent><Choice><drawing><txbxContent>"+p("", r("Box"))+"</txbxContent></drawing></Choice>"+
			"<Fallback><pict><txbxContent>"+p("", r("Box"))+"</txbxContent></pict></Fallback></AlternateContent></r>"+r("after")),
		[]string{"Before after", "Box"},
	},
	"a field with no end": {
		p("", begin("TOC")+r("Scope 1")) + p(`<pStyle val="Titre1"/>`, r("Scope")+mark("begin")) + p("", r("Text")),
		[]string{"heading1 (I.) Scope", "Text"},
	},
	"a header by the table's style": {
		`<tbl><tblPr><tblStyle val="Grid"/></tblPr><tr><tc>` + p("", r("Field")) + "</tc></tr><tr><tc>" + p("", r("Name")) + "</tc></tr></tbl>",
		[]string{"t0r0c0 header Field", "t0r1c0 Name"},
	},
	"highlights": {
		p("", r("Add ")+`<r><rPr><highlight val="darkGreen"/></rPr><t>a </t></r><r><rPr><b/><shd fill="008000"/></rPr><t>loan</t></r>`),
		[]string{"Add a loan {darkgreen:a loan}"},
	},
}

func TestRead(t *testing.T) {
	for name, c := range bodies {
		t.Run(name, func(t *testing.T) {
			draft, err := Read(build(t, c.body))
			readtest.Want(t, draft, err, c.want...)
		})
	}
}

func TestPicturesAreFigures(t *testing.T) {
	draft, err := Read(build(t, p("", r("Screen"))+p("", "<r><drawing><blip/></drawing></r>")))
	if err != nil || len(draft.Figures) != 1 || draft.Figures[0].After != 0 {
		t.Errorf("got %v, %v", draft.Figures, err)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range bodies {
		f.Add(c.body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		draft, err := Read(build(t, body))
		readtest.Sound(t, draft, err)
	})
}

func BenchmarkRead(b *testing.B) {
	data := build(b, strings.Repeat(item("2", "0", "The system shall record each loan of a book.")+bodies["highlights"].body, 20000))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Read(data); err != nil {
			b.Fatal(err)
		}
	}
}
