package netplay

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"time"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// greeting says what a client must know to play on the server.
type greeting struct {
	Protocol int `json:"protocol"`
	// Oldest is the same. It is what a client of protocol 1 compares its own version with.
	Oldest int `json:"oldest"`
	// Rules has the version of the rules of each mode.
	Rules map[string]int `json:"rules"`
}

func ownGreeting() greeting {
	g := greeting{Protocol: protocolVersion, Oldest: protocolVersion, Rules: map[string]int{}}
	for _, mode := range game.AllModes() {
		g.Rules[mode.Name] = mode.Facts().RulesVersion
	}
	return g
}

type hello struct {
	Protocol int `json:"protocol"`
	// Token is the same for each link of one client, so that a new link can end the last.
	Token string `json:"token"`
	// Enter is done unless a seat is being kept for the player.
	Enter wire.Action `json:"enter,omitzero"`
	// Returning is set after a lost link. It is then no error if Enter fails.
	Returning bool `json:"returning,omitempty"`
	// Sit is how much the client has of the game that it was in.
	Sit sit `json:"sit,omitzero"`
	// Content is the fingerprint of built-in games that the client knows it can load.
	Content string `json:"content,omitempty"`
	// Record is a guest's progress, as the server last signed it.
	Record []byte `json:"record,omitempty"`
}

// welcome follows the first view of the lobby, and the game if there is one.
type welcome struct {
	IdleSeconds int `json:"idle_seconds"`
	// Invitation is the command that joins a room, less its code.
	Invitation string `json:"invitation"`
	// Levels names the server's level files.
	Levels []string `json:"levels,omitempty"`
}

type lobbyView struct {
	// Acts counts the link's actions and starts that the view takes in.
	Acts     int           `json:"acts"`
	Overview wire.Overview `json:"overview"`
	Notice   string        `json:"notice,omitempty"`
}

// sit asks for the ticks of a game, from where the client's part of its tape ends.
type sit struct {
	Game     int    `json:"game"`
	Seat     int    `json:"seat,omitempty"`
	Have     int    `json:"have,omitempty"`
	Checksum uint32 `json:"checksum,omitempty"`
}

// seatNote tells the server something about the client's seat.
type seatNote struct {
	Game int `json:"game"`
	// Seat tells a note from one about a seat that the client had earlier in the same game.
	Seat     int   `json:"seat"`
	Assisted bool  `json:"assisted,omitempty"`
	Autofire *bool `json:"autofire,omitempty"`
	// Speed is that of a solo game, as a percentage. Zero leaves it as it is.
	Speed int  `json:"speed,omitempty"`
	Leave bool `json:"leave,omitempty"`
}

// gameStart comes before a game's ticks.
type gameStart struct {
	Game     int   `json:"game"`
	Seat     int   `json:"seat"`
	Unsaved  bool  `json:"unsaved,omitempty"`
	Autofire *bool `json:"autofire,omitempty"`
	// The tape is sent from the byte From on, and is Size bytes long just now.
	From int `json:"from"`
	Size int `json:"size"`
	// Header is a replay with no ticks. It is left out unless From is zero.
	Header []byte `json:"header,omitempty"`
}

type gameState struct {
	Game int `json:"game"`
	live.GameState
	Failure string `json:"failure,omitempty"`
}

type goodbye struct {
	Reason string `json:"reason"`
	// Return is set if the server expects to be back.
	Return bool `json:"return,omitempty"`
	// GameKept is set if the player's game will be waiting then.
	GameKept bool `json:"game_kept,omitempty"`
}

// What a query can ask.
const (
	askStart    = "start"
	askBest     = "best"
	askRanking  = "ranking"
	askBoards   = "boards"
	askLatest   = "latest"
	askStats    = "stats"
	askPasses   = "passes"
	askReplay   = "replay"
	askCampaign = "campaign"
	askLevel    = "level"
	askLevels   = "levels"
	askChoose   = "choose"
)

