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

// Cache shares sprites among any number of painters on any goroutines. Nothing is drawn under its lock, so no
// painter waits for another's drawing. The zero value is empty.
type Cache struct {
	// mu guards the sprites. When recent has half of the bytes, it takes the place of older, so that those
	// which have not been used since the last time are dropped.
	mu            sync.RWMutex
	recent, older map[uint64]*term.Sprite
	recentBytes   int

	// workshops holds those that are idle. They are too large for each painter to keep one.
	workshops sync.Pool
}

// workshop is the memory that drawing a sprite needs.
type workshop struct {
	studio  pixels.Studio
	encoder encoder
}

// borrow returns a workshop that is ready for a style. Put it back in workshops afterwards.
func (c *Cache) borrow(s *style) *workshop {
	w, found := c.workshops.Get().(*workshop)
	if !found {
		w = &workshop{}
	}
	w.studio.Use(&s.palette, s.lineWidth)
	return w
}

func (c *Cache) sprite(id uint64, r recipe, of model, s *style) *term.Sprite {
	c.mu.RLock()
	sprite, older := c.recent[id], c.older[id]
	c.mu.RUnlock()
	if sprite != nil {
		return sprite
	}
	if older != nil {
		return c.keep(older)
	}
	w := c.borrow(s)
	defer c.workshops.Put(w)
	sprite = r.make(&w.studio, &w.encoder, of, s)
	sprite.ID = id
	return c.keep(sprite)
}

// keep returns the sprite, or its twin if another painter has drawn one meanwhile.
func (c *Cache) keep(sprite *term.Sprite) *term.Sprite {
	c.mu.Lock()
	defer c.mu.Unlock()
	if twin := c.recent[sprite.ID]; twin != nil {
		return twin
	}
	bytes := entryBytes + cap(sprite.PNG)
	if c.recent == nil || c.recentBytes+bytes > MaxCacheBytes/2 {
		c.older = c.recent
		c.recent = map[uint64]*term.Sprite{}
		c.recentBytes = 0
	}
	c.recent[sprite.ID] = sprite
	c.recentBytes += bytes
	return sprite
}
