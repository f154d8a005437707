package sizing

import (
	"cmp"
	"slices"

	"speclens/doc"
	req "speclens/internal/requirement"
)

// An action is what a process does. Beyond these, each change of state and each verb of the domain is its own.
type action string

const (
	create    action = "create"
	update    action = "update"
	remove    action = "delete"
	view      action = "view"
	listAll   action = "list"
	search    action = "search"
	generate  action = "report"
	printOut  action = "print"
	export    action = "export"
	calculate action = "calculate"
	notify    action = "notify"
	importing action = "import"
	manage    action = "manage"
	login     action = "login"
	logout    action = "logout"
	register  action = "register"
	approve action = "approve"
	contact action = "contact"
	perform action = "perform" // a use case whose title has no known verb
)

func (a action) presents() bool {
	return slices.Contains([]action{view, listAll, search, generate, printOut, export, calculate, notify}, a)
}

// A mention is one place where the text asks for one process.
type mention struct {
	passage
	frame     *req.Frame
	action    action
	thing     thing
	entity    *entity
	qualifier string
	name      string
	source    source
	weight    float64

	assumed  bool
	explains bool // it follows a label that asks for a process itself
	isDetail bool // it stands under a heading or a lead-in that asks for one process
	isLabel  bool // it only heads the operations listed after it
	isListed bool // an entry in a list of reports
	sibling  bool // a later object of a verb that has several
}

// findMentions reads every frame, and notes why a requirement gave none.
func (a *analysis) findMentions(passages []passage) []*mention {
	var mentions []*mention
	thread := thread{data: a.data}
	var named *doc.Cell // the latest cell that named a process, which the rest of its row explains
	specific := map[section]bool{}
	restated := restatedBlocks(a.outlines)
	for _, at := range passages {
		subject := thread.advance(at)
		if at.Lead != nil && at.Lead.Form != req.Story && len(at.Lead.Phrases) == 1 {
			subject = cmp.Or(a.data.topicOf(passage{at.Lead, at.outline, at.order}), subject)
		}
		found := a.mentionsIn(at, subject)
		cell := at.outline.Doc.Blocks[at.Block].Cell
		isLater := cell != nil && named != nil && named.Table == cell.Table && named.Row == cell.Row && named.Column < cell.Column && at.Form != req.Story
		if cell != nil && len(found) > 0 && !isLater && found[0].action != manage && at.UseCase == nil {
			named = cell
		}
		for _, m := range found {
			first := found[0]
			m.isLabel = m.action == manage && !m.frame.Gloss && found[len(found)-1].frame.Gloss
			m.explains = isLater || m.frame.Gloss && !first.frame.Gloss && first.action != manage && first.frame.Verb.Action != req.Unlisted
			m.isDetail = slices.ContainsFunc(at.sections(), func(s section) bool { return specific[s] })
			m.source = sourceOf(m)
			m.weight = m.weigh(restated[at.outline][at.Block])
		}
		if len(found) > 0 && found[0].action != manage && (found[0].source == heading || found[0].source == feature) {
			specific[section{at.outline, at.Block}] = true
		}
		if at.Part == req.Title {
			found = a.titleMentions(at, found)
		}
		if rule, excluded := exclusionOf(at); excluded {
			a.leaveOut(at, found, rule)
			continue
		}
		if len(found) == 0 && isRequirement(at) {
			a.silent[at.Statement] = silenceOf(at)
		}
		for _, m := range found {
			if m.frame.Negated {
				a.leaveOut(at, []*mention{m}, negated)
			} else if m.weight > 0 {
				mentions = append(mentions, m)
			}
		}
	}
	return mentions
}

func exclusionOf(at passage) (Rule, bool) {
	switch {
	case at.OutOfScope:
		return outOfScope, true
	case at.Quality && at.Part != req.Title && at.Form != req.Story:
		return qualityOnly, true
	case at.Question:
		return tooWeak, true
	}
	return Rule{}, false
}

func (a *analysis) mentionsIn(at passage, topic *entity) []*mention {
	if at.Alert {
		m := &mention{passage: at, frame: &req.Frame{Mood: req.Nominal}, action: notify, thing: thing{kind: message}}
		m.name, m.qualifier = at.words().Name("notify")+" ("+firstWords(at)+")", a.data.keyOf(at, firstWords(at))
		return []*mention{m}
	}
	if at.Report {
		return []*mention{a.listedReport(at, &req.Frame{Mood: req.Nominal}, at.Topic(), reportName(at))}
	}
	var mentions []*mention
	for i := range at.Frames {
		f := &at.Frames[i]
		if f.Aside || f.Clause {
			continue
		}
		objects := f.Objects
		if len(objects) == 0 || len(objects) > 1 && areFields(objects) {
			objects = []*req.Phrase{f.Object()} // A run of fields is one record.
		}
		if examples := reportsIn(f); examples != nil {
			for _, p := range examples {
				mentions = append(mentions, a.listedReport(at, f, p, at.words().Name("produce")+" "+p.Text))
			}
			continue
		}
		for n, object := range objects {
			m := &mention{passage: at, frame: f, sibling: n > 0, thing: a.data.thingOf(at.words(), object)}
			if len(f.Objects) > len(objects) && m.thing.kind == field {
				m.thing.aspect = ""
			}
			if a.interpret(m, topic) {
				m.name = cmp.Or(m.name, nameOf(m))
				mentions = append(mentions, m)
			}
		}
	}
	return mentions
}

