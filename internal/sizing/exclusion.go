package sizing

import (
	"speclens/fp"
)

// leaveOut records why a statement's mentions do not count. Those that would have are listed for the reader.
func (a *analysis) leaveOut(at passage, mentions []*mention, rule Rule) {
	a.silent[at.Statement] = rule
	for _, m := range mentions {
		if m.source.weight >= obligation.weight && rule != tooWeak && rule != qualityOnly {
			a.exclude(m.name, rule, at)
		}
	}
}

func (a *analysis) exclude(name string, rule Rule, at passage) {
	a.exclusions = append(a.exclusions, fp.Exclusion{Name: name, Rule: rule.Name, Reason: rule.Reason, Evidence: at.outline.Doc.Evidence(at.Span)})
}

func (a *analysis) leaveSilent(mentions []*mention, rule Rule) {
	for _, m := range mentions {
		a.silent[m.Statement] = rule
	}
}
