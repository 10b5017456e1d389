package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"neonbreak/internal/draw/raster"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save"
)

// A clip is small enough for a chat to take.
const clipCols, clipRows, clipFPS = 88, 26, 20

// Folder saves what a player asks for from within the game. It is a screens.Exporter. Each file is made in memory
// and then written at once, so that one that is given up leaves nothing.
type Folder struct {
	Path string

	// writing is held while a file is written.
	writing sync.Mutex
}

// SaveReplay saves a replay under a name that is free.
func (f *Folder) SaveReplay(ctx context.Context, name string, r *replay.Replay) (path string, err error) {
	var file bytes.Buffer
	if err := r.Write(&file); err != nil {
		return "", err
	}
	return f.create(ctx, name, ".replay", file.Bytes())
}

// SaveClip saves a GIF under a name that is free.
func (f *Folder) SaveClip(
	ctx context.Context, name string, r *replay.Replay, from, to int, report func(float64),
) (path string, err error) {
	job := Job{
		Replay: r, From: from, To: to, Progress: report,
		Cols: clipCols, Rows: clipRows, FPS: clipFPS, Picture: raster.Pixels,
	}
	var file bytes.Buffer
	if err := writeGIF(ctx, job, &file); err != nil {
		return "", err
	}
	return f.create(ctx, name, ".gif", file.Bytes())
}

// create adds a number to a name that is taken.
func (f *Folder) create(ctx context.Context, name, extension string, data []byte) (path string, err error) {
	f.writing.Lock()
	defer f.writing.Unlock()
	path = filepath.Join(f.Path, name+extension)
	for number := 2; ctx.Err() == nil; number++ {
		err = save.CreateFile(path, data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = filepath.Join(f.Path, fmt.Sprintf("%s-%d%s", name, number, extension))
	}
	return "", ctx.Err()
}

// Wait returns once no file is half written. The contexts of all saves must have ended.
func (f *Folder) Wait() {
	f.writing.Lock()
	defer f.writing.Unlock()
}
