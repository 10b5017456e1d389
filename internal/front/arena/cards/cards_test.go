package cards

import (
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/levels"
	"neonbreak/world/arena"
)

// campaign is a board for the first of some seats, in a campaign that has stopped for a question.
func campaign(t *testing.T, seats int, question arena.Question) *Board {
	t.Helper()
	source, err := levels.Builtin("campaign")
	if err != nil {
		t.Fatal(err)
	}
	spec, err := source.Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	// Without branches every route is open, whatever came before.
	spec.Rules.Branches = false
	w := arena.New(spec, 1, seats)
	w.Phase, w.Question = arena.Choosing, question
	names := []string{"ada", "a name of sixteen", "世界世界世界世界", "dee"}
	return &Board{
		Theme: new(ui.NewTheme()), World: w, Hints: []string{"hint"},
		NameOf: func(seat int) string { return names[seat] },
	}
}

func offered(spec *arena.Spec) (rows []int) {
	for row := range spec.Upgrades {
		if spec.Upgrades[row].Class.Offered() {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestTheShopsPriceIsAWarningOnlyIfItCannotBePaid(t *testing.T) {
	b := campaign(t, 1, arena.AskRoute)
	price := b.World.ClassPrice(b.ship(), arena.Common)
	for scrap, want := range map[int]bool{price - 1: true, price: false} {
		b.ship().Scrap = scrap
		if got := b.routeCard(arena.ShopRoute).changes[1].worse; got != want {
			t.Errorf("with %d scrap, a price of %d is a warning: %v", scrap, price, got)
		}
	}
}

func TestEveryUpgradeHasAnIconOfItsOwn(t *testing.T) {
	spec := campaign(t, 1, arena.AskUpgrade).World.Spec
	owners := map[string]string{}
	for _, row := range offered(spec) {
		drawn, name := iconOf(spec, row), spec.Upgrades[row].Name
		pixels := strings.Join(drawings()[drawn.badge], "") + strings.Join(drawings()[drawn.picture], "")
		if owner, taken := owners[pixels]; taken || drawn.picture == plainPicture {
			t.Errorf("%s has the icon %v, like %q", name, drawn, owner)
		}
		owners[pixels] = name
	}
}

func TestAnyUpgradeOfALevelFileHasDrawingsAndWords(t *testing.T) {
	sized := func(name string, size int) {
		t.Helper()
		if d := drawings()[name]; len(d) != size || len(strings.Join(d, "")) != size*size {
			t.Errorf("the drawing %q is %q", name, d)
		}
	}
	for stat := range arena.StatCount {
		sized(pictureOfStats([]arena.Modifier{{Stat: stat}}), 9)
		if statWords[stat].label == "" {
			t.Errorf("%v has no label", stat)
		}
	}
	for effect := range arena.EffectCount {
		if effect != arena.Boost {
			sized(effectPictures[effect], 9)
		}
	}
	for occasion := range arena.OccasionCount {
		for condition := range arena.ConditionCount {
			sized(badgeOf(&arena.Trigger{On: occasion, When: condition}), 5)
		}
	}
}

func TestEveryStackOfEveryUpgradeShowsANumberThatChanges(t *testing.T) {
	b := campaign(t, 1, arena.AskUpgrade)
	w, ship := b.World, b.ship()
	plain := *ship
	for _, row := range offered(w.Spec) {
		*ship = plain
		for stack := range w.Spec.Upgrades[row].Limit {
			first := changesOf(w, ship, row)[0]
			if first.after == "" || strings.Fields(first.after)[0] == first.before || stack > 0 && first.before == "" {
				t.Errorf("stack %d of %s shows %+v", stack+1, w.Spec.Upgrades[row].Name, first)
			}
			ship.Stats = w.StatsWith(ship, row)
			ship.Upgrades[row]++
		}
	}
}

var windows = [][2]int{{46, 16}, {46, 19}, {60, 16}, {64, 20}, {80, 24}, {100, 30}, {120, 36}, {200, 60}}

// fits returns the board's words.
func fits(t *testing.T, b *Board, cols, rows int) string {
	t.Helper()
	text := b.Compose(cols, rows)
	if width, height := lipgloss.Size(text); width > cols || height > rows {
		t.Fatalf("the board is %dx%d in %dx%d:\n%s", width, height, cols, rows, ansi.Strip(text))
	}
	return ansi.Strip(text)
}

func TestEveryCardFitsEveryWindowWithAllItsWords(t *testing.T) {
	b := campaign(t, 2, arena.AskShop)
	deck := offered(b.World.Spec)
	for first := 0; first < len(deck); first += arena.OfferSize {
		offer := arena.Offer{Count: min(arena.OfferSize, len(deck)-first), Shopping: true}
		copy(offer.Upgrades[:], deck[first:])
		b.ship().Offer = offer
		for _, window := range windows {
			text := fits(t, b, window[0], window[1])
			if window[1] >= 24 && !strings.Contains(text, "█") {
				t.Errorf("no icons in %v:\n%s", window, text)
			}
			for _, row := range offer.Upgrades[:offer.Count] {
				words := strings.Fields(b.World.Spec.Upgrades[row].About)
				if !strings.Contains(text, words[len(words)-1]) {
					t.Errorf("%q is cut off in %v:\n%s", words, window, text)
				}
			}
		}
	}
}

func TestAPartySeesWhoHasVotedForWhatAndWhoIsAwaited(t *testing.T) {
	b := campaign(t, 4, arena.AskRoute)
	for seat := range 3 {
		b.World.Players[seat].Vote = arena.EliteRoute
	}
	for _, window := range windows {
		text := fits(t, b, window[0], window[1])
		if !strings.Contains(text, "●●●") || !strings.Contains(text, "at most for dee") {
			t.Errorf("in %v:\n%s", window, text)
		}
		if window[1] >= 24 && !strings.Contains(text, "● ada") {
			t.Errorf("the voter is not named in %v:\n%s", window, text)
		}
	}
}

func TestTheLargestBuildFitsItsSummary(t *testing.T) {
	b := campaign(t, 1, arena.AskUpgrade)
	for row := range b.World.Spec.Upgrades {
		b.ship().Upgrades[row] = 2
		b.ship().Dealt[arena.SourceOf(row)] = int32(1 + row)
	}
	for _, room := range [][2]int{{22, 12}, {24, 20}, {40, 28}} {
		text := strings.Join(b.build().Summary(room[0], room[1]), "\n")
		width, height := lipgloss.Size(text)
		if width > room[0] || height > room[1] || !strings.Contains(text, " more") {
			t.Errorf("in %v:\n%s", room, ansi.Strip(text))
		}
	}
}
