package push

import (
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/world/push"
)

// faceCols is the width of every face, as emoji or as letters.
const faceCols = 2

// skin is how a player looks. The letters stand in for the emoji where that cannot be shown.
type skin struct{ emoji, letters, name string }

// The emoji are all from Unicode 6.0, and are one code point with no text form, so that every terminal gives
// them two columns.
var (
	skins = [push.Skins]skin{
		{"🐸", "Fr", "frog"}, {"🐱", "Ca", "cat"}, {"🐷", "Pi", "pig"}, {"👽", "Al", "alien"},
		{"🐶", "Do", "dog"}, {"🐙", "Oc", "octopus"}, {"🐨", "Ko", "koala"}, {"🐵", "Mo", "monkey"},
		{"🐳", "Wh", "whale"}, {"🐰", "Ra", "rabbit"}, {"🐻", "Be", "bear"}, {"🐔", "He", "hen"},
		{"🐯", "Ti", "tiger"}, {"🐘", "El", "elephant"}, {"🐌", "Sn", "snail"}, {"🐞", "La", "ladybird"},
	}
	ghostSkin = skin{emoji: "👻", letters: "()"}
	dummySkin = skin{emoji: "👾", letters: "><"}
)

// skinOf returns the skin that a player has on the floor.
func (v *View) skinOf(index int) skin {
	p := &v.world.Players[index]
	switch {
	case index == push.Dummy:
		return dummySkin
	case p.State == push.Ghost:
		return ghostSkin
	default:
		return skins[p.Skin]
	}
}

// faceOf returns a skin's emoji, or its letters if the canvas or the viewer wants no emoji.
func (v *View) faceOf(s skin, c *term.Canvas) string {
	if v.showsEmoji(c) {
		return s.emoji
	}
	return s.letters
}

func (v *View) showsEmoji(c *term.Canvas) bool { return !c.ASCII && !v.Options().NoEmoji }

// faceStyle returns a style in which letters can be read on a background: dark on bright, or white on dark.
func faceStyle(background term.Ink) term.Cell {
	if neon.LevelOf(background) >= neon.Soft {
		return term.Cell{BG: background, Bold: true}
	}
	return term.Cell{FG: neon.White.At(neon.Pale), BG: background, Bold: true}
}

// NameOf returns the name of the person in a seat, or that of the skin for a bot or a nameless person.
func (v *View) NameOf(seat int) string {
	p := &v.world.Players[seat]
	if p.Bot {
		return skins[p.Skin].name
	}
	return v.SeatName(seat, skins[p.Skin].name)
}
