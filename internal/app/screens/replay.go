package screens

import (
	"context"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game/live"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/game/review"
	"neonbreak/internal/save/scores"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
)

// replaySpeeds are in quarters of real time.
var replaySpeeds = [...]struct {
	quarters int
	name     string
}{{1, "1/4×"}, {2, "1/2×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}}

const (
	// These are places in replaySpeeds.
	normalSpeed, fastestHeard = 2, 3
	seekStep                  = 5 * world.TickRate
)

// replayScreen plays a replay. It steps the world itself, since nobody else is waiting on it.
type replayScreen struct {
	window      *ui.Window
	preferences Preferences
	launch      func(live.Launch) error
	share       func()
	race        func()
	// raceTerms ends the hint that offers a race.
	raceTerms string

	replay       *replay.Replay
	cursor       *replay.Cursor
	front        front.Front
	view         fx.View
	stopIndexing func()

	speed  int
	paused bool
	// clock is the time that has been played up to, and ticksOver counts the ticks past the end.
	clock     time.Time
	ticksOver int
	bar       seekBar
	// While seeking is set, the cursor is on its way to the tick target.
	seeking bool
	target  int
}

func (r *Router) openReplay(entry scores.Entry) {
	r.withReplay(entry, func(recording *replay.Replay) { r.watch(entry, recording) })
}

// withReplay loads an entry's replay in the background, and then calls use.
func (r *Router) withReplay(entry scores.Entry, use func(*replay.Replay)) {
	if entry.Replay == "" {
		r.Window.Notify("There is no replay of this run")
		return
	}
	fetch(r, "CANNOT OPEN THE REPLAY", func() (*replay.Replay, error) { return r.Boards.OpenReplay(entry) }, use)
}

// Watch plays a replay over the present screens.
func (r *Router) Watch(recording *replay.Replay) { r.watch(scores.Entry{}, recording) }

func (r *Router) watch(entry scores.Entry, recording *replay.Replay) {
	s := &replayScreen{
		window: r.Window, preferences: r.Preferences, launch: r.Launch,
		raceTerms: r.raceTerms(scores.BoardOf(&recording.Setup, "")),
		replay:    recording, cursor: recording.Start(), front: fronts.Of(recording.Game()),
		speed: normalSpeed, clock: r.Window.Now,
	}
	s.view = s.front.NewView(s.cursor.World, 0)
	s.view.Viewer().Names = recording.Names()
	s.race = func() { r.raceWhenLoaded(func() (*race.Ghost, error) { return ghostOf(entry, recording) }) }
	s.share = func() {
		share := r.newShareScreen(entry, recording)
		if !s.ended() {
			share.offerClipFrom(s.position())
		}
		r.Window.Push(share)
	}
	var run review.Review
	s.cursor.Indexed = run.Observe
	s.stopIndexing = r.Go(func(ctx context.Context) {
		s.cursor.Index(ctx)
		r.Post(ctx, func() { s.bar.seconds = run.Seconds })
	})
	r.Window.Push(s)
	if !recording.Whole {
		r.Window.Notify("This recording was cut short")
	}
}

func (s *replayScreen) Traits() ui.Traits { return ui.Traits{Opaque: true, FadesIn: true, Help: true} }

func (s *replayScreen) covered() bool { return s.window.Top() != ui.Screen(s) }

func (s *replayScreen) Close() { s.stopIndexing() }

func (s *replayScreen) Handle(e input.Event, _ time.Time) {
	if e.Typed() {
		s.handleKey(e)
		return
	}
	if e.Button != input.LeftButton || e.Kind == input.MouseUp {
		return
	}
	share, onBar := s.bar.drag(e)
	if onBar {
		s.seek(int(share * float64(s.replay.Ticks())))
	}
}

func (s *replayScreen) handleKey(e input.Event) {
	const digits = 10
	action := s.window.Keys.MenuAction(e)
	switch {
	case e.Key == input.Escape || e.Is('q'):
		s.window.Back()
	case e.Key == input.Enter || e.Is('t'):
		s.takeOver()
	case s.window.Keys.Races(e):
		s.race()
	case ui.Shares(e):
		s.share()
	case e.Key == input.Space || action == input.Pause:
		s.togglePause()
	case e.Key == '.':
		s.paused = true
		s.stepForward()
	case e.Key == ',':
		s.paused = true
		s.seek(s.position() - 1)
	case e.Key >= '0' && e.Key <= '9':
		s.seek(s.replay.Ticks() * int(e.Key-'0') / digits)
	case ui.Sideways(action) != 0:
		s.seek(s.position() + ui.Sideways(action)*seekStep)
	case action == input.MoveUp || e.Text == '+' || e.Key == '=':
		s.speed = min(s.speed+1, len(replaySpeeds)-1)
	case action == input.MoveDown || e.Key == '-':
		s.speed = max(s.speed-1, 0)
	default:
		s.window.Shortcut(e)
	}
}

// position is the tick that the replay is at, or is seeking.
func (s *replayScreen) position() int {
	if s.seeking {
		return s.target
	}
	return s.cursor.Tick
}

func (s *replayScreen) ended() bool { return s.position() == s.replay.Ticks() || s.cursor.Err != nil }

func (s *replayScreen) stepForward() {
	if s.seeking {
		s.seek(s.target + 1)
		return
	}
	s.play(1)
}

// togglePause starts a replay that has ended again from its beginning.
func (s *replayScreen) togglePause() {
	s.paused = !s.paused
	if s.ended() {
		s.seek(0)
		s.paused = false
	}
}

func (s *replayScreen) takeOver() {
	if s.seeking {
		s.window.Notify("Still seeking")
		return
	}
	if s.cursor.World.Status().Over() || s.cursor.Err != nil || !s.replay.Solo() {
		s.window.Notify("Only a solo game that is still going can be taken over")
		return
	}
	launch := live.LaunchOf(s.replay.Setup)
	launch.From = &live.Takeover{Replay: s.replay, Tick: s.cursor.Tick, World: s.cursor.World}
	if err := s.launch(launch); err != nil {
		s.window.Warn(err)
	}
}

// seek only sets the target. Update goes there a part at a time, so that keys work meanwhile.
func (s *replayScreen) seek(tick int) {
	s.seeking = true
	s.target = max(0, min(tick, s.replay.Ticks()))
	s.ticksOver = 0
}

// approachTarget does as much of a seek as fits in a frame. It starts the effects
// afresh, since those under way belong to another moment.
func (s *replayScreen) approachTarget() {
	const mostSeconds = 60
	began := time.Now()
	for range mostSeconds {
		arrived := s.cursor.Approach(s.target, world.TickRate)
		s.seeking = !arrived
		if arrived || time.Since(began) > ui.TickTime {
			break
		}
	}
	s.view.Forget()
}

func (s *replayScreen) play(ticks int) {
	s.view.Viewer().Options = s.preferences.ViewOptions()
	for range ticks {
		var events []world.Event
		stepped := s.cursor.Step()
		if stepped {
			events = s.cursor.World.Events()
		} else {
			s.ticksOver++
		}
		if s.cursor.Err != nil {
			s.window.Warn(s.cursor.Err)
		}
		s.view.Advance(events, 1)
		if s.speed <= fastestHeard {
			s.front.Hear(s.window.Sound, s.cursor.World, events)
		}
	}
}

func (s *replayScreen) Update() bool {
	const longestCatchUp = world.TickRate
	now := s.window.Now
	if s.seeking {
		s.approachTarget()
	}
	if s.seeking {
		s.clock = now
		return true
	}
	if s.paused || s.covered() || s.ticksOver >= afterglowTicks {
		s.clock = now
		s.window.Sound.SetMusic("", sound.Calm)
		return false
	}
	perTick := ui.TickTime * time.Duration(replaySpeeds[normalSpeed].quarters)
	perTick /= time.Duration(replaySpeeds[s.speed].quarters)
	ticks := (now.Sub(s.clock) + perTick/2) / perTick
	s.clock = s.clock.Add(ticks * perTick)
	s.play(min(int(ticks), longestCatchUp))
	return true
}

func (s *replayScreen) Draw(c *term.Canvas) {
	s.view.Viewer().Options = s.preferences.ViewOptions()
	s.view.Draw(s.window.Surface, &fx.Overlay{Rows: seekBarRows, Covered: s.covered()})
	state := replaySpeeds[s.speed].name
	switch {
	case s.seeking:
		state = "SEEKING"
	case s.ended():
		state = "END"
	case s.paused:
		state = "PAUSED"
	}
	s.bar.draw(c, state, s.position(), s.replay.Ticks())
	if !s.covered() {
		s.drawHints(c)
	}
}

// drawHints puts last what a narrow window must keep.
func (s *replayScreen) drawHints(c *term.Canvas) {
	hints := []fx.Hint{
		{Key: "0-9", Does: "jump"}, {Key: ",.", Does: "step"}, {Key: "↑↓", Does: "speed"},
	}
	if s.replay.Solo() {
		hints = append(hints, fx.Hint{Key: "T", Does: "take over"})
	}
	if race.Check(s.replay.Mode) == nil {
		hints = append(hints, fx.Hint{Key: ui.RaceKey, Does: "race" + s.raceTerms})
	}
	_, rows := c.Size()
	fx.DrawHints(c, rows-1, append(hints,
		fx.Hint{Key: ui.ShareKey, Does: "share"},
		fx.Hint{Key: "←→", Does: "seek"},
		fx.Hint{Key: "space", Does: "pause"},
		fx.Hint{Key: "esc", Does: "leave"},
		fx.Hint{Key: s.window.Keys.Name(input.Help), Does: "help"},
	))
}
