package sizing_test

import (
	"slices"
	"strings"
	"testing"

	"speclens/internal/work/engine"
)

// gardening asks for no software, though it adds, removes and checks things.
const gardening = `Tomatoes do best in a sheltered bed that gets the sun for most of the day. In early spring, remove the weeds and add a thick layer of compost.
The young plants go out when the last frost has passed, and each needs a cane of its own. As they grow, pinch out the side shoots and tie the main stem loosely.
Check the soil every morning in hot weather, since fruit splits when a dry spell is followed by a soaking. Old gardeners change the bed every year,
because blight lingers in the ground. When the lower leaves turn yellow, cut them off and burn them. Marigolds planted between the rows keep the whitefly away,
and basil is said to improve the flavour. Pick the fruit when it is evenly red, and store it on a shelf, never in the cold. At the end of the season,
pull up the plants, dig the bed over and sow a green manure. Green fruit that is left will ripen in a drawer beside a banana, or can be made into chutney.
Seed is easily saved: ferment the pulp for three days, rinse it, and dry it on a plate. Kept dry and dark, it will still sprout after five years.
Many families in the valley have grown the same variety for generations, and swap their seed at the autumn fair.
`

func TestAnAnnexOnAnotherSubjectChangesNothing(t *testing.T) {
	for _, name := range []string{"en-shall", "en-stories", "en-use-cases"} {
		text := style(t, name)
		before, after := count(t, "en", text, engine.Settings{}), count(t, "en", text+"\n# Annex\n\n"+gardening, engine.Settings{})
		if after.Total != before.Total || !slices.Equal(listOf(after), listOf(before)) {
			t.Errorf("%s: got %v FP from %q, want %v from %q", name, after.Total, listOf(after), before.Total, listOf(before))
		}
	}
}

func TestProseOnAnotherSubjectGetsNoFunction(t *testing.T) {
	if c := count(t, "en", gardening, engine.Settings{}); len(c.Functions) > 0 {
		t.Errorf("got %q", listOf(c))
	}
}

func TestAPlainRequirementIsCountedEvenInSuchAnAnnex(t *testing.T) {
	for sentence, want := range map[string]string{
		"The storekeeper shall be able to create a voucher.": "EI Create voucher",
		"As a clerk, I want to validate a voucher.":          "EI Validate voucher",
		"The system shall display the list of vouchers.":     "EQ Display list of vouchers",
	} {
		text := style(t, "en-shall") + "\n# Annex\n\n" + gardening + "\n" + sentence + "\n"
		if got := listOf(count(t, "en", text, engine.Settings{})); !slices.Contains(got, want) {
			t.Errorf("no %q in %q", want, got)
		}
	}
}

func TestADemandOnSpeedIsNoInquiry(t *testing.T) {
	text := style(t, "en-shall")
	before := listOf(count(t, "en", text, engine.Settings{}))
	after := listOf(count(t, "en", text+"\n## Annex\nThe system shall display any list within 2 seconds.\n", engine.Settings{}))
	if !slices.Equal(after, before) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(after, "\n"), strings.Join(before, "\n"))
	}
}
