package scores

// SetReplayBudget changes the limit on all replays together.
func (s *Store) SetReplayBudget(bytes int64) { s.replayBudget = bytes }
