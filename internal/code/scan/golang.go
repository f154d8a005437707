package scan

import (
	"go/ast"
	"go/parser"
	"go/token"
)

// parseGo takes the functions and named types of a Go file, as far as it parses.
func (o *outline) parseGo() {
	file, _ := parser.ParseFile(token.NewFileSet(), "", o.Text, parser.SkipObjectResolution)
	if file == nil {
		return
	}
	add := func(p Part, node ast.Node, name *ast.Ident) {
		at := func(position token.Pos) int { return o.tokenAt(int(position - file.FileStart)) }
		if from, to, named := at(node.Pos()), at(node.End()), at(name.Pos()); from <= named && named < to {
			p.Name = name.Name
			o.addTokens(p, from, to, named)
		}
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			add(Part{Owner: receiver(d)}, d, d.Name)
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if t, ok := spec.(*ast.TypeSpec); ok && d.Lparen.IsValid() {
					add(Part{IsClass: true}, t, t.Name)
				} else if ok {
					add(Part{IsClass: true}, d, t.Name)
				}
			}
		}
	}
}

func receiver(f *ast.FuncDecl) string {
	if f.Recv == nil || len(f.Recv.List) == 0 {
		return ""
	}
	for node := range ast.Preorder(f.Recv.List[0].Type) {
		if name, ok := node.(*ast.Ident); ok {
			return name.Name
		}
	}
	return ""
}
