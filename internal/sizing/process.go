package sizing

import (
	"cmp"
	"slices"
	"strings"

	"speclens/doc"
	req "speclens/internal/requirement"
)

// A process is an elementary process: all the mentions of one action on one entity.
type process struct {
	key
	mentions []*mention // the firmest first
	useCases []*req.UseCase
	weight   float64
}

// A key is what makes two mentions one process.
type key struct {
	entity    *entity
	action    action
	qualifier string
}

func (p *process) best() *mention { return p.mentions[0] }

// A grouping gathers mentions into processes.
type grouping struct {
	processes []*process
	byKey     map[key]*process
	byAction  map[action]*process // the firmest
	byEntity  map[*entity][]*process
	byTitle map[string]*process // of reports
}

// group returns the processes that the text asks for firmly enough.
func (a *analysis) group(mentions []*mention) []*process {
	mentions = slices.DeleteFunc(mentions, insideUseCase(mentions))
	a.reweigh(mentions)
	slices.SortStableFunc(mentions, func(x, y *mention) int {
		return cmp.Or(count(x.isGeneric())-count(y.isGeneric()), cmp.Compare(y.weight, x.weight))
	})
	g := &grouping{byKey: map[key]*process{}, byAction: map[action]*process{}, byEntity: map[*entity][]*process{}, byTitle: map[string]*process{}}
	var managed []*mention
	for _, m := range mentions {
		if m.action == manage && a.settings.Conventions.Manage != "one" {
			managed = append(managed, m)
		} else {
			g.add(m, a.settings.Conventions)
		}
	}
	for _, p := range g.processes {
		p.weigh()
	}
	g.expand(managed, a.settings.Conventions)
	return slices.DeleteFunc(g.processes, func(p *process) bool {
		if p.weight < threshold {
			a.leaveSilent(p.mentions, tooWeak)
		}
		return p.weight < threshold
	})
}

// insideUseCase returns a test for mentions that are only part of a use case: what a use case with one
// purpose says beyond its title, and a use case that others call and none follows.
func insideUseCase(mentions []*mention) func(*mention) bool {
	specific, called, followed := map[*req.UseCase]bool{}, map[*req.UseCase]bool{}, map[*req.UseCase]bool{}
	type deed struct{ sense, object string }
	steps, titles := map[deed]bool{}, map[*req.UseCase]*mention{}
	for _, m := range mentions {
		if m.source == useCaseTitle {
			specific[m.UseCase], titles[m.UseCase] = true, m
			for _, step := range m.UseCase.Steps() {
				for _, f := range step.Frames {
					steps[deed{f.Verb.Sense, f.Object().Head().Lemma}] = f.Object() != nil
				}
			}
			for _, other := range m.UseCase.Includes {
				called[other] = true
			}
		}
	}
	for u := range specific {
		for _, other := range u.Follows {
			followed[other] = followed[other] || !called[u]
		}
	}
	return func(m *mention) bool {
		if m.source == useCaseTitle {
			return called[m.UseCase] && !followed[m.UseCase] && m.action != login && m.action != register
		}
		if m.source == companion {
			title := titles[m.UseCase]
			return title != nil && (title.action.presents() || title.action == register || title.isSecret())
		}
		if f := m.frame; f.Agent != req.Person && f.Mood != req.Can && f.Mood != req.Nominal && steps[deed{f.Verb.Sense, f.Object().Head().Lemma}] {
			return true
		}
		if title := titles[m.UseCase]; title != nil && m.source == userStep && title.action.presents() && m.thing.kind == record &&
			(m.action == remove || m.action == update || m.frame.Verb.Action == req.Create) {
			return false // A list is often where its records are added and deleted.
		}
		if title := titles[m.UseCase]; title != nil && m.source == userStep && title.action == update && m.thing.kind == record &&
			(m.action == remove || m.frame.Verb.Action == req.Create) && m.Part == req.MainFlow {
			return false // "Edit the attributes" also creates and deletes them.
		}
		return specific[m.UseCase] && m.source != story && (m.Part != req.NoPart || m.source != ability)
	}
}

