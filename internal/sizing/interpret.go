package sizing

import (
	"cmp"
	"slices"
	"strings"

	req "speclens/internal/requirement"
)

// interpret decides which process a frame asks for, and on which entity. It returns false if there is none.
func (a *analysis) interpret(m *mention, topic *entity) bool {
	f, t := m.frame, &m.thing
	m.entity = a.data.entityOf(m.passage, *t)
	// "Creation" and "Search", in a list under "Customers", are about customers.
	isBare := f.Object() == nil && f.Verb.Text != "" && m.Form != req.Prose && (f.Mood == req.Nominal || f.Mood == req.Command) && len(f.Links) == 0
	if isBare && topic != nil && (f.Verb.Action != req.Change || f.Mood == req.Command) && slices.Contains([]req.Action{req.Create, req.Update, req.Delete, req.View, req.Search, req.Manage, req.Change, req.Import}, f.Verb.Action) {
		t.kind = vague
	}
	if m.entity == nil && (t.kind == vague || t.kind == field) {
		m.entity = topic
	}
	if f.Agent == req.Project {
		return false
	}
	// "Leave a review", « prendre un rendez-vous »: with these objects, any vague verb creates.
	if t.kind == record && (t.head().Is(req.EventNoun) || isRecordNoun(t.phrase)) && f.Verb.Light && f.Agent != req.Application {
		m.action = create
		return true
	}
	switch f.Verb.Action {
	case req.Login, req.Logout:
		return a.interpretAccess(m)
	case req.Register:
		return a.interpretRegistration(m)
	case req.Notify, req.Send, req.Receive:
		return a.interpretMessage(m)
	case req.Open:
		return a.interpretOpening(m)
	case req.View, req.Fetch, req.Search, req.Produce, req.Calculate:
		return a.interpretOutput(m)
	case req.Check:
		return a.interpretCheck(m)
	case req.Offer, req.Wish, req.Have, req.Ask, req.Do:
		return a.interpretRequest(m)
	case req.Select, req.Navigate, req.Allow, req.None:
		return false
	case req.Change, req.Create:
		if f.Verb.Replies && f.Agent != req.Person && f.Mood != req.Can && f.Mood != req.Nominal && f.Mood != req.Command { // "The service returns the price."
			return false
		}
	}
	return a.interpretInput(m)
}

func (a *analysis) interpretAccess(m *mention) bool {
	f := m.frame
	// "Connect a printer" is no login.
	if f.Object() != nil && m.thing.kind != nothing && !f.Object().Head().Is(req.PersonNoun, req.AccountNoun, req.SystemNoun, req.SecretNoun) {
		return false
	}
	if f.Passive && f.Mood != req.Nominal && f.Agent == req.Nobody {
		m.assumed = true // "Must be logged in" only implies it.
		if f.Verb.Action == req.Logout {
			return false
		}
	}
	m.action = login
	if f.Verb.Action == req.Logout {
		m.action = logout
	}
	m.name = m.words().Name(string(m.action))
	a.setUser(m)
	return true
}

func (a *analysis) setUser(m *mention) {
	m.thing = thing{kind: record, nouns: userOf(m.words())}
	m.entity = a.data.entityOf(m.passage, m.thing)
}

// interpretRegistration tells signing up from registering something.
func (a *analysis) interpretRegistration(m *mention) bool {
	f, t := m.frame, m.thing
	if t.kind == record && !t.head().Is(req.AccountNoun) && !f.Self {
		m.action = create
		return true
	}
	if f.Passive && f.Agent == req.Nobody || t.kind == nothing && f.Object() != nil && !f.Self && !f.Object().Any(req.SystemNoun, req.ScreenNoun) {
		return false
	}
	if (t.kind == record && f.Self || t.kind == message) && !t.head().Is(req.AccountNoun) { // « s'inscrire à un cours »
		m.action = action(f.Verb.Sense)
		return true
	}
	m.action, m.name = register, m.words().Name("register")
	a.setUser(m)
	return true
}

