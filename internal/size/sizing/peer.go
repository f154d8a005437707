package sizing

import (
	"cmp"
	"slices"
	"strings"

	"speclens/fp"
	req "speclens/internal/text/requirement"
)

// isPeer reports whether a phrase names a device or another system, or an actor that is no person.
func (w *walk) isPeer(p *req.Phrase) bool {
	if p == nil || p.Head().Is(req.PersonNoun) || p.Head().Is(req.SystemNoun) && len(p.Nouns) == 1 && len(p.Traits) == 0 || p.Key() == w.software {
		return false
	}
	isNamed := p.Head().Is(req.SystemNoun) && !p.Head().Is(req.ScreenNoun) && len(p.Nouns) > 1
	return isNamed || p.Head().Is(req.DeviceNoun) || p.Head().Is(req.SystemNoun, req.StorageNoun) && p.Any(req.ExternalWord) || slices.ContainsFunc(w.actors, func(actor *req.Phrase) bool {
		return strings.Contains(p.Key(), actor.Key()) || strings.Contains(actor.Key(), p.Key()) && len(p.Nouns) > 1
	})
}

// isPeerStep finds a step that is not the software's. A page or a button is part of the software, unless it sends something to it.
func (w *walk) isPeerStep(f *req.Frame) bool {
	isOwn := f.Actor.Key() == w.software || f.Actor.Head().Is(req.ScreenNoun, req.MessageNoun) && f.Linked(req.Towards).Key() != w.software
	return w.isPeer(f.Actor) || f.Agent == req.Thing && !isOwn
}

// peerStep reads a step of a sensor or another system: what it sends comes in.
func (w *walk) peerStep(f *req.Frame) {
	object := cmp.Or(f.Object(), f.Linked(req.With))
	sends := f.Verb.Replies || slices.Contains([]req.Action{req.Send, req.Enter, req.Notify, req.Ask, req.Open, req.Create}, f.Verb.Action)
	if to := f.Linked(req.Towards); !sends || to.Head().Is(req.PersonNoun) || object == nil && !w.isPeer(f.Actor) {
		return
	}
	w.unshown, w.fed, w.typing = true, true, false
	w.addGroup(fp.Entry, cmp.Or(object, f.Actor).Text, w.quote())
}

// softwareNames finds, in each document, the subject of most steps that no person takes.
func softwareNames(outlines []*req.Outline) map[*req.Outline]string {
	names := map[*req.Outline]string{}
	for _, outline := range outlines {
		steps := map[string]int{}
		for _, st := range outline.Statements {
			for _, f := range st.Frames {
				if key := f.Actor.Key(); st.Part.IsFlow() && !f.Aside && key != "" && (f.Agent == req.Application || f.Agent == req.Thing && !f.Actor.Head().Is(req.DeviceNoun, req.ClockNoun)) {
					if steps[key]++; steps[key] > steps[names[outline]] {
						names[outline] = key
					}
				}
			}
		}
	}
	return names
}
