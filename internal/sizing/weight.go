package sizing

import (
	"slices"

	"speclens/doc"
	req "speclens/internal/requirement"
)

// A source is a way of asking for a function. Its weight is about the odds that a counter counts what it asks for.
type source struct {
	name   string
	weight float64
}

var (
	useCaseTitle = source{"use case", 0.95}
	story        = source{"user story", 0.75}
	reportEntry  = source{"list of reports", 0.8}
	ability      = source{"ability", 0.7}
	feature      = source{"feature", 0.65}
	heading      = source{"heading", 0.5}
	obligation   = source{"obligation", 0.5}
	goal         = source{"goal", 0.5}
	companion    = source{"output in a use case", 0.48}
	passing      = source{"inquiry on the way", 0.4}
	userStep     = source{"step", 0.45}
	narration    = source{"narration", 0.37}
	systemStep   = source{"system step", 0.15}
)

// shortText is a length in statements.
const shortText = 100

// hint is the weight of a passing mention, as in a precondition.
const hint = 0.1

// threshold is the least weight of a function that is proposed.
const threshold = 0.35

var roleFactors = map[req.Role]float64{
	req.Functions: 1, req.Unknown: 1, req.Interface: 0.45, req.Context: 0.6, req.Data: 0.6,
	req.Rules: 0.8, req.Front: 0.2, req.Narrative: 0.45, req.Quality: 0.55, req.Glossary: 0.2, req.Management: 0.2,
}

func sourceOf(m *mention) source {
	f := m.frame
	switch {
	case m.Report, m.Alert:
		return reportEntry
	case m.Form == req.Story:
		return story
	case m.isCompanion():
		return companion
	case m.Part.IsFlow() && (f.Agent == req.Person || f.Mood == req.Command):
		return userStep
	case m.Part.IsFlow():
		return systemStep
	case f.Mood == req.Can:
		return ability
	case f.Mood == req.Must:
		return obligation
	case f.Mood == req.Goal:
		return goal
	case f.Mood == req.Plain:
		return narration
	case m.Form == req.Heading:
		return heading
	}
	return feature
}

// weigh lowers a source's weight for each reason to doubt the mention.
// Novelty is the odds that its block says something that no use case or story says better.
func (m *mention) weigh(novelty float64) float64 {
	f, t := m.frame, m.thing
	weight := m.source.weight
	doubt := func(holds bool, factor float64) {
		if holds {
			weight *= factor
		}
	}
	doubt(m.source != story && (m.Part == req.NoPart || m.Role == req.Management || m.Role == req.Narrative && m.Form == req.Prose), roleFactors[m.Role])
	doubt(m.source != story && m.Part == req.NoPart && !m.Identified, novelty)
	doubt(m.explains, 0.6)
	doubt(m.isLabel, 0.5)
	doubt(m.source == heading && m.headsProjectWork(), 0.4)
	doubt(m.UseCase != nil && !slices.Contains([]req.Part{req.Title, req.MainFlow, req.Summary, req.OtherFlow, req.NoPart}, m.Part), 0.4)
	doubt(m.source == feature && m.Form == req.Prose, 0.85)
	doubt(m.source == feature && m.Form == req.Prose && m.besideFigure(), 0.4)

	bySystem := f.Agent == req.Application || f.Agent == req.Nobody && f.Passive && f.Mood != req.Can
	isEvent := m.isEvent()
	isBasic := slices.Contains([]action{create, update, remove, importing, manage, login, register}, m.action)
	doubt(f.Agent == req.Thing, 0.5)
	doubt(m.source == narration && (f.Agent != req.Person || !isBasic && m.action != search) && !(m.action == notify && isEvent), 0.75)
	doubt(bySystem && !m.action.presents() && !isBasic, 0.7)
	doubt(bySystem && m.action != notify && isEvent, 0.65)
	doubt(bySystem && (f.Verb.Action == req.Fetch || f.Verb.Action == req.Search), 0.6)
	doubt(bySystem && m.action == calculate, 0.75)
	doubt(f.Passive && f.Agent == req.Nobody && f.Mood != req.Can, 0.8)

	doubt(f.Verb.Action == req.Unlisted && !m.Report, 0.55)
	doubt(f.Verb.Action == req.Enter && t.shape == unshaped && m.Part.IsFlow(), 0.5)
	doubt(f.Verb.Action == req.Fetch, 0.85)
	doubt(t.kind == field && !m.isSecret() && (m.action != update || m.entity == nil || bySystem), 0.65)
	doubt(t.kind == display && t.phrase.Head().Is(req.FieldNoun) && f.Agent != req.Person, 0.65)
	doubt(t.kind == vague && len(m.Fields) == 0 && f.Object() != nil, 0.6)
	doubt(t.kind == vague && f.Object() == nil, 0.8)
	doubt(f.Verb.Action == req.Open && f.Mood == req.Nominal && f.Object() == nil, 0.6)
	doubt(t.kind == nothing, 0.6)
	doubt(f.Verb.Text == "" && f.Mood == req.Nominal && !m.isListed && (t.kind == report || t.kind == display) && !t.phrase.Any(req.GenericNoun, req.BoardNoun) && (m.entity == nil || m.Form == req.Heading && m.Role != req.Functions), 0.5)
	doubt(f.Verb.Action == req.Change && f.Agent != req.Person, 0.9)
	doubt(m.action == manage && !t.plural && m.entity.uses < 5 && len(f.Objects) < 3, 0.6)
	doubt(t.head().Is(req.AbstractNoun), 0.7)
	return weight
}

