package sizing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	fed       bool // another system has sent data
	actors    []*req.Phrase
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
	for _, actors := range u.In(req.Actors) {
		w.actors = append(w.actors, actors.Phrases...)
	}
	for _, step := range u.Steps() {
		w.at.Statement = step
		if included := u.Includes[step]; included != nil {
			w.follow(included)
		} else if step.Topic().Head().Is(req.ClockNoun) && len(step.Phrases) > 1 {
			w.addGroup(fp.Entry, step.Topic().Text, w.at.quote())
		} else {
			w.step(step)
		}
	}
}

func (w *walk) step(step *req.Statement) {
	if step.Part != req.MainFlow && slices.ContainsFunc(step.Phrases, func(p *req.Phrase) bool { return p.Head().Is(req.MessageNoun) && isFeedback(p) }) {
		defer w.addGroup(fp.Exit, messages, messages)
	}
	for _, f := range step.Frames {
		switch {
		case f.Asked && w.isPeer(f.Actor):
			w.addGroup(fp.Exit, "request to "+f.Actor.Text, w.at.quote())
		case f.Aside || f.Negated || f.Mood == req.Nominal || f.Mood == req.Can && f.Agent != req.Person:
		case f.Agent == req.Person:
			w.userStep(&f)
		case w.isPeer(f.Actor) || f.Agent == req.Thing && f.Actor.Key() != w.software[w.at.outline] && !f.Actor.Head().Is(req.ScreenNoun, req.MessageNoun):
			w.peerStep(&f)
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

// isPeer reports whether a phrase names a device or another system: the use case lists it as an actor, or it is beyond the boundary.
func (w *walk) isPeer(p *req.Phrase) bool {
	if p == nil || p.Head().Is(req.PersonNoun) || p.Head().Is(req.SystemNoun) && len(p.Nouns) == 1 && len(p.Traits) == 0 || p.Key() == w.software[w.at.outline] {
		return false
	}
	isNamed := p.Head().Is(req.SystemNoun) && !p.Head().Is(req.ScreenNoun) && len(p.Nouns) > 1
	return isNamed || p.Head().Is(req.DeviceNoun) || w.boundary.isOtherSystem(w.at, p) || slices.ContainsFunc(w.actors, func(actor *req.Phrase) bool {
		return strings.Contains(p.Key(), actor.Key()) || strings.Contains(actor.Key(), p.Key()) && len(p.Nouns) > 1
	})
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

// userStep finds an Entry: data that the user gives, as opposed to a click that only navigates.
func (w *walk) userStep(f *req.Frame) {
	if w.at.Part == req.Exception {
		return
	}
	object := w.data.thingOf(w.at.words(), f.Object())
	isControl := f.Object() == nil || f.Object().Head().Is(req.ScreenNoun) && !f.Object().Head().Plural || f.Object().Quoted || f.Object().Any(req.ScreenNoun) && !f.Object().Head().Plural && f.Verb.Action == req.Select
	switch f.Verb.Action {
	case req.Change:
		if len(f.Objects) > 1 && areFields(f.Objects) {
			w.enter(f, object)
		}
	case req.Enter, req.Update:
		if to := f.Linked(req.Towards); f.Object() != nil && !to.Head().Is(req.PersonNoun) {
			w.enter(f, object)
		}
	case req.Store, req.Offer, req.Import, req.Send, req.Create, req.Delete, req.Search, req.Fetch, req.Open:
		if !isControl && object.kind != nothing && object.kind != vague {
			w.enter(f, object)
		}
	case req.Select, req.Navigate:
		if !isControl && f.Verb.Action == req.Select {
			w.enter(f, object)
			return
		}
		// A click on a button that belongs to one record says which.
		for _, link := range f.Links {
			p := link.Phrases[0]
			if t := w.data.thingOf(w.at.words(), p); link.Is(req.About) && !p.Quoted && (!p.Head().Is(req.ScreenNoun) || p.Head().Plural) && !link.Is(req.On) && (t.kind != nothing || p.Chosen || p.Definite) {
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

// peerStep reads a step of a sensor or another system: what it sends comes in.
func (w *walk) peerStep(f *req.Frame) {
	object := cmp.Or(f.Object(), f.Linked(req.With))
	sends := f.Verb.Replies || slices.Contains([]req.Action{req.Send, req.Enter, req.Notify, req.Ask, req.Open, req.Create}, f.Verb.Action)
	if to := f.Linked(req.Towards); !sends || to.Head().Is(req.PersonNoun) || object == nil && !w.isPeer(f.Actor) {
		return
	}
	w.unshown, w.fed, w.typing = true, true, false
	w.addGroup(fp.Entry, cmp.Or(object, f.Actor).Text, w.at.quote())
}

func (w *walk) systemStep(f *req.Frame) {
	object := w.data.thingOf(w.at.words(), f.Object())
	action := f.Verb.Action
	switch {
	case w.isPeer(f.Object()) && action != req.Search && action != req.Fetch && action != req.Check && action != req.Receive && !isWriteOnly(action):
		for _, peer := range f.Objects {
			w.addGroup(fp.Exit, "request to "+peer.Text, peer.Key()+w.at.quote())
		}
		return
	case f.Verb.Consults && object.kind != nothing:
		action = req.Fetch
	case f.Verb.Replies && (f.Object() != nil || action == req.Change):
		action = req.View
		if f.Verb.Confirms {
			w.addGroup(fp.Exit, messages, messages)
			return
		}
		if f.Object() == nil && f.Linked(req.With) != nil {
			f.Objects = []*req.Phrase{f.Linked(req.With)}
			object = w.data.thingOf(w.at.words(), f.Object())
		}
	case action == req.Produce && f.Verb.Rank == 0 && object.kind != report && object.kind != message && object.kind != display:
		return // To generate a number or a token is to calculate.
	}
	switch action {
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
			w.addGroup(fp.Exit, to.Text, w.at.quote())
		}
	case req.Create, req.Store, req.Update, req.Delete, req.Change, req.Register:
		if f.Object() == nil || f.Object().Head().Is(req.ScreenNoun, req.ListNoun) || object.kind == message || f.Verb.Action == req.Change && object.kind == nothing || w.at.Part == req.Exception {
			return
		}
		if to := f.Linked(req.Towards); w.isPeer(to) {
			w.addGroup(fp.Exit, f.Object().Text, f.Object().Key()+to.Key())
		} else if object.kind != field || len(object.nouns) > 0 || !w.has(fp.Write) {
			w.addGroup(fp.Write, w.groupOf(object), f.Verb.Text+w.at.quoteOf(f))
		}
	}
}

func (w *walk) read(f *req.Frame, object thing) {
	w.unshown = true
	if source := f.Linked(req.From, req.Within); w.isPeer(source) || w.isPeer(f.Object()) && (source == nil && f.Verb.Action == req.Fetch && f.Object().Head().Is(req.DeviceNoun) || f.Object().Head().Is(req.SystemNoun)) {
		w.fed = true
		if !cmp.Or(source, f.Object()).Head().Is(req.DeviceNoun) { // A sensor is read without being asked.
			w.addGroup(fp.Exit, w.groupOf(object)+" (request)", "request"+f.Object().Key())
		}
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
	isToDevice := w.isPeer(to) || to != nil && !to.Head().Is(req.PersonNoun, req.ScreenNoun) && f.Verb.Action == req.Send
	head := f.Object().Head()
	switch {
	case isToDevice && f.Object() != nil:
		w.addGroup(fp.Exit, f.Object().Text+" → "+to.Text, f.Object().Key()+to.Key())
	case object.kind == message && f.Verb.Action == req.Send && !isFeedback(f.Object()):
		w.addGroup(fp.Exit, f.Object().Text, f.Object().Key())
	case f.Verb.Action == req.Notify && w.at.Part == req.MainFlow && w.isThirdParty(f.Object()):
		w.addGroup(fp.Exit, "message to "+f.Object().Text, "to"+f.Object().Key())
	case object.kind == message, isFeedback(f.Object()), f.Verb.Action == req.Notify, f.Clause, w.at.Part == req.Exception:
		w.addGroup(fp.Exit, messages, messages)
	case f.Object() == nil:
	case head.Is(req.ScreenNoun) && !head.Plural || f.Object().Any(req.ScreenNoun) && head.Is(req.ListNoun) || object.kind == nothing && f.Verb.Action != req.Send || object.kind == vague && len(f.Object().Traits) > 0 && !w.unshown:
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
		if !w.fed {
			assume(fp.Read)
		}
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

// isThirdParty finds a person who is not the one using the application, and whose message is no mere confirmation.
func (w *walk) isThirdParty(p *req.Phrase) bool {
	return p.Head().Is(req.PersonNoun) && !p.Head().Is(req.AccountNoun) && len(w.actors) > 0 && w.actors[0].Head().Lemma != p.Head().Lemma
}

// isWriteOnly finds the verbs that keep a record about a device, and do not drive it.
func isWriteOnly(a req.Action) bool {
	return slices.Contains([]req.Action{req.Create, req.Store, req.Delete, req.Register, req.Have, req.View}, a)
}
