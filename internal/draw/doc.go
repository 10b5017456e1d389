// Package draw has no code. This comment describes how the packages below it make a frame.
//
// A view refills one scene.Scene for each frame, and a raster.Surface paints it in the player's picture. The scene's
// layers go from effects up to enemy fire, so nothing hides a threat. Labels come last, and give way to threats. The
// HUD and the menus are text above the picture. Only Push draws on cells itself, because its players are emoji.
//
// The freeze after a hit is a rule of the world and not an effect. A picture that froze while the world went on would
// hide a threat.
//
// # Painters
//
//   - In half blocks and ASCII, a pixel is an ink. Brighter levels are higher numbers, so adding light is taking the
//     maximum. Where pixels are coarse, only ships and threats are bright, and harmless things are characters.
//   - A mosaic resolves each cell's dots to a glyph and two colours. A threat wins its cell from an effect.
//   - In real pixels, light is added channel by channel. Each shape's glow is drawn once and kept.
//   - Sprites are small images that the pixel painter draws. A kitty.Placer sends only the placements that have
//     changed, and a picture.Budget limits what a frame may spend. Ships, enemies and their fire are in their true
//     places in every frame, however slow the link is.
//
// # Sending cells
//
// tcell paints half blocks and ASCII in a local terminal, and everything on the Linux console and VT terminals. Over
// SSH, in a multiplexer and in the finer pictures, bytes matter more, so package term encodes the changes itself. It
// groups them by colour, because a change of colour costs more bytes than a move of the cursor. tcell always sets the
// terminal's modes, but never sees input, because it would lose key releases.
package draw
