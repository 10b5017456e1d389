package live

import (
	"math"
	"slices"
	"sync"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

const (
	// mostInASeat bounds the latecomers who are remembered for one seat. Past it, the first is forgotten.
	mostInASeat = 8
	// A party's figures are read every tallyEvery ticks, since reading them is not free.
	tallyEvery = world.TickRate / 4
)

// latecomer is a player who took a seat after the game began.
type latecomer struct {
	replay.Player
	Seat int `json:"seat"`
	// From is how many ticks had been played by then.
	From int `json:"from,omitempty"`
	// Assisted is set if they have used aim assist.
	Assisted bool `json:"assisted,omitempty"`
}

// turn is one person's time in one seat. Those who began the game have the first turns, from tick zero.
type turn struct {
	latecomer
	founder      bool
	ticks, kills int
	// played is set once they have used the controls while their seat was in the game.
	played bool
}

// seatFigures is what the last ticks have shown of a seat.
type seatFigures struct {
	game.SeatTally
	vacant bool
}

// credits works out who has done what in a party's game. Any goroutine may use it.
type credits struct {
	plan  *Plan
	mu    sync.Mutex
	turns []*turn
	seats []seatFigures
}

func (c *credits) start(plan *Plan) {
	c.plan = plan
	c.seats = make([]seatFigures, plan.Seats)
	for seat, player := range plan.Players {
		c.turns = append(c.turns, &turn{latecomer: latecomer{Player: player, Seat: seat}, founder: true})
	}
}

// admit begins a latecomer's turn.
func (c *credits) admit(late latecomer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.turns = append(c.turns, &turn{latecomer: late})
	elsewhere := func(t *turn) bool { return t.founder || t.Seat != late.Seat }
	inSeat := slices.DeleteFunc(slices.Clone(c.turns), elsewhere)
	if len(inSeat) > mostInASeat {
		c.turns = slices.DeleteFunc(c.turns, func(t *turn) bool { return t == inSeat[0] })
	}
}

func (c *credits) latecomers() []latecomer {
	c.mu.Lock()
	defer c.mu.Unlock()
	var late []latecomer
	for _, t := range c.turns {
		if !t.founder {
			late = append(late, t.latecomer)
		}
	}
	return late
}

// turnAt is whose a seat was in a tick, or nil. The caller must hold c.mu.
func (c *credits) turnAt(seat, tick int) *turn {
	for _, t := range slices.Backward(c.turns) {
		if t.Seat == seat && t.From < tick {
			return t
		}
	}
	return nil
}

// follow is called after every tick.
func (c *credits) follow(w world.World, commands []world.Command) {
	if !c.plan.Shared {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	tick := w.Status().Tick
	if tick%tallyEvery == 1 {
		c.readFigures(w)
	}
	for seat, command := range commands {
		c.seats[seat].vacant = command.Buttons == world.Away
		t := c.turnAt(seat, tick)
		if t != nil && c.seats[seat].Played && command.Buttons&world.Away == 0 {
			t.ticks++
			t.played = t.played || command != world.Command{Aim: command.Aim}
		}
	}
}

// readFigures gives each seat's new kills to whoever has it now. The caller must hold c.mu.
func (c *credits) readFigures(w world.World) {
	// Push has a dummy after its seats.
	for seat, tally := range c.plan.Game().Tally(&c.plan.Setup, w).Seats[:len(c.seats)] {
		if t := c.turnAt(seat, w.Status().Tick); t != nil {
			t.kills += tally.Kills - c.seats[seat].Kills
		}
		c.seats[seat].SeatTally = tally
	}
}

// noteAssist says that a seat's player has used aim assist. It reports whether they are among those who began the
// game, and otherwise whether this is news.
func (c *credits) noteAssist(seat int) (founder, first bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.turnAt(seat, math.MaxInt)
	if t == nil || t.founder || slices.ContainsFunc(c.plan.Players, t.SameKey) {
		return true, false
	}
	first = !t.Assisted
	t.Assisted = true
	return false, first
}

// settle returns the part of each person whom the game counts for, and how each seat's last player has done.
func (c *credits) settle(w world.World, assisted bool) (parts []scores.Part, seats []game.SeatTally) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.readFigures(w)
	counted := slices.DeleteFunc(slices.Clone(c.turns), func(t *turn) bool {
		return !t.founder && (!t.played || t.Assisted && !assisted)
	})
	seats = make([]game.SeatTally, len(c.seats))
	tick := w.Status().Tick
	for _, t := range counted {
		part := scores.Part{Player: t.Player, Kills: t.kills, Ticks: t.ticks}
		figures := c.seats[t.Seat]
		versus := c.plan.Mode.Facts().Versus
		if t == c.turnAt(t.Seat, tick) && figures.Played {
			won := figures.Won && (!versus || c.hadRival(t, counted, tick))
			seats[t.Seat] = game.SeatTally{Played: true, Won: won, Points: figures.Points, Kills: t.kills}
			part.Stayed = !figures.vacant
			part.Won = won && versus
		}
		parts = addPart(parts, part, t.founder)
	}
	return parts, seats
}

// hadRival reports whether another person was in the game at its end, or for half of it. The caller must hold c.mu.
func (c *credits) hadRival(own *turn, counted []*turn, tick int) bool {
	return slices.ContainsFunc(counted, func(t *turn) bool {
		atEnd := t == c.turnAt(t.Seat, tick) && c.seats[t.Seat].Played
		return t != own && !t.SameKey(own.Player) && (atEnd || 2*t.ticks >= tick)
	})
}

// addPart names a person who has come back only once. Each founder keeps a part, as the replay names them by seat.
func addPart(parts []scores.Part, added scores.Part, founder bool) []scores.Part {
	same := func(part scores.Part) bool { return part.SameKey(added.Player) || part.Player == added.Player }
	index := slices.IndexFunc(parts, same)
	if founder || index < 0 {
		return append(parts, added)
	}
	part := &parts[index]
	part.Kills += added.Kills
	part.Ticks += added.Ticks
	part.Stayed = part.Stayed || added.Stayed
	part.Won = part.Won || added.Won
	return parts
}
