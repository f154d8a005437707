package fp

// Parts are the three numbers that size a Mark II transaction.
type Parts struct {
	Inputs   int `json:"inputs"`
	Entities int `json:"entities"`
	Outputs  int `json:"outputs"`
}

// The industry-average weights of Mark II.
const (
	InputWeight  = 0.58
	EntityWeight = 1.66
	OutputWeight = 0.26
)

// typicalFields stands in for fields that are not known. It is average in IFPUG's DET bands for every type.
const typicalFields = 10

func sizeMarkII(l *Line) {
	e := l.Function.Elements()
	if e.DET == 0 {
		e.DET, l.Defaulted = typicalFields, true
	}
	p := Parts{Entities: e.FTR}
	undirected := e.DET
	for _, field := range l.Fields {
		if field.In {
			p.Inputs++
		}
		if field.Out {
			p.Outputs++
		}
		if field.In || field.Out {
			undirected--
		}
	}
	// A field of unknown direction goes the way of the transaction's intent.
	if l.Type == EI {
		p.Inputs += max(undirected, 0)
	} else {
		p.Outputs += max(undirected, 0)
	}
	// Every transaction has a trigger, refers to an entity and answers.
	p = Parts{max(p.Inputs, 1), max(p.Entities, 1), max(p.Outputs, 1)}
	l.Type, l.Parts = Process, &p
	l.Size = Round(InputWeight*float64(p.Inputs) + EntityWeight*float64(p.Entities) + OutputWeight*float64(p.Outputs))
}
