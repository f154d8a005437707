// Package reqif reads the Requirements Interchange Format, which DOORS, Polarion and their like export.
package reqif

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"speclens/doc"
	"speclens/internal/read/compose"
	"speclens/internal/read/html"
	"speclens/internal/read/layout"
	"speclens/internal/read/markup"
)

// Read reads a ReqIF file.
func Read(source string) (layout.Draft, error) {
	root, err := markup.Parse(source)
	if err != nil {
		return layout.Draft{}, err
	}
	var b compose.Builder
	err = appendFile(&b, root)
	return b.Draft(), err
}

// ReadArchive reads all the ReqIF files in a ReqIFz file.
func ReadArchive(data []byte) (layout.Draft, error) {
	archive, err := markup.Open(data)
	if err != nil {
		return layout.Draft{}, err
	}
	var b compose.Builder
	err = errors.New("its content is not what its name says: it holds no .reqif file")
	for _, name := range archive.Names {
		if strings.EqualFold(path.Ext(name), ".reqif") && !strings.HasPrefix(path.Base(name), ".") {
			if err = appendFile(&b, archive.Part(name)); err != nil {
				break
			}
		}
	}
	return b.Draft(), cmp.Or(archive.Err(), err)
}

type reader struct {
	b       *compose.Builder
	names   map[string]string       // of the attributes, by identifier
	objects map[string]*markup.Node // those not yet read
	prefix  string                  // of the identifiers in the open specification
	err     error
}

func appendFile(b *compose.Builder, root *markup.Node) error {
	content := root.Child("CORE-CONTENT", "REQ-IF-CONTENT")
	if content == nil {
		return errors.New("its content is not what its name says: it holds no ReqIF")
	}
	r := reader{b: b, names: map[string]string{}, objects: map[string]*markup.Node{}}
	for attributes := range content.Child("SPEC-TYPES").All("SPEC-ATTRIBUTES") {
		for definition := range attributes.Children() {
			r.names[definition.Attr("IDENTIFIER")] = strings.ToLower(definition.Attr("LONG-NAME"))
		}
	}
	for object := range content.Child("SPEC-OBJECTS").All("SPEC-OBJECT") {
		r.objects[object.Attr("IDENTIFIER")] = object
	}
	for specification := range content.Child("SPECIFICATIONS").All("SPECIFICATION") {
		r.prefix = plain(r.values(specification).named("reqif.prefix"))
		r.hierarchy(specification, 1)
	}
	for object := range content.Child("SPEC-OBJECTS").All("SPEC-OBJECT") { // those in no specification
		r.object(object.Attr("IDENTIFIER"), 1)
	}
	return r.err
}

func (r *reader) hierarchy(n *markup.Node, level int) {
	for entry := range n.Child("CHILDREN").All("SPEC-HIERARCHY") {
		r.object(strings.TrimSpace(entry.Child("OBJECT", "SPEC-OBJECT-REF").Text()), level)
		r.hierarchy(entry, level+1)
	}
}

// object reads an object once, however many specifications show it. The names that start
// with "reqif." are those of the ReqIF Implementation Guide; the others are tools' own.
func (r *reader) object(identifier string, level int) {
	object := r.objects[identifier]
	delete(r.objects, identifier)
	values := r.values(object)
	if object == nil || plain(values.named("reqif.foreigndeleted")) == "true" {
		return
	}
	id := plain(values.named("reqif.foreignid", "id", "uid", "identifier", "requirementid", "object identifier", "ie puid"))
	if id != "" && !strings.HasPrefix(id, r.prefix) {
		id = r.prefix + id
	}
	chapter := values.named("reqif.chaptername", "object heading", "heading", "chapter")
	name := values.named("reqif.name", "title", "name", "summary", "titre")
	text := values.named("reqif.text", "object text", "text", "statement", "reqif.description", "description", "requirement", "texte")
	if text == nil && chapter == nil {
		text, name = cmp.Or(name, values.longest()), nil
	}
	if title := plain(cmp.Or(chapter, name)); title != "" && !isExcerpt(title, plain(text)) {
		r.b.Add(title, layout.Paragraph{Kind: doc.Heading, Level: level})
	}
	source := markupOf(text)
	if source == "" && chapter == nil {
		source = escape(cmp.Or(object.Attr("DESC"), object.Attr("LONG-NAME")))
	}
	r.err = cmp.Or(r.err, html.Append(r.b, source, layout.Paragraph{Kind: doc.Paragraph, ID: id}))
}

// isExcerpt knows the title that a tool makes up from the first words of the text.
func isExcerpt(title, text string) bool {
	const fewestSpaces = 3
	return strings.Count(title, " ") >= fewestSpaces && strings.HasPrefix(text, strings.TrimRight(title, ".…"))
}
