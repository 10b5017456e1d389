package sprites

import (
	"sync"

	"neonbreak/internal/draw/painter/pixels"
	"neonbreak/term"
)

// MaxCacheBytes is the most that the sprites in a Cache take.
const MaxCacheBytes = 32 << 20

// entryBytes is what an entry takes besides its PNG.
const entryBytes = 128

// Cache draws each sprite once, for any number of painters on any goroutines. The zero value is empty.
type Cache struct {
	// mu guards the sprites. When recent has half of the bytes, it takes the place of older, so that those
	// which have not been used since the last time are dropped.
	mu            sync.RWMutex
	recent, older map[uint64]*term.Sprite
	recentBytes   int

	// drawing guards the rest, and is taken before mu.
	drawing sync.Mutex
	studio  pixels.Studio
	encoder encoder
}

func (c *Cache) sprite(id uint64, r recipe, of model, s *style) *term.Sprite {
	c.mu.RLock()
	sprite := c.recent[id]
	c.mu.RUnlock()
	if sprite != nil {
		return sprite
	}
	c.drawing.Lock()
	defer c.drawing.Unlock()
	// Only a holder of drawing changes the maps, so it may read them.
	if sprite = c.recent[id]; sprite != nil {
		return sprite
	}
	if sprite = c.older[id]; sprite == nil {
		c.studio.Use(&s.palette, s.lineWidth)
		sprite = r.make(&c.studio, &c.encoder, of, s)
		sprite.ID = id
	}
	c.keep(sprite)
	return sprite
}

func (c *Cache) keep(sprite *term.Sprite) {
	c.mu.Lock()
	defer c.mu.Unlock()
	bytes := entryBytes + cap(sprite.PNG)
	if c.recent == nil || c.recentBytes+bytes > MaxCacheBytes/2 {
		c.older = c.recent
		c.recent = map[uint64]*term.Sprite{}
		c.recentBytes = 0
	}
	c.recent[sprite.ID] = sprite
	c.recentBytes += bytes
}
