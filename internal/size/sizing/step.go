package sizing

import (
	"cmp"
	"slices"

	"speclens/fp"
	req "speclens/internal/text/requirement"
)

func (w *walk) step(step *req.Statement) {
	for _, f := range step.Frames {
		switch {
		case f.Asked && w.isPeer(f.Actor):
			w.addGroup(fp.Exit, "request to "+f.Actor.Text, w.quote())
		case f.Aside || f.Negated || f.Mood == req.Nominal || f.Mood == req.Can && f.Agent != req.Person:
		case f.Agent == req.Person:
			w.userStep(&f)
		case w.isPeerStep(&f):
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

// userStep finds an Entry: data that the user gives, as opposed to a click that only navigates.
func (w *walk) userStep(f *req.Frame) {
	if w.at.Part == req.Exception {
		return
	}
	object := thingOf(f.Object())
	isControl := f.Object() == nil || f.Object().Quoted || isScreen(f.Object()) ||
		f.Verb.Action == req.Select && f.Object().Any(req.ScreenNoun) && !f.Object().Head().Plural
	switch f.Verb.Action {
	case req.Enter, req.Update:
		if to := f.Linked(req.Towards); f.Object() != nil && !to.Head().Is(req.PersonNoun) {
			w.enter(f, object)
		}
	case req.Change:
		if f.Verb.Replies && object.kind == record && !f.Verb.Confirms { // "answers the questions"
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
			isOwner := link.Is(req.About) && !link.Is(req.On) && !p.Quoted && !isScreen(p)
			if t := thingOf(p); isOwner && (t.kind != nothing || p.Definite) {
				w.addGroup(fp.Entry, w.groupOf(t)+" (key)", "key "+p.Key())
				return
			}
		}
	}
}

func (w *walk) enter(f *req.Frame, object thing) {
	last := len(w.movements) - 1
	if (object.kind == field || object.kind == vague) && w.typing && last >= 0 && w.movements[last].Kind == fp.Entry {
		return // more fields of the same form
	}
	w.typing = f.Verb.Action != req.Select
	w.addGroup(fp.Entry, w.groupOf(object), objectText(f.Object()))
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
			if t := thingOf(p); p.Definite && len(t.nouns) > 0 && t.plural && !slices.ContainsFunc(objects, func(o *req.Phrase) bool { return o.Text == p.Text }) {
				objects = append(slices.Clip(objects), p)
			}
		}
	}
	// "The rooms and services configuration" is one name, and a run of fields is one group.
	isOneName := len(objects) == 2 && len(objects[0].Nouns) == 1 && len(objects[1].Nouns) > 1 && !objects[1].Definite
	isFields := slices.ContainsFunc(objects, func(p *req.Phrase) bool { return len(thingOf(p).nouns) == 0 })
	if isOneName || isFields {
		return nil
	}
	return objects
}

func (w *walk) systemStep(f *req.Frame) {
	object := thingOf(f.Object())
	action := f.Verb.Action
	w.answered = w.answered || f.Agent != req.Nobody || f.Passive
	switch {
	case w.isPeer(f.Object()) && action != req.Search && action != req.Fetch && action != req.Check && action != req.Receive && !isWriteOnly(action) &&
		(action != req.Change || f.Linked(req.With) == nil):
		for _, peer := range f.Objects {
			w.addGroup(fp.Exit, "request to "+peer.Text, peer.Key()+w.quote())
		}
		return
	case f.Verb.Consults && object.kind != nothing, isStorage(f.Linked(req.From)) && !isWrite(action) && action != req.View:
		action = req.Fetch
	case action == req.Calculate && w.at.Stored: // "compares it with the stored limit"
		action = req.Fetch
	case action == req.Create && object.kind == message && !f.Object().Head().Is(req.FieldNoun): // "raises an alarm"
		action = req.Send
	case action == req.Import, isStorage(f.Linked(req.Towards)) && action != req.Navigate && action != req.Ask && f.Object() != nil:
		action = req.Store
	case f.Verb.Replies && (f.Object() != nil || action == req.Change):
		action = req.View
		if f.Verb.Confirms {
			w.addGroup(fp.Exit, messages, messages)
			return
		}
		if f.Object() == nil && f.Linked(req.With) != nil {
			f.Objects = []*req.Phrase{f.Linked(req.With)}
			object = thingOf(f.Object())
		}
	case action == req.Produce && !f.Verb.Prints && object.kind != report && object.kind != message:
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
			w.addGroup(fp.Exit, to.Text, w.quote())
		}
	case req.Create, req.Store, req.Update, req.Delete, req.Change, req.Register:
		isOnScreen := f.Object().Head().Is(req.ScreenNoun, req.ListNoun) || object.kind == message
		if f.Object() == nil || isOnScreen || f.Verb.Action == req.Change && object.kind == nothing || w.at.Part == req.Exception {
			return
		}
		if to := f.Linked(req.Towards); w.isPeer(to) {
			w.addGroup(fp.Exit, f.Object().Text, f.Object().Key()+to.Key())
		} else if object.kind != field || len(object.nouns) > 0 || !w.has(fp.Write) {
			w.addGroup(fp.Write, w.groupOf(object), f.Verb.Text+quoteOf(f))
		}
	}
}

