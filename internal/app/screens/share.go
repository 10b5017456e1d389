package screens

import (
	"context"
	"fmt"
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/game/review"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/term"
	"neonbreak/term/plain"
	"neonbreak/world"
)

const (
	clipSeconds = 10
	clipTicks   = clipSeconds * world.TickRate
)

// shareScreen saves a run's replay or a clip of it, and copies a daily's result. A player whom a server draws for is
// given the commands that do the saving. It does one thing at a time, in the background.
type shareScreen struct {
	ui.Menu
	router *Router
	// entry is empty for a replay that was opened from a file.
	entry  scores.Entry
	replay *replay.Replay
	// review is nil until something has needed it.
	review *review.Review

	// cancel is set while a job is under way, of which percent has been done.
	cancel  func()
	percent int
	// status is what the job is doing, or what came of the last.
	status string
	// output is a path, commands or a result. It is drawn below the frame, so that it can be selected whole.
	output string
}

// job is work for the background. It returns what is then to be done on the screen.
type job func(ctx context.Context, report func(done float64)) (then func(), err error)

// shareEntry opens the share screen for a run of the scores.
func (r *Router) shareEntry(entry scores.Entry) {
	r.withReplay(entry, func(recording *replay.Replay) { r.Window.Push(r.newShareScreen(entry, recording)) })
}

// shareResult is like shareEntry, for the game that has just ended. It copies a daily's result at once.
func (r *Router) shareResult(entry scores.Entry) {
	r.withReplay(entry, func(recording *replay.Replay) {
		s := r.newShareScreen(entry, recording)
		r.Window.Push(s)
		if day, daily := progress.DayOfDaily(&recording.Setup); daily {
			s.copyResult(day)
		}
	})
}

func (r *Router) newShareScreen(entry scores.Entry, recording *replay.Replay) *shareScreen {
	const width = 46
	s := &shareScreen{router: r, entry: entry, replay: recording}
	s.Menu = ui.Menu{Window: r.Window, Title: "SHARE", Width: width, Escape: s.escape, Below: s.composeStatus}
	s.Panel.AtTop = true
	if day, daily := progress.DayOfDaily(&recording.Setup); daily {
		s.add("Copy the result", "A few lines to paste into a chat", func() { s.copyResult(day) })
	}
	s.add("Save a clip of the best moment", "Ten seconds, as a GIF", s.saveBestClip)
	s.add("Save the replay", "A friend can watch it, or race it", s.saveReplay)
	return s
}

// offerClipFrom adds the moment that a viewer is at.
func (s *shareScreen) offerClipFrom(tick int) {
	s.add("Save a clip from "+format.Clock(tick), "Ten seconds, as a GIF", func() { s.saveClip(tick) })
}

func (s *shareScreen) add(label, hint string, do func()) {
	s.Items = append(s.Items, ui.Item{Label: label, Hint: hint, Select: func() {
		if s.cancel == nil {
			do()
		}
	}})
}

func (s *shareScreen) show(status, output string) {
	s.status = status
	s.output = output
	s.Window.Relayout()
}

func (s *shareScreen) start(doing string, work job) {
	const longestError = 400
	s.percent = 0
	s.EscapeLabel = "cancel"
	s.show(doing, "")
	s.cancel = s.router.Go(func(ctx context.Context) {
		reported := 0
		then, err := work(ctx, func(done float64) {
			percent := int(100 * done)
			if percent <= reported {
				return
			}
			reported = percent
			s.router.Post(ctx, func() {
				s.percent = percent
				s.Window.Relayout()
			})
		})
		s.router.Post(ctx, func() {
			s.Close()
			if err != nil {
				s.show("That has failed", plain.Text(err.Error(), longestError))
				return
			}
			then()
		})
	})
}

// Close stops the job that is under way, if one is.
func (s *shareScreen) Close() {
	if s.cancel != nil {
		s.cancel()
	}
	s.cancel = nil
	s.EscapeLabel = ""
}

func (s *shareScreen) escape() {
	if s.cancel == nil {
		s.Window.Back()
		return
	}
	s.Close()
	s.show("Cancelled", "")
}

// afterReview calls then once the run has been reviewed.
func (s *shareScreen) afterReview(then func()) {
	if s.review != nil {
		then()
		return
	}
	s.start("Reading the run", func(ctx context.Context, report func(float64)) (func(), error) {
		reviewed, err := review.Of(ctx, s.replay, report)
		return func() {
			s.review = reviewed
			then()
		}, err
	})
}

// fileName has no extension.
func (s *shareScreen) fileName() string {
	name := "neonbreak-" + s.replay.Mode.Name
	if day, daily := progress.DayOfDaily(&s.replay.Setup); daily {
		name += "-" + day.String()
	}
	if s.entry.Score > 0 {
		name += fmt.Sprintf("-%d", s.entry.Score)
	}
	return name
}