// interpretOpening reads "reserve a car" as the creation of a reservation.
func (a *analysis) interpretOpening(m *mention) bool {
	f := m.frame
	if f.Agent == req.Application && f.Mood != req.Can || f.Passive && f.Agent == req.Nobody && f.Mood != req.Can {
		return false
	}
	if m.thing.kind == field || m.thing.kind == vague || m.thing.kind == report || m.thing.kind == display {
		return f.Agent == req.Person && a.interpretOutput(m) // "review the details", "request a report"
	}
	m.name = nameOf(m)
	if m.thing.head().Is(req.EventNoun) { // A booked appointment is the record itself.
		m.action = create
		return true
	}
	m.action, m.thing.kind, m.thing.nouns = create, record, []req.Noun{m.words().NounOf(f.Verb)}
	m.entity = a.data.entityOf(m.passage, m.thing)
	return true
}

// interpretMessage reads a notification, which is named by its subject and not by its medium.
func (a *analysis) interpretMessage(m *mention) bool {
	f, t := m.frame, &m.thing
	// In a list of features, "send a message" is something that users do; "send a reminder" is not.
	byPerson := !f.Passive && (f.Agent == req.Person ||
		f.Agent == req.Nobody && f.Verb.Action == req.Send && f.Verb.Text != "" && t.kind == message && !f.Object().Any(req.MailNoun, req.FeedbackNoun) && !m.isEvent())
	receives := f.Verb.Action == req.Receive || f.Verb.Action == req.Fetch || f.Verb.Text == "" // "I want alerts"
	switch {
	case f.Verb.Action == req.Receive && !byPerson:
		m.action = importing
		return t.kind == record
	case f.Verb.Action == req.Receive && t.kind == record && t.head().Is(req.MessageNoun):
		t.kind, t.aspect, t.nouns, m.entity = message, fold(t.head().Lemma), nil, nil
	case f.Verb.Action == req.Receive && t.kind == record && m.Form != req.Story && t.shape == unshaped: // "receive a delivery"
		return a.interpretInput(m)
	case f.Verb.Action == req.Receive && t.kind != message:
		return a.interpretOutput(m)
	case byPerson && f.Verb.Action == req.Send && f.Linked(req.Towards).Head().Is(req.SystemNoun) && (t.kind == message || f.Object().Head().Is(req.StageNoun)):
		return false // To send the application a request is to press a button.
	case byPerson && f.Verb.Action == req.Notify && t.head().Is(req.PersonNoun): // "remind the other members"
		m.action = contact
		return true
	case byPerson && !receives && (t.kind == record || t.kind == message && !f.Object().Head().Is(req.FieldNoun)):
		// What a user sends through the application is kept by it.
		if t.kind == message {
			a.keepMessage(m)
		}
		m.action = create
		return true
	case t.kind == message && isFeedback(f.Object()) && m.Form != req.Story && (m.entity == nil || t.head().Is(req.AccountNoun) || f.Verb.Action != req.Send): // but for "an order confirmation"
		return false
	case t.kind == nothing && f.Verb.Action == req.Send, t.kind == field || t.kind == vague:
		return false
	}
	m.action = notify
	if t.kind == message || f.Verb.Action == req.Notify {
		a.findSubject(m)
	}
	return true
}

func isFeedback(p *req.Phrase) bool { return p.Any(req.FeedbackNoun) }

// findSubject finds what a message is about: its own noun, an "about", or the event in a "when".
func (a *analysis) findSubject(m *mention) {
	f := m.frame
	if m.thing.kind == message && m.entity != nil && !m.thing.head().Is(req.PersonNoun) {
		return
	}
	m.entity, m.qualifier = nil, m.thing.aspect
	var topic *req.Phrase
	if f.Verb.Action == req.Notify && f.Object() != nil {
		topic = f.Object().Of
	}
	for _, link := range f.Links {
		if topic == nil && link.Is(req.About) && !link.Phrases[0].Head().Is(req.PersonNoun, req.MessageNoun) {
			topic = link.Phrases[0]
		}
	}
	about := objectText(topic)
	if i := slices.IndexFunc(m.Frames, func(other req.Frame) bool { return other.Event != "" }); i >= 0 && topic == nil {
		event := m.Frames[i]
		topic, m.qualifier, about = cmp.Or(event.Object(), event.Actor), event.Verb.Sense, event.Event
	} else if topic != nil {
		m.qualifier = ""
	}
	if about == "" && m.UseCase != nil && m.UseCase.Name != "" {
		m.qualifier, m.name = fold(m.UseCase.Name), nameOf(m)+" ("+m.UseCase.Name+")"
	}
	if about == "" {
		return
	}
	if m.entity = a.data.entityOf(m.passage, a.data.thingOf(m.words(), topic)); m.entity == nil {
		m.qualifier = fold(about)
	}
	m.name = m.words().Name("notify") + " (" + about + ")"
}

