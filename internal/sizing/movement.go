package sizing

import (
	"cmp"
	"slices"
	"strconv"

	"speclens/fp"
	req "speclens/internal/requirement"
)

// messages is the one Exit that all of a process's errors and confirmations share.
const messages = "messages"

// A walk follows a use case step by step and collects its COSMIC data movements.
type walk struct {
	*analysis
	at        passage
	subject   string // the data group that the process is about
	movements []fp.Movement
	seen      map[string]bool
	visited   map[*req.UseCase]bool
	unshown   bool // data has been read since the last Exit
	typing    bool // the latest Entry was typed into a form
	entities  []*entity
	fields    []fp.Field
}

// walkSteps returns nil for a process that has no steps.
func (a *analysis) walkSteps(p *process) *walk {
	w := &walk{analysis: a, at: p.best().passage, subject: p.subject(), seen: map[string]bool{}, visited: map[*req.UseCase]bool{}}
	for _, u := range p.useCases {
		w.follow(u)
	}
	if len(w.movements) == 0 {
		return nil
	}
	w.complete(p)
	return w
}

func (p *process) subject() string {
	if p.entity != nil {
		return p.entity.name()
	}
	return cmp.Or(objectText(p.best().thing.phrase), p.best().name)
}

func (w *walk) follow(u *req.UseCase) {
	if w.visited[u] {
		return
	}
	w.visited[u] = true
	for _, step := range u.Steps() {
		if included := u.Includes[step]; included != nil {
			w.follow(included)
			continue
		}
		w.at.Statement = step
		if step.Topic().Head().Is(req.ClockNoun) && len(step.Phrases) > 1 {
			w.addGroup(fp.Entry, step.Topic().Text, strconv.Itoa(step.Span.Start))
			continue
		}
		for _, f := range step.Frames {
			switch {
			case f.Aside || f.Negated || f.Mood == req.Nominal || f.Mood == req.Can && f.Agent != req.Person:
			case f.Agent == req.Person:
				w.userStep(&f)
			case f.Agent == req.Thing && !w.isScreen(f.Actor):
				w.deviceStep(&f)
			case len(w.groupsOf(&f)) > 1:
				for _, object := range w.groupsOf(&f) {
					f.Objects = []*req.Phrase{object}
					w.systemStep(&f)
				}
			default:
				w.systemStep(&f)
			}
		}
	}
}

// groupsOf returns the data groups that one verb moves: its objects, or the contents of the page that it shows.
func (w *walk) groupsOf(f *req.Frame) []*req.Phrase {
	objects := f.Objects
	for _, link := range f.Links {
		if link.Is(req.With) && f.Object().Head().Is(req.ScreenNoun) && w.unshown {
			objects = link.Phrases
			continue
		}
		// A parser hangs "the order with its number, the lines and the payments" on the number.
		for _, p := range link.Phrases[1:] {
			if t := w.data.thingOf(w.at.words(), p); p.Definite && len(t.nouns) > 0 && t.plural && !slices.ContainsFunc(objects, func(o *req.Phrase) bool { return o.Text == p.Text }) {
				objects = append(slices.Clip(objects), p)
			}
		}
	}
	// "The rooms and services configuration" is one name, and a run of fields is one group.
	isOneName := len(objects) == 2 && len(objects[0].Nouns) == 1 && len(objects[1].Nouns) > 1 && !objects[1].Definite
	isFields := slices.ContainsFunc(objects, func(p *req.Phrase) bool { return len(w.data.thingOf(w.at.words(), p).nouns) == 0 })
	if isOneName || isFields {
		return nil
	}
	return objects
}

func (w *walk) isScreen(p *req.Phrase) bool { return p.Head().Is(req.ScreenNoun, req.MessageNoun) }

// userStep finds an Entry: data that the user gives, as opposed to a click that only navigates.
func (w *walk) userStep(f *req.Frame) {
	if w.at.Part == req.Exception {
		return
	}
	object := w.data.thingOf(w.at.words(), f.Object())
	isControl := f.Object() == nil || f.Object().Head().Is(req.ScreenNoun) || f.Object().Quoted || f.Object().Any(req.ScreenNoun) && f.Verb.Action == req.Select
	switch f.Verb.Action {
	case req.Enter, req.Update:
		if to := f.Linked(req.Towards); f.Object() != nil && !to.Head().Is(req.PersonNoun) {
			w.enter(f, object)
		}
	case req.Store, req.Offer, req.Import, req.Send, req.Create, req.Delete, req.Search, req.Fetch, req.Open:
		if !isControl && object.kind != nothing && object.kind != vague {
			w.enter(f, object)
		}
	case req.Select, req.Navigate:
		if !isControl && object.kind != nothing && f.Verb.Action == req.Select {
			w.enter(f, object)
			return
		}
		// A click on a button that belongs to one record says which.
		for _, link := range f.Links {
			p := link.Phrases[0]
			if t := w.data.thingOf(w.at.words(), p); link.Is(req.About) && !p.Quoted && !p.Head().Is(req.ScreenNoun) && (t.kind != nothing || p.Chosen) {
				w.addGroup(fp.Entry, w.groupOf(t)+" (key)", "key "+p.Key())
				return
			}
		}
	}
}

