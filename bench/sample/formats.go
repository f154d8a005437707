package sample

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"iter"
	"strings"
)

func (s Spec) blocks() iter.Seq2[page, block] {
	return func(yield func(page, block) bool) {
		for _, p := range s {
			for _, b := range p.blocks {
				if !yield(p, b) {
					return
				}
			}
		}
	}
}

func (s Spec) render(write func(block) string) []byte {
	var out []byte
	for _, b := range s.blocks() {
		out = append(out, write(b)...)
	}
	return out
}

// Text returns plain text, with a blank line between paragraphs.
func (s Spec) Text() []byte {
	return s.render(func(b block) string { return b.line(English) + "\n\n" })
}

// Markdown returns the specification in a language.
func (s Spec) Markdown(l Language) []byte {
	marks := map[kind]string{chapter: "# ", section: "## "}
	return s.render(func(b block) string { return marks[b.kind] + b.line(l) + "\n\n" })
}

// Pairs returns each paragraph and its translation, as TSV.
func (s Spec) Pairs() []byte {
	return s.render(func(b block) string { return b.text[English] + "\t" + b.text[French] + "\n" })
}

// Marked returns HTML in which a counter has highlighted the requirements of one page in so many.
func (s Spec) Marked(every int) []byte {
	pages := 0
	return s.render(func(b block) string {
		text := html.EscapeString(b.line(English))
		switch {
		case b.kind == chapter:
			pages++
			return "<h1>" + text + "</h1>\n"
		case b.kind == section:
			return "<h2>" + text + "</h2>\n"
		case b.isRequirement() && (pages-1)%every == 0:
			return `<p><span style="background:yellow">` + text + "</span></p>\n"
		}
		return "<p>" + text + "</p>\n"
	})
}

// Names returns the first paragraph of each page in CoNLL columns, with its capitalised words labelled as names.
func (s Spec) Names() []byte {
	var out bytes.Buffer
	for _, p := range s {
		for sentence := range strings.SplitSeq(strings.TrimSuffix(p.blocks[1].text[English], ". "), ". ") {
			for i, word := range strings.Fields(strings.ReplaceAll(sentence, ",", " ,")) {
				label := "O"
				if i > 0 && word != strings.ToLower(word) {
					label = "B-ORG"
				}
				fmt.Fprintln(&out, word, label)
			}
			out.WriteString(". O\n\n")
		}
	}
	return out.Bytes()
}

// Backlog returns the requirements as CSV, each with one of a few components.
func (s Spec) Backlog() ([]byte, error) {
	rows := [][]string{{"ID", "Epic", "Summary", "Component"}}
	components := []string{"front", "back", "batch", "data", "mobile"}
	for p, b := range s.blocks() {
		if b.isRequirement() {
			component := components[(len(p.subject[English])+strings.Count(b.text[English], "system"))%len(components)]
			rows = append(rows, []string{b.number, p.subject[English], b.text[English], component})
		}
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(rows)
	return out.Bytes(), err
}

// Code returns a Java class for each page, by file name, with a method for each requirement.
func (s Spec) Code() map[string][]byte {
	const method = "\n    /** %s */\n    public Result %s(Request request) {\n" +
		"        if (request.isEmpty()) {\n            return Result.none();\n        }\n        return store.%s(request);\n    }\n"
	files := map[string][]byte{}
	for i, p := range s {
		class := fmt.Sprintf("%s%d", title(camel(strings.Fields(p.subject[English]))), i)
		code := fmt.Appendf(nil, "public class %s {\n    private Store store;\n", class)
		for _, b := range p.blocks {
			if words := strings.Fields(strings.NewReplacer(",", "", ".", "").Replace(b.text[English])); b.isRequirement() {
				code = fmt.Appendf(code, method, strings.Join(words[len(words)/2:], " "), camel(words[4:8]), camel(words[len(words)-2:]))
			}
		}
		files[class+".java"] = append(code, "}\n"...)
	}
	return files
}

func camel(words []string) string {
	name := "do"
	for _, word := range words {
		name += title(word)
	}
	return name
}

// DOCX returns a Word document.
func (s Spec) DOCX() ([]byte, error) {
	const (
		schemas   = "http://schemas.openxmlformats.org/"
		namespace = `xmlns:w="` + schemas + `wordprocessingml/2006/main"`
	)
	outline := map[kind]string{chapter: `<w:outlineLvl w:val="0"/>`, section: `<w:outlineLvl w:val="1"/>`}
	body := s.render(func(b block) string {
		return "<w:p><w:pPr>" + outline[b.kind] + "</w:pPr><w:r><w:t>" + html.EscapeString(b.line(English)) + "</w:t></w:r></w:p>"
	})
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range [][2]string{
		{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Override PartName="/word/document.xml" ` +
			`ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`},
		{"_rels/.rels", `<Relationships xmlns="` + schemas + `package/2006/relationships"><Relationship Id="r1" ` +
			`Type="` + schemas + `officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`},
		{"word/document.xml", "<w:document " + namespace + "><w:body>" + string(body) + "</w:body></w:document>"},
	} {
		w, err := archive.Create(part[0])
		if err != nil {
			return nil, err
		}
		if _, err := w.Write([]byte(part[1])); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