func (a *analysis) interpretOutput(m *mention) bool {
	f, t := m.frame, &m.thing
	if t.kind == message && isFeedback(f.Object()) && f.Verb.Action == req.View {
		return false
	}
	if t.kind == message && f.Verb.Action == req.Fetch && f.Agent == req.Person {
		return a.interpretMessage(m)
	}
	if t.kind == message && f.Verb.Action != req.Search && (f.Agent == req.Application || f.Verb.Action != req.View) {
		return f.Verb.Action != req.View && !isFeedback(f.Object()) && f.Object().Head().Is(req.MailNoun) && a.interpretMessage(m)
	}
	if t.kind == message {
		a.keepMessage(m)
	}
	if t.kind == nothing && (f.Verb.Action != req.Search || f.Object() != nil) || t.kind == vague && m.entity == nil {
		return false
	}
	if f.Verb.Action == req.Fetch && m.isSecret() { // "retrieve a lost password"
		m.action, m.qualifier = changeOf(f.Verb), t.aspect
		return true
	}
	if content := m.content(); t.kind == report && m.entity == nil && content != nil { // "a report that shows the overdue items"
		m.entity = a.data.entityOf(m.passage, a.data.thingOf(m.words(), content))
		m.name = nameOf(m) + " (" + content.Text + ")"
	}
	if by := f.Linked(req.Per); f.Verb.Action == req.Search && m.entity == nil && by != nil { // "search by product name"
		m.entity = a.data.entityOf(m.passage, a.data.thingOf(m.words(), by))
		if m.entity != nil {
			m.name = m.words().Name("search") + " " + m.entity.name()
		}
	}
	if t.kind == report || t.kind == display {
		m.qualifier = t.aspect
		if m.entity == nil {
			m.qualifier = t.phrase.Key()
		}
	} else if t.counted {
		t.kind = field
	}
	switch {
	case f.Verb.Action == req.Search:
		m.action, m.qualifier = search, ""
	case f.Verb.Action == req.Calculate:
		m.action, m.qualifier = calculate, t.aspect
		if f.Verb.Rank > 0 {
			m.qualifier = f.Verb.Sense
		}
	case f.Verb.Action == req.Produce && f.Verb.Rank == 1:
		m.action = printOut
	case f.Verb.Action == req.Produce && f.Verb.Rank == 2:
		m.action = export
	case t.kind == report:
		m.action = generate
	case f.Verb.Action == req.Produce && t.shape != list:
		m.action = generate
		return t.kind != field
	case t.kind != display && (t.shape == list || f.Verb.Action == req.View && f.Verb.Rank == 1 || t.plural && t.shape == unshaped && t.kind == record):
		m.action = listAll
		if m.qualifier = fold(f.Which); len(t.traits) > 0 {
			m.qualifier = fold(t.traits[0].Lemma)
		}
	default:
		m.action = view
	}
	return true
}

// interpretCheck reads the two verbs that a person uses otherwise than a program: to check is to look, to validate is to approve.
func (a *analysis) interpretCheck(m *mention) bool {
	f := m.frame
	if f.Agent != req.Person && (f.Agent != req.Nobody || f.Passive && (f.Mood != req.Can || m.Timed)) {
		return false
	}
	if f.Verb.Approves {
		m.action = approve
		return m.thing.kind == record
	}
	return f.Mood != req.Nominal && a.interpretOutput(m)
}

// interpretRequest reads "shall provide a dashboard", "I want a calendar" and « demander un congé ».
func (a *analysis) interpretRequest(m *mention) bool {
	f, t := m.frame, m.thing
	switch {
	case f.Verb.Action == req.Ask && t.kind == record && f.Agent != req.Application && !t.head().Is(req.PersonNoun),
		f.Verb.Action == req.Do && t.kind == record && f.Agent != req.Thing && !t.head().Is(req.PersonNoun):
		m.action = create // « effectuer un paiement »
		return !f.Passive
	case f.Verb.Action == req.Have && m.Form != req.Story || f.Verb.Action == req.Ask || f.Agent == req.Thing:
		return false
	case t.kind == report, t.kind == display && !f.Object().Head().Is(req.FieldNoun), t.kind == record && (t.shape == list || t.head().Is(req.BasketNoun)):
		m.name = capitalise(m.words().Name("view") + " " + objectText(f.Object()))
		return a.interpretOutput(m)
	case t.kind == message:
		m.name = capitalise(m.words().Name("send") + " " + objectText(f.Object()))
		return f.Agent != req.Person && a.interpretMessage(m)
	}
	return false
}

