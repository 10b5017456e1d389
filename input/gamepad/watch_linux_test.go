package gamepad

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"go.uber.org/goleak"
	"golang.org/x/sys/unix"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wired is the ranges that the xpad driver gives.
func wired(*os.File) (snapshot, error) {
	stick, trigger, hat := axis{Min: -32768, Max: 32767}, axis{Max: 255}, axis{Min: -1, Max: 1}
	return snapshot{axes: [axisCount]axis{
		absX: stick, absY: stick, absRX: stick, absRY: stick, absZ: trigger, absRZ: trigger, absHatX: hat, absHatY: hat,
	}}, nil
}

// wireless has sticks that rest in the middle of an unsigned range, the right one on Z and RZ.
func wireless(*os.File) (snapshot, error) {
	stick, trigger := axis{Value: 128, Max: 255}, axis{Max: 1023}
	return snapshot{axes: [axisCount]axis{
		absX: stick, absY: stick, absZ: stick, absRZ: stick, absGas: trigger, absBrake: trigger,
	}}, nil
}

// packet is what the kernel writes for some events, each a type, a code and a value.
func packet(events ...[3]int) []byte {
	var data []byte
	for _, e := range append(events, [3]int{unix.EV_SYN, synReport, 0}) {
		data = append(data, make([]byte, 2*unsafe.Sizeof(uintptr(0)))...)
		data = binary.NativeEndian.AppendUint16(data, uint16(e[0]))
		data = binary.NativeEndian.AppendUint16(data, uint16(e[1]))
		data = binary.NativeEndian.AppendUint32(data, uint32(e[2]))
	}
	return data
}

func abs(code, value int) [3]int { return [3]int{unix.EV_ABS, code, value} }
func key(code, value int) [3]int { return [3]int{unix.EV_KEY, code, value} }

func decode(ask asker, data []byte) (states []State) {
	again := func() (snapshot, error) { return ask(nil) }
	first, _ := again()
	d := newDecoder(&device{}, first)
	var last State
	d.follow(bytes.NewReader(data), again, func(reported State) {
		if meant := usual.Apply(last, reported); meant != last {
			states = append(states, meant)
			last = meant
		}
	})
	return states
}

func TestEventsBecomeStates(t *testing.T) {
	for name, c := range map[string]struct {
		pad     asker
		packets [][]byte
		want    []State
	}{
		"both axes change at once": {
			wired, [][]byte{packet(abs(absX, 32767), abs(absY, -32768), abs(absRY, 16000))},
			[]State{{Move: Stick{90, -90}, Aim: Stick{0, 127}}},
		},
		"drift and noise are nothing": {wired, [][]byte{packet(abs(absX, 4000), abs(absRX, -7000), abs(absZ, 9))}, nil},
		"an unsigned range": {
			wireless, [][]byte{packet(abs(absZ, 0), abs(absGas, 1023))},
			[]State{{Aim: Stick{-127, 0}, Held: RightShoulder}},
		},
		"a trigger held halfway is one pull": {
			wired,
			[][]byte{packet(abs(absZ, 110)), packet(abs(absZ, 95)), packet(abs(absZ, 110)), packet(abs(absZ, 0))},
			[]State{{Held: LeftShoulder}, {}},
		},
		"a d-pad that is a hat": {
			wired, [][]byte{packet(abs(absHatX, -1), abs(absHatY, 1), key(btnStart, 1))},
			[]State{{Held: Left | Down | Start}},
		},
		"a d-pad that is buttons": {wireless, [][]byte{packet(key(btnUp, 1))}, []State{{Held: Up}}},
		"a release that was dropped": {
			wired, [][]byte{packet(key(btnA, 1)), packet([3]int{unix.EV_SYN, synDropped, 0}, key(btnB, 1))},
			[]State{{Held: A}, {}},
		},
	} {
		if got := decode(c.pad, slices.Concat(c.packets...)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestNoEventTiltsAStickTooFar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var data []byte
		for range 20 {
			code := rapid.OneOf(rapid.IntRange(0, axisCount), rapid.IntRange(0, 0xffff)).Draw(t, "code")
			kind := rapid.IntRange(0, 4).Draw(t, "type")
			data = append(data, packet([3]int{kind, code, rapid.Int().Draw(t, "value")})...)
		}
		for _, s := range decode(wired, data[:rapid.IntRange(0, len(data)).Draw(t, "cut")]) {
			if max(s.Move.length(), s.Aim.length()) > FullTilt+1 {
				t.Fatalf("the state is %v", s)
			}
		}
	})
}

