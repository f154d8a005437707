package sizing

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"speclens/doc"
	"speclens/fp"
	req "speclens/internal/requirement"
)

// propose writes the files and processes out as functions.
func (a *analysis) propose(files []*file, processes []*process) *Proposal {
	proposal := &Proposal{Outlines: a.outlines, Silent: a.silent}
	counted := map[*entity]bool{}
	for _, f := range files {
		if f.isCodeData() && a.settings.Conventions.CodeData != "count" {
			a.exclude(capitalise(f.name()), codeData, f.evidence[0])
			continue
		}
		counted[f.entity] = true
		proposal.Functions = append(proposal.Functions, dataFunction(f))
	}
	for _, p := range processes {
		if function, ok := a.transaction(p, counted); ok {
			proposal.Functions = append(proposal.Functions, function)
			for _, m := range p.mentions {
				delete(a.silent, m.Statement)
			}
		}
	}
	identify(proposal.Functions)
	proposal.Exclusions = a.exclusions
	return proposal
}

func dataFunction(f *file) fp.Function {
	function := fp.Function{
		Name: capitalise(f.name()), Signature: fp.Signature{Entity: f.key}, Type: f.kind,
		Subgroups: append([]string{f.name()}, f.subgroups...),
		Rule:      f.rule.Name, Reason: f.rule.Reason, Confidence: fileConfidence(f.weight), Status: fp.Proposed,
		Module: moduleOf(f.evidence[0]), Evidence: evidenceOf(f.evidence),
	}
	for _, name := range f.fields {
		function.Fields = append(function.Fields, fp.Field{Name: name})
	}
	return function
}

func (a *analysis) transaction(p *process, counted map[*entity]bool) (fp.Function, bool) {
	best := p.best()
	function := fp.Function{
		Name: best.name, Signature: fp.Signature{Action: string(p.action), Qualifier: p.qualifier}, Module: moduleOf(best.passage),
		Assumed: best.assumed, Status: fp.Proposed,
	}
	function.Conversion = p.action == importing && best.frame.Verb.Rank > 0
	function.MovesElsewhere = best.source == companion || best.source == passing && best.UseCase != nil
	if p.action == update && p.entity != nil && p.changesSeveralFields() {
		function.Name = best.words().Name("update") + " " + p.subject()
	}
	if p.entity != nil {
		function.Signature.Entity = p.entity.key
	}
	var places []passage
	for _, m := range p.mentions {
		if m == best || m.weight >= threshold/2 {
			places = append(places, m.passage)
		}
	}
	function.Evidence = evidenceOf(places)

	steps := a.walkSteps(p)
	function.Files = a.filesOf(p, steps, counted)
	function.Confidence = processConfidence(p.weight, len(function.Files) > 0, len(function.Evidence))
	function.Fields = fieldsOf(p, steps)
	if function.Movements = usualMovements(p, function.Files); steps != nil {
		function.Movements = steps.movements
	}
	kind, rule := a.typeOf(p)
	function.Type, function.Rule, function.Reason = kind, rule.Name, rule.Reason
	if kind == "" {
		a.exclude(function.Name, rule, best.passage)
		a.leaveSilent(p.mentions, rule)
		function.Type, function.MovesOnly = fp.EI, true
		return function, rule != logoutIsFree || steps != nil
	}
	if kind == fp.EQ && len(function.Files) == 0 { // An inquiry reads something, even if the text does not say what.
		function.Files = []string{p.subject()}
	}
	return function, true
}

// typeOf applies the primary intent, and the conventions. It returns no type for a process that IFPUG does not count.
func (a *analysis) typeOf(p *process) (fp.Type, Rule) {
	conventions := a.settings.Conventions
	byConvention := func(choice string, counts, free Rule) (fp.Type, Rule) {
		if choice == "none" {
			return "", free
		}
		return fp.Type(choice), counts
	}
	switch {
	case p.action == login:
		return byConvention(chosen("login", conventions.Login), loginChecks, loginChecks)
	case p.action == logout:
		return byConvention(chosen("logout", conventions.Logout), logoutCounts, logoutIsFree)
	case p.entity.isCodeData() && conventions.CodeData != "count":
		return "", codeData
	case !p.action.presents() && p.isBatch():
		return byConvention(chosen("batch", conventions.Batch), batchCounts, batchIsFree)
	case p.best().source == passing && p.action == listAll:
		return fp.EQ, pickList
	case p.best().source == passing:
		return fp.EQ, filledForm
	case p.best().assumed && p.action.presents():
		return fp.EQ, manageMeans
	case p.best().assumed:
		return fp.EI, manageMeans
	case p.action == importing:
		return fp.EI, incomingFeed
	case slices.Contains([]action{create, update, remove, register, manage}, p.action):
		return fp.EI, maintainsFile
	case !p.action.presents():
		return fp.EI, changesState
	case p.derives():
		return fp.EO, derivesData
	case p.action == notify:
		return fp.EQ, businessAlert
	}
	return fp.EQ, presentsData
}

