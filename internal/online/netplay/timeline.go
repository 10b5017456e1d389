package netplay

import (
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
)

// timeline is a client's two copies of a world: the one that the server has confirmed, and the one that is
// predicted from it. It has no clock.
type timeline struct {
	seat, seats int
	// A solo game's prediction is trusted, since the server waits for its commands.
	solo bool

	confirmed, predicted, spare world.World
	confirmedTick               int
	// last is the last confirmed commands. guesses has those of each predicted tick, seat by seat.
	last, guesses []world.Command
	// wrong is set if predicted does not follow from confirmed and the guesses.
	wrong bool
	// standIns are a solo game's own bots, which say exactly what the server's will do. They cannot be
	// rewound, so the first mistake is the end of them.
	standIns []match.Bot

	smoother game.Smoother
	ledger   ledger
	// events have not been taken yet.
	events      []world.Event
	corrections Corrections
}

// Corrections counts the times that the player's own ship was not where it had been predicted.
type Corrections struct {
	Count int
	// Total and Farthest are in world units.
	Total, Farthest int
}

// newTimeline takes a replay for its header and its first world.
func newTimeline(start *replay.Replay, seat int) *timeline {
	t := &timeline{
		seat: seat, seats: start.Seats, solo: !start.Shared,
		confirmed: start.Start().World, predicted: start.Start().World,
		last: make([]world.Command, start.Seats), smoother: start.Game().NewSmoother(),
	}
	if t.solo && seat != live.Spectator {
		t.standIns = start.StandIns(start.Seats)
	}
	return t
}

// lead is the number of ticks that are predicted.
func (t *timeline) lead() int { return len(t.guesses) / t.seats }

func (t *timeline) tick() int { return t.confirmedTick + t.lead() }

// confirm plays the server's next tick, and reports whether the world then agrees with the server's.
func (t *timeline) confirm(tick *replay.Tick) (agrees bool) {
	commands := tick.Commands()
	if t.lead() == 0 {
		// The bots must see every tick, to stay as the server's are.
		t.guess(t.last, t.confirmed)
		t.wrong = true
	} else {
		if !slices.Equal(t.guesses[:t.seats], commands) {
			t.wrong = true
			t.standIns = nil
		}
		t.guesses = slices.Delete(t.guesses, 0, t.seats)
	}
	copy(t.last, commands)
	t.confirmed.Step(commands)
	t.confirmedTick++
	for _, e := range t.confirmed.Events() {
		fresh := t.ledger.confirm(e, t.confirmedTick)
		if fresh {
			t.events = append(t.events, e)
		}
	}
	t.ledger.expire(t.confirmedTick)
	return !tick.Hashed || t.confirmed.Hash() == tick.Hash
}

// guess fills in the other seats' commands for the tick that follows a world.
func (t *timeline) guess(commands []world.Command, before world.World) {
	for seat := range commands {
		switch {
		case seat == t.seat:
		case t.standIns != nil && t.standIns[seat] != nil:
			commands[seat] = t.standIns[seat].Command(before)
		default:
			commands[seat] = match.Held(t.last[seat])
		}
	}
}

// advance predicts one more tick.
func (t *timeline) advance(own world.Command) {
	t.repair()
	t.guesses = append(t.guesses, t.last...)
	commands := t.guesses[len(t.guesses)-t.seats:]
	commands[t.seat] = own
	t.predict(t.predicted, commands, t.tick())
	t.smoother.Fade()
}

func (t *timeline) predict(w world.World, commands []world.Command, tick int) {
	t.guess(commands, w)
	w.Step(commands)
	for _, e := range w.Events() {
		if !t.solo && t.smoother.NeedsConfirming(e, t.seat) {
			continue
		}
		fresh := t.ledger.predict(e, tick)
		if fresh {
			t.events = append(t.events, e)
		}
	}
}

// repair rolls back to the confirmed world and predicts again, if the prediction has turned out wrong.
func (t *timeline) repair() {
	if !t.wrong {
		return
	}
	t.wrong = false
	was := t.predicted
	t.predicted = t.confirmed.CopyTo(t.spare)
	t.spare = was
	t.ledger.rewind()
	for n := range t.lead() {
		t.predict(t.predicted, t.guesses[n*t.seats:(n+1)*t.seats], t.confirmedTick+n+1)
	}
	if t.lead() > 0 {
		t.corrections.add(t.smoother.Correct(was, t.predicted, t.seat).Times(1))
	}
}

func (c *Corrections) add(distance int) {
	if distance > 0 {
		c.Count++
		c.Total += distance
		c.Farthest = max(c.Farthest, distance)
	}
}

// dropGuesses goes back to what the server has confirmed.
func (t *timeline) dropGuesses() {
	t.wrong = t.wrong || t.lead() > 0
	t.guesses = t.guesses[:0]
}

// ownCommands appends the player's commands for the ticks after one, which must not be before confirmedTick.
func (t *timeline) ownCommands(to []world.Command, after int) []world.Command {
	for n := after - t.confirmedTick; n < t.lead(); n++ {
		to = append(to, t.guesses[n*t.seats+t.seat])
	}
	return to
}

// show makes shown the world as the player is to see it. A party's game does not end until the server says so.
func (t *timeline) show(shown world.World) {
	t.repair()
	switch {
	case t.confirmed.Status().Over():
		t.confirmed.CopyTo(shown)
	case t.solo:
		t.predicted.CopyTo(shown)
	case !t.predicted.Status().Over():
		t.smoother.Smooth(t.predicted.CopyTo(shown), t.confirmed)
	}
}