func (w *walk) read(f *req.Frame, object thing) {
	w.unshown = true
	source, head := f.Linked(req.From, req.Within), f.Object().Head()
	isSource := head.Is(req.SystemNoun) || source == nil && f.Verb.Action == req.Fetch && head.Is(req.DeviceNoun) // "polls the sensor"
	if w.isPeer(source) || isSource && w.isPeer(f.Object()) {
		w.fed = true
		if !cmp.Or(source, f.Object()).Head().Is(req.DeviceNoun) { // A sensor is read without being asked.
			w.addGroup(fp.Exit, w.groupOf(object)+" (request)", "request"+f.Object().Key())
		}
		w.addGroup(fp.Entry, w.groupOf(object), "reply"+f.Object().Key())
		return
	}
	w.addGroup(fp.Read, w.groupOf(object), quoteOf(f))
}

// check tells a Read ("checks whether the room is booked") from a test of the input ("checks that the name has three letters").
func (w *walk) check(f *req.Frame) {
	inStorage := slices.ContainsFunc(w.at.Phrases[min(1, len(w.at.Phrases)):], func(p *req.Phrase) bool { return p.Head().Is(req.StorageNoun) && !p.Quoted })
	inStorage = inStorage && !slices.ContainsFunc(w.at.Frames, func(other req.Frame) bool { return isWrite(other.Verb.Action) && !other.Aside })
	alsoSearches := slices.ContainsFunc(w.at.Frames, func(other req.Frame) bool { return other.Verb.Action == req.Search && !other.Aside })
	if (!w.at.Stored || w.isInputTest()) && !inStorage || alsoSearches {
		return
	}
	group := ""
	for _, p := range w.at.Phrases {
		if t := thingOf(p); len(t.nouns) > 0 && p != f.Actor && (f.Actor == nil || p.Key() != f.Actor.Key()) {
			group = w.groupOf(t)
			break
		}
	}
	w.unshown = true
	w.addGroup(fp.Read, group, "check"+group)
}

// isInputTest reports whether a check is about the size or the form of what was typed.
func (w *walk) isInputTest() bool {
	return slices.ContainsFunc(w.at.Frames, func(f req.Frame) bool { return f.Verb.Action == req.Have })
}

func (w *walk) present(f *req.Frame, object thing) {
	to := f.Linked(req.Towards)
	isToDevice := w.isPeer(to) || to != nil && !to.Head().Is(req.PersonNoun, req.ScreenNoun) && f.Verb.Action == req.Send
	switch {
	case isToDevice && f.Object() != nil:
		w.addGroup(fp.Exit, f.Object().Text+" → "+to.Text, f.Object().Key()+to.Key())
	case object.kind == message && f.Verb.Action == req.Send && !isFeedback(f.Object()):
		w.addGroup(fp.Exit, f.Object().Text, f.Object().Key())
	case f.Verb.Action == req.Notify && w.at.Part == req.MainFlow && isThirdParty(f.Object(), w.at.UseCase):
		w.addGroup(fp.Exit, "message to "+f.Object().Text, "to"+f.Object().Key())
	case object.kind == message, isFeedback(f.Object()), f.Verb.Action == req.Notify, f.Clause, w.at.Part == req.Exception:
		w.addGroup(fp.Exit, messages, messages)
	case f.Object() == nil:
	case isScreen(f.Object()), object.kind == nothing && f.Verb.Action != req.Send:
		// An empty form moves no data.
		content := thingOf(f.Linked(req.With))
		isFilled := content.kind == record && content.isDetails && f.Linked(req.With).Of != nil // "with the patient's details"
		if w.unshown || isFilled {
			w.unshown = false
			w.addGroup(fp.Exit, w.groupOf(content), quoteOf(f))
		}
	default:
		w.unshown = false
		w.addGroup(fp.Exit, w.groupOf(object), quoteOf(f))
	}
}

// isWriteOnly finds the verbs that keep a record about a device, and do not drive it.
func isWriteOnly(a req.Action) bool {
	return slices.Contains([]req.Action{req.Create, req.Store, req.Delete, req.Register, req.Have, req.View}, a)
}

// isScreen finds one page, form or button. In the plural, such a noun names the choices that the user has.
func isScreen(p *req.Phrase) bool { return p.Head().Is(req.ScreenNoun) && !p.Head().Plural }

// isStorage finds the database, whatever verb takes data from it or puts data into it.
func isStorage(p *req.Phrase) bool { return p.Head().Is(req.StorageNoun) && !p.Any(req.ExternalWord) }

func isWrite(a req.Action) bool {
	return slices.Contains([]req.Action{req.Create, req.Store, req.Update, req.Delete, req.Register, req.Open, req.Change}, a)
}

func isFeedback(p *req.Phrase) bool { return p.Any(req.FeedbackNoun) }

// isThirdParty finds a person who is not the one using the application, and whose message is no mere confirmation.
func isThirdParty(p *req.Phrase, u *req.UseCase) bool {
	if !p.Head().Is(req.PersonNoun) || p.Head().Is(req.AccountNoun) || u == nil {
		return false
	}
	i := slices.IndexFunc(u.Statements, func(st *req.Statement) bool { return st.Part == req.Actors && st.Topic() != nil })
	return i >= 0 && u.Statements[i].Topic().Head().Lemma != p.Head().Lemma
}
