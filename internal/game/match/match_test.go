package match_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/game/match"
	"neonbreak/world"
)

// echo is a world that reports one event a tick, and remembers its commands.
type echo struct {
	tick int
	last world.Command
}

func (e *echo) Step(commands []world.Command) {
	e.tick++
	e.last = commands[0]
}

func (e *echo) Events() []world.Event          { return []world.Event{{Value: int32(e.tick)}} }
func (e *echo) Status() world.Status           { return world.Status{Tick: e.tick} }
func (e *echo) Hash() uint64                   { return uint64(e.tick) }
func (e *echo) CopyTo(world.World) world.World { return new(*e) }

func TestTicksDoNotDriftAndASlowSeatMissesNoEvent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		slowWork := func(world.World, []world.Command) { time.Sleep(3 * time.Millisecond) }
		m := match.New(&echo{}, nil, make([]match.Bot, 2), slowWork)
		seat := m.Sit(0, make(chan struct{}, 1))
		m.Sit(1, make(chan struct{})) // This one never reads at all.
		go m.Run(ctx)

		time.Sleep(time.Minute + 5*time.Millisecond)
		w, events := seat.Read()
		if w.Status().Tick != 3600 || len(events) != 3600 || events[3599].Value != 3600 {
			t.Errorf("after a minute: tick %d, %d events", w.Status().Tick, len(events))
		}
		m.SetPaused(true)
		time.Sleep(time.Hour)
		m.SetPaused(false)
		time.Sleep(time.Second + 5*time.Millisecond)
		if w, _ := seat.Read(); w.Status().Tick != 3660 {
			t.Errorf("a second after a pause: tick %d", w.Status().Tick)
		}
	})
}

func TestOnlyTicksThatWereHeldUpAreLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		holdUps := map[int]time.Duration{10: 55 * time.Millisecond, 30: time.Second}
		m := match.New(&echo{}, nil, make([]match.Bot, 1), func(w world.World, _ []world.Command) {
			time.Sleep(holdUps[w.Status().Tick])
		})
		late := 0
		m.Timed = func(wasLate bool) {
			if wasLate {
				late++
			}
		}
		m.Sit(0, nil)
		time.AfterFunc(2*time.Second, func() { m.SetPaused(true) })
		time.AfterFunc(4*time.Second, func() { m.SetPaused(false) })
		time.AfterFunc(5*time.Second, stop)
		m.Run(ctx)
		// The short hold-up makes two ticks late, and the stall one. The pause makes none.
		if late != 3 {
			t.Errorf("%d ticks were late", late)
		}
	})
}

func TestMatchesTickTogetherWheneverTheyBegan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		firstTicks := make(chan time.Time, 1)
		for range 20 {
			time.Sleep(1237 * time.Microsecond)
			began := time.Now()
			running, end := context.WithCancel(ctx)
			m := match.New(&echo{}, nil, make([]match.Bot, 1), func(world.World, []world.Command) {
				firstTicks <- time.Now()
				end()
			})
			m.Sit(0, nil)
			go m.Run(running)
			ticked := <-firstTicks
			const tick = time.Second / world.TickRate
			offBeat := (time.Duration(ticked.Nanosecond()) + time.Microsecond) % tick
			if wait := ticked.Sub(began); offBeat > 2*time.Microsecond || (wait-tick).Abs() > tick/2 {
				t.Errorf("the first tick came after %v, and %v off the beat", wait, offBeat)
			}
		}
	})
}

func TestATapBetweenTicksCountsOnce(t *testing.T) {
	w := &echo{}
	m := match.New(w, nil, make([]match.Bot, 1))
	seat := m.Sit(0, nil)
	tap := world.Command{MoveX: 1, Buttons: world.Fire | world.Dash, Choice: 2}
	seat.Send(tap)
	seat.Send(world.Command{})
	m.Tick()
	if w.last != tap {
		t.Errorf("the first tick had %+v", w.last)
	}
	m.Tick()
	if w.last != (world.Command{}) {
		t.Errorf("the second had %+v", w.last)
	}
}

func TestAFarPlayersSoloGameRunsInBurstsUnlessSomeoneIsWaitingForIt(t *testing.T) {
	const batch, batches = 15, 8
	for name, c := range map[string]struct {
		watched, rests bool
		least, most    int
	}{
		"alone":          {least: batches - 1, most: 2 * batches},
		"watched":        {watched: true, least: batch * batches, most: batch * batches},
		"coming to rest": {rests: true, least: batch * batches, most: batch * batches},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			ticks, moments := 0, map[time.Time]bool{}
			m := match.New(&echo{}, nil, make([]match.Bot, 1), func(world.World, []world.Command) {
				ticks++
				moments[time.Now()] = true
			})
			remote := m.SitRemote(0, true)
			if c.watched {
				m.Sit(-1, make(chan struct{}, 1))
			}
			go m.Run(ctx)
			for n := range batches {
				remote.Queue(1+n*batch, make([]world.Command, batch))
				if c.rests {
					remote.Rest()
				}
				time.Sleep(batch * time.Second / world.TickRate)
			}
			time.Sleep(time.Second / 2)
			stop()
			synctest.Wait()
			if ticks != batch*batches || len(moments) < c.least || len(moments) > c.most {
				t.Errorf("%s: %d ticks at %d moments", name, ticks, len(moments))
			}
		})
	}
}
