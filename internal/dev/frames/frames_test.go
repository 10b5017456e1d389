package frames_test

import (
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// runUp is how many ticks a view sees before its frame, so that effects are under way.
const runUp = 2 * world.TickRate

// display is the terminal that a frame is drawn for.
type display struct {
	cols, rows int
	depth      term.Depth
	picture    raster.Picture
}

func window(cols, rows int) display { return display{cols, rows, term.TrueColor, raster.Half} }

// A large or a small window holds a whole arena, and in a tiny one the camera scrolls.
func large() display { return window(120, 36) }
func small() display { return window(80, 24) }
func tiny() display  { return window(60, 16) }

func (d display) inASCII() display { return d.in(raster.ASCII) }

func (d display) in(picture raster.Picture) display {
	d.picture = picture
	return d
}

func (d display) at(depth term.Depth) display {
	d.depth = depth
	return d
}

// shot is one golden frame.
type shot struct {
	name string
	// tick may be past the end of a replay, while its ending plays out.
	tick    int
	display display
	seat    int
	caption string
	// playing adds a reticle, a status and hints.
	playing                 bool
	touch, backdrop, follow bool
	lowEffects, colourBlind bool
}

// checkReplay films a released replay. It is quickest with the shots in order of time.
func checkReplay(t *testing.T, mode string, shots []shot) {
	t.Helper()
	recorded, err := replay.Open("../../game/replay/testdata/v1-" + mode + ".replay")
	if err != nil {
		t.Fatal(err)
	}
	cursor := recorded.Start()
	for _, s := range shots {
		cursor.Seek(s.tick - runUp)
		tick := cursor.Tick
		frame := film(recorded.Game(), cursor.World, recorded.Names(), s, func() ([]world.Event, bool) {
			if tick == s.tick {
				return nil, false
			}
			tick++
			if !cursor.Step() {
				return nil, true
			}
			return cursor.World.Events(), true
		})
		if cursor.Err != nil {
			t.Fatal(cursor.Err)
		}
		frame.check(t, s.name)
	}
}

func TestClassic(t *testing.T) {
	checkReplay(t, "classic", []shot{
		{name: "arena-wave-banner", tick: 70, display: large(), playing: true, caption: " A line of advice "},
		{name: "arena-spawn-warnings", tick: 1990, display: large(), playing: true},
		{name: "arena-markers", tick: 3196, display: small(), playing: true, follow: true},
		{name: "arena-backdrop", tick: 3970, display: small(), backdrop: true},
		{name: "arena-touch", tick: 4999, display: small(), touch: true},
		{name: "arena-hurt", tick: 6194, display: small()},
		{name: "arena-won", tick: 6914, display: small()},
	})
}

func TestCampaign(t *testing.T) {
	checkReplay(t, "campaign", []shot{
		{name: "arena-pickups-walls", tick: 6259, display: large()},
		{name: "arena-bomb", tick: 11112, display: small()},
		{name: "arena-attack-tell", tick: 11674, display: large()},
		{name: "arena-warden", tick: 18411, display: large()},
		{name: "arena-warden-256", tick: 18812, display: small().at(term.Colors256)},
		{name: "arena-warden-ascii", tick: 19213, display: large().inASCII(), playing: true},
		{name: "arena-boss-death", tick: 19491, display: large()},
		{name: "arena-dash-shield", tick: 21312, display: small()},
		{name: "arena-hive-16", tick: 39768, display: small().at(term.Colors16)},
		{name: "arena-hive-colour-blind", tick: 40169, display: small(), colourBlind: true, lowEffects: true},
		{name: "arena-charge-tell", tick: 42308, display: large()},
		{name: "arena-core", tick: 62623, display: large()},
		{name: "arena-core-mono", tick: 63024, display: tiny().at(term.Mono)},
	})
}

func TestParty(t *testing.T) {
	checkReplay(t, "party", []shot{
		{name: "arena-partner-away", tick: 3486, display: large()},
		{name: "arena-partners-ascii", tick: 4867, display: small().inASCII(), seat: 1},
		{name: "arena-revive", tick: 11413, display: large(), seat: 1},
	})
}

func TestEndless(t *testing.T) {
	checkReplay(t, "endless", []shot{
		{name: "arena-last-hp", tick: 16960, display: small()},
		{name: "arena-lost", tick: 17082, display: small()},
	})
}

func TestPush(t *testing.T) {
	checkReplay(t, "push", []shot{
		{name: "push-picker", tick: 1, display: small()},
		{name: "push-waiting-room", tick: 100, display: small(), playing: true},
		{name: "push-countdown", tick: 200, display: small()},
		{name: "push-punch", tick: 1164, display: large()},
		{name: "push-result", tick: 2253, display: small()},
		{name: "push-fire-ascii", tick: 4681, display: small().inASCII()},
		{name: "push-fire-ghost", tick: 5097, display: large()},
		{name: "push-fire-16", tick: 5250, display: tiny().at(term.Colors16)},
	})
}

func TestTanks(t *testing.T) {
	checkReplay(t, "tanks", []shot{
		{name: "tanks-aiming", tick: 540, display: large(), playing: true},
		{name: "tanks-blast", tick: 819, display: small()},
		{name: "tanks-flight-ascii", tick: 1040, display: small().inASCII()},
		{name: "tanks-cluster", tick: 1468, display: large()},
		{name: "tanks-destroyed-256", tick: 2030, display: small().at(term.Colors256)},
		{name: "tanks-result", tick: 4115, display: small()},
	})
}

// staged is a level's world before its first tick.
func staged(t *testing.T, level string) (game.Game, *arena.World) {
	t.Helper()
	setup := gametest.Level(level)
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	return setup.Game(), w.(*arena.World)
}

// The kinds are named, so that adding an enemy to the game changes no frame.
func TestEveryShape(t *testing.T) {
	const perRow, gapX, gapY = 6, 150, 180
	g, w := staged(t, "name = 'Shapes'\nwave.spawn.enemy = 'grunt'")
	for n, name := range []string{
		"grunt", "sprinter", "brute", "bouncer", "weaver", "missile", "gunner", "spinner",
		"mite", "splitter", "dodger", "lancer", "target", "warden", "hive", "core",
	} {
		kind := slices.IndexFunc(w.Spec.Enemies, func(k arena.EnemyKind) bool { return k.Name == name })
		body := arena.Body{Pos: world.V(100+n%perRow*gapX, 90+n/perRow*gapY), Radius: w.Spec.Enemies[kind].Radius}
		w.Enemies.Add(arena.Enemy{Body: body, Kind: kind, HP: 1, MaxHP: 1})
	}
	for _, s := range []shot{
		{name: "arena-shapes", display: large()},
		{name: "sextants-shapes", display: large().in(raster.Sextants)},
		{name: "sextants-shapes-small", display: small().in(raster.Sextants)},
		{name: "octants-shapes", display: large().in(raster.Octants)},
		{name: "octants-shapes-small", display: small().in(raster.Octants)},
		{name: "arena-shapes-ascii", display: large().inASCII()},
		{name: "arena-shapes-small", display: small()},
		{name: "arena-shapes-close", display: window(200, 58)},
	} {
		film(g, w, nil, s, func() ([]world.Event, bool) { return nil, false }).check(t, s.name)
	}
}

// No released replay has drones or chain lightning.
func TestDronesAndLightning(t *testing.T) {
	const afterArc, shortArc = 2, 80 * world.One
	g, w := staged(t, "name = 'Drones'\nship = {drones = 3, chain = 3}\nwave.spawn = {enemy = 'grunt', count = 30}")
	// A short arc is hidden by the enemies at its ends.
	isLongArc := func(e world.Event) bool { return e.Kind == arena.EventArc && !e.To.Sub(e.Pos).Within(shortArc) }
	s := shot{name: "arena-drones-lightning", display: large()}
	arcAt := 0
	frame := film(g, w, nil, s, func() ([]world.Event, bool) {
		if w.Over() || arcAt > 0 && w.Tick == arcAt+afterArc {
			return nil, false
		}
		w.Step([]world.Command{{Buttons: world.Fire}})
		if arcAt == 0 && slices.ContainsFunc(w.Events(), isLongArc) {
			arcAt = w.Tick
		}
		return w.Events(), true
	})
	if arcAt == 0 {
		t.Fatal("no lightning struck")
	}
	frame.check(t, s.name)
}
