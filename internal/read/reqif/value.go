package reqif

import (
	"cmp"
	"html"
	"strings"

	"speclens/internal/read/markup"
)

// A value is one attribute of an object.
type value struct {
	name string // in lower case
	node *markup.Node
}

type values []value

// values returns the attributes of an object that hold something.
func (r *reader) values(object *markup.Node) values {
	var all values
	for n := range object.Child("VALUES").Children() {
		if plain(n) != "" || n.Find("object") != nil {
			all = append(all, value{r.names[strings.TrimSpace(n.Child("DEFINITION").Text())], n})
		}
	}
	return all
}

// named returns the value with the first of the names that any has.
func (all values) named(names ...string) *markup.Node {
	for _, name := range names {
		for _, v := range all {
			if v.name == name {
				return v.node
			}
		}
	}
	return nil
}

// longest returns the longest value that reads as a sentence, for a tool with names of its own.
func (all values) longest() (node *markup.Node) {
	most := 2 // spaces
	for _, v := range all {
		if spaces := strings.Count(plain(v.node), " "); spaces > most && !strings.HasPrefix(v.name, "reqif.foreign") {
			node, most = v.node, spaces
		}
	}
	return node
}

func plain(value *markup.Node) string {
	return strings.TrimSpace(cmp.Or(value.Attr("THE-VALUE"), value.Child("THE-VALUE").Text()))
}

// markupOf writes a value as HTML.
func markupOf(value *markup.Node) string {
	var out strings.Builder
	out.WriteString(escape(value.Attr("THE-VALUE")))
	write(&out, value.Child("THE-VALUE"))
	return out.String()
}

func escape(text string) string { return strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") }

func write(out *strings.Builder, parent *markup.Node) {
	for n := range parent.Children() {
		switch n.Name {
		case "":
			out.WriteString(html.EscapeString(n.Text()))
		case "object": // Its text is only a notice for tools that cannot show it.
			out.WriteString("<img>")
		case "br":
			out.WriteString("<br>")
		default:
			out.WriteString("<" + n.Name)
			for name, value := range n.Attrs() {
				out.WriteString(" " + name + `="` + strings.ReplaceAll(value, `"`, "&quot;") + `"`)
			}
			out.WriteString(">")
			write(out, n)
			out.WriteString("</" + n.Name + ">")
		}
	}
}
