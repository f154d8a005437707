package requirement

// A class is a list of words.txt. Every language gives the same lists.
type class uint8

// The classes. Those that are exported are kinds of noun.
const (
	must class = iota
	can
	infinitiveMark
	be
	not
	no
	and
	of
	by
	from
	towards
	about
	within
	with
	on
	forSake
	fusedArticle
	indefinite
	every
	speaker
	heOrIt
	verbPreposition
	purpose
	condition
	relative
	it
	he
	own
	self
	following
	story
	ability
	Filler

	SystemNoun
	PersonNoun
	projectNoun
	contractorNoun
	ClockNoun
	StorageNoun
	DeviceNoun
	DetailsNoun
	ListNoun
	ScreenNoun
	ReportNoun
	DisplayNoun
	MessageNoun
	FeedbackNoun
	AccountNoun
	FieldNoun
	AbstractNoun
	FormatNoun
	turnNoun
	adverbial

	// The phrases of the classes above are read as one word; those below leave their words apart.
	qualityCue
	timeUnit
	scopeCue
	storedCue
	contractCue
	includeCue
	softwareCue
	replyVerb
	consultVerb
	confirmVerb
	printVerb
	ExternalWord

	headingWord
	functionsHeading
	dataHeading
	interfaceHeading
	qualityHeading
	contextHeading
	narrativeHeading
	glossaryHeading
	projectHeading
	outOfScopeHeading

	useCaseWord
	nameLabel
	idLabel
	summaryLabel
	actorLabel
	preconditionLabel
	mainFlowLabel
	otherFlowLabel
	exceptionLabel
	otherLabel
	columnLabel
)

var classNames = map[string]class{
	"must": must, "can": can, "to": infinitiveMark, "be": be, "not": not, "no": no, "and": and, "of": of, "by": by, "from": from,
	"towards": towards, "about": about, "within": within, "with": with, "on": on, "for": forSake,
	"fused articles": fusedArticle, "indefinite": indefinite, "every": every, "speaker": speaker, "he or it": heOrIt,
	"verb prepositions": verbPreposition, "purpose": purpose, "condition": condition, "relative": relative, "it": it, "he": he, "own": own,
	"self": self, "following": following, "story": story, "ability": ability, "filler": Filler,

	"system": SystemNoun, "person": PersonNoun, "project": projectNoun, "contractor": contractorNoun, "clock": ClockNoun,
	"storage": StorageNoun, "devices": DeviceNoun, "details": DetailsNoun, "list": ListNoun, "screen": ScreenNoun, "report": ReportNoun,
	"display": DisplayNoun, "message": MessageNoun, "feedback": FeedbackNoun, "account": AccountNoun, "field": FieldNoun,
	"abstract": AbstractNoun, "formats": FormatNoun,
	"turns": turnNoun, "adverbials": adverbial, "contract cues": contractCue,

	"quality cues": qualityCue, "time units": timeUnit, "scope cues": scopeCue, "stored cues": storedCue, "reply verbs": replyVerb,
	"consult verbs": consultVerb, "confirm verbs": confirmVerb, "print verbs": printVerb, "software cues": softwareCue,
	"include cues": includeCue, "external cues": ExternalWord,

	"heading words": headingWord, "functions": functionsHeading, "data": dataHeading, "interface": interfaceHeading,
	"quality": qualityHeading, "context": contextHeading, "narrative": narrativeHeading, "glossary": glossaryHeading,
	"project management": projectHeading, "out of scope": outOfScopeHeading,

	"use case": useCaseWord, "name label": nameLabel, "id label": idLabel, "summary label": summaryLabel, "actor label": actorLabel,
	"precondition label": preconditionLabel, "main flow label": mainFlowLabel, "other flow label": otherFlowLabel,
	"exception label": exceptionLabel, "other label": otherLabel, "column label": columnLabel,
}

// classes is a set of classes.
type classes [2]uint64

func (s classes) has(c class) bool { return s[c/64]&(1<<(c%64)) != 0 }

func (s classes) any(options ...class) bool {
	for _, c := range options {
		if s.has(c) {
			return true
		}
	}
	return false
}

func (s *classes) add(c class) { s[c/64] |= 1 << (c % 64) }

func (s classes) union(t classes) classes { return classes{s[0] | t[0], s[1] | t[1]} }

// between returns the classes from first to last.
func between(first, last class) (s classes) {
	for c := first; c <= last; c++ {
		s.add(c)
	}
	return s
}

func (s classes) within(t classes) classes { return classes{s[0] & t[0], s[1] & t[1]} }

var oneWord = between(0, qualityCue-1)

func (s classes) joinsWords() bool { return s.within(oneWord) != classes{} }
