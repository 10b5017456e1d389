package netplay

import (
	"bytes"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// BenchmarkRollback predicts 15 ticks again, in a swarm of four that has come to 150 enemies.
func BenchmarkRollback(b *testing.B) {
	const seats, enemies, lead = 4, 150, 15
	header := replay.Header{Setup: gametest.Setup("blitz"), Seats: seats, Shared: true}
	start, err := replay.Read(bytes.NewReader(replay.Blank(header)))
	if err != nil {
		b.Fatal(err)
	}
	t := newTimeline(start, 0)
	var pilots []match.Bot
	for seat := range seats {
		pilots = append(pilots, bot.New(bot.Novice, seat, 1))
	}
	for len(t.confirmed.(*arena.World).Enemies) < enemies {
		if t.confirmed.Status().Over() {
			b.Fatal("the crowd never grew that large")
		}
		match.Simulate(t.confirmed, pilots, 1, func(_ world.World, commands []world.Command) { copy(t.last, commands) })
	}
	t.wrong = true
	for range lead {
		t.advance(t.last[0])
	}
	b.ReportAllocs()
	for b.Loop() {
		t.wrong = true
		t.repair()
	}
}
