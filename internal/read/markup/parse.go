package markup

import (
	"errors"
	"fmt"
	"html"
	"strings"
)

// Limits on one XML file. A specification of 150 pages has about 300,000 nodes, 20 deep.
const (
	MaxDepth = 256
	MaxNodes = 16_000_000
)

const (
	space    = " \t\r\n"
	slabSize = 512 // nodes allocated at a time
)

var (
	errMalformed = errors.New("the file is damaged: its XML is malformed or cut short")
	errTooMany   = fmt.Errorf("it is past the limit of %d million XML nodes", MaxNodes/1_000_000)
)

// Parse returns the root element of an XML text.
func Parse(source string) (*Node, error) {
	if strings.Count(source, "<")-strings.Count(source, "</") > MaxNodes {
		return nil, errTooMany // before they take a gigabyte
	}
	top := &Node{Name: "/"}
	p := parser{rest: source, open: []openElement{{node: top}}}
	for p.rest != "" {
		switch {
		case !p.step():
			return nil, errMalformed
		case len(p.open) > MaxDepth:
			return nil, fmt.Errorf("its content is nested deeper than the limit of %d levels", MaxDepth)
		case p.nodes > MaxNodes:
			return nil, errTooMany
		}
	}
	for root := range top.Children() {
		if root.Name != "" && len(p.open) == 1 {
			return root, nil
		}
	}
	return nil, errMalformed
}

type parser struct {
	rest  string
	open  []openElement
	slab  []Node
	nodes int
}

type openElement struct{ node, lastChild *Node }

// step consumes one tag or one stretch of character data, and reports whether it was well formed.
func (p *parser) step() (ok bool) {
	var content string
	switch {
	case p.rest[0] != '<':
		end := strings.IndexByte(p.rest, '<')
		if end < 0 {
			end = len(p.rest)
		}
		p.add("", html.UnescapeString(p.rest[:end]))
		p.rest, ok = p.rest[end:], true
	case strings.HasPrefix(p.rest, "</"):
		content, p.rest, ok = strings.Cut(p.rest[2:], ">")
		last := len(p.open) - 1
		ok = ok && last > 0 && p.open[last].node.Name == localName(strings.TrimSpace(content))
		p.open = p.open[:last]
	case strings.HasPrefix(p.rest, "<![CDATA["):
		content, p.rest, ok = strings.Cut(p.rest[len("<![CDATA["):], "]]>")
		p.add("", content)
	case strings.HasPrefix(p.rest, "<!--"):
		_, p.rest, ok = strings.Cut(p.rest, "-->")
	case strings.HasPrefix(p.rest, "<?"), strings.HasPrefix(p.rest, "<!"):
		_, p.rest, ok = strings.Cut(p.rest, ">")
	default:
		ok = p.startTag()
	}
	return ok
}

func (p *parser) startTag() bool {
	tag, nameEnd := p.rest, 0
	for i := 1; i < len(tag); i++ {
		c := tag[i]
		if nameEnd == 0 && (c <= ' ' || c == '/' || c == '>') {
			nameEnd = i
		}
		switch c {
		case '"', '\'': // A value may hold ">".
			length := strings.IndexByte(tag[i+1:], c)
			if length < 0 {
				return false
			}
			i += length + 1
		case '>':
			node := p.add(localName(tag[1:nameEnd]), tag[nameEnd:i])
			if tag[i-1] != '/' {
				p.open = append(p.open, openElement{node: node})
			}
			p.rest = tag[i+1:]
			return node.Name != ""
		}
	}
	return false
}

func (p *parser) add(name, raw string) *Node {
	if len(p.slab) == 0 {
		p.slab = make([]Node, slabSize)
	}
	node := &p.slab[0]
	p.slab = p.slab[1:]
	p.nodes++
	node.Name, node.raw = name, raw
	parent := &p.open[len(p.open)-1]
	if parent.lastChild == nil {
		parent.node.first = node
	} else {
		parent.lastChild.next = node
	}
	parent.lastChild = node
	return node
}

func localName(name string) string { return name[strings.IndexByte(name, ':')+1:] }
