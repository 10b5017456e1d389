package fx

import "neonbreak/world"

// OwnName is the Name of a Rival that is the viewer's own run.
const OwnName = "you"

// Rival is a score on the board of the game that is being played.
type Rival struct {
	Score int64
	// Place is its rank as text, and Name is whose it is. ShortName is Name, cut to fit a HUD.
	Place, Name, ShortName string
}

// IsBot reports whether the rival is a bot. Those have no place among people.
func (r *Rival) IsBot() bool { return r.Place == "" }

// IsOwn reports whether the rival is the viewer's own best run.
func (r *Rival) IsOwn() bool { return r.Name == OwnName }

// Ghost is the run that a game is raced against.
type Ghost struct {
	// Name is whose it was. ShortName is Name, cut to fit a HUD.
	Name, ShortName string
	// World is the ghost's own, as far into its run as the viewer is into theirs. It is nil while it catches up.
	World world.World
	// Ended is set once the run is over, and Score is what it comes to.
	Ended bool
	Score int64
}

// NextRival is the lowest score that has yet to be beaten, or nil. A tie beats nobody.
func (v *Viewer) NextRival(score int64) *Rival {
	for i := len(v.Rivals) - 1; i >= 0; i-- {
		if v.Rivals[i].Score >= score {
			return &v.Rivals[i]
		}
	}
	return nil
}

// BeatenRival is the highest score that has been beaten, or nil.
func (v *Viewer) BeatenRival(score int64) *Rival {
	for i := range v.Rivals {
		if v.Rivals[i].Score < score {
			return &v.Rivals[i]
		}
	}
	return nil
}
