package requirement_test

import (
	"slices"
	"testing"

	req "speclens/internal/text/requirement"
)

func TestHeadingsGiveRoles(t *testing.T) {
	for language, roles := range map[string]map[string]req.Role{
		"en": {
			"Functional requirements": req.Functions, "Non-functional requirements": req.Quality, "Security": req.Quality,
			"Security deposits": req.Unknown, "Data dictionary": req.Data, "Out of scope": req.OutOfScope,
			"Project plan": req.Management, "Definitions and acronyms": req.Glossary,
		},
		"fr": {"Besoins fonctionnels": req.Functions, "Contraintes techniques": req.Quality, "Règles de gestion": req.Narrative, "Hors périmètre": req.OutOfScope},
	} {
		for heading, want := range roles {
			o := outline(t, language, "# Shop\n\n# "+heading+"\n\n## Rooms\n\nText.")
			if got := o.Statements[len(o.Statements)-1].Role; got != want {
				t.Errorf("%s: got %q, want %q", heading, got, want)
			}
		}
	}
}

func TestAUseCaseIsFoundInEachLayout(t *testing.T) {
	const steps = "1. The clerk selects a room.\n2. The system deletes the room.\n"
	for layout, text := range map[string]string{
		"labels":      "## Delete a room\n\nActor: Clerk\n\nMain flow:\n\n" + steps,
		"subsections": "## UC-3 Delete a room\n\n### Actors\n\nClerk\n\n### Basic flow\n\n" + steps,
		"bare steps":  "## Delete a room\n\n" + steps,
		"sheet": "| Use case name | Delete a room |\n|---|---|\n| Actor | Clerk |\n" +
			"| Main flow | The clerk selects a room. The system deletes the room. |\n",
	} {
		cases := outline(t, "en", "# Hotel\n\n"+text).UseCases
		if len(cases) != 1 || cases[0].Name != "Delete a room" || len(cases[0].Steps()) != 2 {
			t.Errorf("%s: got %+v", layout, cases)
		}
	}
}

func TestAListOfFieldsBelongsToItsLeadIn(t *testing.T) {
	for _, list := range []string{"- Number\n- Floor (from 0)\n- Price: in euros", "Number\n\nFloor (from 0)\n\nPrice in euros"} {
		statements := outline(t, "en", "A room has the following fields:\n\n"+list).Statements
		if !statements[0].HasFields || slices.ContainsFunc(statements[1:], func(st *req.Statement) bool { return st.Form != req.Field }) {
			t.Errorf("%q is not read as fields", list)
		}
	}
}
