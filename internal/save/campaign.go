package save

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/levels"
	"neonbreak/levels/tomlfile"
)

// campaignVersion is the newest format of campaign.json that this code reads.
const campaignVersion = 3

// Campaign is a run that has not ended. It goes on from the end of its replay, or from its checkpoint if it has none.
type Campaign struct {
	Seed       uint64            `json:"seed,string"`
	Difficulty levels.Difficulty `json:"difficulty"`
	Checkpoint game.Checkpoint   `json:"checkpoint"`
	// Score is the run's score when it was last saved, which may be after the checkpoint.
	Score int64 `json:"score"`
	// Run is the file name of the run's replay, which tells it from every other run. Formats 1 and 2 have none.
	Run string `json:"-"`
	// Replay is a copy of that file. The scores keep only so many replays, and a campaign may wait for years.
	Replay []byte `json:"-"`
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
	Score      int64           `json:"score"`
	Run        string          `json:"run"`
}

func (f Folders) campaignReplayPath(run string) string {
	return filepath.Join(f.Data, "campaign-"+filepath.Base(run))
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
	saved := &Campaign{
		Seed: file.Seed, Difficulty: levels.Difficulty(difficulty), Checkpoint: file.Checkpoint,
		Score: max(file.Score, file.Checkpoint.Score), Run: file.Run,
	}
	saved.Replay, _ = os.ReadFile(f.campaignReplayPath(file.Run)) // The run can go on without the copy.
	return saved, nil
}

// ChangeCampaign lets change decide what is saved, while no other game can. change is given the saved run, or nil.
// It returns the same pointer to leave the files alone, another run to replace them, or nil to remove them.
// A file that cannot be read is left as it is.
func (f Folders) ChangeCampaign(change func(saved *Campaign) *Campaign) error {
	return WithLock(f.campaignPath(), func() error {
		old, err := f.LoadCampaign()
		if err != nil {
			return err
		}
		changed := change(old)
		if changed == old {
			return nil
		}
		err = f.writeCampaign(changed)
		if err == nil && old != nil && (changed == nil || changed.Run != old.Run) {
			_ = os.Remove(f.campaignReplayPath(old.Run)) // There may be no copy.
		}
		return err
	})
}

// writeCampaign writes the replay first, so that no crash leaves a campaign that names a missing one.
func (f Folders) writeCampaign(c *Campaign) error {
	if c == nil {
		return os.Remove(f.campaignPath())
	}
	if c.Replay != nil {
		if err := WriteFile(f.campaignReplayPath(c.Run), c.Replay); err != nil {
			return err
		}
	}
	return writeJSON(f.campaignPath(), campaignFile{
		Format: campaignVersion, Seed: c.Seed, Difficulty: c.Difficulty.String(), Checkpoint: c.Checkpoint,
		Score: c.Score, Run: c.Run,
	})
}

// Setup continues the run in a mode. It also has the run's loadout and heat, for starting again.
func (c *Campaign) Setup(mode game.Mode) (game.Setup, error) {
	loadout, heat := game.LoadoutOf(c.Checkpoint.Upgrades)
	request := game.Request{Mode: mode, Difficulty: c.Difficulty, Loadouts: []game.Loadout{loadout}, Heat: heat}
	setup, err := request.Setup(c.Seed, time.Time{})
	setup.Resume = &c.Checkpoint
	return setup, err
}