func (p *process) derives() bool {
	if best := p.best(); best.isListed && best.thing.shape == list {
		return best.Derived
	}
	return p.action == calculate || p.action == generate && !p.best().Report || slices.ContainsFunc(p.mentions, func(m *mention) bool {
		return m.thing.kind == report || m.Derived && m.weight >= threshold && p.action != search ||
			m.thing.phrase.Head().Is(req.TotalledNoun) && !m.thing.plural && p.action != search
	}) || slices.ContainsFunc(p.useCases, func(u *req.UseCase) bool {
		return slices.ContainsFunc(u.Steps(), func(step *req.Statement) bool {
			return slices.ContainsFunc(step.Frames, func(f req.Frame) bool { return f.Verb.Action == req.Calculate })
		})
	})
}

// isBatch reports whether the clock starts a process, and no user takes part.
func (p *process) isBatch() bool {
	if len(p.useCases) > 0 {
		return isTimed(p.useCases[0])
	}
	return p.action != importing && !slices.ContainsFunc(p.mentions, func(m *mention) bool {
		return !m.Timed || m.frame.Agent == req.Person || m.frame.Mood == req.Can || m.frame.Mood == req.Nominal
	})
}

func isTimed(u *req.UseCase) bool {
	return slices.ContainsFunc(u.In(req.Actors, req.MainFlow), func(st *req.Statement) bool { return st.Topic().Head().Is(req.ClockNoun) })
}

// filesOf returns a process's FTRs: its own entity, and the other files that its statement and its steps name.
func (a *analysis) filesOf(p *process, steps *walk, counted map[*entity]bool) []string {
	entities := []*entity{p.entity}
	best := p.best()
	phrases := slices.Clone(best.frame.Objects[:min(1, len(best.frame.Objects))])
	if best.thing.phrase != nil {
		phrases = []*req.Phrase{best.thing.phrase}
	}
	for _, link := range best.frame.Links {
		phrases = append(phrases, link.Phrases...)
	}
	for _, phrase := range phrases {
		for ; phrase != nil && !best.assumed; phrase = phrase.Of {
			if t := a.data.thingOf(best.words(), phrase); !t.head().Is(req.AccountNoun) {
				entities = append(entities, a.data.entityOf(best.passage, t))
			}
		}
	}
	if steps != nil {
		entities = append(entities, steps.entities...)
	}
	var names []string
	for _, e := range entities {
		if counted[e] {
			names = appendNew(names, capitalise(e.name()))
		}
	}
	return names
}

// fieldsOf returns a process's DETs, or none if the text does not give them.
func fieldsOf(p *process, steps *walk) []fp.Field {
	var fields []fp.Field
	out := p.action.presents()
	add := func(names ...string) {
		for _, name := range names {
			fields = addField(fields, fp.Field{Name: name, In: !out, Out: out})
		}
	}
	if steps != nil {
		fields = steps.fields
	}
	for _, m := range p.mentions {
		if !m.assumed {
			_, listed := listedFields(m.frame)
			add(fieldNames(m.words(), listed)...)
			add(m.Fields...)
		}
	}
	if len(fields) == 0 && p.entity != nil && len(p.entity.fields) > 0 {
		switch kind := p.best().thing.kind; {
		case p.action == update && kind == field && p.qualifier != "":
			add(p.best().thing.phrase.Text)
		case kind != record && kind != vague && kind != field || p.action == login:
		case slices.Contains([]action{create, update, register, view, printOut, export}, p.action):
			add(p.entity.fields...)
		case !out:
			add("(" + p.entity.name() + " id)")
		}
	}
	if len(fields) == 0 {
		return nil
	}
	return append(fields, fp.Field{Name: "(trigger)", In: true}, fp.Field{Name: "(messages)", Out: true})
}

// addField counts a field once, even if it crosses the boundary both ways.
func addField(fields []fp.Field, field fp.Field) []fp.Field {
	if i := slices.IndexFunc(fields, func(f fp.Field) bool { return strings.EqualFold(f.Name, field.Name) }); i >= 0 {
		fields[i].In, fields[i].Out = fields[i].In || field.In, fields[i].Out || field.Out
		return fields
	}
	return append(fields, field)
}

func evidenceOf(places []passage) []doc.Evidence {
	var evidence []doc.Evidence
	seen := map[*req.Statement]bool{}
	for _, at := range places {
		if !seen[at.Statement] {
			seen[at.Statement] = true
			evidence = append(evidence, at.outline.Doc.Evidence(at.Span))
		}
	}
	return evidence
}

func moduleOf(at passage) string {
	blocks := at.outline.Doc.Blocks
	if section := blocks[at.Block].Section; section != doc.None {
		return blocks[section].Text
	}
	return ""
}

// identify derives each function's id from its signature, so that it outlives rewording and renumbering.
func identify(functions []fp.Function) {
	taken := map[string]bool{}
	for i := range functions {
		f := &functions[i]
		for n := 0; f.ID == "" || taken[f.ID]; n++ {
			sum := sha256.Sum256(fmt.Appendf(nil, "%s|%s|%s|%d", f.Signature.Entity, f.Signature.Action, f.Signature.Qualifier, n))
			f.ID = fmt.Sprintf("F%x", sum[:3])
		}
		taken[f.ID] = true
	}
}

// changesSeveralFields reports whether an update is named after one field although it changes others too.
func (p *process) changesSeveralFields() bool {
	best := p.best()
	return best.thing.kind == field && best.source != useCaseTitle && (len(best.frame.Objects) > 1 || slices.ContainsFunc(p.mentions, func(m *mention) bool {
		return m.qualifier != best.qualifier && m.weight >= threshold
	}))
}
