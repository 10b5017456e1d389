package sshserver

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"neonbreak/internal/save"
	"neonbreak/levels/tomlfile"
)

// sanctionsVersion is the newest format of bans.json that this code reads.
const sanctionsVersion = 1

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

func loadSanctions(folder string) (*sanctions, error) {
	s := &sanctions{path: filepath.Join(folder, "bans.json")}
	data, err := tomlfile.ReadFile(s.path)
	if save.IsAbsent(err) {
		return s, nil
	}
	if err != nil {
		return nil, err
	}
	var file sanctionsFile
	err = json.Unmarshal(tomlfile.Clean(data), &file)
	switch {
	case file.Format > sanctionsVersion:
		return nil, fmt.Errorf("%s is from a newer neonbreak; update to use it", s.path)
	case err != nil:
		return nil, fmt.Errorf("%s is damaged (%w); mend it, or move it away to lift every ban", s.path, err)
	case file.Format < 1:
		return nil, fmt.Errorf(`%s lacks its "format"; mend it, or move it away to lift every ban`, s.path)
	}
	for i, one := range file.Sanctions {
		if one.Penalty != Banned && one.Penalty != Muted || one.ID == "" && !one.Network.IsValid() {
			return nil, fmt.Errorf("%s: entry %d must be banned or muted, and have an id or a network", s.path, i+1)
		}
	}
	s.all = file.Sanctions
	return s, nil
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
	data, err := json.MarshalIndent(sanctionsFile{Format: sanctionsVersion, Sanctions: all}, "", "  ")
	if err == nil {
		err = save.WritePrivateFile(s.path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("nothing has changed, since the bans cannot be saved: %w", err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = all
	return nil
}