// query has those of its fields that its Ask needs.
type query struct {
	ID     int             `json:"id"`
	Ask    string          `json:"ask"`
	Solo   live.Launch     `json:"solo,omitzero"`
	Boards []scores.Board  `json:"boards,omitempty"`
	Choice progress.Choice `json:"choice,omitzero"`
	// Name is that of a mode or a level file.
	Name   string `json:"name,omitempty"`
	Entry  int64  `json:"entry,omitempty"`
	Offset int64  `json:"offset,omitempty"`
}

type reply struct {
	ID       int            `json:"id"`
	Error    string         `json:"error,omitempty"`
	Entries  []scores.Entry `json:"entries,omitempty"`
	Passes   []scores.Pass  `json:"passes,omitempty"`
	Stats    scores.Stats   `json:"stats,omitzero"`
	Campaign *save.Campaign `json:"campaign,omitempty"`
	Data     []byte         `json:"data,omitempty"`
	// Levels has the fingerprint of each level file, by its name.
	Levels map[string]string `json:"levels,omitzero"`
}

// input is the client's commands for some ticks in a row. With none, it only asks for news.
type input struct {
	game int
	// stamp is the client's clock, which the server sends back.
	stamp time.Duration
	// rest stops a solo game after the commands. paused is set if the player has asked for that.
	rest, paused bool
	firstTick    int
	commands     []world.Command
}

const restFlag, pausedFlag = 1, 2

func (in *input) frame() []byte {
	flags := 0
	if in.rest {
		flags = restFlag
	}
	if in.paused {
		flags |= pausedFlag
	}
	body := appendNumbers(nil, in.game, toMillis(in.stamp), flags, in.firstTick)
	return appendFrame(nil, inputFrame, replay.AppendCommands(body, in.commands))
}

// read reuses the memory of the commands.
func (in *input) read(body []byte) error {
	var millis, flags int
	rest, ok := readNumbers(body, &in.game, &millis, &flags, &in.firstTick)
	in.stamp = fromMillis(millis)
	in.rest = flags&restFlag != 0
	in.paused = flags&pausedFlag != 0
	if ok {
		in.commands, ok = replay.ReadCommands(in.commands[:0], rest)
	}
	away := func(c world.Command) bool { return c.Buttons&world.Away != 0 }
	if !ok || len(in.commands) > match.MostAhead || slices.ContainsFunc(in.commands, away) {
		return fmt.Errorf("%w: its commands cannot be read", errMalformed)
	}
	return nil
}

// ticks is the next piece of a game's tape, and the answer to an input.
type ticks struct {
	game int
	// stamp is that of the input, and clock how far into the game the server was when that came.
	// Either is zero if there is none.
	stamp, clock time.Duration
	tape         []byte
}

func (t *ticks) appendBody(to []byte) []byte {
	return append(appendNumbers(to, t.game, toMillis(t.stamp), toMillis(t.clock)), t.tape...)
}

func (t *ticks) read(body []byte) error {
	var stamp, clock int
	tape, ok := readNumbers(body, &t.game, &stamp, &clock)
	if !ok {
		return fmt.Errorf("%w: its ticks cannot be read", errMalformed)
	}
	t.stamp = fromMillis(stamp)
	t.clock = fromMillis(clock)
	t.tape = tape
	return nil
}

func toMillis(d time.Duration) int { return int(d.Milliseconds() & math.MaxInt32) }

func fromMillis(millis int) time.Duration { return time.Duration(millis) * time.Millisecond }

func appendNumbers(to []byte, numbers ...int) []byte {
	for _, number := range numbers {
		to = binary.AppendUvarint(to, uint64(number))
	}
	return to
}

func readNumbers(data []byte, numbers ...*int) (rest []byte, ok bool) {
	for _, number := range numbers {
		value, size := binary.Uvarint(data)
		if size <= 0 || value > math.MaxInt32 {
			return nil, false
		}
		*number = int(value)
		data = data[size:]
	}
	return data, true
}
