package save

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/levels"
)

var campaignFormat = Format{
	Newest: 3, IfNewer: "update it to continue that run", IfDamaged: "move it away to save campaigns again",
}

// Campaign is a run that has not ended. It goes on from the end of its replay, or from its checkpoint if it has none.
type Campaign struct {
	Seed       uint64            `json:"seed,string"`
	Difficulty levels.Difficulty `json:"difficulty"`
	Checkpoint game.Checkpoint   `json:"checkpoint"`
	Standing
	// Run is the file name of the run's replay, which tells it from every other run. Formats 1 and 2 have none.
	Run string `json:"-"`
	// Replay is a copy of that file. The scores keep only so many replays, and a campaign may wait for years.
	Replay []byte `json:"-"`
}

// Standing is how a run stood when it was last saved, which may be after its checkpoint. Formats 1 and 2 have none.
type Standing struct {
	Score int64 `json:"score"`
	// Ticks is how long its replay should be.
	Ticks    int  `json:"ticks"`
	Assisted bool `json:"assisted,omitempty"`
	Pauses   int  `json:"pauses,omitempty"`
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
	Standing
	Run string `json:"run"`
}

func (f *campaignFile) Check() error {
	if !slices.Contains(levels.Difficulties(), f.Difficulty) || !f.Checkpoint.Valid() {
		return errors.New("a number or the difficulty is out of range")
	}
	return nil
}

func (f Folders) campaignReplayPath(run string) string {
	return filepath.Join(f.Data, "campaign-"+filepath.Base(run))
}

func (f Folders) campaignPath() string { return filepath.Join(f.Data, "campaign.json") }

// LoadCampaign is nil if no run is waiting.
func (f Folders) LoadCampaign() (*Campaign, error) {
	var file campaignFile
	found, err := campaignFormat.Read(f.campaignPath(), &file)
	if !found {
		return nil, err
	}
	difficulty := slices.Index(levels.Difficulties(), file.Difficulty)
	saved := &Campaign{
		Seed: file.Seed, Difficulty: levels.Difficulty(difficulty), Checkpoint: file.Checkpoint,
		Standing: file.Standing, Run: file.Run,
	}
	saved.Score = max(saved.Score, saved.Checkpoint.Score)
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
		return retryWhileBusy(func() error { return os.Remove(f.campaignPath()) })
	}
	if c.Replay != nil {
		if err := WriteFile(f.campaignReplayPath(c.Run), c.Replay); err != nil {
			return err
		}
	}
	return WriteFile(f.campaignPath(), Encode(&campaignFile{
		Format: campaignFormat.Newest, Seed: c.Seed, Difficulty: c.Difficulty.String(), Checkpoint: c.Checkpoint,
		Standing: c.Standing, Run: c.Run,
	}))
}

// Request asks for a new run like this one.
func (c *Campaign) Request(mode game.Mode) game.Request {
	loadout, heat := game.LoadoutOf(c.Checkpoint.Upgrades)
	return game.Request{Mode: mode, Difficulty: c.Difficulty, Loadouts: []game.Loadout{loadout}, Heat: heat}
}

// Setup continues the run from its checkpoint.
func (c *Campaign) Setup(mode game.Mode) (game.Setup, error) {
	setup, err := c.Request(mode).Setup(c.Seed, time.Time{})
	setup.Resume = &c.Checkpoint
	return setup, err
}
