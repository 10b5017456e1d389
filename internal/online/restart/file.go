package restart

import (
	"fmt"

	"neonbreak/internal/online/lobby"
	"neonbreak/internal/save"
)

var roomsFormat = save.Format{Newest: 1, IfNewer: "update to use it", IfDamaged: "move it away"}

type roomsFile struct {
	Format int               `json:"format"`
	Rooms  []lobby.SavedRoom `json:"rooms,omitempty"`
}

func (f *roomsFile) Check() error {
	codes := map[string]bool{}
	for i, r := range f.Rooms {
		if codes[r.Code] {
			return fmt.Errorf("two rooms have the code %s", r.Code)
		}
		codes[r.Code] = true
		if err := r.Check(); err != nil {
			return fmt.Errorf("room %d: %w", i+1, err)
		}
	}
	return nil
}
