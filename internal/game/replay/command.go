package replay

import (
	"encoding/binary"

	"neonbreak/world"
)

// The bits of a command's first byte.
const (
	moveBits    = 2
	moveMask    = 1<<moveBits - 1
	buttonShift = 2 * moveBits
	buttonMask  = world.Fire | world.Dash
	aimFollows  = 1 << 6
	choiceBit   = 1 << 7
	// awayCommand has an x that no move has.
	awayCommand = moveMask
	// sameAgain stands for a whole tick in which no seat's command has changed.
	sameAgain = awayCommand | 1<<moveBits
	headings  = 1024
)

// Format 2 added a byte that may come before a command. Its low bits are a move that no command has.
const (
	extension     = moveMask | moveMask<<moveBits
	extendedBomb  = 1 << 4
	extendedFlyTo = 1 << 5
	stickFollows  = 1 << 6
	goalFollows   = 1 << 7
)

// appendCommand writes the aim and the goal only as changes, so most commands take one or two bytes.
func appendCommand(to []byte, c, last world.Command) []byte {
	if c.Buttons&world.Away != 0 {
		return append(to, awayCommand|byte(c.Buttons&world.Expected))
	}
	to = appendExtension(to, c, last)
	first := byte(c.MoveX+1) | byte(c.MoveY+1)<<moveBits | byte(c.Buttons&buttonMask)<<buttonShift
	start := len(to)
	to = append(to, first)
	if c.Aim != last.Aim {
		to[start] |= aimFollows
		// The turn is taken the short way round, which keeps its varint small.
		turn := (int64(c.Aim)-int64(last.Aim)+headings*3/2)%headings - headings/2
		to = binary.AppendVarint(to, turn)
	}
	if c.Choice != 0 {
		to[start] |= choiceBit
		to = append(to, c.Choice)
	}
	return to
}

// appendExtension adds nothing for a command that format 1 could hold.
func appendExtension(to []byte, c, last world.Command) []byte {
	start := len(to)
	to = append(to, extension)
	if c.Buttons&world.Bomb != 0 {
		to[start] |= extendedBomb
	}
	if c.Stick != (world.Stick{}) {
		to[start] |= stickFollows
		to = append(to, byte(c.Stick.X), byte(c.Stick.Y))
	}
	if c.Buttons&world.FlyTo != 0 {
		to[start] |= extendedFlyTo
	}
	if c.Buttons&world.FlyTo != 0 && c.Goal != last.Goal {
		to[start] |= goalFollows
		to = binary.AppendVarint(to, int64(c.Goal.X-last.Goal.X))
		to = binary.AppendVarint(to, int64(c.Goal.Y-last.Goal.Y))
	}
	if to[start] == extension {
		return to[:start]
	}
	return to
}

// readCommand returns nil for the rest if data does not start with a command.
func readCommand(data []byte, last world.Command) (c world.Command, rest []byte) {
	if len(data) > 0 && data[0]&^byte(world.Expected) == awayCommand {
		return world.Command{Buttons: world.Away | world.Buttons(data[0])&world.Expected}, data[1:]
	}
	if len(data) > 0 && data[0]&extension == extension {
		c, data = readExtension(data, last)
	}
	if len(data) == 0 || data[0]&moveMask == moveMask || data[0]>>moveBits&moveMask == moveMask {
		return c, nil
	}
	first := data[0]
	rest = data[1:]
	c.MoveX = int8(first&moveMask) - 1
	c.MoveY = int8(first>>moveBits&moveMask) - 1
	c.Buttons |= world.Buttons(first>>buttonShift) & buttonMask
	c.Aim = last.Aim
	if first&aimFollows != 0 {
		turn, size := binary.Varint(rest)
		if size <= 0 {
			return c, nil
		}
		c.Aim = (last.Aim + world.Heading(turn)) % headings
		rest = rest[size:]
	}
	if first&choiceBit != 0 {
		if len(rest) == 0 {
			return c, nil
		}
		c.Choice = rest[0]
		rest = rest[1:]
	}
	return c, rest
}

// readExtension returns nil for the rest if the data ends too soon.
func readExtension(data []byte, last world.Command) (c world.Command, rest []byte) {
	const stickSize = 2
	flags := data[0]
	rest = data[1:]
	if flags&extendedBomb != 0 {
		c.Buttons |= world.Bomb
	}
	if flags&stickFollows != 0 {
		if len(rest) < stickSize {
			return c, nil
		}
		c.Stick = world.Stick{X: int8(rest[0]), Y: int8(rest[1])}
		rest = rest[stickSize:]
	}
	if flags&extendedFlyTo == 0 {
		return c, rest
	}
	c.Buttons |= world.FlyTo
	c.Goal = last.Goal
	if flags&goalFollows == 0 {
		return c, rest
	}
	for _, axis := range [...]*int16{&c.Goal.X, &c.Goal.Y} {
		change, size := binary.Varint(rest)
		if size <= 0 {
			return c, nil
		}
		*axis += int16(change)
		rest = rest[size:]
	}
	return c, rest
}
