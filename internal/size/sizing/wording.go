package sizing

import (
	"speclens/internal/size/proposal"
	"speclens/internal/terms/glossary"
)

// A wording is what one language needs for the names of functions.
type wording struct {
	verbs                    map[string]string // by operation, or by a house's action
	signUp, inform, by, that string
	conditions               []string // the words that open the clause which says when
	topics                   []string // and those that say, right after a message, what it is about
	asking                   []string // those that open a question, as an object
	clauseEnds               []string
	joining                  []string // the prepositions that tie one record to another
	novel                    []string // the adjectives that add nothing to "add a record"
	plurals                  []string // the nouns whose singular means something else
	keep                     string   // what an application does to the data that is its own
	line                     string   // a repeating row of a record
	containing, several      []string // the verbs, and the numbers, that say that a record has repeating parts
	headLast                 bool     // "customer order", as opposed to « commande client »
}

var wordings = map[string]wording{
	"en": {
		verbs: map[string]string{
			"create": "create", "update": "update", "delete": "delete", "state": "update", "link": "assign", "import": "import",
			"view": "view", "list": "list", "search": "search", "report": "view", "notify": "send", "export": "export",
			"login": "log in", "other": "process", "change": "approve", "produce": "generate", "calculate": "calculate",
			"send": "send", "manage": "manage",
		},
		novel: []string{"new", "existing"}, plurals: []string{"details", "settings", "preferences", "statistics", "credentials"},
		conditions: []string{"when", "whenever", "if", "once", "upon", "after", "before"}, topics: []string{"of", "about", "for", "on", "that", "regarding"},
		asking:     []string{"how", "whether", "which", "what", "who", "where"},
		clauseEnds: []string{"then", "so", "by", "via"},
		line:       "line", containing: []string{"contain", "consist", "comprise"}, several: []string{"one or more", "several", "multiple", "many"},
		signUp: "register", inform: "notify", by: "by", that: "that", keep: "keep", joining: []string{"to", "from", "with", "into"}, headLast: true,
	},
	"fr": {
		verbs: map[string]string{
			"create": "créer", "update": "modifier", "delete": "supprimer", "state": "modifier", "link": "affecter", "import": "importer",
			"view": "consulter", "list": "lister", "search": "rechercher", "report": "consulter", "notify": "envoyer", "export": "exporter",
			"login": "se connecter", "other": "traiter", "change": "valider", "produce": "générer", "calculate": "calculer",
			"send": "envoyer", "manage": "gérer",
		},
		novel:      []string{"nouveau", "nouvel", "nouvelle", "nouveaux", "nouvelles"},
		plurals:    []string{"détails", "données", "informations", "paramètres", "préférences", "statistiques", "coordonnées", "droits"},
		conditions: []string{"lorsque", "lorsqu'", "lorsqu’", "quand", "si", "lors", "dès", "après", "avant"}, topics: []string{"de", "d'", "d’", "des", "du", "pour", "que", "en"},
		asking:     []string{"combien", "si", "quel", "quels", "quelle", "quelles", "qui", "où"},
		clauseEnds: []string{"alors", "afin", "par", "via"},
		line:       "ligne", containing: []string{"contenir", "comporter", "regrouper"}, several: []string{"plusieurs"},
		signUp: "s'inscrire", inform: "notifier", by: "par", that: "que", keep: "tenir", joining: []string{"à", "dans", "avec"},
	},
}

func (w wording) verbOf(operation proposal.Operation) string { return w.verbs[string(operation)] }

func (s *sizer) languageAt(word int) string { return s.text.Docs[s.text.Words[word].Document].Language }

func (s *sizer) wordingAt(word int) wording { return wordingOf(s.languageAt(word)) }

func wordingOf(language string) wording {
	if language == "fr" {
		return wordings["fr"]
	}
	return wordings["en"]
}

// keyOf is the same for the spellings of a name in a function's language.
func (s *sizer) keyOf(f *function, name string) string {
	return glossary.Key(s.languageAt(f.namer.Anchor()), name)
}
