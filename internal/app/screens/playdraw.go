package screens

import (
	"fmt"
	"image"
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/match"
	"neonbreak/term"
)

// A round trip of poorTrip or more is shown, to the nearest tripStep.
const poorTrip, tripStep = 120 * time.Millisecond, 10 * time.Millisecond

func (p *play) Draw(c *term.Canvas) {
	stale := p.hints.Renew(p.window)
	if stale {
		p.writeHints()
	}
	overlay := &p.overlay
	overlay.Caption = ""
	overlay.Covered = !p.isTop()
	p.controller.FillOverlay(overlay)
	switch {
	case p.Spectating() && !p.game.over() && p.game.session.Paused():
		overlay.Caption = " The game is paused "
	case p.game.over() && p.isTop() && p.Solo():
		overlay.Caption = p.retryCaption
	case p.InControl() && p.awaitingPlayer && p.launch.From != nil:
		overlay.Caption = " Move or click to take over, unranked "
	case p.InControl() && p.awaitingPlayer:
		overlay.Caption = " Move or click to go on "
	case p.race.flight != nil && p.isTop() && p.game.world.Status().Tick < briefingTicks:
		overlay.Caption = p.race.briefing
	}
	if p.trial != nil {
		p.trial.makeRoom(overlay)
	}
	p.game.view.Draw(p.window.Surface, overlay)
	if p.viewed != nil {
		p.viewed(p.game.view.InView())
	}
	if !p.covered() {
		p.chat.draw(c, p.chatArea(), !p.Mode().Facts().Versus)
	}
	if p.trial != nil && p.isTop() {
		p.trial.draw(c)
	}
}

// chatArea is beside the game if there is room, and otherwise in its bottom left corner.
func (p *play) chatArea() image.Rectangle {
	// The HUD, a wall and the caption are below the corner, and a wall is to its left.
	const rowsBelow, left = 3, 2
	const widest, leastRows, rowsForEach = 60, 2, 8
	if view, ok := p.game.view.(fx.Margined); ok && view.Margin().Dy() > leastRows {
		return view.Margin()
	}
	cols, bottom := p.window.Cols, p.window.Rows-rowsBelow
	return image.Rect(left, bottom-max(leastRows, p.window.Rows/rowsForEach), left+min(widest, cols-2*left), bottom)
}

func (p *play) writeHints() {
	keys := &p.window.Keys
	overlay := &p.overlay
	pauseHint := fx.Hint{Key: keys.Name(input.Pause), Does: "pause", Act: p.interrupt}
	if !p.Solo() {
		pauseHint.Does = "menu"
	}
	overlay.Hints = []fx.Hint{pauseHint, {Key: keys.Name(input.Help), Does: "help", Act: p.routes.openHelp}}
	overlay.Status = nil
	p.retryCaption = " " + keys.UpperName(input.Restart) + " to play again "
	if p.touch() {
		p.retryCaption = " Tap to play again "
	}
	p.controller.WriteHints(overlay)
	if p.Spectating() {
		p.writeSpectatorHints()
	}
	if key := chatKey(keys); key != "" && p.chat.hasCompany() && !p.window.Pad.InHand && len(overlay.Hints) > 0 {
		overlay.Hints = slices.Insert(overlay.Hints, len(overlay.Hints)-1, fx.Hint{Key: key, Does: "chat"})
	}
	if !p.isTop() {
		// The screen above has keys of its own.
		overlay.Hints = nil
	}
	if p.game.info.Unranked() != "" {
		overlay.Status = append(overlay.Status, "UNRANKED")
	}
	if p.launch.Bot != nil {
		overlay.Status = append(overlay.Status, format.Upper(bot.Skills()[*p.launch.Bot])+" BOT")
	}
	if p.lobby != nil && p.lobby.Connection().RoundTrip >= poorTrip {
		trip := p.lobby.Connection().RoundTrip.Round(tripStep)
		overlay.Status = append(overlay.Status, fmt.Sprintf("%d ms", trip.Milliseconds()))
	}
	if speed := p.speed(); speed < match.FullSpeed {
		overlay.Status = append(overlay.Status, fmt.Sprintf("SPEED %d%%", speed))
	}
	if p.preferences.Muted() {
		overlay.Status = append(overlay.Status, "MUTED")
	}
}

func (p *play) writeSpectatorHints() {
	overlay := &p.overlay
	overlay.Status = []string{"WATCHING " + p.controller.PlayerName(p.Seat())}
	overlay.Hints = []fx.Hint{{Key: "←→", Does: "player"}, {Key: "tab", Does: "room"}, {Key: "esc", Does: "leave"}}
	if place := placeInLine(&p.chat.place, p.chat.place.ID); place > 0 {
		overlay.Status = []string{fmt.Sprintf("#%d IN LINE", place)}
	}
	if p.mayAskForSeat() {
		overlay.Hints = append(overlay.Hints, fx.Hint{Key: "enter", Does: "play"})
	}
	overlay.Hints = append(overlay.Hints, fx.Hint{Key: p.window.Keys.Name(input.Help), Does: "help"})
}
