package replay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/world"
)

func TestMain(m *testing.M) { termtest.Main(m) }

func header(mode string) Header { return Header{Setup: gametest.Setup(mode), Seats: 1} }

// record plays a game, with commands from pilot, and returns its file.
func record(t rapid.TB, h Header, ticks int, pilot func(w world.World) world.Command) []byte {
	t.Helper()
	w, err := h.NewWorld(h.Seats)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	recorder := NewRecorder(&file, h)
	commands := make([]world.Command, h.Seats)
	for ; ticks > 0 && w.Status().Outcome == world.Undecided; ticks-- {
		for seat := range commands {
			commands[seat] = pilot(w)
		}
		w.Step(commands)
		recorder.Observe(w, commands)
	}
	if err := recorder.Finish(w, true); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func byBot(t rapid.TB, ticks int) []byte {
	t.Helper()
	return record(t, header("classic"), ticks, bot.New(bot.Expert, 0, 1).Command)
}

func mustRead(t rapid.TB, file []byte) *Replay {
	t.Helper()
	r, err := Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// These files are a promise: never record them again to make this test pass.
// Each has beside it what "replay verify --json" printed on the day it was made.
func TestRecordedPlaythroughs(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.replay")
	var modes []string
	for _, path := range paths {
		var want struct {
			Score int64
			Ticks int
			Hash  string
		}
		summary, err := os.ReadFile(strings.TrimSuffix(path, "replay") + "json")
		if err == nil {
			err = json.Unmarshal(summary, &want)
		}
		if err != nil {
			t.Fatalf("%s has no summary: %v", path, err)
		}
		r, err := Open(path)
		if err != nil {
			t.Fatal(err)
		}
		w, err := r.Verify()
		status := w.Status()
		hash := fmt.Sprintf("%016x", w.Hash())
		if err != nil || status.Score != want.Score || status.Tick != want.Ticks || hash != want.Hash {
			t.Errorf("%s: %+v, %v", path, status, err)
		}
		modes = append(modes, r.Mode.Name)
	}
	for _, mode := range game.AllModes().Names() {
		if !slices.Contains(modes, mode) {
			t.Errorf("there is no playthrough of %s", mode)
		}
	}
}

func drawCommand(t *rapid.T) world.Command {
	emptySeat := rapid.SampledFrom([]world.Buttons{0, 0, world.Away, world.Away | world.Expected}).Draw(t, "empty")
	if emptySeat != 0 {
		return world.Command{Buttons: emptySeat}
	}
	c := world.Command{
		MoveX:   rapid.Int8Range(-1, 1).Draw(t, "x"),
		MoveY:   rapid.Int8Range(-1, 1).Draw(t, "y"),
		Aim:     world.Angle(rapid.Uint16().Draw(t, "aim")).Heading(),
		Buttons: world.Buttons(rapid.IntRange(0, 3).Draw(t, "buttons")),
		Choice:  rapid.Uint8().Draw(t, "choice"),
	}
	c.Buttons |= rapid.SampledFrom([]world.Buttons{0, 0, world.Bomb, world.FlyTo}).Draw(t, "more buttons")
	if c.Buttons&world.FlyTo != 0 {
		c.Goal = world.Spot{X: rapid.Int16().Draw(t, "goal x"), Y: rapid.Int16Range(0, 1).Draw(t, "goal y")}
	}
	if rapid.Bool().Draw(t, "analogue") {
		c.Stick = world.Stick{X: rapid.Int8().Draw(t, "stick x"), Y: rapid.Int8().Draw(t, "stick y")}
	}
	return c
}

func TestAnyCommandsComeBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := header("practice")
		h.Seats = rapid.IntRange(1, 3).Draw(t, "seats")
		h.Seed = rapid.Uint64().Draw(t, "seed")
		var sent []world.Command
		r := mustRead(t, record(t, h, rapid.IntRange(0, 130).Draw(t, "ticks"), func(world.World) world.Command {
			command := drawCommand(t)
			sent = append(sent, command)
			return command
		}))
		_, err := r.Verify()
		if err != nil || !slices.Equal(r.commands, sent) || !r.Whole || !r.Assisted || r.Seed != h.Seed {
			t.Fatalf("got %+v, %v", r.Header, err)
		}
	})
}

func TestAMinuteOfTheWildestMouseIsSmall(t *testing.T) {
	rng := world.RNG(1)
	file := record(t, header("practice"), 60*world.TickRate, func(world.World) world.Command {
		return world.Command{
			MoveX: int8(rng.Intn(3) - 1), Aim: rng.Angle().Heading(), Buttons: world.Buttons(rng.Intn(4)),
		}
	})
	headerSize := len(Blank(header("practice")))
	t.Logf("it is %d bytes, after a header of %d", len(file)-headerSize, headerSize)
	if max(headerSize, len(file)-headerSize) > 12_000 {
		t.Error("that is too many")
	}
}

