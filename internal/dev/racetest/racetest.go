// Package racetest makes ghosts for tests to race.
package racetest

import (
	"bytes"

	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
)

// Ghost is that of the good bot's game, for at most some ticks. It has been through a replay's file.
func Ghost(header replay.Header, ticks int) *race.Ghost {
	check := func(err error) {
		if err != nil {
			panic(err)
		}
	}
	header.Seats = max(1, header.Seats)
	w, err := header.NewWorld(header.Seats)
	check(err)
	var pilots []match.Bot
	for seat := range header.Seats {
		pilots = append(pilots, header.Game().NewBot(bot.Good, seat, header.Seed))
	}
	var file bytes.Buffer
	recorder := replay.NewRecorder(&file, header)
	match.Simulate(w, pilots, ticks, recorder.Observe)
	check(recorder.Finish(w, false))
	recording, err := replay.Read(&file)
	check(err)
	ghost, err := race.OfReplay(recording)
	check(err)
	return ghost
}
