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

	"neonbreak/internal/plain"
)

// device is a gamepad that the kernel describes.
type device struct{ path, name string }

// find lists the gamepads from their descriptions alone, so that no other device is ever opened.
func (f Folders) find() []device {
	const longestName = 40
	// With no such folder, there are no devices.
	entries, _ := os.ReadDir(f.Descriptions)
	var found []device
	for _, entry := range entries {
		describe := func(file string) string {
			// What cannot be read describes no gamepad.
			text, _ := os.ReadFile(filepath.Join(f.Descriptions, entry.Name(), "device", file))
			return strings.TrimSpace(string(text))
		}
		isEvdev := strings.HasPrefix(entry.Name(), "event")
		if isEvdev && isGamepad(describe("capabilities/key"), describe("capabilities/abs")) {
			name := cmp.Or(plain.Text(describe("name"), longestName), entry.Name())
			found = append(found, device{path: filepath.Join(f.Devices, entry.Name()), name: name})
		}
	}
	return found
}

// isGamepad wants a stick and a pad's first button, and no key that could type.
func isGamepad(keyBitmap, axisBitmap string) bool {
	const lastTypingKey = 111
	keys, axes := parseBitmap(keyBitmap), parseBitmap(axisBitmap)
	types := slices.ContainsFunc(keys, func(code int) bool { return code <= lastTypingKey })
	return !types && slices.Contains(keys, btnA) && slices.Contains(axes, absX) && slices.Contains(axes, absY)
}

// parseBitmap lists the bits that are set in some longs in hex, the highest first. It is nil for any other text.
func parseBitmap(text string) []int {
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
	return codes
}

// asker takes a snapshot of an open device.
type asker func(*os.File) (snapshot, error)

func (d device) open(ask asker) (*os.File, snapshot, error) {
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
