package store

// SetReplayBudget changes the limit on all replays together.
func (s *Scores) SetReplayBudget(bytes int64) { s.replayBudget = bytes }