func (a *analysis) interpretInput(m *mention) bool {
	f, t := m.frame, &m.thing
	if a.interpretBasket(m) {
		return true
	}
	switch {
	case f.Verb.Action == req.Create && f.Agent != req.Person && f.Object().Head().Is(req.ScreenNoun) && !a.data.promoted[f.Object().Key()]:
		return false // "Create the order form" is a developer's task.
	case f.Verb.Action == req.Create && t.kind == report:
		return a.interpretOutput(m)
	case t.kind == message && !isFeedback(f.Object()) && f.Agent != req.Application:
		a.keepMessage(m)
	case t.kind == display && f.Object().Head().Is(req.FieldNoun):
		t.kind = field
	case t.kind == nothing && f.Object() == nil && f.Verb.Action == req.Change && (f.Mood == req.Nominal || f.Mood == req.Can):
		m.action = changeOf(f.Verb) // "check out"
		return strings.Contains(f.Verb.Text, " ")
	}
	if t.kind != record && t.kind != field && t.kind != vague || m.entity == nil && t.kind != field {
		return false
	}
	switch f.Verb.Action {
	case req.Create, req.Enter, req.Store:
		m.action = create
		if t.kind == field { // A field is entered as part of its record, unless it is added afterwards.
			m.action, m.qualifier = update, t.aspect
			return f.Verb.Action == req.Create
		}
		return t.kind == record || t.kind == vague && (len(m.Fields) > 0 || f.Verb.Action == req.Create)
	case req.Update:
		m.action, m.qualifier = update, t.aspect
		// "The split of an expense", which nothing creates, is one of its fields.
		if t.kind == record && t.phrase != nil && t.phrase.Of != nil && m.entity.uses <= 2 {
			if owner := a.data.entityOf(m.passage, a.data.thingOf(m.words(), t.phrase.Of)); owner != nil && owner.uses > m.entity.uses {
				m.entity, m.qualifier, t.kind = owner, fold(t.head().Lemma), field
			}
		}
	case req.Delete:
		m.action = remove
		return t.kind == record || f.Object() == nil
	case req.Manage:
		m.action = manage
		if t.kind == field {
			m.action, m.qualifier = update, t.aspect
		}
		return t.kind != vague || f.Object() == nil && f.Verb.Text == "crud"
	case req.Import:
		m.action = importing
	default:
		m.action, m.qualifier = changeOf(f.Verb), t.aspect
	}
	return true
}

func changeOf(verb req.Verb) action { return action(fold(verb.Sense)) }

// interpretBasket reads "add a product to the cart", which maintains the cart and not the product.
func (a *analysis) interpretBasket(m *mention) bool {
	f := m.frame
	basket := m.thing.phrase
	for basket != nil && !basket.Head().Is(req.BasketNoun) {
		basket = basket.Of
	}
	name := nameOf(m)
	for _, link := range f.Links {
		if link.Phrases[0].Head().Is(req.BasketNoun) && basket == nil {
			basket = link.Phrases[0]
			name += " " + link.Preposition + " " + basket.Text
		}
	}
	kind, ok := map[req.Action]action{req.Create: create, req.Store: create, req.Delete: remove, req.Update: update}[f.Verb.Action]
	if basket == nil || basket == m.thing.phrase || !ok {
		return false
	}
	m.action, m.name, m.thing = kind, name, a.data.thingOf(m.words(), basket)
	m.entity = a.data.entityOf(m.passage, m.thing)
	return m.entity != nil
}

// content returns the object of a clause that says what a mention's output shows, or nil.
func (m *mention) content() *req.Phrase {
	for i := range len(m.Frames) - 1 {
		if next := &m.Frames[i+1]; &m.Frames[i] == m.frame && next.Aside && !next.Condition && (next.Verb.Action == req.View || next.Verb.Action == req.Have) {
			return next.Object()
		}
	}
	return nil
}

// keepMessage makes a record of a message that users write or read again.
func (a *analysis) keepMessage(m *mention) {
	m.thing.kind, m.thing.nouns = record, m.frame.Object().Nouns[:1]
	m.entity = a.data.entityOf(m.passage, m.thing)
	m.entity.uses++
}
