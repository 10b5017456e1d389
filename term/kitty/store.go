package kitty

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"

	"neonbreak/term"
)

const (
	// MaxSprites is the most images that a terminal is asked to keep.
	MaxSprites = 5000
	// MaxSpritePixels is the most that they have in all. That is 128 MB, and kitty begins to drop images at 320 MB.
	MaxSpritePixels = 32 << 20
	// firstSpriteNumber is the first image ID that whole frames and their query do not use.
	firstSpriteNumber = queryID + 1
)

var failure = regexp.MustCompile(`^\x1b_Gi=(\d{1,9})[^;]*;E`)

// storedImage is one of the terminal's image IDs, and what it holds.
type storedImage struct {
	number int
	// sprite is the ID of the sprite that it holds. pixels is zero if it holds none.
	sprite uint64
	pixels int
	// frame is the last that placed it.
	frame int
	spots []spot
	// listed is set while it is in Placer.inUse.
	listed bool
}

// store is the images that a terminal holds. It uses the lowest IDs again and again, since Konsole frees an
// image only when another takes its ID.
type store struct {
	images []*storedImage
	byID   map[uint64]*storedImage
	pixels int
	// lost is the images that the terminal has failed to place, and wiped is set if all its placements must go.
	lost  []*storedImage
	wiped bool
	// failures is by the numbers of the images, few of which ever fail.
	failures map[int]failures
}

// use returns the image that holds a sprite, and appends its upload if there was none. The image is nil if this
// one frame has filled the store.
func (s *store) use(out []byte, sprite *term.Sprite, frame int) (*storedImage, []byte) {
	stored := s.byID[sprite.ID]
	if stored != nil {
		stored.frame = frame
		return stored, out
	}
	pixels := sprite.Bounds.Dx() * sprite.Bounds.Dy()
	for len(s.byID) == MaxSprites || s.pixels+pixels > MaxSpritePixels {
		oldest := s.oldest(frame)
		if oldest == nil {
			return nil, out
		}
		out = s.appendRemoval(out, oldest)
	}
	stored = s.empty()
	stored.sprite, stored.pixels, stored.frame = sprite.ID, pixels, frame
	if s.byID == nil {
		s.byID = map[uint64]*storedImage{}
	}
	s.byID[sprite.ID] = stored
	s.pixels += pixels
	return stored, appendUpload(out, stored.number, sprite.PNG)
}

// oldest is the image that has gone unused the longest, or nil if a frame uses them all.
func (s *store) oldest(frame int) (oldest *storedImage) {
	for _, stored := range s.images {
		if stored.pixels > 0 && stored.frame < frame {
			oldest, frame = stored, stored.frame
		}
	}
	return oldest
}

func (s *store) empty() *storedImage {
	if len(s.byID) < len(s.images) {
		return s.images[slices.IndexFunc(s.images, func(stored *storedImage) bool { return stored.pixels == 0 })]
	}
	s.images = append(s.images, &storedImage{number: firstSpriteNumber + len(s.images)})
	return s.images[len(s.images)-1]
}

func (s *store) forget(stored *storedImage) {
	if stored.pixels > 0 {
		delete(s.byID, stored.sprite)
	}
	s.pixels -= stored.pixels
	stored.pixels = 0
	stored.spots = stored.spots[:0]
}

func (s *store) forgetAll() {
	s.wiped = s.wiped || len(s.byID) > 0
	for _, stored := range s.images {
		s.forget(stored)
	}
	// A terminal may lose its images at each step of a resize, and that is no refusal.
	s.failures = nil
}

func (s *store) learn(answer string) {
	parts := failure.FindStringSubmatch(answer)
	if parts == nil {
		return
	}
	number, _ := strconv.Atoi(parts[1]) // Nine digits always fit.
	index := number - firstSpriteNumber
	if index >= 0 && index < len(s.images) && s.images[index].pixels > 0 {
		s.forget(s.images[index])
		s.lost = append(s.lost, s.images[index])
	}
}

// appendRemovals removes what the terminal may still have of the images that have been forgotten.
func (s *store) appendRemovals(out []byte) []byte {
	if s.wiped {
		out = append(out, "\x1b_Ga=d,d=A"+commandEnd...)
	}
	for _, stored := range s.lost {
		out = s.appendRemoval(out, stored)
	}
	s.wiped = false
	s.lost = s.lost[:0]
	return out
}

// appendRemoval removes an image and all its placements.
func (s *store) appendRemoval(out []byte, stored *storedImage) []byte {
	s.forget(stored)
	return append(appendKey(append(out, "\x1b_Ga=d,d=I"...), 'i', stored.number), commandEnd...)
}

func (s *store) appendRelease(out []byte) []byte {
	for _, stored := range s.images {
		out = s.appendRemoval(out, stored)
	}
	return out
}

func appendUpload(out []byte, number int, png []byte) []byte {
	// A command carries at most 4096 bytes of base64.
	const chunkSize = 4096 / 4 * 3
	out = append(appendKey(append(out, "\x1b_Gf=100"...), 'i', number), ",q=2"...)
	for len(png) > chunkSize {
		out = base64.StdEncoding.AppendEncode(append(out, ",m=1;"...), png[:chunkSize])
		out = append(out, commandEnd+"\x1b_Gq=2"...)
		png = png[chunkSize:]
	}
	return append(base64.StdEncoding.AppendEncode(append(out, ",m=0;"...), png), commandEnd...)
}
