package inspect_test

import (
	"strings"
	"testing"

	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front/inspect"
)

type file struct{ strings.Builder }

func (*file) Close() error { return nil }

func TestEveryLineHasAViewEvenBeforeTheFirstFrame(t *testing.T) {
	var out file
	log := inspect.New(&out)
	viewed := log.AddViews()
	arena := scene.Rect{Max: scene.Pt(960, 540)}
	log.Add([]byte(`{"tick":1}`), nil)
	viewed(scene.Rect{Min: scene.Pt(-10.123, 0), Max: scene.Pt(970, 540)}, arena)
	log.Add([]byte(`{"tick":2}`), nil)
	viewed(scene.Rect{Min: scene.Pt(8, 16), Max: scene.Pt(648, 368)}, arena)
	log.Add([]byte(`{"tick":3}`), nil)
	const want = `{"tick":1,"view":[-10.12,0,980.12,540],"arena":[0,0,960,540]}
{"tick":2,"view":[-10.12,0,980.12,540],"arena":[0,0,960,540]}
{"tick":3,"view":[8,16,640,352],"arena":[0,0,960,540]}
`
	if out.String() != want {
		t.Errorf("the log is\n%s", &out)
	}
}
