package netplay

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/online/wire"
	"neonbreak/world"
)

const shortIdleLimit = 30 * time.Second

func TestTheServerTimesOutAClientThatOnlyKeepsItsLinkAlive(t *testing.T) {
	for place, goTo := range map[string]func(*player){
		"the title": func(*player) {},
		"a game":    func(p *player) { p.startSolo(gametest.Request("blitz")) },
	} {
		serve(t, func(r *rig) {
			r.idleLimit = shortIdleLimit
			p := r.connect("ada", far)
			goTo(p)
			time.Sleep(shortIdleLimit)
			r.succeeds(contextCause(p.Client))
			time.Sleep(idleGrace + 2*time.Second)
			if cause := contextCause(p.Client); cause == nil || !strings.Contains(cause.Error(), "no input") {
				t.Errorf("in %s it ends with %v", place, cause)
			}
		})
	}
}

func TestPlayingAndWaitingAreNotIdle(t *testing.T) {
	serve(t, func(r *rig) {
		r.idleLimit = shortIdleLimit
		playing, waiting := r.connect("ada", far), r.connect("bo", far)
		waiting.does(wire.Action{Verb: wire.Create})
		me := playing.startSolo(gametest.Request("blitz"))
		for turn := range 4 {
			me.Send(world.Command{MoveX: int8(turn % 2)})
			time.Sleep(shortIdleLimit * 2 / 3)
		}
		r.succeeds(contextCause(playing.Client))
		r.succeeds(contextCause(waiting.Client))
	})
}

func TestKeysInAMenuAreNotIdle(t *testing.T) {
	serve(t, func(r *rig) {
		r.idleLimit = shortIdleLimit
		p := r.connect("ada", far)
		terminal := p.openApp(gametest.Request("blitz"))
		r.sees(terminal, "KILLS")
		terminal.Type("p")
		r.sees(terminal, "PAUSED")
		for range 5 {
			time.Sleep(shortIdleLimit - time.Second)
			terminal.Type("\x1b[B")
		}
		r.succeeds(contextCause(p.Client))
	})
}
