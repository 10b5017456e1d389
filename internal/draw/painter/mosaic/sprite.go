package mosaic

import (
	"image"
	"math"
	"slices"

	"neonbreak/internal/draw/scene"
)

// piece is what a sprite puts in one cell.
type piece struct {
	col, row int16
	dots     pattern
	// art is the scene.Art character that colours the dots.
	art byte
	// inside says that most of the cell is within the shape.
	inside bool
}

func (p piece) from(first image.Point) image.Point {
	return first.Add(image.Pt(int(p.col), int(p.row)))
}

// sprite is a bitmap cut into cells, once for each row and column of a cell at which it can start.
type sprite struct {
	size   image.Point
	pieces [Octants][dotsAcross][]piece
}

// cut returns one cell of a shifted bitmap. Where its dots differ in colour, that of the body wins, since
// a highlight that spread over the whole cell would flicker as the sprite moved.
func cut(kind Kind, from bitmap, cell, shift image.Point) (result piece, used bool) {
	leastFirst := []byte{scene.ArtShade, scene.ArtCore, scene.ArtHighlight, scene.ArtBody}
	preference := func(art byte) int { return slices.Index(leastFirst, art) }
	result = piece{col: int16(cell.X), row: int16(cell.Y)}
	covered := 0
	for n := range dotsAcross * int(kind) {
		within := image.Pt(n%dotsAcross, n/dotsAcross)
		art := from.at(kind.firstDot(cell).Add(within).Sub(shift))
		if art != scene.ArtEmpty {
			covered++
		}
		if preference(art) >= 0 {
			result.dots |= dotAt(within.X, within.Y)
		}
		if preference(art) > preference(result.art) {
			result.art = art
		}
	}
	result.inside = covered > int(kind)+1
	return result, result.dots != 0 || result.inside
}

type spriteKey struct {
	// shape is nil for a ball.
	shape *scene.Shape
	// drawing is an index among the shape's drawings. Without one, width is that of the outline in dots.
	drawing, width, facing int16
	solid                  bool
}

// spriteCache keeps the sprite of each shape, size and facing, so that it is made only once. A body that grows
// as it turns needs new ones all through a game, so they share memory, and making one allocates nothing.
type spriteCache struct {
	easel
	index   map[spriteKey]*sprite
	sprites []sprite
	pieces  []piece
}

// maxSprites bounds the cache, whose sizes change with the window.
const maxSprites = 2048

func (cache *spriteCache) clear() {
	cache.index = map[spriteKey]*sprite{}
	cache.sprites = nil
	cache.pieces = nil
}

// keep cuts a bitmap into a sprite.
func (cache *spriteCache) keep(key spriteKey, kind Kind, from bitmap) *sprite {
	// Memory is taken in blocks, which never move, so that what points into them stays good.
	const spritesPerBlock, piecesPerBlock = 128, 8192
	if len(cache.index) == maxSprites {
		cache.clear()
	}
	cache.sprites = append(withRoom(cache.sprites, 1, spritesPerBlock), sprite{size: from.size})
	s := &cache.sprites[len(cache.sprites)-1]
	for y := range int(kind) {
		for x := range dotsAcross {
			shift := image.Pt(x, y)
			cells := kind.cellsOf(image.Rectangle{Max: from.size.Add(shift)}).Size()
			cache.pieces = withRoom(cache.pieces, cells.X*cells.Y, piecesPerBlock)
			first := len(cache.pieces)
			for n := range cells.X * cells.Y {
				if piece, used := cut(kind, from, image.Pt(n%cells.X, n/cells.X), shift); used {
					cache.pieces = append(cache.pieces, piece)
				}
			}
			s.pieces[y][x] = cache.pieces[first:]
		}
	}
	cache.index[key] = s
	return s
}

// withRoom returns a block if it has room for more, and otherwise a new and empty one of at least a size.
func withRoom[T any](block []T, more, size int) []T {
	if len(block)+more <= cap(block) {
		return block
	}
	return make([]T, 0, max(more, size))
}

// get returns the sprite of a shape, for its true width in dots and an angle in radians.
func (cache *spriteCache) get(kind Kind, shape *scene.Shape, width, angle float64, solid bool) *sprite {
	const drawnFacings, smallFacings, largeFacings, largeFrom = 8, 16, 64, 16
	key := spriteKey{shape: shape, drawing: int16(drawingFor(kind, shape, width)), solid: solid}
	facings := drawnFacings
	if key.drawing == noDrawing {
		key.width = int16(tracedWidth(kind, width))
		facings = smallFacings
	}
	if key.width >= largeFrom {
		facings = largeFacings
	}
	key.facing = int16(round(angle/(2*math.Pi)*float64(facings)) & (facings - 1))
	if s, cached := cache.index[key]; cached {
		return s
	}
	if key.drawing != noDrawing && kind == Octants {
		return cache.keep(key, kind, cache.turnDrawing(&shape.Octants[key.drawing], int(key.facing)))
	}
	if key.drawing != noDrawing {
		drawing := cache.mirrorDrawing(shape.Sextants[key.drawing], shape.Rotation, int(key.facing))
		return cache.keep(key, kind, drawing)
	}
	angle = float64(key.facing) * 2 * math.Pi / float64(facings)
	return cache.keep(key, kind, cache.trace(kind, shape, int(key.width), angle, solid))
}

// ball returns the sprite of a solid ball, which is never smaller than two dots each way.
func (cache *spriteCache) ball(kind Kind, width float64) *sprite {
	key := spriteKey{width: int16(max(2, math.Ceil(width)))}
	if s, cached := cache.index[key]; cached {
		return s
	}
	size := image.Pt(int(key.width), max(2, round(float64(key.width)/kind.aspect())))
	return cache.keep(key, kind, cache.ballOf(size))
}

const noDrawing = -1

// legible is the width in dots from which outlines can be told apart.
const legible = 7

// drawingFor returns the index of the smallest drawing that is about as wide as a thing or wider, or noDrawing.
func drawingFor(kind Kind, shape *scene.Shape, width float64) int {
	const tolerance, enlarged = 0.6, 1.15
	least := int(math.Ceil(width - tolerance))
	if kind == Octants {
		// The smallest drawings are hard to tell apart, so the next size is taken early.
		least = max(least, min(legible, int(math.Ceil(enlarged*width-tolerance))))
		return slices.IndexFunc(shape.Octants, func(art scene.Drawing) bool { return len(art.East) >= least })
	}
	return slices.IndexFunc(shape.Sextants, func(frames [][]string) bool { return len(frames[0][0]) >= least })
}

// tracedWidth is how wide an outline is drawn. A small one is larger than life, or it would be mush. Width and
// height are both odd, so that there is a middle dot to be symmetrical about.
func tracedWidth(kind Kind, width float64) int {
	const mostEnlarged = 1.6
	width = max(width, min(legible, mostEnlarged*width))
	return nearestOdd(float64(nearestOdd(width/kind.aspect())) * kind.aspect())
}

func nearestOdd(f float64) int { return int(f) | 1 }