// answersSteps reports whether the software takes its turn in a list of steps, which then make one exchange.
func answersSteps(u *req.UseCase) bool {
	turns, steps := 0, 0
	for _, step := range u.Steps() {
		steps += min(len(step.Frames), 1)
		if slices.ContainsFunc(step.Frames, func(f req.Frame) bool { return f.Agent == req.Application }) {
			turns++
		}
	}
	return 4*turns >= steps
}

func (g *grouping) add(m *mention, conventions Conventions) {
	k := key{m.entity, m.action, m.qualifier}
	if m.entity == nil && m.qualifier == "" {
		k.qualifier = fold(m.thing.aspect)
	}
	if m.isOwnAccount() && m.qualifier == "" {
		k.qualifier = own
	}
	p := g.byKey[k]
	isTitle := m.source == useCaseTitle
	if p != nil && isTitle && !sameTitle(p.best(), m) { // Two use cases with two titles are two processes.
		k.qualifier = fold(m.name)
		p = g.byKey[k]
	}
	if p == nil && !isTitle {
		p = cmp.Or(g.byTitle[m.reportTitle(conventions)], g.restated(m, conventions))
	}
	if p == nil {
		p = &process{key: k}
		g.processes, g.byKey[k], g.byEntity[k.entity] = append(g.processes, p), p, append(g.byEntity[k.entity], p)
	}
	if title := m.reportTitle(conventions); title != "" && g.byTitle[title] == nil {
		g.byTitle[title] = p
	}
	if g.byAction[p.action] == nil {
		g.byAction[p.action] = p
	}
	p.mentions = append(p.mentions, m)
	if isTitle {
		p.useCases = append(p.useCases, m.UseCase)
	}
}

// reportTitle is the same for a named report whether it is listed, produced, printed or sent. It is empty for anything else.
func (m *mention) reportTitle(conventions Conventions) string {
	p := m.thing.phrase
	if !p.Head().Is(req.ReportNoun) || p.Rest() == nil || !m.action.presents() || conventions.Formats == "each" {
		return ""
	}
	title := p.Key() + "/" + p.Of.Key()
	for _, trait := range p.Traits {
		title += "/" + trait.Lemma
	}
	return title
}

// sameTitle reports whether two use cases are one under titles that differ at most by their verb's synonym or an article.
func sameTitle(a, b *mention) bool {
	object := func(m *mention) string {
		words := strings.Fields(fold(m.name))
		return strings.Join(slices.DeleteFunc(words[min(1, len(words)-1):], func(word string) bool { return len(word) <= 3 }), " ")
	}
	return a.action == login || a.action == logout || a.action == register || object(a) == object(b)
}

// restated returns the firmer process that a mention only says in other words, or nil.
func (g *grouping) restated(m *mention, conventions Conventions) *process {
	const few = 50 // An entity with more processes than this is a heap, and searching it would be quadratic.
	if m.isGeneric() && g.byAction[m.action] != nil {
		return g.byAction[m.action]
	}
	others := g.byEntity[m.entity]
	if m.entity == nil || len(others) > few {
		return nil
	}
	for _, p := range others {
		if m.restates(p, conventions) {
			return p
		}
	}
	return nil
}

