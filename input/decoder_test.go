package input_test

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"neonbreak/input"
)

func decode(pieces ...string) (events []input.Event) {
	var d input.Decoder
	for _, piece := range pieces {
		events = append(events, d.Feed([]byte(piece), epoch)...)
	}
	events = append(events, d.Expire(epoch.Add(time.Second))...)
	for i := range events {
		events[i].Character = 0
	}
	return events
}

func TestCharactersKeepTheirCase(t *testing.T) {
	var d input.Decoder
	var text []rune
	for _, e := range d.Feed([]byte("aЖ\x1b[27;2;87~\x1b[A\r\x1b[65;30;65;1;16;1_"), epoch) {
		text = append(text, e.Character)
	}
	if string(text) != "aЖW\x00\x00A" {
		t.Errorf("got %q", string(text))
	}
}

func TestWin32JoinsTheHalvesOfAnEmoji(t *testing.T) {
	const high, low, down, up = 0xD83D, 0xDE00, 1, 0
	const noKey, packetKey = 0, 0xE7
	for _, c := range []struct {
		reports [][2]int
		want    string
	}{
		{[][2]int{{high, down}, {high, up}, {low, down}, {low, up}}, "😀"},
		{[][2]int{{high, down}, {low, down}, {high, up}, {low, up}}, "😀"},
		{[][2]int{{high, down}, {high, down}, {low, down}, {low, down}}, "😀"},
		{[][2]int{{high, down}, {'a', down}, {low, down}}, "a"},
	} {
		for _, virtualKey := range []int{noKey, packetKey} {
			var d input.Decoder
			var text []rune
			for _, report := range c.reports {
				sequence := fmt.Appendf(nil, "\x1b[%d;0;%d;%d;0;1_", virtualKey, report[0], report[1])
				for _, e := range d.Feed(sequence, epoch) {
					if e.Kind == input.KeyDown {
						text = append(text, e.Character)
					}
				}
			}
			if string(text) != c.want {
				t.Errorf("%x with key code %d typed %q, want %q", c.reports, virtualKey, string(text), c.want)
			}
		}
	}
}

func typed(key input.Key) input.Event { return input.Event{Key: key, Text: key} }

// wrapped is text as win32-input-mode delivers what is not a key.
func wrapped(text string) (reports string) {
	for _, r := range text {
		reports += fmt.Sprintf("\x1b[0;0;%d;1;0;1_", r)
	}
	return reports
}

const kittyOn = "\x1b[?15u"

var samples = []struct {
	name, bytes string
	want        []input.Event
}{
	{"letter", "w", []input.Event{typed('w')}},
	{"caps lock", "W", []input.Event{typed('w')}},
	{"Cyrillic", "Ц", []input.Event{typed('ц')}},
	{"arrows", "\x1b[A\x1bOB\x1b[1;2C", []input.Event{typed(input.Up), typed(input.Down), typed(input.Right)}},
	{"ctrl+c", "\x03", []input.Event{{Key: 'c', Text: 'c', Ctrl: true}}},
	{"esc and a key", "\x1bw", []input.Event{typed(input.Escape), typed('w')}},
	{"xterm's shifted key", "\x1b[27;2;87~", []input.Event{typed('w')}},
	{"kitty", kittyOn + "\x1b[119u\x1b[119;1:2u\x1b[119;1:3u", []input.Event{
		{Key: 'w', Text: 'w', Paired: true},
		{Kind: input.KeyRepeat, Key: 'w', Text: 'w', Paired: true},
		{Kind: input.KeyUp, Key: 'w', Text: 'w', Paired: true},
	}},
	{"kitty position", kittyOn + "\x1b[1094::119u", []input.Event{{Key: 'ц', Text: 'ц', Position: 'w', Paired: true}}},
	{"kitty question mark", kittyOn + "\x1b[47:63;2u", []input.Event{{Key: '/', Text: '?', Paired: true}}},
	{"kitty shift", kittyOn + "\x1b[57441;2u", []input.Event{{Key: input.Shift, Text: input.Shift, Paired: true}}},
	{"kitty delete coming up", kittyOn + "\x1b[3;1:3~", []input.Event{
		{Kind: input.KeyUp, Key: input.Delete, Text: input.Delete, Paired: true},
	}},
	{"win32, Z in W's place", "\x1b[90;17;122;1;0;1_\x1b[90;17;122;0;0;1_", []input.Event{
		{Key: 'z', Text: 'z', Position: 'w', Paired: true},
		{Kind: input.KeyUp, Key: 'z', Text: 'z', Position: 'w', Paired: true},
	}},
	{"win32 mouse", wrapped("\x1b[<0;3;4M"), []input.Event{
		{Kind: input.MouseDown, Col: 2, Row: 3, Button: input.LeftButton},
	}},
	{"mouse", "\x1b[<35;10;5M\x1b[<2;10;5M\x1b[<0;10;5m\x1b[<65;1;1M", []input.Event{
		{Kind: input.MouseMove, Col: 9, Row: 4},
		{Kind: input.MouseDown, Col: 9, Row: 4, Button: input.RightButton},
		{Kind: input.MouseUp, Col: 9, Row: 4, Button: input.LeftButton},
		{Kind: input.WheelDown, Button: input.OtherButton},
	}},
	{"old mouse", "\x1b[M \xa1!", []input.Event{{Kind: input.MouseDown, Col: 128, Button: input.LeftButton}}},
	{"focus", "\x1b[O", []input.Event{{Kind: input.FocusLost}}},
	{"answer", "\x1b[0n\x1bP>|tmux 3.3a\x1b\\", []input.Event{
		{Kind: input.Answer, Sequence: "\x1bP>|tmux 3.3a\x1b\\"},
	}},
	{"paste", "\x1b[200~wasd \x1b[Ap\r\x1b[201~k", []input.Event{
		{Kind: input.Paste, Sequence: "wasd p\r"}, typed('k'),
	}},
	{"paste of clusters", "\x1b[200~👩\u200d🚀\xffดี\x1b[201~\x1b[201~", []input.Event{
		{Kind: input.Paste, Sequence: "👩\u200d🚀ดี"},
	}},
	{"paste as win32 keys", "\x1b[200~\x1b[65;30;65;1;0;1_\x1b[13;28;13;1;0;1_\x1b[201~", []input.Event{
		{Kind: input.Paste, Sequence: "A\r"},
	}},
	{"joiner", "\u200c", []input.Event{{Kind: input.Paste, Sequence: "\u200c"}}},
	{"backspace as 0x08", "\b", []input.Event{{Kind: input.KeyDown, Key: input.Backspace, Text: input.Backspace}}},
}

