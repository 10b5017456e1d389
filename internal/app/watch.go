package app

import (
	"context"
	"time"

	"neonbreak/input"
	"neonbreak/internal/fx"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/world"
)

// speeds are in quarters of real time.
var speeds = [...]struct {
	quarters int
	name     string
}{{1, "1/4×"}, {2, "1/2×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}}

const (
	realTime = 2
	seekStep = 5 * world.TickRate
)

// watching is a replay being played. It steps the world itself, since nobody
// else is waiting on it.
type watching struct {
	app    *App
	replay *replay.Replay
	cursor *replay.Cursor
	world  world.World
	view   fx.View
	stop   context.CancelFunc
	// behind is the stack to go back to. With none, leaving quits.
	behind []screenOnStack

	speed  int
	paused bool
	// clock is the time that has been played up to, and after the ticks past the end.
	clock time.Time
	after int
	bar   seekBar
}

func (a *App) watch(r *replay.Replay, behind []screenOnStack) {
	w := &watching{app: a, replay: r, cursor: r.Start(), behind: behind, speed: realTime, clock: a.now}
	w.world = w.cursor.World
	w.view = r.Game().NewView(w.world, 0)
	w.view.Viewer().Names = r.Names()
	var ctx context.Context
	ctx, w.stop = context.WithCancel(a.ctx)
	go a.config.Guard(func() { w.cursor.Index(ctx) })
	a.setStage(nil)
	a.replaceAll(w)
	if !r.Whole {
		a.notify("This recording was cut short")
	}
}

func (w *watching) kind() sceneKind { return watchScene }

func (w *watching) handle(e input.Event, _ time.Time) {
	switch direction := w.app.direction(e); {
	case e.Button == input.LeftButton && e.Kind != input.MouseUp:
		if share, on := w.bar.shareAt(e); on {
			w.seek(int(share * float64(w.replay.Ticks())))
		}
	case !e.Typed():
	case e.Key == input.Escape || e.Is('q'):
		w.leave()
	case e.Key == input.Enter || e.Is('t'):
		w.takeOver()
	case e.Key == input.Space || direction == input.Pause:
		if w.paused = !w.paused; w.ended() {
			w.seek(0)
			w.paused = false
		}
	case e.Key == '.':
		w.paused = true
		w.play(1)
	case e.Key == ',':
		w.paused = true
		w.seek(w.cursor.Tick - 1)
	case e.Key >= '0' && e.Key <= '9':
		w.seek(w.replay.Ticks() * int(e.Key-'0') / 10)
	case direction == input.MoveLeft:
		w.seek(w.cursor.Tick - seekStep)
	case direction == input.MoveRight:
		w.seek(w.cursor.Tick + seekStep)
	case direction == input.MoveUp || e.Text == '+' || e.Key == '=':
		w.speed = min(w.speed+1, len(speeds)-1)
	case direction == input.MoveDown || e.Key == '-':
		w.speed = max(w.speed-1, 0)
	default:
		w.app.handleCommon(e)
	}
}

func (w *watching) ended() bool { return w.cursor.Tick == w.replay.Ticks() || w.cursor.Err != nil }

func (w *watching) leave() {
	w.stop()
	if w.behind == nil {
		w.app.quit()
		return
	}
	w.app.scenes = w.behind
	if _, atTitle := w.app.bottom().(*title); atTitle {
		w.app.playTitleMusic()
	}
	w.app.sceneChanged()
}

func (w *watching) takeOver() {
	if w.world.Status().Over() || w.cursor.Err != nil || !w.replay.Solo() {
		w.app.notify("Only a solo game that is still going can be taken over")
		return
	}
	w.stop()
	moment := &room.Moment{Replay: w.replay, Tick: w.cursor.Tick, World: w.world}
	if err := w.app.launch(Launch{Setup: w.replay.Setup, KeepSeed: true, From: moment}); err != nil {
		w.app.warn(err)
	}
}

// seek starts the effects afresh, since those under way belong to another moment.
func (w *watching) seek(tick int) {
	w.cursor.Seek(tick)
	w.view.Forget()
	w.after = 0
}

func (w *watching) play(ticks int) {
	a := w.app
	w.view.Viewer().Options = a.viewOptions()
	for range ticks {
		var events []world.Event
		if w.cursor.Step() {
			events = w.world.Events()
		} else if w.after++; w.cursor.Err != nil {
			a.warn(w.cursor.Err)
		}
		w.view.Advance(events, 1)
		if w.speed <= realTime+1 {
			w.replay.Game().Hear(a.mixer, w.world, events)
		}
	}
}

func (w *watching) update() bool {
	const longestCatchUp = world.TickRate
	now, moving := w.app.now, !w.paused && w.after < afterglow && w.app.top() == screenOnStack(w)
	if !moving {
		w.clock = now
		w.app.mixer.SetMusic("", sound.Calm)
		return false
	}
	each := tickTime * 4 / time.Duration(speeds[w.speed].quarters)
	ticks := (now.Sub(w.clock) + each/2) / each
	w.clock = w.clock.Add(ticks * each)
	w.play(min(int(ticks), longestCatchUp))
	return true
}

func (w *watching) draw(c *term.Canvas) {
	overlay := fx.Overlay{Rows: seekBarRows}
	w.view.Viewer().Options = w.app.viewOptions()
	w.view.Draw(c, &overlay)
	state := speeds[w.speed].name
	if w.ended() {
		state = "END"
	} else if w.paused {
		state = "PAUSED"
	}
	w.bar.draw(c, state, w.cursor.Tick, w.replay.Ticks(), w.replay.Solo())
}
