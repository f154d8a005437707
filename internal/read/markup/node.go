// Package markup reads the XML of office files, and the zip archives that hold it.
//
// It builds a tree of substrings of the source, many times faster than encoding/xml, which
// would be most of the cost of reading. Names lose their prefixes, and no entity
// that a file declares is ever expanded.
package markup

import (
	"html"
	"iter"
	"strconv"
	"strings"
)

// A Node is an element, or character data if it has no name.
// A nil Node stands for an absent element: it has no children, attributes or text.
type Node struct {
	Name        string
	raw         string // an element's attributes as written, or the character data
	first, next *Node
}

// Children yields the elements and character data directly within n.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n == nil {
			return
		}
		for child := n.first; child != nil && yield(child); {
			child = child.next
		}
	}
}

// Child follows a path of names down from n, taking the first match at each step.
func (n *Node) Child(path ...string) *Node {
	for _, name := range path {
		if n == nil {
			break
		}
		for n = n.first; n != nil && n.Name != name; {
			n = n.next
		}
	}
	return n
}

// All yields the outermost elements of a name, at any depth below n.
func (n *Node) All(name string) iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.search(name, yield) }
}

func (n *Node) search(name string, yield func(*Node) bool) bool {
	for child := range n.Children() {
		if child.Name == name && !yield(child) || child.Name != name && !child.search(name, yield) {
			return false
		}
	}
	return true
}

// Find returns the first element of a name, at any depth below n.
func (n *Node) Find(name string) *Node {
	for found := range n.All(name) {
		return found
	}
	return nil
}

// Text returns all the character data within n.
func (n *Node) Text() string {
	switch {
	case n == nil:
		return ""
	case n.Name == "":
		return n.raw
	case n.first != nil && n.first.next == nil:
		return n.first.Text()
	}
	var text strings.Builder
	for data := range n.All("") {
		text.WriteString(data.raw)
	}
	return text.String()
}

// Attrs yields the attributes of an element, with their prefixes and their values still escaped.
func (n *Node) Attrs() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		if n == nil || n.Name == "" {
			return
		}
		for rest := n.raw; ; {
			name, value, _ := strings.Cut(rest, "=")
			if value = strings.TrimLeft(value, space); value == "" {
				return
			}
			value, rest, _ = strings.Cut(value[1:], value[:1])
			if !yield(strings.TrimSpace(name), value) {
				return
			}
		}
	}
}

// Attr returns the value of an attribute, whatever its prefix. A name that starts
// with a colon, such as ":id", matches only an attribute that has a prefix.
func (n *Node) Attr(name string) string {
	for full, value := range n.Attrs() {
		if prefix, ok := strings.CutSuffix(full, name); ok && (prefix == "" || name[0] == ':' || prefix[len(prefix)-1] == ':') {
			return html.UnescapeString(value)
		}
	}
	return ""
}

// Int returns the value of an attribute as a whole number, or else otherwise.
func (n *Node) Int(name string, otherwise int) int {
	text := n.Attr(name)
	if text == "" {
		return otherwise
	}
	value, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return otherwise
	}
	return int(value)
}