func (w *walk) enter(f *req.Frame, object thing) {
	w.noteFields(f, true)
	last := len(w.movements) - 1
	if (object.kind == field || object.kind == vague) && w.typing && last >= 0 && w.movements[last].Kind == fp.Entry {
		return // more fields of the same form
	}
	w.typing = f.Verb.Action != req.Select
	w.addGroup(fp.Entry, w.groupOf(object), objectText(f.Object()))
}

// deviceStep reads a step of a sensor or another system: what it sends comes in.
func (w *walk) deviceStep(f *req.Frame) {
	sends := slices.Contains([]req.Action{req.Send, req.Offer, req.Enter, req.Notify, req.Change, req.Ask, req.Open}, f.Verb.Action)
	if sends && f.Object() != nil {
		w.addGroup(fp.Entry, f.Object().Text, f.Object().Key())
	}
}

func (w *walk) systemStep(f *req.Frame) {
	object := w.data.thingOf(w.at.words(), f.Object())
	switch f.Verb.Action {
	case req.Search, req.Fetch:
		w.read(f, object)
	case req.Check:
		if w.at.Part != req.Exception {
			w.check(f)
		}
	case req.View, req.Produce, req.Send, req.Notify:
		w.present(f, object)
	case req.Receive:
		w.addGroup(fp.Entry, w.groupOf(object), objectText(f.Object()))
	case req.Ask, req.Open:
		// A request to a device or another system is an Exit; one to the user only prompts.
		if to := f.Object(); object.kind == record && !to.Head().Is(req.PersonNoun) {
			w.addGroup(fp.Exit, to.Text, to.Key())
		}
	case req.Create, req.Store, req.Update, req.Delete, req.Change, req.Register:
		if f.Object() == nil || f.Object().Head().Is(req.ScreenNoun, req.ListNoun) || object.kind == message || f.Verb.Action == req.Change && object.kind == nothing || w.at.Part == req.Exception {
			return
		}
		if to := f.Linked(req.Towards); w.boundary.isOtherSystem(w.at, to) {
			w.addGroup(fp.Exit, f.Object().Text, f.Object().Key()+to.Key())
		} else if object.kind != field || len(object.nouns) > 0 || !w.has(fp.Write) {
			w.addGroup(fp.Write, w.groupOf(object), f.Verb.Text+w.at.quoteOf(f))
		}
	}
}

func (w *walk) read(f *req.Frame, object thing) {
	w.unshown = true
	if source := f.Linked(req.From, req.Within); w.boundary.isOtherSystem(w.at, source) || w.boundary.isOtherSystem(w.at, f.Object()) {
		w.addGroup(fp.Exit, w.groupOf(object)+" (request)", "request"+f.Object().Key())
		w.addGroup(fp.Entry, w.groupOf(object), "reply"+f.Object().Key())
		return
	}
	w.addGroup(fp.Read, w.groupOf(object), w.at.quoteOf(f))
}

// check tells a Read ("checks whether the room is booked") from a test of the input ("checks that the name has three letters").
func (w *walk) check(f *req.Frame) {
	inStorage := slices.ContainsFunc(w.at.Phrases[min(1, len(w.at.Phrases)):], func(p *req.Phrase) bool { return p.Head().Is(req.StorageNoun) && !p.Quoted })
	inStorage = inStorage && !slices.ContainsFunc(w.at.Frames, func(other req.Frame) bool { return isWrite(other.Verb.Action) && !other.Aside })
	if (!w.at.Stored || w.isInputTest()) && !inStorage || slices.ContainsFunc(w.at.Frames, func(other req.Frame) bool { return other.Verb.Action == req.Search && !other.Aside }) {
		return
	}
	group := w.subject
	for _, p := range w.at.Phrases {
		if t := w.data.thingOf(w.at.words(), p); len(t.nouns) > 0 && p != f.Actor && (f.Actor == nil || p.Key() != f.Actor.Key()) {
			group = w.groupOf(t)
			break
		}
	}
	w.unshown = true
	w.addGroup(fp.Read, group, "check"+group)
}

