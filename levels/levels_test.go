package levels_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func load(text string) (*arena.Spec, error) {
	return levels.FromText("my.toml", []byte(text)).Load(levels.Normal)
}

func mustLoad(t *testing.T, text string) *arena.Spec {
	t.Helper()
	spec, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func builtin(t *testing.T, name string, difficulty levels.Difficulty) *arena.Spec {
	t.Helper()
	source, _ := levels.Builtin(name)
	spec, err := source.Load(difficulty)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestSamplesOfEachFormatVersionLoad(t *testing.T) {
	wave := mustLoad(t, read(t, "testdata/v1-smallest.toml")).Stages[0].Waves[0]
	got := wave.Groups[0]
	want := arena.Group{Interval: 30, Count: 5, Formation: got.Formation}
	if got != want || got.Formation.String() != "line" || wave.Speed.Times(10) != 12 {
		t.Errorf("the wave is %+v", wave)
	}
	if spec := mustLoad(t, read(t, "testdata/v1-starter.toml")); spec.Enemies[len(spec.Enemies)-1].HP != 120 {
		t.Error("the starter's own enemy is missing")
	}
	mustLoad(t, string(levels.Starter()))
}

func TestReferenceExamplesLoadAndEveryNameIsExplained(t *testing.T) {
	doc := read(t, "../docs/reference/levels.md")
	tomlBlock := regexp.MustCompile("(?s)```toml\n(.*?)```")
	guides := read(t, "../docs/levels.md") + read(t, "../docs/contributing.md")
	examples := tomlBlock.FindAllStringSubmatch(guides, -1)
	if len(examples) < 5 {
		t.Errorf("only %d examples", len(examples))
	}
	for _, example := range examples {
		if !strings.Contains(example[1], "outline =") {
			mustLoad(t, example[1])
		}
	}
	names := slices.Concat(levels.Shapes(), levels.Colours(), levels.Tunes())
	for stat := range arena.StatCount {
		names = append(names, stat.String())
	}
	for behaviour := range arena.BehaviourCount {
		names = append(names, behaviour.String())
	}
	for _, kind := range builtin(t, "classic", levels.Normal).Enemies {
		names = append(names, kind.Name)
	}
	for _, name := range names {
		if !strings.Contains(doc, "`"+name+"`") {
			t.Errorf("%s is not in the reference", name)
		}
	}
}

func TestDifficultiesScale(t *testing.T) {
	var hp, speed []int
	for difficulty := range levels.Hard + 1 {
		spec := builtin(t, "classic", difficulty)
		hp = append(hp, spec.Ship.Stats.Count(arena.StatHP))
		speed = append(speed, spec.Enemies[0].Phases[0].Speed.Times(world.TickRate))
	}
	if !slices.Equal(hp, []int{7, 5, 4}) || !slices.Equal(speed, []int{85, 100, 112}) {
		t.Errorf("HP %v, grunt speed %v", hp, speed)
	}
}

func TestCampaignIntroducesOneKindAtATime(t *testing.T) {
	spec := builtin(t, "campaign", levels.Normal)
	met := map[int]bool{}
	for i, stage := range spec.Stages {
		earlier := maps.Clone(met)
		for _, each := range append([]arena.Stage{stage}, stage.Others...) {
			maps.Copy(met, checkDebuts(t, spec, &each, maps.Clone(earlier)))
			kind := spec.Enemies[each.Waves[0].Groups[0].Kind]
			if kind.Boss != (i%4 == 3) || kind.Boss && len(kind.Phases) < 3 {
				t.Errorf("%s opens with %s", each.Name, kind.Name)
			}
		}
	}
	if len(spec.Stages) != 12 || len(met) < 10+3 {
		t.Errorf("%d stages and %d kinds", len(spec.Stages), len(met))
	}
}

// checkDebuts gives each kind that has not been met a while as the only new one. It returns met with those added.
func checkDebuts(t *testing.T, spec *arena.Spec, stage *arena.Stage, met map[int]bool) map[int]bool {
	t.Helper()
	const timeAlone = 4 * world.TickRate
	for _, wave := range stage.Waves {
		nextDebut := 0
		for _, group := range wave.Groups {
			if met[group.Kind] {
				continue
			}
			if group.Time < nextDebut {
				t.Errorf("in %s, %s comes too soon after another new kind", stage.Name, spec.Enemies[group.Kind].Name)
			}
			met[group.Kind] = true
			nextDebut = group.Time + timeAlone
		}
	}
	return met
}

func TestAFileAsPeopleSaveItGivesTheSameGame(t *testing.T) {
	clean := strings.Replace(string(levels.Starter()), "My first level", "CAFÉ", 1)
	encode := func(text string, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, text := range map[string]string{
		"BOM and CRLF":       "\uFEFF" + windows,
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":             encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)),
		"UTF-16 big, no BOM": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)),
		"Windows-1252":       encode(charmap.Windows1252.NewEncoder().String(clean)),
		"upper case":         strings.ToUpper(clean),
		"2.0 for 2":          regexp.MustCompile(`(= \d+)(\s)`).ReplaceAllString(clean, "${1}.0${2}"),
		"no-break spaces":    strings.ReplaceAll(clean, " = ", "\u00A0=\u00A0"),
		"American spelling":  strings.ReplaceAll(clean, "colour", "color"),
	} {
		if got, err := load(text); err != nil || !reflect.DeepEqual(got, mustLoad(t, clean)) {
			t.Errorf("%s gives another game: %v", name, err)
		}
	}
}

func TestEveryFaultIsReportedWithItsLine(t *testing.T) {
	_, err := load(`name = "x"
[arena]
widht = 900
height = 5
[[wave]]
speed = "fast"
[[wave.spawn]]
enemy = "gruntt"
count = 2.5
[[wave.spawn]]
formation = "\u001b[2Jblob"
`)
	want := `my.toml:3: unknown key widht: did you mean width?
my.toml:4: height is 5, but must be from 320 to 4000
my.toml:6: speed must be a number, not text in quotes
my.toml:8: enemy cannot be gruntt: did you mean grunt?
my.toml:9: count is 2.5, but must be a whole number
my.toml:10: a spawn needs enemy
my.toml:11: formation cannot be [2jblob: use one of random, line, v, ring, corners, flood, wall, noose, scatter`
	if err == nil || err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestRefusals(t *testing.T) {
	const fine = "name = 'x'\nwave.spawn.enemy = 'grunt'\n"
	const pen = "arena.wall = [{x=300,y=100,width=360,height=20},{x=300,y=420,width=360,height=20}," +
		"{x=300,y=100,width=20,height=340},{x=640,y=100,width=20,height=340}]"
	for text, want := range map[string]string{
		"":                                      "my.toml:1: a level needs name",
		"name = 'x'\n[[wave]]":                  "my.toml:2: this wave is empty",
		"name = 'x'\n\nenemy = grunt":           `my.toml:3: `,
		"name = “x”":                            "use straight quotes",
		"speed = 1,5":                           "write numbers like",
		fine + "NAME = 'y'":                     "my.toml:3: name is already set on line 1",
		fine + "format = 4":                     "newer format",
		fine + "ship.speed = nan":               "speed is nan",
		fine + "ship.speed = 1e400":             "must be from 0 to 1200",
		fine + "pattern.p.tell = 0":             "tell is 0",
		fine + "enemy.a.splits_into = 'a'":      "still splitting",
		fine + "enemy.a.splits = 3":             "needs splits_into",
		fine + "upgrade.u.add.pierse = 1":       "did you mean pierce?",
		fine + "powerup.p.add.pierce = 1":       "needs a time",
		fine + "ship.shield = 1":                "only a power-up",
		fine + "upgrade.u.add.shield = 1":       "only a power-up",
		fine + "[endless]":                      "needs a roster",
		fine + pen:                              "shut the player off",
		fine + "#" + strings.Repeat("x", 1<<20): "larger than the limit",
		fine + "a = " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000):   "nested more than",
		fine + strings.Repeat("a.", 5000) + "a = 1":                             "nested more than",
		fine + "arena.wall = {x=470,y=260,width=20,height=20}":                  "where the player starts",
		"name = 'x'\n" + strings.Repeat("[[wave]]\nspawn.enemy='grunt'\n", 501): "limit of 500",
	} {
		if _, err := load(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %.200v, want %q", text, err, want)
		}
	}
}

// exercise plays and draws a level, and checks that nothing leaves the arena.
func exercise(t rapid.TB, spec *arena.Spec, ticks int) {
	t.Helper()
	w := arena.New(spec, 1, 1)
	pilot := bot.New(bot.Good, 0, 1)
	v := arenafront.NewView(w, 0)
	v.Viewer().Options = fx.Options{Depth: term.TrueColor, Effects: scene.High, Shake: 100, Flashes: true}
	var canvas term.Canvas
	canvas.Resize(80, 24)
	surface := raster.NewSurface(&canvas)
	for tick := range ticks {
		gametest.Play(w, pilot, 1)
		v.Advance(w.Events(), 1)
		canvas.ASCII = tick%40 == 0
		if tick%20 == 0 {
			v.Draw(surface, &fx.Overlay{})
		}
		for _, e := range w.Enemies {
			if !w.Stage().Bounds().Grow(world.Int(400)).Contains(e.Pos) {
				t.Fatalf("tick %d: an enemy is at %v", tick, e.Pos)
			}
		}
		if w.Score < 0 || !w.Stage().Bounds().Contains(w.Players[0].Pos) {
			t.Fatalf("tick %d: score %d, ship at %v", tick, w.Score, w.Players[0].Pos)
		}
	}
}

// extremeLevel sets keys to the ends of their ranges, where arithmetic breaks.
func extremeLevel(t *rapid.T) string {
	var text strings.Builder
	section := func(header, keys string) {
		text.WriteString(header + "\n")
		for key := range strings.FieldsSeq(keys) {
			name, values, _ := strings.Cut(key, "=")
			value := rapid.SampledFrom(append(strings.Split(values, ","), "")).Draw(t, name)
			if value != "" {
				fmt.Fprintf(&text, "%s = %s\n", name, value)
			}
		}
	}
	var stats, moves []string
	for stat := range arena.StatCount {
		lo, hi := stat.Range()
		if stat == arena.StatShield {
			hi = 0
		}
		const one = float64(world.One)
		stats = append(stats, fmt.Sprintf("%s=%v,%v", stat, float64(lo)/one, float64(hi)/one))
	}
	for move := range arena.BehaviourCount {
		moves = append(moves, "'"+move.String()+"'")
	}
	section("name = 'x'\n[ship]", "radius=2,40 core=1,40 graze=2,200 bullet_radius=1,40 mercy=0,60 "+
		"bombs=9 dash_speed=0,2000 dash_time=0.01,2 fan=0,90 "+strings.Join(stats, " "))
	section("[rules]", "warning=0.1 safe_distance=0,4000 lead_in=0 rest=0 outro=0 combo_step=1 combo_max=1,99 "+
		"kill_chain=0,100 shove_speed=0,2000 shove_radius=0,1000 blast_radius=1000 chain_range=1000 status_time=0 "+
		"max_enemies=1 max_bullets=1 max_enemy_bullets=0,1 max_pickups=0,1,1000 "+
		"shard_life=0.01,60 shards_lost=1 hurt_blast=1,4000 spawn_room=200 first_life=1,2000000000 first_bomb=1 "+
		"milestone_growth=2,100 endless_lives=true share_lives=true zones=1,8 zone_radius=40,160 zone_life=1,600")
	directed := rapid.Bool().Draw(t, "directed")
	if !directed {
		section("", "repeat=true")
	}
	// Only with a time limit may a level have enemies that cannot be killed.
	mirrors := "mirror=1,359 "
	if rapid.Bool().Draw(t, "timed") {
		section("time_limit = "+rapid.SampledFrom([]string{"2", "3600"}).Draw(t, "time_limit"), "unarmed=true")
		mirrors = "mirror=1,360 "
	}
	formations := "formation='line','v','ring','corners','flood','wall','noose','scatter'"
	followers := rapid.SampledFrom([]string{"link='gate','beam'", "tail='e','coil','gate'"}).Draw(t, "followers")
	section("[arena]", "width=320,4000 height=320,4000")
	section("[[arena.wall]]\nx = 0\ny = 0\nwidth = 100\nheight = 100", "")
	section("[pattern.p]", "tell=0.25 gap=0.01 rest=0 volleys=1,500 count=1,200 arc=0,360 aimed=true spin=-360,360 "+
		"speed=15,1000 speed_step=-200,200 curve=360 radius=2,24 life=0.1 summon='e'")
	section("[enemy.e]\nattacks = 'p'", "hp=1,1000000 armour=1000000 radius=4,100 score=0,1000000 scrap=200 "+
		"knockback=0,1000 boss=true splits_into='mite' speed=0,2000 turn=0,3600 range=0,4000 period=0.05,120 "+
		"shards=0,200 blast=1000 blast_attack=0,1000000 appetite=1,200 life=0.02,3600 overlaps=true optional=true "+
		mirrors+followers+" phase=[{}] shape='core','dart' move="+strings.Join(moves, ","))
	section("[powerup.p]\ntime = 60\nweight = 1000",
		"times.multiplier=0,100 add.bullets=10000,-10000 times.bullet_speed=0 add.drones=10000 bomb=1000000")
	section("[upgrade.u]\nlimit = 99", "times.hp=0,100 add.fire_rate=10000,-10000 times.attack=100 add.chain=10000")
	section("[[gun]]\nfrom = 2", "add.bullets=10000,-10000 times.hp=0,100 times.speed=0,100")
	if directed {
		section("[director]", "rate=0.1,200 rate_growth=200 sparse=1000 sparse_growth=1000 hurry=20 size_growth=10 "+
			"speed_growth=0.5 build=1,3600 lull=0,60")
		section("[[director.crowd]]\nenemy = 'e'", "count=40,5000 cost=0.1,1000 weight=1000 interval=60 "+formations)
		section("[[director.crowd]]\nenemy = 'e'\nsurge = true", "count=5000 from=1,3600 interval=60 "+formations)
		section("[[director.crowd]]\nenemy = 'well'", "every=0.02,3600 limit=1,1000 until=0.02,3600 "+formations)
		return text.String()
	}
	section("[endless]\nroster.enemy = 'e'\nupgrade_every = 1",
		"budget=1,5000 growth=5000 length=0 speed_growth=1 toughness_growth=10 max_speed=10 boss_every=1 bosses='e'")
	section("[[wave]]", "speed=0.1,10 toughness=0.1,100 interval=0")
	section("[[wave.spawn]]\nenemy = 'e'", "count=1,40,5000 "+formations)
	return text.String()
}

func TestNoLevelThatPassesTheCheckBreaksTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec, err := load(extremeLevel(t))
		if err != nil {
			t.Fatal(err)
		}
		exercise(t, spec, 240)
	})
}

func FuzzLevel(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*.toml")
	for _, path := range append(samples, "data/endless.toml") {
		f.Add(read(f, path))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := load(text); err == nil {
			exercise(t, spec, 120)
		} else if strings.ContainsAny(err.Error(), "\x1b\r\x00") {
			t.Errorf("control characters in %q", err)
		}
	})
}
