// Package live is a game that is being played, with its recording, its score and its saved campaign.
package live

import room "neonbreak/internal/online/lobby"

// Session is a running game as one person sees it.
type Session = room.Session

// SessionInfo is what never changes about a session.
type SessionInfo = room.SessionInfo

// Spectator is the seat of someone who only watches.
const Spectator = room.Spectator
