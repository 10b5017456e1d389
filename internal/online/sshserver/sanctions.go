package sshserver

import (
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"neonbreak/internal/save"
)

var sanctionsFormat = save.Format{
	Newest: 1, IfNewer: "update to use it", IfDamaged: "mend it, or move it away to lift every ban",
}

// Penalty is what a sanction does.
type Penalty string

// The penalties, as they are stored.
const (
	Banned Penalty = "banned"
	Muted  Penalty = "muted"
)

// Sanction is a ban or a mute.
type Sanction struct {
	Penalty Penalty `json:"penalty"`
	Person
	Since time.Time `json:"since"`
}

type sanctionsFile struct {
	Format    int        `json:"format"`
	Sanctions []Sanction `json:"sanctions"`
}

// sanctions is the bans and mutes of a server. They have a file of their own, so that no login waits for the
// database, and they outlast a fresh start of the scores. It is safe for concurrent use.
type sanctions struct {
	path string
	// saving is held for the whole of a change. mu guards all, which is replaced and never changed.
	saving, mu sync.Mutex
	all        []Sanction
}

func (f *sanctionsFile) Check() error {
	for i, one := range f.Sanctions {
		if one.Penalty != Banned && one.Penalty != Muted || one.ID == "" && !one.Network.IsValid() {
			return fmt.Errorf("entry %d must be banned or muted, and have an id or a network", i+1)
		}
	}
	return nil
}

func loadSanctions(folder string) (*sanctions, error) {
	path := filepath.Join(folder, "bans.json")
	var file sanctionsFile
	_, err := sanctionsFormat.Read(path, &file)
	return &sanctions{path: path, all: file.Sanctions}, err
}

// list is oldest first. The caller must not change it.
func (s *sanctions) list() []Sanction {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.all
}

// holds reports whether a penalty is on the player with an ID, or on a guest at an address.
func (s *sanctions) holds(penalty Penalty, id string, address netip.Addr) bool {
	return slices.ContainsFunc(s.list(), func(one Sanction) bool {
		return one.Penalty == penalty && one.covers(id, address)
	})
}

// change edits a copy of the list, which takes effect only once it has been saved.
func (s *sanctions) change(edit func([]Sanction) []Sanction) error {
	s.saving.Lock()
	defer s.saving.Unlock()
	all := edit(slices.Clone(s.list()))
	err := save.WritePrivateFile(s.path, save.Encode(&sanctionsFile{Format: sanctionsFormat.Newest, Sanctions: all}))
	if err != nil {
		return fmt.Errorf("nothing has changed, since the bans cannot be saved: %w", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = all
	return nil
}
