package lobby_test

import (
	"bytes"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/online/lobby"
)

// panicky is a log that panics once a room closes.
type panicky struct{}

func (panicky) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("room closed")) {
		panic("on purpose")
	}
	return len(line), nil
}

func TestAPanicInATimerLeavesTheLobbyWorking(t *testing.T) {
	serve(t, func(s server) {
		var panics atomic.Int32
		s.Guard = func(work func()) {
			defer func() {
				if recover() != nil {
					panics.Add(1)
				}
			}()
			work()
		}
		s.Monitor = &lobby.Monitor{Log: slog.New(slog.NewTextHandler(panicky{}, nil)), KeyOf: strings.Clone}
		s.IdleRoom = time.Hour
		s.enter("idle").Create(false)
		dropped := s.enter("dropped")
		dropped.Create(false)
		dropped.Exit(true)
		s.wait(time.Hour + time.Second)
		if panics.Load() < 2 {
			s.Errorf("%d panics were caught", panics.Load())
		}
		s.succeeds(s.enter("next").Say("hello"))
	})
}

func TestASlowDiskUnderOneSavedRoomHoldsUpNobodyElse(t *testing.T) {
	withRestarts(t, func(p *process) {
		p.playAlone("slow", gametest.Setup("blitz"))
		p.wait(2 * time.Second)
		p = justStarted(p.T, p.terminate())
		disk := make(chan struct{})
		defer close(disk)
		p.disk = disk
		go p.Restore(p.Context)
		synctest.Wait()
		p.succeeds(p.enter("other").Say("hello"))
	})
}