// titleMentions makes sure that a use case is one process under its own title, unless it only gathers others.
func (a *analysis) titleMentions(at passage, found []*mention) []*mention {
	u := at.UseCase
	found = slices.DeleteFunc(found, func(m *mention) bool { return m.frame.Gloss })
	if len(found) == 0 {
		found = a.verbInTitle(at)
	}
	isBroad := len(found) == 0 || found[0].action == manage
	switch steps := a.stepActions(at); {
	case u.Name == "":
		return nil
	case hasSubflows(at) && isBroad, steps > 1 && (isBroad || !answersSteps(u)), !u.Formal && !answersSteps(u),
		isBroad && len(u.Steps()) == 0, isBroad && len(found) > 0 && !isTimed(u):
		return found
	case isBroad:
		m := &mention{passage: at, frame: &req.Frame{Mood: req.Nominal}, action: intentOf(u), entity: a.data.topicOf(at)}
		m.thing.kind, m.qualifier = vague, a.data.keyOf(at, u.Name)
		found = []*mention{m}
	}
	// "Add or remove a member" is two processes; "Edit rooms and services" is one.
	found = slices.CompactFunc(found, func(x, y *mention) bool { return x.action == y.action || len(u.Steps()) > 0 && !x.isChoiceWith(y) })
	for _, m := range found {
		m.source, m.weight = useCaseTitle, useCaseTitle.weight
		if len(found) == 1 {
			m.name = capitalise(u.Name)
		}
	}
	return found
}

// verbInTitle reads a title that ends in its verb: "Car unlock", "Licence checking".
func (a *analysis) verbInTitle(at passage) []*mention {
	for _, p := range at.Phrases {
		if verb, ok := at.words().VerbOf(p.Head()); ok && p.Rest() != nil {
			f := &req.Frame{Verb: verb, Mood: req.Nominal, Objects: []*req.Phrase{p.Rest()}}
			if m := (&mention{passage: at, frame: f, thing: a.data.thingOf(at.words(), p.Rest()), source: heading}); a.interpret(m, nil) {
				m.name, m.weight = capitalise(at.UseCase.Name), heading.weight
				return []*mention{m}
			}
		}
	}
	return nil
}

func (m *mention) isChoiceWith(other *mention) bool {
	basic := []action{create, update, remove}
	return slices.Contains(basic, m.action) && slices.Contains(basic, other.action)
}

func hasSubflows(at passage) bool {
	return slices.ContainsFunc(at.outline.UseCases, func(u *req.UseCase) bool { return u.Parent == at.UseCase })
}

// stepActions counts the kinds of change that a use case's users ask for.
func (a *analysis) stepActions(title passage) int {
	kinds := map[req.Action]bool{}
	for _, step := range title.UseCase.Steps() {
		for _, f := range step.Frames {
			if f.Agent == req.Person && !f.Aside && slices.Contains([]req.Action{req.Create, req.Update, req.Delete, req.Open}, f.Verb.Action) &&
				a.data.thingOf(title.words(), f.Object()).kind == record || f.Agent == req.Person && !f.Aside && (f.Verb.Action == req.Login || f.Verb.Action == req.Register) {
				kinds[f.Verb.Action] = true
			}
		}
	}
	return len(kinds)
}

// intentOf reads a use case whose title has no known verb: it is an input unless it only presents.
func intentOf(u *req.UseCase) action {
	presents := false
	for _, step := range u.In(req.MainFlow, req.Summary) {
		for _, f := range step.Frames {
			switch {
			case f.Aside:
			case isWrite(f.Verb.Action):
				return perform
			case f.Verb.Action == req.View || f.Verb.Action == req.Produce || f.Verb.Action == req.Search:
				presents = true
			}
		}
	}
	if presents {
		return view
	}
	return perform
}

func isWrite(a req.Action) bool {
	return slices.Contains([]req.Action{req.Create, req.Store, req.Update, req.Delete, req.Change, req.Open, req.Register}, a)
}

// listedReport is a report that is named by its content.
func (a *analysis) listedReport(at passage, f *req.Frame, content *req.Phrase, name string) *mention {
	t := a.data.thingOf(at.words(), content)
	t.kind = report
	return &mention{passage: at, frame: f, action: generate, thing: t, entity: a.data.entityOf(at, t), name: name, qualifier: a.data.keyOf(at, name), isListed: true}
}

// reportsIn returns the reports that a frame names: "reports such as sales, stock and returns".
func reportsIn(f *req.Frame) []*req.Phrase {
	head := f.Object().Head()
	if len(f.Objects) != 1 || !head.Is(req.ReportNoun) || !head.Plural || isWrite(f.Verb.Action) && f.Verb.Action != req.Create {
		return nil
	}
	examples := f.Fields
	if len(f.Links) > 0 && f.Links[0].Is(req.Like) {
		examples = f.Links[0].Phrases
	}
	if len(examples) == 0 || areFields(examples) || head.Is(req.DerivedWord) {
		return nil
	}
	return examples
}
