package lobby

import (
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
)

// Monitor logs and counts what happens in a lobby, for its operator. A nil Monitor does neither.
type Monitor struct {
	Log *slog.Logger
	// KeyOf is the fingerprint of the key that a player's ID stands for, or empty for a guest.
	KeyOf func(id string) string

	Ticks, LateTicks, SaveFailures atomic.Uint64
}

// SaveFailed takes any failure to keep something on disk.
func (m *Monitor) SaveFailed(err error) {
	if m != nil {
		m.SaveFailures.Add(1)
		m.Log.Error("something was not saved", "error", err)
	}
}

func (m *Monitor) countTick(late bool) {
	if m == nil {
		return
	}
	m.Ticks.Add(1)
	if late {
		m.LateTicks.Add(1)
	}
}

func (m *Monitor) roomOpened(r *room, host replay.Player) {
	if m != nil {
		m.Log.Info("room opened", "room", r.code, "private", r.private, "name", host.Name, "key", m.KeyOf(host.ID))
	}
}

func (m *Monitor) roomClosed(r *room) {
	if m != nil && !r.solo {
		m.Log.Info("room closed", "room", r.code)
	}
}

func (m *Monitor) gameStarted(r *room, g *live.Game) {
	if m != nil {
		header := g.Header()
		m.Log.Info("game started", "room", r.code, "mode", header.Mode.Name, "difficulty", header.Difficulty.String(),
			"names", strings.Join(header.Names(), ", "))
	}
}

// gameEnded may read the disk, so the caller must not hold the lobby's lock.
func (m *Monitor) gameEnded(r *room, g *live.Game) {
	entry := g.Entry()
	if m == nil || entry.ID == 0 {
		return
	}
	var keys []string
	for _, player := range g.Players() {
		if player.ID != "" {
			keys = append(keys, m.KeyOf(player.ID))
		}
	}
	m.Log.Info("result", "room", r.code, "id", entry.ID, "board", entry.Title(), "outcome", entry.Outcome,
		"score", entry.Score, "rank", entry.Rank, "after", time.Duration(entry.Ticks/world.TickRate)*time.Second,
		"names", entry.Player, "keys", strings.Join(keys, " "))
}

func (m *Monitor) renamed(player replay.Player, name string) {
	if m != nil {
		m.Log.Info("renamed", "name", player.Name, "key", m.KeyOf(player.ID), "to", name)
	}
}
