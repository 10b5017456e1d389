package save

import (
	"fmt"
	"sync"

	"neonbreak/internal/game/progress"
	"neonbreak/levels"
)

// Player is one player's files, wherever they are kept. Folders documents the methods. Any goroutine may call them.
type Player interface {
	LoadProgress() (progress.Record, error)
	AddProgress(added progress.Record) error
	LoadCampaign() (*Campaign, error)
	ChangeCampaign(change func(saved *Campaign) *Campaign) error
	LevelFiles() ([]string, error)
	ReadLevel(name string) (levels.Source, error)
}

// Guest is a Player with no files of their own. Their progress lasts as long as the Guest, and no campaign is kept.
type Guest struct {
	// Folders has the levels that they may play.
	Folders
	mu     sync.Mutex
	record progress.Record
}

// LoadProgress is part of Player.
func (g *Guest) LoadProgress() (progress.Record, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.record.Merged(progress.Record{}), nil
}

// AddProgress is part of Player.
func (g *Guest) AddProgress(added progress.Record) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.record = g.record.Merged(added)
	return nil
}

// LoadCampaign is part of Player.
func (*Guest) LoadCampaign() (*Campaign, error) { return nil, nil }

// ChangeCampaign is part of Player.
func (*Guest) ChangeCampaign(func(*Campaign) *Campaign) error { return nil }

// CheckChoice returns an error for a choice that a player has not unlocked. It does not read their record if anyone
// may make the choice.
func CheckChoice(player Player, choice progress.Choice) error {
	var newcomer progress.Record
	if newcomer.Check(choice) == nil {
		return nil
	}
	record, err := player.LoadProgress()
	if err != nil {
		return fmt.Errorf("cannot tell what you have unlocked: %w", err)
	}
	return record.Check(choice)
}
