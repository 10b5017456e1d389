package picture_test

import (
	"image"
	"testing"

	"neonbreak/internal/app/picture"
)

func TestARefusedFrameIsFollowedByLesserOnesUntilTheLowest(t *testing.T) {
	for _, full := range []bool{true, false} {
		var r picture.Resolution
		r.SetWindow(image.Pt(1920, 1080), picture.Steps{Thrifty: true})
		size, thrift := r.FullSize(), r.FullThrift()
		for r.Refuse(full) {
			// Quick frames must not bring a refused step back.
			for range 300 {
				r.Observe(0, false)
			}
			if r.FullSize() == size && r.FullThrift() == thrift || r.Size() != r.FullSize() {
				t.Fatalf("after %v at thrift %d come %v and %v", size, thrift, r.FullSize(), r.Size())
			}
			size, thrift = r.FullSize(), r.FullThrift()
		}
		if !r.Lowest() {
			t.Errorf("it gave up at %v", size)
		}
	}
}
