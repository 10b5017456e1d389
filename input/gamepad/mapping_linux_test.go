package gamepad

import (
	"bytes"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const usb, bluetooth, keyEnter = 3, 5, 28

// model is a device, and its axes at rest.
type model struct {
	id   identity
	keys []int
	axes map[int]axis
}

func (m model) build() (*device, snapshot) {
	d := &device{id: m.id, keys: slices.Sorted(slices.Values(m.keys))}
	var first snapshot
	for code := range axisCount {
		first.axes[code] = m.axes[code]
		if first.axes[code].exists() {
			d.axes = append(d.axes, code)
		}
	}
	return d, first
}

func codes(first, count int) []int {
	list := make([]int, count)
	for i := range list {
		list[i] = first + i
	}
	return list
}

func TestEachKindOfPadRestsAndHasItsControlsInPlace(t *testing.T) {
	stick, trigger, hat := axis{Value: 128, Max: 255}, axis{Max: 255}, axis{Min: -1, Max: 1}
	sticksOn := func(aimX, aimY int, triggers ...int) map[int]axis {
		axes := map[int]axis{absX: stick, absY: stick, aimX: stick, aimY: stick, absHatX: hat, absHatY: hat}
		for _, code := range triggers {
			axes[code] = trigger
		}
		return axes
	}
	onZ, onRX := sticksOn(absZ, absRZ, absRX, absRY), sticksOn(absRX, absRY, absZ, absRZ)
	// These are the keys that each of the kernel's drivers gives.
	plainHID := codes(btnA, 14)
	xpad := append([]int{btnA, btnB, btnX, btnY, btnTL, btnTR}, codes(btnStart-1, 5)...)
	sony := append([]int{btnA, btnB, btnX, btnY}, codes(btnTL, 9)...)
	nintendo := append([]int{btnA, btnB}, codes(btnX, 12)...)
	for name, c := range map[string]struct {
		model
		// These are the axis that aims right, the button on the left of the four, and the left trigger.
		aimX, west int
		trigger    [3]int
	}{
		"Xbox 360":    {model{identity{usb, 0x45e, 0x28e, 0x114, ""}, xpad, onRX}, absRX, btnX, abs(absZ, 255)},
		"DualShock 4": {model{identity{usb, 0x54c, 0x9cc, 0x8111, ""}, sony, onRX}, absRX, btnY, abs(absZ, 255)},
		"DualShock 4 as plain HID": {
			model{identity{usb, 0x54c, 0x9cc, 0x111, ""}, plainHID, onZ}, absZ, btnA, abs(absRX, 255),
		},
		"DualSense with newer firmware": {
			model{identity{usb, 0x54c, 0xce6, 0x8999, ""}, sony, onRX}, absRX, btnY, abs(absZ, 255),
		},
		"Switch Pro": {
			model{identity{usb, 0x57e, 0x2009, 0x8111, ""}, nintendo, sticksOn(absRX, absRY)},
			absRX, btnY, key(btnTL2, 1),
		},
		"Xbox Series by Bluetooth, with Enter": {
			model{
				identity{bluetooth, 0x45e, 0xb13, 0x509, ""}, append(codes(btnA, 15), keyEnter),
				sticksOn(absZ, absRZ, absGas, absBrake),
			},
			absZ, btnX, abs(absBrake, 255),
		},
		"Logitech Dual Action, with a joystick's buttons": {
			model{identity{usb, 0x46d, 0xc216, 0x110, ""}, codes(btnJoystick, 12), sticksOn(absZ, absRZ)},
			absZ, btnJoystick, key(btnJoystick+6, 1),
		},
		"unlisted, like an Xbox pad": {model{keys: xpad, axes: onRX}, absRX, btnX, abs(absZ, 255)},
		"unlisted plain HID":         {model{keys: append(xpad, keyEnter), axes: onZ}, absZ, btnX, abs(absRX, 255)},
		"unlisted Sony": {
			model{identity{usb, 0x54c, 0xfff0, 0x8111, ""}, sony, onRX}, absRX, btnY, abs(absZ, 255),
		},
	} {
		d, first := c.build()
		pad := newDecoder(d, first)
		if !d.isGamepad() || pad.state != (State{}) {
			t.Errorf("%s: it is a gamepad: %t, and rests at %+v", name, d.isGamepad(), pad.state)
		}
		events := packet(abs(absY, 0), abs(c.aimX, 255), key(c.west, 1), c.trigger, abs(absHatY, 1))
		pad.follow(bytes.NewReader(events), nil, func(State) {})
		if want := (State{Stick{0, -127}, Stick{127, 0}, X | LeftShoulder | Down}); pad.state != want {
			t.Errorf("%s: got %+v, want %+v", name, pad.state, want)
		}
	}
}

func TestAPlainHIDPadIsKnownBeforeItsFirstReport(t *testing.T) {
	unset := axis{Max: 255}
	axes := map[int]axis{absX: unset, absY: unset, absZ: unset, absRX: unset, absRY: unset, absRZ: unset}
	pad := newDecoder(model{keys: codes(btnA, 14), axes: axes}.build())
	atRest := packet(abs(absX, 128), abs(absY, 128), abs(absZ, 128), abs(absRZ, 128))
	pad.follow(bytes.NewReader(atRest), nil, func(State) {})
	if pad.state != (State{}) {
		t.Errorf("it rests at %+v", pad.state)
	}
}

func TestEveryRowCanBeRead(t *testing.T) {
	plenty := numbering{keys: codes(btnJoystick, 200), axes: codes(0, axisCount), hats: codes(absHatX, 4)}
	rows := 0
	for line := range strings.Lines(database) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		rows++
		if m, fits := plenty.parse(line); !fits || len(m) == 0 || !strings.Contains(line, "platform:Linux") {
			t.Errorf("cannot use %s", line)
		}
	}
	if rows < 700 {
		t.Errorf("there are %d rows", rows)
	}
}

