package scores

// SetReplayBudget changes the limit on all replays together.
func (s *Store) SetReplayBudget(bytes int64) { s.replayBudget = bytes }

// Abandon leaves a run as it would be if its process were killed.
func (r *Run) Abandon() {
	_ = r.file.Close()
	r.release()
}
