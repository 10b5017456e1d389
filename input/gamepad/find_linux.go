package gamepad

import (
	"cmp"
	"errors"
	"io/fs"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"neonbreak/term/plain"
)

// device is an input device that the kernel describes.
type device struct {
	// name is safe to show.
	path, name string
	id         identity
	// keys and axes are the codes that it has, in rising order.
	keys, axes []int
}

func (d *device) hasKey(code int) bool { return slices.Contains(d.keys, code) }

// find lists the gamepads from their descriptions alone, so that no other device is ever opened.
func (f Folders) find() []device {
	// With no such folder, there are no devices.
	entries, _ := os.ReadDir(f.Descriptions)
	var found []device
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), "event") {
			continue
		}
		d := f.readDescription(entry.Name())
		if d.isGamepad() {
			found = append(found, d)
		}
	}
	return found
}

// readDescription leaves empty what it cannot read, which then describes no gamepad.
func (f Folders) readDescription(node string) device {
	const longestName = 40
	text := func(file string) string {
		data, _ := os.ReadFile(filepath.Join(f.Descriptions, node, "device", file))
		return strings.TrimSpace(string(data))
	}
	number := func(file string) uint16 {
		value, _ := strconv.ParseUint(text("id/"+file), 16, 16)
		return uint16(value)
	}
	id := identity{
		bus: number("bustype"), vendor: number("vendor"), product: number("product"), version: number("version"),
		name: text("name"),
	}
	return device{
		path: filepath.Join(f.Devices, node), name: cmp.Or(plain.Text(id.name, longestName), node), id: id,
		keys: parseBitmap(text("capabilities/key"), keyCount), axes: parseBitmap(text("capabilities/abs"), axisCount),
	}
}

// isGamepad wants a pad's buttons, since its touchpad and its motion sensors have the same identity.
// A model that SDL does not list must also have a stick, and no letter to type.
func (d *device) isGamepad() bool {
	if !slices.ContainsFunc(d.keys, func(code int) bool { return code >= btnJoystick && code <= btnLastGamepad }) {
		return false
	}
	hasStick := slices.Contains(d.axes, absX) && slices.Contains(d.axes, absY)
	return len(d.id.rows()) > 0 || hasStick && d.hasKey(btnA) && !slices.ContainsFunc(d.keys, isLetter)
}

func isLetter(code int) bool {
	const keyQ, keyP, keyA, keyL, keyZ, keyM = 16, 25, 30, 38, 44, 50
	return code >= keyQ && code <= keyP || code >= keyA && code <= keyL || code >= keyZ && code <= keyM
}

// parseBitmap lists the bits below a limit that are set in some longs in hex, the highest long first.
// It is nil for any other text.
func parseBitmap(text string, limit int) []int {
	words := strings.Fields(text)
	slices.Reverse(words)
	var codes []int
	for i, hex := range words {
		word, err := strconv.ParseUint(hex, 16, bits.UintSize)
		if err != nil {
			return nil
		}
		for ; word != 0; word &= word - 1 {
			codes = append(codes, i*bits.UintSize+bits.TrailingZeros64(word))
		}
	}
	return slices.DeleteFunc(codes, func(code int) bool { return code >= limit })
}

// asker takes a snapshot of an open device.
type asker func(*os.File) (snapshot, error)

func (d *device) open(ask asker) (*os.File, snapshot, error) {
	file, err := os.OpenFile(d.path, os.O_RDONLY|unix.O_NONBLOCK, 0)
	if err != nil {
		return nil, snapshot{}, err
	}
	first, err := ask(file)
	if err != nil {
		file.Close()
		return nil, snapshot{}, err
	}
	return file, first, nil
}

// Describe names the gamepads, with the reason for any that cannot be read. denied is set if that is permission.
func (f Folders) Describe() (text string, denied bool) { return f.describe(askKernel) }

func (f Folders) describe(ask asker) (text string, denied bool) {
	var lines []string
	for _, d := range f.find() {
		file, _, err := d.open(ask)
		if err != nil {
			denied = denied || errors.Is(err, fs.ErrPermission)
			lines = append(lines, d.name+": cannot read "+d.path+": "+cmp.Or(errors.Unwrap(err), err).Error())
			continue
		}
		file.Close()
		lines = append(lines, d.name)
	}
	return cmp.Or(strings.Join(lines, "; "), "none"), denied
}
