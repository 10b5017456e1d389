package replay

// Race is what a replay says of a game against a ghost. The ghost changes no rule, so the replay plays without it.
type Race struct {
	Opponent
	// Unranked is empty for a race that counts like any other game.
	Unranked Unranked `json:"unranked,omitempty"`
}

// Opponent is enough to find a ghost again, for a player who comes back to their game. It names no person.
type Opponent struct {
	// Entry is the ID of the ghost's run among the scores, and Bot the name of its rung. A file's ghost has neither.
	Entry int64  `json:"entry,omitempty"`
	Bot   string `json:"bot,omitempty"`
	Score int64  `json:"score"`
}

// Unranked is why a race goes on no board.
type Unranked string

// The reasons.
const (
	// KnownSeed is a race on a server. Its player could study the game beforehand, and the others could not.
	KnownSeed Unranked = "seed"
	// ForeignLevel is a level, a tuning or a starting point that a new game would not have.
	ForeignLevel Unranked = "level"
	// LockedShip is a hull, a weapon or a heat that the player has not unlocked.
	LockedShip Unranked = "ship"
)

// Unranked is empty unless the game is a race that goes on no board.
func (h *Header) Unranked() Unranked {
	if h.Race == nil {
		return ""
	}
	return h.Race.Unranked
}

// Borrowed reports whether the game is a race with a level or a ship that the player could not have chosen.
func (h *Header) Borrowed() bool { return h.Unranked() != "" && h.Unranked() != KnownSeed }
