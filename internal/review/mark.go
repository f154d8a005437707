package review

import (
	"cmp"
	"slices"
	"strings"

	"speclens/doc"
	"speclens/fp"
)

// ChangesTo compares a change request with an imported baseline, which has no text. The request's
// functions are added, or changed where the baseline has their name. Marks say the rest.
func (m *Model) ChangesTo(baseline string, signed []fp.Function) Changes {
	result := Changes{Notes: map[string]string{}}
	after := m.live()
	pairs := newMatching(signed, after)
	pairs.by(func(f fp.Function) []string { return []string{nameKey(f.Name)} })
	for j, f := range after {
		i := pairs.pairs[j]
		switch {
		case i == doc.None:
			result.Changes = append(result.Changes, fp.Change{Kind: fp.Added, After: f})
		case f.Status == fp.Accepted || !f.Type.IsFile() && !f.Assumed:
			result.Changes = append(result.Changes, fp.Change{Kind: fp.Changed, Before: signed[i], After: m.requested(signed[i], f)})
			result.Notes[signed[i].ID] = "named in the change request as " + f.ID
		}
	}
	result.mark(m.marksOf(baseline), signed, after)
	return result
}

// requested returns a baseline's function after a change request. A request tells only what is new,
// so the baseline's size stands unless a reviewer has sized the function anew.
func (m *Model) requested(signed, request fp.Function) fp.Function {
	if m.byID[request.ID].edits > 0 {
		request.ID = signed.ID
		return request
	}
	signed.Evidence, signed.Status, signed.Confidence = request.Evidence, request.Status, request.Confidence
	return signed
}

// nameKey folds a name's case, accents, plurals and short words such as articles.
func nameKey(name string) string {
	const shortWord = 2
	var key []string
	for word := range strings.FieldsSeq(strings.NewReplacer("'", " ", "’", " ").Replace(name)) {
		if word = essence(word); len(word) > shortWord && !slices.Contains([]string{"the", "une", "les", "des"}, word) {
			key = append(key, strings.TrimRight(word, "sx"))
		}
	}
	return cmp.Or(strings.Join(key, " "), name)
}

func (m *Model) marksOf(baseline string) []Decision {
	return slices.DeleteFunc(slices.Clone(m.marks), func(d Decision) bool { return d.Baseline != baseline })
}

// mark lets people's marks overrule what was found. The marks on one function add up.
func (c *Changes) mark(marks []Decision, before, after []fp.Function) {
	was, is := byID(before), byID(after)
	for _, found := range c.Changes {
		if found.Kind != fp.Deleted {
			is[found.After.ID] = found.After
		}
	}
	last := map[string]Decision{}
	for _, d := range marks {
		f, ok := is[d.ID]
		if !ok {
			f = was[d.ID]
		}
		if d.Rating == nil && (d.DET != nil || d.RET != nil || d.FTR != nil || d.Fields != nil || d.Files != nil || d.Subgroups != nil) {
			f.Rating = "" // The old rating went with the old elements.
		}
		d.apply(&f)
		if f.Status, f.Recheck = fp.Accepted, ""; len(d.Evidence) > 0 {
			f.Evidence = d.Evidence
		}
		is[d.ID], last[d.ID] = f, d
	}
	c.Changes = slices.DeleteFunc(c.Changes, func(found fp.Change) bool { return last[cmp.Or(found.After.ID, found.Before.ID)].Change != "" })
	c.Unbilled = slices.DeleteFunc(c.Unbilled, func(f Unbilled) bool { return last[f.ID].Change != "" })
	for _, d := range distinct(marks, func(d Decision) string { return d.ID }) {
		c.addMarked(last[d.ID], was[d.ID], is[d.ID])
	}
}

func (c *Changes) addMarked(d Decision, before, after fp.Function) {
	change := fp.Change{Kind: fp.ChangeKind(d.Change), Before: before, After: after}
	switch {
	case d.Change == "" || d.Change == Unchanged || after.ID == "":
		return
	case change.Kind == fp.Added:
		change.Before = fp.Function{}
	case before.ID == "" && change.Kind == fp.Changed:
		change.Before = after // A request's function that the baseline holds under another name.
	case change.Kind == fp.Deleted:
		change.After = fp.Function{}
		if before.ID == "" {
			change.Before = after
		}
		change.Before.Status, change.Before.Evidence, change.Before.Note = after.Status, after.Evidence, after.Note
		change.Before.Factor = after.Factor
	}
	if change.Kind == fp.Changed {
		change.Modified = modifiedMovements(change.Before, after)
		if len(change.Modified) == 0 && slices.Equal(elements(change.Before)[movementElements], elements(after)[movementElements]) {
			change.Modified = []fp.Movement{{Kind: fp.Entry}} // In COSMIC a changed process has at least one changed movement.
		}
	}
	c.Changes = append(c.Changes, change)
	c.Notes[d.ID] = cmp.Or(d.Why, "marked in review")
}
