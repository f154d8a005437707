package sizing

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"speclens/fp"
	"speclens/internal/size/finder"
	"speclens/internal/size/proposal"
	"speclens/internal/text/lexicon"
	req "speclens/internal/text/requirement"
)

// A rule is why a function has its type, under the name and with the reason that the count shows.
type rule struct{ name, reason string }

var (
	maintainedHere = rule{"maintained-here", "A process of this application maintains it."}
	keptElsewhere  = rule{"kept-elsewhere", "This application reads it, and another keeps it."}
	maintainsFile  = rule{"maintains-file", "Its primary intent is to maintain a logical file."}
	changesState   = rule{"changes-state", "It changes the state of a record, with a logic of its own."}
	incomingFeed   = rule{"incoming-feed", "Data from outside updates a logical file."}
	manageMeans    = rule{"manage", "\"Manage\" stands for create, change, delete and view."}
	presentsData   = rule{"presents-data", "It presents stored data, and derives none."}
	derivesData    = rule{"derives-data", "It presents data that it calculates or derives."}
	notification   = rule{"notification", "It is a business message of its own, not an error or a confirmation."}
	login          = rule{"login", "Logging in is typed by the login convention."}
	houseVerb      = rule{"house-verb", "The settings say what its verb does."}
	useCaseOnly    = rule{"use-case", "It is a use case with steps of its own, which only COSMIC sizes."}
)

func (r rule) give(f *function) { f.Rule, f.Reason = r.name, r.reason }

// giveType takes the likeliest type that suits the likeliest operation.
func (s *sizer) giveType(f *function) {
	verdict := f.group.Verdict
	if f.group.IsFile() {
		f.Type = verdict.Type(fp.ILF, fp.EIF)
	} else {
		f.Operation = verdict.Operation()
		if frame := f.namer.Frame; frame != nil && frame.Verb.Action == req.Produce && frame.Verb.Prints && !f.Operation.Presents() {
			f.Operation = proposal.Export // To print an invoice is never to create one.
		}
		if f.Operation == proposal.Create && s.addsToFile(f) {
			f.Operation = proposal.Link
		}
		f.Type = verdict.Type(typesOf(f.Operation)...)
	}
	byType := map[fp.Type]rule{fp.ILF: maintainedHere, fp.EIF: keptElsewhere, fp.EI: maintainsFile, fp.EQ: presentsData, fp.EO: derivesData}
	byOperation := map[proposal.Operation]rule{proposal.State: changesState, proposal.Import: incomingFeed, proposal.Notify: notification, proposal.Login: login}
	cmp.Or(byOperation[f.Operation], byType[f.Type]).give(f)
	if s.isOnlyManaged(f) {
		manageMeans.give(f)
		f.Assumed = true
	}
}

// addsToFile finds "add a product to the cart", which creates no product.
func (s *sizer) addsToFile(f *function) bool {
	isFile := func(stems ...string) bool {
		return slices.ContainsFunc(f.group.Links, func(l finder.Link) bool {
			return l.To.IsFile() && l.To.Probability >= finder.Cut && slices.Equal(l.To.Namer().Stems, stems)
		})
	}
	c := f.namer
	return c.Frame != nil && c.Frame.Verb.Action == req.Create && isFile(c.Stems...) && isFile(finder.Stem(s.languageAt(c.Anchor()), c.Frame.Linked(req.Towards).Head().Text))
}

// isOnlyManaged reports whether the text implies a transaction by "manage X", and nowhere states it.
func (s *sizer) isOnlyManaged(f *function) bool {
	return f.group.Slot() != finder.Single && !f.group.IsFile() && f.namer.Slot != finder.Single && s.text.Gathers(f.namer.Action)
}

func typesOf(operation proposal.Operation) []fp.Type {
	switch {
	case operation == proposal.Login:
		return []fp.Type{fp.EQ}
	case operation == proposal.Other:
		return []fp.Type{fp.EI, fp.EO, fp.EQ}
	case operation.Presents():
		return []fp.Type{fp.EQ, fp.EO}
	}
	return []fp.Type{fp.EI}
}

// houseOperations gives the operation of each action that a house can give a verb.
var houseOperations = map[string]proposal.Operation{
	"create": proposal.Create, "update": proposal.Update, "delete": proposal.Delete, "change": proposal.State, "view": proposal.View,
	"search": proposal.Search, "produce": proposal.Report, "calculate": proposal.Report, "send": proposal.Notify, "notify": proposal.Notify,
	"import": proposal.Import,
}

// teachVerbs has the finder read each of a house's verbs as a plain verb of its action.
func (s *sizer) teachVerbs(verbs map[string][]string) {
	s.houseVerbs = map[int]string{}
	for _, action := range slices.Sorted(maps.Keys(verbs)) {
		for _, verb := range verbs[action] {
			first, rest, _ := strings.Cut(lexicon.Lower(verb), " ")
			for i, word := range s.text.Words {
				after := finder.Range{Start: i + 1, End: min(i+1+len(strings.Fields(rest)), len(s.text.Words))}
				if (lexicon.Lower(word.Form) != first && s.infinitive(i) != first) || lexicon.Lower(s.text.Quote(after)) != rest {
					continue
				}
				s.houseVerbs[i] = action
				if action != "none" {
					s.text.ReadAs(i, s.wordingAt(i).verbs[action])
				}
			}
		}
	}
}

// applyHouseVerb types a transaction by a house's verb, and reports false if the house counts nothing for it.
func (s *sizer) applyHouseVerb(f *function) bool {
	action := s.houseVerbs[f.namer.Action.Start]
	if f.namer.Action.Len() == 0 || action == "" {
		return true
	}
	operation, known := houseOperations[action]
	if known {
		f.Operation, f.Type = operation, typesOf(operation)[0]
		if operation == proposal.Report {
			f.Type = fp.EO
		}
		houseVerb.give(f)
	}
	return action != "none"
}
