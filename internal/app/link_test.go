package app_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
)

// measure watches for a while, and gives the frames a second and the 95th
// percentile of how old the picture is, from a key press to seeing it: the way
// there, and the age of the newest frame on the screen, sampled each millisecond.
func (s *session) measure(length, roundTrip time.Duration) (fps float64, behind time.Duration) {
	const beginFrame = "\x1b[?2026h"
	first := len(s.Writes())
	s.wait(length)
	frames := slices.DeleteFunc(slices.Clone(s.Writes()[first:]), func(w termtest.Write) bool {
		return !bytes.Contains(w.Data, []byte(beginFrame))
	})
	var ages []time.Duration
	for i, frame := range frames[:len(frames)-1] {
		for now := frame.Arrived; now.Before(frames[i+1].Arrived); now = now.Add(ms) {
			ages = append(ages, roundTrip/2+now.Sub(frame.Sent))
		}
	}
	slices.Sort(ages)
	return float64(len(frames)) / length.Seconds(), ages[len(ages)*95/100]
}

func overLink(options termtest.Options) setup {
	options.Cols, options.Rows = 120, 40
	options.Blind = true
	return setup{launch: byBot(mode("classic")), terminal: options, remote: true}
}

// The link is simulated and time is fake, so these figures are the same on every run.
func TestSlowLinks(t *testing.T) {
	for _, c := range []struct {
		kbit            int
		roundTrip, late time.Duration
		fps             float64
	}{
		{kbit: 10000, roundTrip: 150 * ms, late: 50 * ms, fps: 55},
		{kbit: 1000, roundTrip: 80 * ms, late: 150 * ms, fps: 30},
		{kbit: 256, roundTrip: 80 * ms, late: 400 * ms, fps: 12},
		{kbit: 10000, roundTrip: 600 * ms, late: 50 * ms, fps: 55},
	} {
		t.Run(fmt.Sprintf("%dkbit,%v", c.kbit, c.roundTrip), func(t *testing.T) {
			play(t, overLink(termtest.Options{BitsASecond: 1000 * c.kbit, RoundTrip: c.roundTrip}), func(s *session) {
				fps, behind := s.measure(100*time.Second, c.roundTrip)
				s.Logf("%.1f frames a second, behind by the round trip + %v", fps, (behind - c.roundTrip).Round(ms))
				s.expect(fps >= c.fps && behind <= c.roundTrip+c.late, "want %v and %v", c.fps, c.late)
				s.expect(s.world().Tick == 100*world.TickRate+1, "the game is at tick %d", s.world().Tick)
			})
		})
	}
}

func TestSlowLinksCarryASwarm(t *testing.T) {
	const roundTrip = 80 * ms
	with := overLink(termtest.Options{BitsASecond: 1_000_000, RoundTrip: roundTrip})
	with.launch = byBot(mode("swarm"))
	play(t, with, func(s *session) {
		s.wait(2 * time.Minute)
		fps, behind := s.measure(2*time.Minute, roundTrip)
		s.Logf("%.1f frames a second, behind by the round trip + %v", fps, (behind - roundTrip).Round(ms))
		s.expect(!s.world().Over(), "the game ended at tick %d", s.world().Tick)
		s.expect(fps >= 30 && behind <= roundTrip+60*ms, "that is too slow")
	})
}

func TestPacingRecoversFromAChangeOfLink(t *testing.T) {
	for name, change := range map[string]func(*termtest.Options){
		"a longer route":    func(o *termtest.Options) { o.RoundTrip = 300 * ms },
		"answers stop":      func(o *termtest.Options) { o.Silent = true },
		"a passing squeeze": func(o *termtest.Options) { o.BitsASecond = 100_000 },
	} {
		t.Run(name, func(t *testing.T) {
			play(t, overLink(termtest.Options{BitsASecond: 50_000_000, RoundTrip: 20 * ms}), func(s *session) {
				s.wait(10 * time.Second)
				s.Configure(change)
				// The player keeps pressing a key, since a terminal that sent nothing at all would pause the game.
				for second := range 35 {
					time.AfterFunc(time.Duration(second)*time.Second, func() { s.Type("x") })
				}
				s.wait(10 * time.Second)
				s.Configure(func(o *termtest.Options) { o.BitsASecond = 50_000_000 })
				s.wait(5 * time.Second)
				fps, _ := s.measure(20*time.Second, 0)
				s.expect(fps >= 52, "%.1f frames a second", fps)
			})
		})
	}
}

func TestATerminalThatNeverAnswersPlaysAtFullRate(t *testing.T) {
	play(t, overLink(termtest.Options{Silent: true}), func(s *session) {
		s.expect(len(s.Writes()) > 1, "no frame in 20 ms")
		fps, _ := s.measure(60*time.Second, 0)
		s.expect(fps >= 55, "%.1f frames a second", fps)
	})
}

func TestFrameRateSetting(t *testing.T) {
	for _, want := range []int{10, 30, 50} {
		with := overLink(termtest.Options{})
		with.settings = func(s *settings.Settings) { s.FPS = want }
		play(t, with, func(s *session) {
			s.wait(60 * time.Second)
			fps, _ := s.measure(20*time.Second, 0)
			s.expect(fps <= float64(want)+0.1 && fps > float64(want)*0.95, "%.1f frames a second, want %d", fps, want)
		})
	}
}
