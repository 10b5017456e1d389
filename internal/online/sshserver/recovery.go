package sshserver

import (
	"context"

	"neonbreak/internal/save/scores"
)

// recoverScores scores the replays that the database lacks, until ctx ends.
func (s *Server) recoverScores(ctx context.Context) {
	err := s.scores.Recover(ctx, func(progress scores.Progress) {
		s.Log.Info("recovering a score", "replay", progress.Done+1, "of", progress.Total)
	})
	if err != nil && ctx.Err() == nil {
		s.Log.Error("cannot recover scores", "error", err)
	}
}