func (s *shareScreen) saveReplay() {
	if s.router.Exporter == nil {
		s.giveCommands()
		return
	}
	s.start("Saving", func(ctx context.Context, _ func(float64)) (func(), error) {
		path, err := s.router.Exporter.SaveReplay(ctx, s.fileName(), s.replay)
		return func() { s.show("The replay is saved as", path) }, err
	})
}

func (s *shareScreen) saveBestClip() {
	s.afterReview(func() { s.saveClip(s.review.BestMoment(clipSeconds)) })
}

func (s *shareScreen) saveClip(from int) {
	if s.router.Exporter == nil {
		second := from / world.TickRate
		s.giveCommands(fmt.Sprintf("neonbreak replay export run-%[1]d.replay run-%[1]d-%[2]d.gif --from %[2]d --to %d",
			s.entry.ID, second, second+clipSeconds))
		return
	}
	s.start("Making the clip", func(ctx context.Context, report func(float64)) (func(), error) {
		path, err := s.router.Exporter.SaveClip(ctx, s.fileName(), s.replay, from, from+clipTicks, report)
		return func() { s.show("The clip from "+format.Clock(from)+" is saved as", path) }, err
	})
}

// giveCommands copies and shows the command that fetches the replay from the server, and any that follow it.
func (s *shareScreen) giveCommands(then ...string) {
	if s.entry.ID == 0 {
		s.show("The server has no file of this run", "")
		return
	}
	fetch := fmt.Sprintf("%s %d > run-%[2]d.replay", s.router.Lobby.Commands().Replay, s.entry.ID)
	commands := strings.Join(append([]string{fetch}, then...), "\n")
	s.router.Copy(commands)
	s.show("Run this on your own machine", commands)
}

func (s *shareScreen) copyResult(day progress.Day) {
	s.afterReview(func() {
		result := describeDaily(day, s.replay, s.review)
		if days := s.router.loadProgress().Streak.DaysUntil(day); days > 0 && s.isPlayersOwn() {
			result += "\nStreak: " + format.Counted(int64(days), "day")
		}
		s.router.Copy(result)
		s.show("Copied, if your terminal allows it", result)
	})
}

// isPlayersOwn is false for a file, which may be a friend's.
func (s *shareScreen) isPlayersOwn() bool {
	lobby := s.router.Lobby
	return s.entry.ID != 0 && s.replay.Bot == "" && (lobby == nil || s.entry.Player == lobby.Player().Name)
}

// describeDaily names whatever makes the run unlike everyone else's.
func describeDaily(day progress.Day, recording *replay.Replay, run *review.Review) string {
	const bars = 20
	heading := []string{"neonbreak daily " + day.String()}
	heading = append(heading, recording.Names()...)
	if recording.Difficulty != levels.Normal {
		heading = append(heading, recording.Difficulty.String())
	}
	if recording.Bot != "" {
		heading = append(heading, recording.Bot+" bot")
	}
	if recording.Assisted {
		heading = append(heading, "assisted")
	}
	if recording.TakenOver {
		heading = append(heading, "taken over")
	}
	return fmt.Sprintf("%s\n%s %s · wave %d · %s\n%s", strings.Join(heading, " · "),
		format.Count(run.Status.Score), format.Stars(run.Tally.Stars), run.Status.Wave, format.Clock(run.Tally.Ticks),
		run.Skyline(bars))
}

// composeStatus leaves a status that has output to Draw.
func (s *shareScreen) composeStatus() string {
	const barCols = 16
	t := &s.Window.Theme
	status := t.Hue(neon.Yellow).Render(s.status)
	switch {
	case s.output != "":
		return ""
	case s.cancel == nil:
		return status
	}
	filled := s.percent * barCols / 100
	bar := t.Accent.Render(strings.Repeat("█", filled)) + t.Quiet.Render(strings.Repeat("─", barCols-filled))
	return fmt.Sprintf("%s %s %3d%%", status, bar, s.percent)
}

// Draw keeps the menu in one place, with room below it for any output. That has whole rows to itself.
func (s *shareScreen) Draw(c *term.Canvas) {
	const usualRows = 17
	cols, rows := c.Size()
	s.DrawBelow(c, max(0, (rows-usualRows)/2))
	if s.output == "" {
		return
	}
	lines := strings.Split(ansi.Hardwrap(s.output, cols, true), "\n")
	left := cols
	for _, line := range lines {
		left = min(left, (cols-term.Width(line))/2)
	}
	top := min(s.Panel.Bounds().Max.Y, rows-len(lines)-1)
	area := image.Rect(0, top, cols, min(rows, top+len(lines)+2))
	s.Window.Surface.Shade(area)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		c.ClearRow(row)
	}
	c.Text((cols-term.Width(s.status))/2, top, s.status, neon.Yellow.At(neon.Full))
	for i, line := range lines {
		c.Text(left, top+1+i, line, neon.White.At(neon.Pale))
	}
}
