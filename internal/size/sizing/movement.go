package sizing

import (
	"cmp"
	"slices"
	"strconv"

	"speclens/fp"
	"speclens/internal/size/proposal"
	req "speclens/internal/text/requirement"
)

// messages is the one Exit that all of a process's errors and confirmations share.
const messages = "messages"

// A walk follows a use case step by step and collects its COSMIC data movements.
type walk struct {
	outline   *req.Outline
	software  string // what the steps call the application
	at        *req.Statement
	movements []fp.Movement // those of the process's own subject have no group yet
	seen      map[string]bool
	visited   map[*req.UseCase]bool
	unshown   bool // data has been read since the last Exit
	typing    bool // the latest Entry was typed into a form
	fed       bool // another system has sent data
	answered  bool // the software has taken a step
	actors    []*req.Phrase
}

func (s *sizer) walkSteps(outline *req.Outline, u *req.UseCase) *walk {
	w := &walk{outline: outline, software: s.software[outline], seen: map[string]bool{}, visited: map[*req.UseCase]bool{}}
	w.follow(u)
	return w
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
		w.at = step
		switch included := u.Includes[step]; {
		case included != nil && isChoice(step):
		case included != nil:
			w.follow(included)
		case step.Topic().Head().Is(req.ClockNoun) && len(step.Phrases) > 1:
			w.addGroup(fp.Entry, step.Topic().Text, w.quote())
		default:
			w.step(step)
		}
	}
}

func (w *walk) quote() string { return w.outline.Doc.Quote(w.at.Span) }

// quoteOf tells two steps apart, so that one repeated in another flow counts once.
func quoteOf(f *req.Frame) string {
	text := objectText(f.Object())
	for _, link := range f.Links {
		text += " " + link.Phrases[0].Text
	}
	return text
}

func objectText(p *req.Phrase) string {
	if p == nil {
		return ""
	}
	return p.Text
}

// groupOf is empty for the process's own subject.
func (w *walk) groupOf(t thing) string {
	if len(t.nouns) == 0 {
		return ""
	}
	name := w.outline.Vocabulary.Term(t.nouns)
	if len(t.traits) > 0 {
		name = w.outline.Vocabulary.Modify(name, t.traits[0].Text)
	}
	return name
}

// addGroup counts a movement once for each identity.
func (w *walk) addGroup(kind fp.Move, group, identity string) {
	if !w.seen[string(kind)+identity] {
		w.seen[string(kind)+identity] = true
		w.movements = append(w.movements, fp.Movement{Kind: kind, Group: group})
	}
}

func (w *walk) has(kind fp.Move) bool {
	return slices.ContainsFunc(w.movements, func(m fp.Movement) bool { return m.Kind == kind && m.Group != messages })
}

// complete adds the movements that the steps leave unsaid and the process cannot do without.
func (w *walk) complete(f *function) []fp.Movement {
	assume := func(kind fp.Move) {
		if !w.has(kind) {
			w.movements = append(w.movements, fp.Movement{Kind: kind, Assumed: true})
		}
	}
	if !w.answered || len(w.movements) < 2 { // The steps tell too little.
		unsaid := slices.DeleteFunc(usualMovements(f), func(m fp.Movement) bool {
			return slices.ContainsFunc(w.movements, func(found fp.Movement) bool { return found.Kind == m.Kind })
		})
		return append(nameGroups(w.movements, f), unsaid...)
	}
	assume(fp.Entry)
	switch f.Operation {
	case proposal.View, proposal.List, proposal.Search, proposal.Report:
		if !w.fed {
			assume(fp.Read)
		}
		assume(fp.Exit)
	case proposal.Create, proposal.Update, proposal.Delete:
		if !w.has(fp.Exit) {
			assume(fp.Write)
		}
	case proposal.Login:
		assume(fp.Read)
	}
	return nameGroups(w.movements, f)
}

// usualMovements are those that the labels give a process like this one, whose steps are not written.
func usualMovements(f *function) []fp.Movement {
	var movements []fp.Movement
	add := func(kind fp.Move, number int, groups ...string) {
		for i := range number {
			m := fp.Movement{Kind: kind, Assumed: true}
			if i < len(groups) {
				m.Group = groups[i]
			}
			movements = append(movements, m)
		}
	}
	usual := f.group.Verdict.Movements()
	add(fp.Entry, max(usual.Entries, 1))
	add(fp.Read, usual.Reads, f.Files...)
	if f.Type == fp.EI {
		add(fp.Write, max(usual.Writes, 1), f.Files...)
		add(fp.Exit, usual.Exits, messages)
	} else {
		add(fp.Write, usual.Writes, f.Files...)
		add(fp.Exit, max(usual.Exits, 1), "", messages)
	}
	return nameGroups(movements, f)
}

// nameGroups fills in the process's subject, and numbers the movements of one group that carry other data.
func nameGroups(movements []fp.Movement, f *function) []fp.Movement {
	subject, seen := cmp.Or(f.object, f.Name), map[fp.Movement]int{}
	for i, m := range movements {
		if m.Group == "" || m.Group[0] == ' ' {
			m.Group = subject + m.Group
		}
		same := fp.Movement{Kind: m.Kind, Group: m.Group}
		seen[same]++
		if seen[same] > 1 {
			m.Group += " (" + strconv.Itoa(seen[same]) + ")"
		}
		movements[i] = m
	}
	return movements
}
