package gamepad

import (
	_ "embed"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// database has a row for each model of pad: its GUID, its name, and then fields such as "leftx:a0".
//
//go:embed sdl/gamecontrollerdb.txt
var database string

// identity is what the kernel says that a device is.
type identity struct {
	bus, vendor, product, version uint16
	name                          string
}

// guid is the key of the device's row. It is 16 bytes in hex, with each number's low byte first.
func (id identity) guid() string {
	const nameLength = 11
	hex := func(n uint16) string { return fmt.Sprintf("%04x0000", bits.ReverseBytes16(n)) }
	if id.vendor != 0 && id.product != 0 {
		return hex(id.bus) + hex(id.vendor) + hex(id.product) + hex(id.version)
	}
	var name [nameLength + 1]byte
	copy(name[:nameLength], id.name)
	return fmt.Sprintf("%s%x", hex(id.bus), name)
}

// rows lists the fields of the device's own row, and then of those for other versions of its firmware.
func (id identity) rows() []string {
	guid := id.guid()
	var own, others []string
	for line := range strings.Lines(database) {
		rowGUID, rest, _ := strings.Cut(line, ",")
		_, fields, _ := strings.Cut(rest, ",")
		if rowGUID == guid {
			own = append(own, fields)
		} else if id.isVersionOf(guid, rowGUID) {
			others = append(others, fields)
		}
	}
	return append(own, others...)
}

// isVersionOf reports whether a row's GUID is for the same model as the device's, under the same driver.
func (id identity) isVersionOf(guid, rowGUID string) bool {
	// The drivers for Sony's and Nintendo's pads move the controls, and set this bit to say so.
	const remapped, modelLength = 0x8000, 24
	tail, sameModel := strings.CutPrefix(rowGUID, guid[:modelLength])
	// The version is followed by zeros, unless the row is for a driver inside SDL.
	digits, isEvdev := strings.CutSuffix(tail, "0000")
	if !sameModel || !isEvdev {
		return false
	}
	swapped, err := strconv.ParseUint(digits, 16, 16)
	return err == nil && bits.ReverseBytes16(uint16(swapped))&remapped == id.version&remapped
}

// numbering has a device's codes in the order in which SDL counts them. A hat has the code of its x axis.
type numbering struct{ keys, axes, hats []int }

func numberControls(d *device, first *snapshot) numbering {
	firstButton, _ := slices.BinarySearch(d.keys, btnJoystick)
	n := numbering{keys: slices.Concat(d.keys[firstButton:], d.keys[:firstButton])}
	for _, code := range d.axes {
		x := code &^ 1
		isHat := x >= absHatX && x <= absLastHatX && first.axes[x].digital() && first.axes[x+1].digital()
		if !isHat {
			n.axes = append(n.axes, code)
		} else if !slices.Contains(n.hats, x) {
			n.hats = append(n.hats, x)
		}
	}
	return n
}

// digital tells a d-pad from a touchpad or a trigger that has a hat's code.
func (a axis) digital() bool {
	return a.Min == -1 && a.Max == 1 || a.Fuzz == 0 && a.Flat == 0 && a.Resolution == 0
}

// parse reads a row's fields. The row does not fit if it puts a control that the game uses where the device has none.
func (n *numbering) parse(fields string) (m mapping, fits bool) {
	m = mapping{}
	for field := range strings.SplitSeq(fields, ",") {
		control, place, _ := strings.Cut(field, ":")
		_, isButton := buttonControls[control]
		isStick := slices.Contains([]string{"leftx", "lefty", "rightx", "righty"}, strings.TrimLeft(control, "+-"))
		if !isButton && !isStick {
			continue
		}
		source, found := n.source(place)
		if !found {
			return nil, false
		}
		if isButton && !strings.HasSuffix(control, "trigger") {
			// An axis presses a button only past its middle.
			source.from = 0
		}
		m[control] = source
	}
	return m, true
}

// source reads a place such as "b3", "h0.4", "a2", "a2~" for that axis reversed, or "-a2" for half of it.
func (n *numbering) source(place string) (s source, found bool) {
	place, reversed := strings.CutSuffix(place, "~")
	digits := strings.TrimLeft(place, "+-abh")
	kind := strings.TrimSuffix(place, digits)
	digits, direction, _ := strings.Cut(digits, ".")
	codes := map[string][]int{"b": n.keys, "h": n.hats, "a": n.axes, "+a": n.axes, "-a": n.axes}[kind]
	index, err := strconv.Atoi(digits)
	if err != nil || index >= len(codes) {
		return source{}, false
	}
	code := codes[index]
	s, found = map[string]source{
		"b": keySource(code), "a": wholeAxis(code), "+a": halfAxis(code, 1), "-a": halfAxis(code, -1),
		"h1": halfAxis(code+1, -1), "h2": halfAxis(code, 1), "h4": halfAxis(code+1, 1), "h8": halfAxis(code, -1),
	}[kind+direction]
	if reversed {
		s.from, s.to = s.to, s.from
	}
	return s, found
}
