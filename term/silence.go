package term

import "time"

// Overdue reports whether a terminal that has been answering has left a question unanswered for longer than a limit.
func (s *Screen) Overdue(now time.Time, limit time.Duration) bool {
	s.conn.mu.Lock()
	defer s.conn.mu.Unlock()
	return s.conn.pacer.overdue(now, limit)
}

func (p *pacer) overdue(now time.Time, limit time.Duration) bool {
	switch {
	case !p.everReplied:
		return false
	case p.timedOut:
		return p.lastReply.IsZero()
	}
	return len(p.probes) > 0 && now.Sub(p.earliestReply(p.probes[0], p.lastReply)) > limit
}