func (m *mention) restates(p *process, conventions Conventions) bool {
	best := p.best()
	pair := func(x, y action) bool { return m.action == x && p.action == y || m.action == y && p.action == x }
	isOutput := func(a action) bool { return a == view || a == listAll || a == generate || a == calculate }
	isCopy := func(a action) bool { return a == printOut || a == export }
	isLoose := m.weight < story.weight
	switch {
	case m.action == p.action && (m.isOwnAccount() && best.isOthersAccount() || m.isOthersAccount() && best.isOwnAccount()):
		return false
	case m.action == p.action && m.entity.isUser() && !m.isSecret() && !best.isSecret() && (m.qualifier == "" && p.qualifier == own || m.isOwnAccount() && p.qualifier == ""):
		return true
	case m.order == best.order && m.frame.Alternative && m.isDecision() && best.isDecision():
		if !strings.Contains(best.name, "/") && best.source != useCaseTitle { // "Approve or reject" is one decision.
			best.name = strings.Replace(best.name, " ", "/"+m.frame.Verb.Text+" ", 1)
		}
		return true
	case m.action == p.action && m.action == update: // Changing a field is editing its record, but a password has a logic of its own.
		return m.isSecret() == best.isSecret() && (best.source != useCaseTitle || best.qualifier == "" || isLoose)
	case m.action == listAll && (p.action == listAll || p.action == search) && (m.weight < ability.weight*0.85 || m.qualifier == ""):
		return p.action == listAll || m.frame.Agent == req.Application || best.frame.Verb.Rank > 0 // A filter is an option of its list.
	case m.action == p.action && m.action == notify:
		return isLoose && (m.qualifier == "" || p.qualifier == "")
	case m.action == p.action && !m.isListed && !best.isListed:
		return best.source == useCaseTitle && m.qualifier == "" || isLoose && !m.action.presents()
	case pair(create, register):
		return m.thing.phrase != nil && m.thing.phrase.Own || m.thing.phrase.Head().Is(req.AccountNoun) && !m.thing.phrase.Any(req.PersonNoun) || best.thing.phrase.Head().Is(req.AccountNoun) && !best.thing.phrase.Any(req.PersonNoun)
	case m.qualifier != p.qualifier && (p.action != listAll || m.qualifier != ""):
		return false
	case pair(view, listAll):
		return m.thing.shape == unshaped && (best.thing.shape == unshaped || isLoose) || m.thing.kind == field
	case pair(search, listAll): // A filter is an option of its list.
		return m.action == search && m.frame.Verb.Rank > 0 || p.action == search && best.frame.Verb.Rank > 0 || m.action == listAll && m.frame.Agent == req.Application
	case isCopy(m.action) && (isCopy(p.action) || isOutput(p.action)), isCopy(p.action) && isOutput(m.action):
		return conventions.Formats != "each" && (m.thing.shape == list || m.thing.plural) == (best.thing.shape == list || best.thing.plural)
	case pair(generate, calculate), pair(generate, view) && m.thing.kind != record, pair(generate, notify):
		return true
	case pair(generate, create):
		return m.thing.kind == record && best.thing.kind == record
	}
	return false
}

// own qualifies what users do to their own account, which is not what an administrator does to theirs.
const own = "own"

func (m *mention) isOwnAccount() bool {
	return m.entity.isUser() && m.thing.phrase != nil && m.thing.phrase.Own && !m.isSecret() && (m.action == update || m.action == remove || m.action == view)
}

func (m *mention) isOthersAccount() bool {
	p := m.thing.phrase
	return m.entity.isUser() && p.Any(req.PersonNoun) && !p.Own && m.thing.kind == record && (m.thing.plural || m.frame.Actor != nil && !m.frame.Actor.Head().Is(req.AccountNoun))
}

func (m *mention) isSecret() bool { return m.thing.phrase.Head().Is(req.SecretNoun) }

// weigh takes the firmest mention, and adds a little for each other way in which the text asks for the same.
// Repeating a statement adds nothing.
func (p *process) weigh() {
	const support = 0.3
	doubt := 1 - p.best().weight
	heard := map[source]bool{p.best().source: true}
	for _, m := range p.mentions {
		if !heard[m.source] {
			heard[m.source] = true
			doubt *= 1 - support*m.weight
		}
	}
	p.weight = 1 - doubt
}