// isEvent reports whether a passage says when it applies.
func (p passage) isEvent() bool {
	return slices.ContainsFunc(p.Frames, func(f req.Frame) bool { return f.Condition })
}

// headsProjectWork reports whether the text under a heading opens with the contractor, and not with the software.
func (p passage) headsProjectWork() bool {
	next, _ := slices.BinarySearchFunc(p.outline.Statements, p.Block+1, func(st *req.Statement, block int) int { return st.Block - block })
	if next == len(p.outline.Statements) {
		return false
	}
	first := p.outline.Statements[next]
	return first.Topic().Head().Is(req.ContractorNoun) && !first.Software
}

// besideFigure reports whether a passage may be a label in a diagram.
func (p passage) besideFigure() bool {
	d := p.outline.Doc
	page := d.Blocks[p.Block].Page
	_, found := slices.BinarySearchFunc(d.Figures, page, func(f doc.Figure, page int) int { return f.Page - page })
	return found && page > 0
}

// restatedBlocks gives each block its novelty. Use cases and stories say again, and more exactly,
// what the prose around them says: the more of a document they fill, the less its prose adds.
func restatedBlocks(outlines []*req.Outline) map[*req.Outline][]float64 {
	const besideUseCase, slope, floor = 0.5, 0.65, 0.4
	novelties := map[*req.Outline][]float64{}
	for _, outline := range outlines {
		exact, all := 0, 1
		for _, st := range outline.Statements {
			if len(st.Frames) > 0 {
				all++
				exact += count(st.Form == req.Story || st.UseCase != nil && st.UseCase.Formal && st.UseCase.Name != "")
			}
		}
		overall := max(floor, 1-slope*float64(exact)/float64(all))
		for _, covered := range coveredBlocks(outline) {
			novelty := overall
			if covered {
				novelty = min(overall, besideUseCase)
			}
			novelties[outline] = append(novelties[outline], novelty)
		}
	}
	return novelties
}

// coveredBlocks marks the sections that hold stories or use cases, or whose subsections hold use cases.
func coveredBlocks(outline *req.Outline) []bool {
	blocks := outline.Doc.Blocks
	marks := make([]bool, len(blocks))
	parents := parentHeadings(blocks)
	for _, u := range outline.UseCases {
		if u.Title == nil || !u.Formal || len(u.Steps()) == 0 {
			continue
		}
		section := u.Title.Block
		if blocks[section].Kind != doc.Heading {
			section = blocks[section].Section
		}
		for range 2 {
			if section != doc.None {
				marks[section], section = true, parents[section]
			}
		}
	}
	for _, st := range outline.Statements {
		if section := blocks[st.Block].Section; st.Form == req.Story && section != doc.None {
			marks[section] = true
		}
	}
	for i, block := range blocks {
		if block.Kind != doc.Heading && block.Section != doc.None {
			marks[i] = marks[block.Section]
		}
	}
	return marks
}

// parentHeadings returns, for each heading, the heading that it stands under.
func parentHeadings(blocks []doc.Block) []int {
	parents := make([]int, len(blocks))
	latest := doc.None
	for i, block := range blocks {
		if block.Kind == doc.Heading {
			for latest != doc.None && blocks[latest].Level >= block.Level {
				latest = parents[latest]
			}
			parents[i], latest = latest, i
		}
	}
	return parents
}

// reweigh adds the doubts that need the whole specification.
func (a *analysis) reweigh(mentions []*mention) {
	prior := a.softwareOdds(mentions)
	inFunctions := 0
	for _, m := range mentions {
		inFunctions += count(m.Role == req.Functions && m.weight >= threshold)
	}
	for _, m := range mentions {
		if m.source == useCaseTitle || m.source == story && !m.sibling {
			continue
		}
		if m.action == login && m.weight >= hint { // However slightly a text mentions logging in, it has a login.
			m.weight = max(m.weight, threshold)
		}
		m.weight *= prior
		if m.source == narration && a.data.statements < shortText { // A short text has no room for asides.
			m.weight *= 1.25
		}
		if m.thing.kind == record && a.data.isRare(m.entity) && m.entity.uses < 3 && (m.action != manage || m.frame.Mood == req.Can) {
			m.weight *= 0.8
		}

		if m.sibling && (m.entity == nil || !m.entity.created || m.action == manage && m.entity.uses < 3 && len(m.frame.Objects) == 2) {
			m.weight *= 0.6 // "Search by person, crime or place" is one search.
		}
		if m.Role == req.Unknown && m.UseCase == nil && m.source != story && inFunctions >= 10 {
			m.weight *= 0.75
		}
	}
}

// softwareOdds is near 1 for a text about software, and low for a tender for goods or a recipe, whose
// "add" and "manage" ask for no function. It looks at how often the software or its users are named.
func (a *analysis) softwareOdds(mentions []*mention) float64 {
	const enough = 0.08 // of statements
	named, all := 0, 0
	for _, outline := range a.outlines {
		for _, st := range outline.Statements {
			if len(st.Frames) > 0 {
				all++
				named += count(st.Software || st.Form == req.Story || st.UseCase != nil || st.Role == req.Functions)
			}
		}
	}
	// A bare list of features names no software, but it keeps records, and says what people can do to them.
	kept := 0
	for _, m := range mentions {
		kept += count(m.thing.kind == record && slices.Contains([]action{update, view, listAll, search, manage}, m.action))
		named += count(!m.Software && m.source == ability && m.frame.Agent == req.Person && m.frame.Verb.Action != req.Unlisted)
	}
	return min(1, 0.3+0.7*max(float64(named), float64(kept)/3)/(enough*float64(max(all, 1))))
}
