package screens

import (
	"context"
	"fmt"

	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/scores"
	"neonbreak/term"
)

// recovery is the scoring of replays that the database lacks, as far as screens show it.
type recovery struct {
	// progress is the zero value when there is no recovery going on.
	progress scores.Progress
}

// RecoverScores starts a recovery behind whatever is on screen. Quitting stops it.
func (r *Router) RecoverScores() {
	r.Go(func(ctx context.Context) {
		err := r.Boards.Recover(ctx, func(progress scores.Progress) {
			r.Post(ctx, func() { r.recovery.progress = progress })
		})
		r.Post(ctx, func() {
			r.recovery.progress = scores.Progress{}
			if err != nil {
				r.Window.Warn(live.ScoresNotSaved(err))
			}
		})
	})
}

// draw shows the progress on the bottom row.
func (r *recovery) draw(c *term.Canvas) {
	if r.progress.Total == 0 {
		return
	}
	text := fmt.Sprintf("Recovering scores from replays: %d of %d", r.progress.Done+1, r.progress.Total)
	cols, rows := c.Size()
	c.ClearRow(rows - 1)
	c.Text(max(0, (cols-len(text))/2), rows-1, text, neon.Slate.At(neon.Soft))
}