func TestTheRequestsAreTheKernels(t *testing.T) {
	// This is EVIOCGABS(ABS_X) in linux/input.h, without the bits that differ between CPUs.
	const want, direction = 0x184540, 0xe0000000
	if got := readRequest(0x40, unsafe.Sizeof(axis{})); got&^direction != want || got&direction == 0 {
		t.Errorf("the request is %#x", got)
	}
}

func bitmap(codes ...int) string {
	words := make([]uint, slices.Max(codes)/bits.UintSize+1)
	for _, code := range codes {
		words[len(words)-1-code/bits.UintSize] |= 1 << (code % bits.UintSize)
	}
	return strings.Trim(fmt.Sprintf("%x", words), "[]") + "\n"
}

// plug describes a device as sysfs does, and returns a pipe that stands for it.
func plug(t *testing.T, f Folders, node, name string, keys ...int) *os.File {
	t.Helper()
	folder := filepath.Join(f.Descriptions, node, "device")
	must(t, os.MkdirAll(filepath.Join(folder, "capabilities"), 0o700))
	for file, text := range map[string]string{
		"name": name + "\n", "capabilities/key": bitmap(keys...), "capabilities/abs": bitmap(absX, absY),
	} {
		must(t, os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600))
	}
	// The pipe has its writer before it appears, or it would seem to have ended.
	hidden := filepath.Join(t.TempDir(), node)
	must(t, unix.Mkfifo(hidden, 0o600))
	pipe, err := os.OpenFile(hidden, os.O_RDWR, 0)
	must(t, err)
	t.Cleanup(func() { pipe.Close() })
	must(t, os.Link(hidden, filepath.Join(f.Devices, node)))
	return pipe
}

func TestPadsComeAndGoAndNothingElseIsOpened(t *testing.T) {
	const keyQ, btnLeftClick = 16, 0x110
	f := Folders{Descriptions: t.TempDir(), Devices: t.TempDir()}
	plug(t, f, "event0", "Keyboard", keyQ)
	plug(t, f, "event1", "Keyboard with a stick", keyQ, btnA)
	plug(t, f, "event2", "Tablet", btnLeftClick)
	first := plug(t, f, "event3", "First", btnA)
	opens, err := unix.InotifyInit1(unix.IN_NONBLOCK)
	must(t, err)
	defer unix.Close(opens)
	for _, node := range []string{"event0", "event1", "event2"} {
		_, err = unix.InotifyAddWatch(opens, filepath.Join(f.Devices, node), unix.IN_OPEN)
		must(t, err)
	}

	reports := f.watch(t.Context(), func(work func()) { work() }, wired)
	expect := func(want Report) {
		t.Helper()
		select {
		case got := <-reports:
			got.Path = filepath.Base(got.Path)
			if got != want {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("there was no %+v", want)
		}
	}
	expect(Report{Path: "event3", Name: "First", Plugged: true})
	must(t, os.Remove(filepath.Join(f.Devices, "event3")))
	first.Close()
	expect(Report{Path: "event3", Name: "First", Unplugged: true})
	second := plug(t, f, "event3", "Second", btnA)
	expect(Report{Path: "event3", Name: "Second", Plugged: true})
	_, err = second.Write(packet(key(btnA, 1)))
	must(t, err)
	expect(Report{Path: "event3", Name: "Second", State: State{Held: A}})

	if text, _ := f.describe(wired); text != "Second" {
		t.Errorf("found %q", text)
	}
	if n, _ := unix.Read(opens, make([]byte, unix.PathMax)); n > 0 {
		t.Error("a device that is no gamepad was opened")
	}
}

func TestDescribeSaysWhyAPadCannotBeRead(t *testing.T) {
	f := Folders{Descriptions: t.TempDir(), Devices: t.TempDir()}
	if text, denied := f.Describe(); text != "none" || denied {
		t.Errorf("with no pad: %q, %v", text, denied)
	}
	plug(t, f, "event0", "Pad\x1b[2J", btnA)
	// A pipe does not answer the kernel's real questions.
	text, denied := f.Describe()
	if !strings.HasSuffix(text, "event0: "+unix.ENOTTY.Error()) || strings.Contains(text, "\x1b") || denied {
		t.Errorf("with a pipe: %q, %v", text, denied)
	}
	if _, denied := f.describe(func(*os.File) (snapshot, error) { return snapshot{}, unix.EACCES }); !denied {
		t.Error("a lack of permission was not noticed")
	}
}
