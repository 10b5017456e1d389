package export

import (
	"context"
	"errors"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"neonbreak/internal/game/replay"
)

func openSample(t *testing.T, name string) *replay.Replay {
	t.Helper()
	recording, err := replay.Open("../../game/replay/testdata/" + name + ".replay")
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestASavedReplayVerifiesAndReplacesNoFile(t *testing.T) {
	folder := Folder{Path: t.TempDir()}
	for _, c := range []struct{ sample, file string }{
		{"v1-tanks", "run.replay"}, {"v1-resume", "run-2.replay"}, {"v2-bouncing", "run-3.replay"},
	} {
		original := openSample(t, c.sample)
		path, err := folder.SaveReplay(t.Context(), "run", original)
		if err != nil || path != filepath.Join(folder.Path, c.file) {
			t.Fatalf("%s went to %s, %v", c.sample, path, err)
		}
		saved, err := replay.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := saved.Verify(); err != nil || saved.Ticks() != original.Ticks() || saved.Whole != original.Whole {
			t.Errorf("%s has %d ticks of %d, %v", c.sample, saved.Ticks(), original.Ticks(), err)
		}
	}
}

func TestAClipIsWholeOrLeavesNothing(t *testing.T) {
	const ticks = 6
	folder := Folder{Path: t.TempDir()}
	recording := openSample(t, "v1-practice")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := folder.SaveClip(ctx, "clip", recording, 0, ticks, func(done float64) {
		if done > 0.5 {
			cancel()
		}
	})
	if left, _ := os.ReadDir(folder.Path); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Fatalf("cancelling left %v, %v", left, err)
	}
	path, err := folder.SaveClip(t.Context(), "clip", recording, 0, ticks, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if clip, err := gif.DecodeAll(file); err != nil || len(clip.Image) != 2 {
		t.Errorf("the clip does not have two frames: %v", err)
	}
}
