package sizing

import (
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
	story        = source{"user story", 0.85}
	reportEntry  = source{"list of reports", 0.8}
	ability      = source{"ability", 0.7}
	feature      = source{"feature", 0.65}
	heading      = source{"heading", 0.6}
	obligation   = source{"obligation", 0.55}
	goal         = source{"goal", 0.5}
	userStep     = source{"step", 0.45}
	narration    = source{"narration", 0.35}
	systemStep   = source{"system step", 0.15}
)

// threshold is the least weight of a function that is proposed.
const threshold = 0.35

var roleFactors = map[req.Role]float64{
	req.Functions: 1, req.Unknown: 0.9, req.Interface: 0.6, req.Context: 0.6, req.Data: 0.6,
	req.Narrative: 0.45, req.Quality: 0.45, req.Glossary: 0.2, req.Management: 0.2,
}

func sourceOf(m *mention) source {
	f := m.frame
	switch {
	case m.Report:
		return reportEntry
	case m.Form == req.Story:
		return story
	case m.Part.IsFlow() && f.Agent == req.Person:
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

// weigh lowers a source's weight for each reason to doubt the mention. A covered block is one that use cases restate.
func (m *mention) weigh(covered bool) float64 {
	f, t := m.frame, m.thing
	weight := m.source.weight
	doubt := func(holds bool, factor float64) {
		if holds {
			weight *= factor
		}
	}
	doubt(m.source != story && (m.UseCase == nil || m.Role == req.Management), roleFactors[m.Role])
	doubt(covered && m.source != story && m.UseCase == nil, 0.45)
	doubt(f.Gloss, 0.75)
	if m.UseCase != nil && m.Part != req.Title {
		doubt(m.Part != req.MainFlow && m.Part != req.Summary && m.Part != req.OtherFlow && m.Part != req.NoPart, 0.4)
	}

	bySystem := f.Agent == req.Application || f.Agent == req.Nobody && f.Passive && f.Mood != req.Can
	doubt(f.Agent == req.Thing, 0.5)
	doubt(bySystem && f.Mood != req.Can && !m.action.presents() && m.action != create && m.action != importing && m.action != manage && m.action != login, 0.55)
	doubt(bySystem && (f.Verb.Action == req.Fetch || f.Verb.Action == req.Search && f.Mood != req.Can), 0.5)
	doubt(bySystem && m.action == calculate, 0.7)
	doubt(f.Passive && f.Agent == req.Nobody && f.Mood != req.Can, 0.7)

	doubt(f.Verb.Action == req.Unlisted && !m.Report, 0.55)
	doubt(f.Verb.Action == req.Enter && t.shape == unshaped && m.Part.IsFlow(), 0.5)
	doubt(f.Verb.Action == req.Enter || f.Verb.Action == req.Fetch, 0.85)
	doubt(t.kind == field && !t.phrase.Head().Is(req.SecretNoun), 0.65)
	doubt(t.kind == vague, 0.6)
	doubt(t.kind == nothing, 0.7)
	doubt(m.entity != nil && t.kind == record && m.entity.uses <= 1 && m.source != story && !m.Report, 0.85)
	doubt(t.head().Is(req.AbstractNoun), 0.7)
	return weight
}

// coveredBlocks marks the sections whose use cases say again, and more exactly, what their prose says.
func coveredBlocks(outlines []*req.Outline) map[*req.Outline][]bool {
	covered := map[*req.Outline][]bool{}
	for _, outline := range outlines {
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
		for i, block := range blocks {
			if block.Kind != doc.Heading && block.Section != doc.None {
				marks[i] = marks[block.Section]
			}
		}
		covered[outline] = marks
	}
	return covered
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
