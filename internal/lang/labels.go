package lang

import "strings"

// POS is a universal part of speech.
type POS uint8

// The parts of speech, under their Universal Dependencies names.
const (
	X POS = iota
	ADJ
	ADP
	ADV
	AUX
	CCONJ
	DET
	INTJ
	NOUN
	NUM
	PART
	PRON
	PROPN
	PUNCT
	SCONJ
	SYM
	VERB
)

var posNames = strings.Fields("X ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB")

func (p POS) String() string { return posNames[p] }

// Rel is a dependency relation. Subtypes are kept only where a later stage needs them.
type Rel uint8

// The relations, under their Universal Dependencies names.
const (
	Dep Rel = iota
	Root
	Acl
	AclRelcl
	Advcl
	Advmod
	Amod
	Appos
	Aux
	AuxPass
	Case
	Cc
	Ccomp
	Compound
	CompoundPrt
	Conj
	Cop
	Csubj
	Det
	Discourse
	Expl
	Fixed
	Flat
	Goeswith
	Iobj
	List
	Mark
	Nmod
	NmodPoss
	Nsubj
	NsubjPass
	Nummod
	Obj
	Obl
	OblAgent
	Parataxis
	Punct
	Vocative
	Xcomp
)

var relNames = strings.Fields(`dep root acl acl:relcl advcl advmod amod appos aux aux:pass case cc ccomp compound compound:prt conj cop csubj det discourse
	expl fixed flat goeswith iobj list mark nmod nmod:poss nsubj nsubj:pass nummod obj obl obl:agent parataxis punct vocative xcomp`)

func (r Rel) String() string { return relNames[r] }
