package requirement

import "slices"

// A Mood is how firmly a sentence asks for an action.
type Mood int

// The moods.
const (
	Plain   Mood = iota // "the clerk prints the invoice"
	Command             // "print the invoice", with no subject
	Nominal             // "invoice printing"
	Must                // "the system shall print the invoice"
	Can                 // "the clerk can print", "shall allow the clerk to print", "I want to print"
	Goal                // "to print the invoice, the clerk…"
)

// An Agent is the kind of thing that acts.
type Agent int

// The agents.
const (
	Nobody      Agent = iota // the sentence does not say
	Person                   // a user
	Application              // the software being specified
	Project                  // those who build it, or the document itself
	Thing                    // a device, another system, or data
)

// A Relation is what a preposition says of its phrase.
type Relation = class

// The relations that the count reads.
const (
	From    Relation = from
	Towards Relation = towards
	About   Relation = about
	Within  Relation = within
	With    Relation = with
	On      Relation = on
)

// A Link is a prepositional phrase after a verb.
type Link struct {
	Phrases   []*Phrase
	relations classes
}

// Is reports whether the link's preposition can express one of the relations.
func (l Link) Is(relations ...Relation) bool { return l.relations.any(relations...) }

// A Frame is one action: who does what to what.
type Frame struct {
	Verb        Verb // for "order history", which names no action, only its Action is set
	Mood        Mood
	Agent       Agent
	Actor       *Phrase
	Objects     []*Phrase // "products and categories" is two
	Preposition string    // that the verb needs before its object: "reply to"
	Links       []Link
	Fields      []*Phrase // listed after the object, behind a colon or in brackets
	Clause      bool      // the object is a clause: "checks that…"
	Negated     bool
	Passive     bool
	// Aside marks a condition, a purpose or a description, which asks for nothing by itself.
	Aside     bool
	Condition bool // an aside that says when: "when an order is cancelled"
	Asked     bool // an aside that the software asks its actor for
}

// Object returns the first object, or nil.
func (f *Frame) Object() *Phrase {
	if len(f.Objects) == 0 {
		return nil
	}
	return f.Objects[0]
}

// Linked returns the first phrase linked by one of the relations, or nil.
func (f *Frame) Linked(relations ...Relation) *Phrase {
	if i := slices.IndexFunc(f.Links, func(l Link) bool { return l.Is(relations...) }); i >= 0 {
		return f.Links[i].Phrases[0]
	}
	return nil
}

// frames returns the sentence's actions, in order. A pronoun with no antecedent in it stands for topic.
func (s *sentence) frames(topic []*Phrase) []Frame {
	s.findPredicates()
	var frames []Frame
	var owners []*predicate
	for _, p := range s.predicates {
		if p == nil || p.wraps {
			continue
		}
		f := s.frameOf(p, topic)
		if len(f.Objects) > 0 && !f.Aside {
			topic = f.Objects
		}
		frames, owners = append(frames, f), append(owners, p)
	}
	shareObjects(frames, owners)
	return frames
}

func (s *sentence) frameOf(p *predicate, topic []*Phrase) Frame {
	f := Frame{
		Verb: p.verb, Mood: p.mood, Negated: p.negated, Passive: p.passive, Aside: p.aside, Condition: p.condition,
		Asked: p.asked, Actor: p.actor, Agent: p.agent,
	}
	end := p.end
	switch {
	case p.nominal:
		f.Objects = s.objectsOfNoun(p)
	case p.passive:
		f.Objects = p.patients
	default:
		end = s.readObjects(p, &f, topic)
	}
	s.readLinks(end, &f)
	if actor := f.Linked(by); actor != nil && (p.passive || p.nominal) && s.cast.agentOf(actor) != Thing {
		f.Actor, f.Agent = actor, s.cast.agentOf(actor)
	}
	return f
}