func TestReversedAndSplitAxesAreRead(t *testing.T) {
	n := numbering{keys: []int{btnA}, axes: []int{absX, absY}}
	m, _ := n.parse("leftx:a0~,-righty:b0,lefttrigger:-a1,righttrigger:+a1")
	var s snapshot
	s.axes[absX], s.axes[absY] = axis{Max: 255}, axis{Max: 255}
	s.keys[btnA/bits.UintSize] = 1 << (btnA % bits.UintSize)
	got := []float64{
		m.tilt("leftx", &s), m.tilt("righty", &s), m.travel("lefttrigger", &s), m.travel("righttrigger", &s),
	}
	if want := []float64{1, -1, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPadWithNoVendorIsFoundByItsName(t *testing.T) {
	if rows := (identity{bus: bluetooth, name: "Lic Pro Controller"}).rows(); len(rows) != 1 {
		t.Errorf("its rows are %q", rows)
	}
}

func TestAListedPadIsFoundButNotItsTouchpad(t *testing.T) {
	const btnLeftClick = 0x110
	f := Folders{Descriptions: t.TempDir(), Devices: t.TempDir()}
	plug(t, f, "event0", "Pad", btnJoystick)
	plug(t, f, "event1", "Touchpad", btnLeftClick)
	plug(t, f, "event2", "Flight stick", btnJoystick)
	for _, node := range []string{"event0", "event1"} {
		folder := filepath.Join(f.Descriptions, node, "device", "id")
		must(t, os.Mkdir(folder, 0o700))
		id := map[string]string{"bustype": "0003", "vendor": "046d", "product": "c216", "version": "0110"}
		for file, hex := range id {
			must(t, os.WriteFile(filepath.Join(folder, file), []byte(hex+"\n"), 0o600))
		}
	}
	if text, _ := f.describe(wired); text != "Pad" {
		t.Errorf("found %q", text)
	}
}
