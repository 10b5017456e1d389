package netplay

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/online/wire"
)

func TestALinkDoesNotResumeAsSomeoneElse(t *testing.T) {
	for _, logins := range [][2]string{{"ada", "bo"}, {"ada", "~ada"}, {"~ada", "ada"}} {
		serve(t, func(r *rig) {
			p := r.connect(logins[0], far)
			p.login.Store(&logins[1])
			r.succeeds(p.link.Load().Close())
			time.Sleep(5 * time.Second)
			if cause := contextCause(p.Client); !errors.Is(cause, ErrNeedsLogin) || p.Player().Name != logins[0] {
				t.Errorf("%s goes on as %s, with %v", logins[0], p.Player().Name, cause)
			}
		})
	}
}

// earn has a guest meet a challenge, and returns their record.
func (p *player) earn() progress.Record {
	p.rig.Helper()
	me := p.startSolo(gametest.Request("blitz"))
	me.fly(bot.Good, 45*time.Second)
	me.Leave()
	p.does(wire.Action{Verb: wire.Leave})
	time.Sleep(5 * time.Second)
	record, _ := p.LoadProgress()
	if len(record.Challenges) == 0 {
		p.rig.Fatal("nothing was earned")
	}
	return record
}

func TestAGuestKeepsTheirProgressThroughALostLinkAndARestart(t *testing.T) {
	serve(t, func(r *rig) {
		kept := r.keepRooms(r.TempDir())
		p := r.connect("~ada", far)
		earned := p.earn()
		r.succeeds(p.link.Load().Close())
		time.Sleep(5 * time.Second)
		kept.restart(true)
		time.Sleep(10 * time.Second)
		if now, _ := p.LoadProgress(); !reflect.DeepEqual(now, earned) || p.Connection().Lost || p.dials.Load() < 3 {
			t.Errorf("after %d links, %+v has become %+v", p.dials.Load(), earned, now)
		}
	})
}

func TestAGuestsRecordCountsOnlyAsItWasSignedAndForThatClient(t *testing.T) {
	serve(t, func(r *rig) {
		p := r.connect("~ada", far)
		challenges := []byte(`"challenges":["` + p.earn().Challenges[0])
		honest := p.hello(false)
		altered, borrowed := honest, honest
		altered.Record = bytes.Replace(honest.Record, []byte("{"), []byte(`{"heat":5,`), 1)
		borrowed.Token = "another"
		for h, want := range map[*hello]bool{&honest: true, &altered: false, &borrowed: false} {
			stream := newRecorded(jsonFrame(helloFrame, h))
			end := r.accept("~eve", nil, stream)
			time.Sleep(time.Second)
			end()
			if got := bytes.Contains(stream.written.Bytes(), challenges); got != want {
				t.Errorf("restored is %v for %s with the token %s", got, h.Record, h.Token)
			}
		}
	})
}

func TestAFullRecordFitsInAHello(t *testing.T) {
	const restOfHello, mostChallenges = 1 << 10, 60
	full := progress.Record{Best: map[string]int64{}, Choice: &progress.Choice{}}
	for n := range mostChallenges {
		name := fmt.Sprint("challenge_", n)
		full.Challenges = append(full.Challenges, name)
		full.Best[name] = 1e9
	}
	for _, upgrade := range game.Tables().Upgrades {
		full.Upgrades = append(full.Upgrades, upgrade.Name)
	}
	for _, enemy := range game.Tables().Enemies {
		full.Enemies = append(full.Enemies, enemy.Name)
	}
	size := len(jsonFrame(helloFrame, hello{Record: jsonFrame(recordFrame, full)}))
	t.Logf("it has %d bytes", size)
	if size > largestFromClient-restOfHello {
		t.Error("that is too large")
	}
}