// expand turns "manage X" into the operations of the convention, unless the text lists X's operations itself.
func (g *grouping) expand(managed []*mention, conventions Conventions) {
	firm := map[section]int{} // how many processes each section or lead-in holds
	for _, p := range g.processes {
		if p.weight >= threshold {
			for _, s := range sectionsOf(p.mentions) {
				firm[s]++
			}
		}
	}
	done := map[*entity]bool{}
	for _, m := range managed {
		if m.weight < manageThreshold || done[m.entity] {
			continue
		}
		stated := map[action]bool{}
		for _, p := range g.byEntity[m.entity] {
			stated[p.action] = stated[p.action] || p.weight >= threshold
		}
		stated[create] = stated[create] || stated[register] && !m.thing.plural
		stated[view] = stated[view] || conventions.Manage != "crud+list" && (stated[listAll] || stated[search])
		if firm[section{m.outline, m.Block}] >= listedOperations || count(stated[create], stated[update], stated[remove]) >= 2 {
			continue
		}
		done[m.entity] = true
		for _, operation := range operationsOf(m, conventions) {
			if !stated[operation] {
				g.imply(m, operation)
			}
		}
	}
}

// listedOperations is how many processes under "Manage customers" make it a mere heading.
const listedOperations = 3

// operationsOf returns what managing a thing takes. One's own profile, or the stock, is neither created nor deleted.
func operationsOf(m *mention, conventions Conventions) []action {
	p := m.thing.phrase
	switch {
	case m.frame.Verb.Rank > 0 && m.frame.Agent != req.Person && m.frame.Mood != req.Can && m.thing.shape == details: // "maintain records of"
		return []action{create, view}
	case p.Head().Is(req.SettingNoun), p != nil && !m.thing.plural && p.Definite && !p.Head().Is(req.BasketNoun):
		return []action{update, view}
	case conventions.Manage == "crud+list":
		return []action{create, update, remove, view, listAll}
	}
	return []action{create, update, remove, view}
}

// A section is a heading or a lead-in.
type section struct {
	outline *req.Outline
	block   int
}

// sectionsOf returns the headings and lead-ins that some mentions stand under.
func sectionsOf(mentions []*mention) []section {
	var sections []section
	seen := map[section]bool{}
	for _, m := range mentions {
		for _, s := range m.sections() {
			if !seen[s] {
				seen[s], sections = true, append(sections, s)
			}
		}
	}
	return sections
}

// sections returns the lead-ins and the headings that a passage stands under, up to two levels of each.
func (p passage) sections() []section {
	blocks := p.outline.Doc.Blocks
	var sections []section
	for _, above := range []func(doc.Block) int{func(b doc.Block) int { return b.LeadIn }, func(b doc.Block) int { return b.Section }} {
		for level, block := 0, above(blocks[p.Block]); level < 2 && block != doc.None; level, block = level+1, above(blocks[block]) {
			sections = append(sections, section{p.outline, block})
		}
	}
	return sections
}

func (g *grouping) imply(managed *mention, operation action) {
	m := *managed
	m.action, m.assumed = operation, true
	m.name = m.words().Name(string(operation)) + " " + m.entity.name()
	g.processes = append(g.processes, &process{key: key{m.entity, operation, ""}, mentions: []*mention{&m}, weight: m.weight})
}

func count(facts ...bool) int {
	n := 0
	for _, fact := range facts {
		if fact {
			n++
		}
	}
	return n
}

// isGeneric finds "reports", "notifications" or "search", which any more exact mention covers.
func (m *mention) isGeneric() bool {
	p := m.thing.phrase
	isBare := p == nil || len(p.Nouns) == 1 && p.Of == nil && p.Head().Plural && p.Head().Is(req.GenericNoun)
	return m.entity == nil && isBare && !m.isListed && !m.Alert && m.source != useCaseTitle && (m.action == search || m.action == generate || m.action == notify && m.qualifier == m.thing.aspect)
}

func (m *mention) isDecision() bool {
	return m.frame.Verb.Action == req.Change || m.frame.Verb.Action == req.Check && m.action == approve
}

// manageThreshold is higher than threshold, since one word then stands for four processes.
const manageThreshold = 0.45