func TestDecodesEachKindOfReportHoweverItIsSplit(t *testing.T) {
	for _, sample := range samples {
		for cut := range len(sample.bytes) {
			if got := decode(sample.bytes[:cut], sample.bytes[cut:]); !slices.Equal(got, sample.want) {
				t.Errorf("%s cut at %d:\n got %+v\nwant %+v", sample.name, cut, got, sample.want)
			}
		}
	}
}

func TestSequenceKeysArePairedOnlyIfTheTerminalSendsReleases(t *testing.T) {
	for before, want := range map[string]bool{"": false, "\x1b[?1u": false, kittyOn: true, "\x1b[97;1:3u": true} {
		if events := decode(before + "\x1b[119u"); events[len(events)-1].Paired != want {
			t.Errorf("after %q, Paired is %v", before, !want)
		}
	}
}

func TestLoneEscapeWaitsAMoment(t *testing.T) {
	var d input.Decoder
	early := d.Feed([]byte("\x1b"), epoch)
	if len(early) > 0 {
		t.Fatalf("got %v at once", early)
	}
	deadline, _ := d.Deadline()
	events := d.Expire(deadline)
	if !slices.Equal(events, []input.Event{typed(input.Escape)}) || deadline.Sub(epoch) > 50*ms {
		t.Errorf("got %v after %v", events, deadline.Sub(epoch))
	}
}

func TestWhatNeverEndsDoesNotSwallowTheGame(t *testing.T) {
	for start, meanwhile := range map[string]string{"\x1b[200~abc": "\x1b[<35;1;1M", "\x1b]": "d", "\x1bP": "d"} {
		var d input.Decoder
		d.Feed([]byte(start), epoch)
		for n := range 50 {
			d.Feed([]byte(meanwhile), epoch.Add(time.Duration(n)*40*ms))
		}
		events := d.Feed([]byte("w"), epoch.Add(2*time.Second))
		if len(events) != 1 {
			t.Errorf("after %q: got %v", start, events)
		}
	}
}

func TestEndlessInputTakesBoundedMemory(t *testing.T) {
	for _, start := range []string{"\x1b[", "\x1bP", "\x1b]", "\x1b[200~"} {
		var d input.Decoder
		var before, after runtime.MemStats
		filler := bytes.Repeat([]byte("1"), 256)
		d.Feed([]byte(start), epoch)
		runtime.GC()
		runtime.ReadMemStats(&before)
		for range 4000 {
			events := d.Feed(filler, epoch)
			if len(events) > 0 {
				t.Fatalf("%q: the inside of a sequence became %v", start, events[0])
			}
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
		if after.HeapAlloc > before.HeapAlloc+64<<10 {
			t.Errorf("%q: the heap grew by %d bytes", start, after.HeapAlloc-before.HeapAlloc)
		}
		runtime.KeepAlive(&d)
	}
}

// checkSurvives feeds anything to a decoder and controls. Afterwards Ctrl+C must
// still be heard, and losing focus must leave nothing held.
func checkSurvives(t rapid.TB, data []byte, piece int) {
	t.Helper()
	var d input.Decoder
	controls := input.NewControls(input.DefaultRepeat())
	for chunk := range slices.Chunk(data, piece) {
		for _, e := range d.Feed(chunk, epoch) {
			controls.Handle(e, epoch)
		}
	}
	controls.Handle(input.Event{Kind: input.FocusLost}, epoch)
	if in := controls.Intent(epoch); in.MoveX != 0 || in.MoveY != 0 || in.Fire || in.Dash {
		t.Fatalf("stuck: %+v", in)
	}
	events := d.Feed([]byte("\x03"), epoch.Add(time.Second))
	if !slices.ContainsFunc(events, func(e input.Event) bool { return e.Control('c') }) {
		t.Fatal("Ctrl+C was not heard")
	}
}

func TestGarbage(t *testing.T) {
	scraps := strings.Fields("\x1b \x1b[ \x1bO \x1bP \x1b] \x1b_ \\ " +
		"; : < ? $ _ u ~ M m R 0 1 27 119 200 99999999999 \xff \xd0 w")
	rapid.Check(t, func(t *rapid.T) {
		data := strings.Join(rapid.SliceOf(rapid.SampledFrom(scraps)).Draw(t, "scraps"), "")
		checkSurvives(t, []byte(data), rapid.IntRange(1, 20).Draw(t, "piece"))
	})
}

func FuzzDecoder(f *testing.F) {
	for _, sample := range samples {
		f.Add([]byte(sample.bytes), uint8(3))
	}
	f.Fuzz(func(t *testing.T, data []byte, piece uint8) { checkSurvives(t, data, 1+int(piece)) })
}
