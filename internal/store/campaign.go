package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/tomlfile"
	"neonbreak/levels"
)

// campaignVersion is the newest format of campaign.json that this code reads.
const campaignVersion = 2

// Campaign is a run that was left between arenas.
type Campaign struct {
	Seed       uint64            `json:"seed,string"`
	Difficulty levels.Difficulty `json:"difficulty"`
	Checkpoint game.Checkpoint   `json:"checkpoint"`
}

// Valid reports whether a campaign that came from elsewhere is within range.
func (c *Campaign) Valid() bool {
	return int(c.Difficulty) < len(levels.Difficulties()) && c.Checkpoint.Valid()
}

type campaignFile struct {
	Format     int             `json:"format"`
	Seed       uint64          `json:"seed,string"`
	Difficulty string          `json:"difficulty"`
	Checkpoint game.Checkpoint `json:"checkpoint"`
}

func (f Folders) campaignPath() string { return filepath.Join(f.Data, "campaign.json") }

// LoadCampaign is nil if no run is waiting.
func (f Folders) LoadCampaign() (*Campaign, error) {
	data, err := tomlfile.ReadFile(f.campaignPath())
	if IsAbsent(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var file campaignFile
	err = json.Unmarshal(tomlfile.Clean(data), &file)
	difficulty := slices.Index(levels.Difficulties(), file.Difficulty)
	switch {
	case file.Format > campaignVersion:
		return nil, fmt.Errorf("%s is from a newer neonbreak; update it to continue that run", f.campaignPath())
	case err != nil || file.Format < 1 || difficulty < 0 || !file.Checkpoint.Valid():
		return nil, fmt.Errorf("%s is damaged; move it away to save campaigns again", f.campaignPath())
	}
	return &Campaign{Seed: file.Seed, Difficulty: levels.Difficulty(difficulty), Checkpoint: file.Checkpoint}, nil
}

// SaveCampaign replaces the waiting run, or with nil removes it. It leaves a
// file that it cannot read as it is.
func (f Folders) SaveCampaign(c *Campaign) error {
	old, err := f.LoadCampaign()
	switch {
	case err != nil || c == nil && old == nil:
		return err
	case c == nil:
		return os.Remove(f.campaignPath())
	}
	file := campaignFile{
		Format: campaignVersion, Seed: c.Seed, Difficulty: c.Difficulty.String(), Checkpoint: c.Checkpoint,
	}
	return writeJSON(f.campaignPath(), file)
}

// Setup continues the run in a mode. It also has the run's loadout and heat, for starting again.
func (c *Campaign) Setup(mode game.Mode) (game.Setup, error) {
	loadout, heat := game.LoadoutOf(c.Checkpoint.Upgrades)
	request := game.Request{Mode: mode, Difficulty: c.Difficulty, Loadouts: []game.Loadout{loadout}, Heat: heat}
	setup, err := request.Setup(c.Seed, time.Time{})
	setup.Resume = &c.Checkpoint
	return setup, err
}
