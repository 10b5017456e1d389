package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/levels/tomlfile"
)

// roomsFormat is the newest format of the rooms file that this code reads.
const roomsFormat = 1

type roomsFile struct {
	Format int         `json:"format"`
	Rooms  []savedRoom `json:"rooms,omitempty"`
}

type savedRoom struct {
	Code    string       `json:"code"`
	Request game.Request `json:"request"`
	Private bool         `json:"private,omitempty"`
	Solo    bool         `json:"solo,omitempty"`
	Seats   []savedSeat  `json:"seats"`
	Game    *savedGame   `json:"game,omitempty"`
	Line    []savedSeat  `json:"line,omitempty"`
	Locked  bool         `json:"locked,omitempty"`
	Barred  []string     `json:"barred,omitempty"`
	Tally   []ownedMark  `json:"tally,omitempty"`
}

// savedGame is what a game has besides its replay.
type savedGame struct {
	ID         int          `json:"id"`
	Replay     string       `json:"replay"`
	Assisted   bool         `json:"assisted,omitempty"`
	Latecomers []latecomer  `json:"latecomers,omitempty"`
	Autofire   map[int]bool `json:"autofire,omitempty"`
	// Campaign is set if the run is saved at its checkpoints, and CampaignSaved once it has been.
	Campaign      bool `json:"campaign,omitempty"`
	CampaignSaved bool `json:"campaign_saved,omitempty"`
	// Gains has what each seat that earns anything has earned.
	Gains []progress.Gains `json:"gains,omitempty"`
}

func encodeRooms(rooms []savedRoom) ([]byte, error) {
	data, err := json.MarshalIndent(roomsFile{Format: roomsFormat, Rooms: rooms}, "", "  ")
	return append(data, '\n'), err
}

func decodeRooms(data []byte) ([]savedRoom, error) {
	data = tomlfile.Clean(data)
	// The format is read by itself, since the rest of a newer file could be anything.
	var version struct {
		Format int `json:"format"`
	}
	err := json.Unmarshal(data, &version)
	if version.Format > roomsFormat {
		return nil, errors.New("it is from a newer neonbreak")
	}
	var file roomsFile
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err == nil {
		err = file.check()
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return file.Rooms, nil
}

func (f *roomsFile) check() error {
	if f.Format < 1 {
		return errors.New("it has no format")
	}
	codes := map[string]bool{}
	for i, r := range f.Rooms {
		if codes[r.Code] {
			return fmt.Errorf("two rooms have the code %s", r.Code)
		}
		codes[r.Code] = true
		if err := r.check(); err != nil {
			return fmt.Errorf("room %d: %w", i+1, err)
		}
	}
	return nil
}

func (r *savedRoom) check() error {
	switch {
	case len(r.Code) != codeLength || strings.Trim(r.Code, codeLetters) != "":
		return errors.New("its code is not one")
	case len(r.Seats) > replay.MaxSeats || len(r.Line) > mostInLine+replay.MaxSeats || len(r.Tally) > mostTallied:
		return errors.New("it has too many seats")
	case r.Game != nil && slices.ContainsFunc(r.Game.Latecomers, latecomer.misplaced):
		return errors.New("a latecomer is in a seat that no game has")
	case r.Game != nil && r.Game.ID <= 0:
		return errors.New("its game has no ID")
	}
	return r.Request.Check()
}

// savedRooms leaves out a solo game that there is nothing of to bring back.
func (l *Lobby) savedRooms() []savedRoom {
	l.mu.Lock()
	defer l.mu.Unlock()
	var rooms []savedRoom
	for _, r := range l.rooms {
		saved := r.saved()
		if saved.Game != nil || !r.solo {
			rooms = append(rooms, saved)
		}
	}
	return append(rooms, l.backlog.rooms...)
}

func (r *room) saved() savedRoom {
	saved := savedRoom{Code: r.code, Request: r.request, Private: r.private, Solo: r.solo}
	if r.game != nil {
		saved.Game = r.game.saved()
	}
	saved.Seats = saveSeats(r.seats)
	if !r.solo {
		saved.Line = saveSeats(r.line)
	}
	saved.Locked = r.locked
	saved.Barred = slices.Clone(r.barred)
	saved.Tally = slices.Clone(r.tally)
	return saved
}

// saved is nil for a bot's game, and for one that has no replay.
func (g *Game) saved() *savedGame {
	saved := &savedGame{
		ID: g.id, Assisted: g.recording.assisted.Load(),
		Campaign: g.campaign.plan != nil, CampaignSaved: g.campaign.holdsThisRun.Load(),
	}
	g.recording.mu.Lock()
	saved.Replay = g.recording.name
	g.recording.mu.Unlock()
	saved.Latecomers = g.credits.latecomers()
	if saved.Replay == "" || g.plan.Bot != nil {
		return nil
	}
	g.autofireMu.Lock()
	saved.Autofire = maps.Clone(g.autofire)
	g.autofireMu.Unlock()
	for _, e := range g.earners {
		saved.Gains = append(saved.Gains, e.currentGains())
	}
	return saved
}