func (w *walk) present(f *req.Frame, object thing) {
	to := f.Linked(req.Towards)
	isToDevice := to != nil && !to.Head().Is(req.PersonNoun, req.ScreenNoun) && f.Verb.Action == req.Send
	head := f.Object().Head()
	switch {
	case isToDevice && f.Object() != nil:
		w.addGroup(fp.Exit, f.Object().Text+" → "+to.Text, f.Object().Key()+to.Key())
	case object.kind == message && f.Verb.Action == req.Send && !isFeedback(f.Object()):
		w.addGroup(fp.Exit, f.Object().Text, f.Object().Key())
	case object.kind == message, isFeedback(f.Object()), f.Verb.Action == req.Notify, f.Clause, w.at.Part == req.Exception:
		w.addGroup(fp.Exit, messages, messages)
	case f.Object() == nil:
	case head.Is(req.ScreenNoun) || f.Object().Any(req.ScreenNoun) && head.Is(req.ListNoun) || object.kind == nothing || object.kind == vague && len(f.Object().Traits) > 0 && !w.unshown:
		// An empty form moves no data.
		if w.unshown {
			w.noteFields(f, false)
			w.unshown = false
			w.addGroup(fp.Exit, w.groupOf(w.data.thingOf(w.at.words(), f.Linked(req.With))), w.at.quoteOf(f))
		}
	default:
		w.noteFields(f, false)
		w.unshown = false
		w.addGroup(fp.Exit, w.groupOf(object), w.at.quoteOf(f))
	}
}

// quoteOf tells two steps apart, so that one repeated in another flow counts once.
func (p passage) quoteOf(f *req.Frame) string {
	text := objectText(f.Object())
	for _, link := range f.Links {
		text += " " + link.Phrases[0].Text
	}
	return text
}

func (w *walk) groupOf(t thing) string {
	if e := w.data.entityOf(w.at, t); e != nil {
		if !slices.Contains(w.entities, e) {
			w.entities = append(w.entities, e)
		}
		name := w.at.words().Term(t.nouns)
		if len(t.traits) > 0 {
			name = w.at.words().Modify(name, t.traits[0].Text)
		}
		return name
	}
	return w.subject
}

// addGroup counts a movement once for each identity. Movements of one group with other data are numbered.
func (w *walk) addGroup(kind fp.Move, group, identity string) {
	if w.seen[string(kind)+identity] {
		return
	}
	w.seen[string(kind)+identity] = true
	name := group
	for n := 2; w.seen[string(kind)+"="+name]; n++ {
		name = group + " (" + strconv.Itoa(n) + ")"
	}
	w.seen[string(kind)+"="+name] = true
	w.movements = append(w.movements, fp.Movement{Kind: kind, Group: name})
}

func (w *walk) has(kind fp.Move) bool {
	return slices.ContainsFunc(w.movements, func(m fp.Movement) bool { return m.Kind == kind && m.Group != messages })
}

func (w *walk) noteFields(f *req.Frame, in bool) {
	_, listed := listedFields(f)
	for _, name := range append(fieldNames(w.at.words(), listed), w.at.Fields...) {
		w.fields = addField(w.fields, fp.Field{Name: name, In: in, Out: !in})
	}
}

// complete adds the movements that the steps leave unsaid and the process cannot do without.
func (w *walk) complete(p *process) {
	assume := func(kind fp.Move) {
		if !w.has(kind) {
			w.movements = append(w.movements, fp.Movement{Kind: kind, Group: w.subject, Assumed: true})
		}
	}
	assume(fp.Entry)
	switch p.action {
	case view, listAll, search, generate:
		assume(fp.Read)
		assume(fp.Exit)
	case create, update, remove, register:
		if !w.has(fp.Exit) {
			assume(fp.Write)
		}
	case login:
		assume(fp.Read)
	}
}

// usualMovements are those of a process whose steps are not given. Other files that it names are read.
func usualMovements(p *process, files []string) []fp.Movement {
	subject := p.subject()
	var movements []fp.Movement
	add := func(kind fp.Move, group string) {
		movements = append(movements, fp.Movement{Kind: kind, Group: group, Assumed: true})
	}
	add(fp.Entry, subject)
	if p.action != create && p.action != remove && p.action != importing && p.action != logout {
		add(fp.Read, subject)
	}
	for _, name := range files {
		if fold(name) != fold(subject) {
			add(fp.Read, name)
		}
	}
	switch {
	case p.action.presents():
		add(fp.Exit, subject)
	case p.action != login && p.action != logout:
		add(fp.Write, subject)
	}
	if p.action != notify {
		add(fp.Exit, messages)
	}
	return movements
}

// isInputTest reports whether a check is about the size or the form of what was typed.
func (w *walk) isInputTest() bool {
	return slices.ContainsFunc(w.at.Frames, func(f req.Frame) bool { return f.Verb.Action == req.Have })
}