func TestCutAnywhereItPlaysAsFarAsItGoes(t *testing.T) {
	file := byBot(t, 200)
	last := 0
	firstTicks := len(byBot(t, 0)) - leadSize - 1 - checksumSize
	for size := firstTicks; size < len(file); size += 3 {
		for _, padding := range []int{0, 500} {
			r := mustRead(t, append(slices.Clone(file[:size]), make([]byte, padding)...))
			if _, err := r.Verify(); err != nil || r.Whole || r.Ticks() < last {
				t.Fatalf("cut at %d: %d ticks, %v", size, r.Ticks(), err)
			}
			last = r.Ticks()
		}
	}
	if _, err := Read(bytes.NewReader(file[:firstTicks-9])); last != 200 || err == nil {
		t.Errorf("it reached tick %d, and a cut header gave %v", last, err)
	}
}

func TestAnyChangedByteIsRefused(t *testing.T) {
	file := byBot(t, 200)
	for at := range file {
		damaged := slices.Clone(file)
		damaged[at] ^= 0x40
		if _, err := Read(bytes.NewReader(damaged)); err == nil {
			t.Fatalf("a change at byte %d of %d went unnoticed", at, len(file))
		}
	}
	file[len(file)-30] ^= 1
	if _, err := Read(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), "damaged at second 4") {
		t.Errorf("got %v", err)
	}
}

func TestDivergenceNamesItsSecond(t *testing.T) {
	r := mustRead(t, byBot(t, 600))
	r.commands[6*world.TickRate+5].Buttons ^= world.Dash
	if _, err := r.Verify(); err == nil || !strings.HasSuffix(err.Error(), "second 7") {
		t.Errorf("got %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

// withHeader is a replay of classic with no ticks, after a change to its header.
func withHeader(change func(*Header)) *bytes.Buffer {
	h := header("classic")
	change(&h)
	var file bytes.Buffer
	NewRecorder(&file, h)
	return &file
}

func TestRefusals(t *testing.T) {
	withLevel := func(text string) io.Reader { return withHeader(func(h *Header) { h.Level.Text = []byte(text) }) }
	const unknownMode = `the mode "pinball", which this neonbreak does not have; update`
	for want, in := range map[string]io.Reader{
		"not a neonbreak replay": strings.NewReader("GIF89a"),
		"newer neonbreak":        strings.NewReader(magic + "\x03"),
		"from a newer":           withHeader(func(h *Header) { h.RulesVersion++ }),
		unknownMode:              withHeader(func(h *Header) { h.Mode.Name = "pinball" }),
		"larger than":            io.MultiReader(strings.NewReader(magic+"\x01"), endless{}),
		"header is damaged":      withLevel(strings.Repeat("#", 2*maxHeader)),
		"did you mean grunt?":    withLevel("name='x'\nwave.spawn.enemy='gruntt'"),
		"[rules] needs":          withHeader(func(h *Header) { h.Level.Tuning = nil }),
	} {
		if _, err := Read(in); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSeekingGivesTheSameWorldAsPlaying(t *testing.T) {
	r := mustRead(t, byBot(t, 4000))
	straight := r.Start()
	hashes := []uint64{straight.World.Hash()}
	for range r.Ticks() {
		straight.Step()
		hashes = append(hashes, straight.World.Hash())
	}
	c := r.Start()
	c.Index(t.Context())
	rapid.Check(t, func(t *rapid.T) {
		tick := rapid.IntRange(0, r.Ticks()).Draw(t, "tick")
		c.Seek(tick)
		if c.Tick != tick || c.World.Hash() != hashes[tick] {
			t.Fatalf("it is at tick %d", c.Tick)
		}
	})
}

func TestALongSeekCanBeMadeInParts(t *testing.T) {
	r := mustRead(t, byBot(t, 300))
	c := r.Start()
	for _, want := range []int{100, 200, 250} {
		arrived := c.Approach(250, 100)
		if c.Tick != want || arrived != (want == 250) {
			t.Errorf("it is at tick %d, want %d; arrived: %v", c.Tick, want, arrived)
		}
	}
}

// FuzzRead seals its input with good checksums, to get at what lies behind them.
func FuzzRead(f *testing.F) {
	file := byBot(f, 70)
	start := len(magic) + 1
	_, packed, size := nextRecord(file[start:])
	_, ticks, _ := nextRecord(file[start+size:])
	f.Add(packed, ticks, file[start+size:])
	f.Fuzz(func(_ *testing.T, packed, ticks, rest []byte) {
		sealed := appendRecord(appendRecord([]byte(magic+"\x01"), headerRecord, packed), ticksRecord, ticks)
		if r, err := Read(bytes.NewReader(append(sealed, rest...))); err == nil {
			_, _ = r.Verify()
		}
	})
}

func BenchmarkCampaign(b *testing.B) {
	r, err := Open("testdata/v1-campaign.replay")
	if err != nil {
		b.Fatal(err)
	}
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			if _, err := r.Verify(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(b.N*r.Ticks())/world.TickRate/b.Elapsed().Seconds(), "×real-time")
	})
	b.Run("longest seek once indexed", func(b *testing.B) {
		c := r.Start()
		c.Index(b.Context())
		for b.Loop() {
			c.Seek(0)
			c.Seek(r.Ticks()/c.stride*c.stride - 1)
		}
	})
}
