package cards

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// shipWith is a board for a ship that starts a level with a kit. The level may define cards.
func shipWith(t *testing.T, cards string, kit ...string) *Board {
	t.Helper()
	text := "format = 3\nname = 'x'\nwave.spawn.enemy = 'grunt'\n" + cards
	spec, err := levels.FromText("x.toml", []byte(text)).Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	spec.Kit = kit
	w := arena.New(spec, 1, 1)
	w.Phase = arena.Choosing
	return &Board{Theme: new(ui.NewTheme()), World: w, Hints: []string{"hint"}}
}

// spelt is figures as they are read, in one line.
func (b *Board) spelt(figures []change) string {
	var read []string
	for _, c := range figures {
		read = append(read, strings.TrimSpace(c.label+" "+ansi.Strip(b.composeValue(c))))
	}
	return strings.Join(read, "; ")
}

func TestFiguresAreInThePlayersOwnUnits(t *testing.T) {
	const thunder = `upgrade.thunder.on = [
		{event = "kill", when = "near", every = 3, effect = "arc", count = 4, attack = 20, radius = 240}]`
	for _, c := range []struct{ kit, card, want string }{
		{"", "slug_thrower", "missiles 1; missile damage 30; every 4 scrap; splash 2 ship lengths"},
		{"", "sentry", "turret damage 128/s; on each dash, at most every 4 s; lasts 9 s; reach 16 ship lengths"},
		{"thunderclap heavy_rounds", "thunderclap", "blast damage 65→130; as each dash ends; reach 5 ship lengths"},
		{"amplifier", "thunderclap", "blast damage 55; as each dash ends; reach 7 ship lengths"},
		{"rail", "spearhead", "spear damage 50; every 5 shots; width 1.2 ship lengths"},
		{"scatter", "tail_gun", "pellets behind 0→10"},
		{"blades", "tail_gun", "blades 2→3"},
		{"", "thunder", "enemies struck 4; lightning damage 20; every 3 kills within 6 ship lengths; " +
			"reach 10 ship lengths"},
	} {
		b := shipWith(t, thunder, strings.Fields(c.kit)...)
		if got := b.spelt(changesOf(b.World, b.ship(), b.World.Spec.UpgradeNamed(c.card))); got != c.want {
			t.Errorf("%s with %q reads %q, want %q", c.card, c.kit, got, c.want)
		}
	}
}

func TestAnyTriggerOfALevelFileSaysWhatItDoesAndWhen(t *testing.T) {
	b := shipWith(t, "")
	g := gauge{b.World.Spec, b.ship()}
	for effect := range arena.EffectCount {
		trigger := arena.Trigger{
			Effect: effect, Count: 2, Attack: 9, Time: 60, Radius: 50 * world.One, Share: world.One,
		}
		if effect == arena.Boost {
			trigger.Modifiers = []arena.Modifier{{Stat: arena.StatSpeed, Gain: world.One}}
		}
		figures := g.strengthOf(trigger, 1)
		if len(figures) == 0 || slices.ContainsFunc(figures, func(c change) bool { return c.label[0] == ' ' }) {
			t.Errorf("%v has the figures %+v", effect, figures)
		}
	}
	said := map[string]string{}
	for occasion := range arena.OccasionCount {
		for condition := range arena.ConditionCount {
			when, which := g.whenOf(arena.Trigger{On: occasion, When: condition}), fmt.Sprint(occasion, condition)
			if other, taken := said[when]; taken || when == "" {
				t.Errorf("%s reads %q, like %q", which, when, other)
			}
			said[when] = which
		}
	}
}

func TestAt80By24EveryCardHasItsFirstFigureWholeAboveTheBuild(t *testing.T) {
	b := shipWith(t, "", "bull", "rail", "comet", "fork", "fork")
	for deck := range slices.Chunk(offered(b.World.Spec), arena.OfferSize) {
		b.ship().Offer = arena.Offer{Count: len(deck)}
		copy(b.ship().Offer.Upgrades[:], deck)
		text := fits(t, b, 80, 24)
		if strings.Contains(text, "…") || !strings.Contains(text, "YOUR BUILD  bull, rail, comet, fork×2") {
			t.Errorf("something is missing:\n%s", text)
		}
		for _, row := range deck {
			figures := changesOf(b.World, b.ship(), row)
			if len(figures) > 0 && !strings.Contains(text, figures[0].after) {
				t.Errorf("%+v is missing:\n%s", figures[0], text)
			}
		}
	}
}

func TestThePickAfterABossSaysWhatItPaidAndWhy(t *testing.T) {
	b := shipWith(t, "")
	w := b.World
	b.ship().Offer = arena.Offer{Count: 1}
	w.Bounty = arena.Bounty{
		Kind: slices.IndexFunc(w.Spec.Enemies, func(k arena.EnemyKind) bool { return k.Name == "architect" }),
		Wave: w.TotalWaves, Ticks: 48 * world.TickRate, Kill: 20000, Speed: 12000, Unhurt: 20000, ShipsUnhurt: 1,
	}
	const want = "ARCHITECT +20,000 · SPEED (0:48) +12,000 · NO HITS +20,000"
	if text := fits(t, b, 80, 24); !strings.Contains(text, want) {
		t.Errorf("no receipt:\n%s", text)
	}
	w.Bounty.Unhurt, w.Bounty.ShipsUnhurt = 0, 0
	if got := Receipt(w)[2]; got != "NO-HIT BONUS LOST" {
		t.Errorf("a ship that was hit is told %q", got)
	}
	w.TotalWaves++
	if got := Receipt(w); got != nil {
		t.Errorf("the next wave has the receipt %q", got)
	}
}
