package app

import (
	"cmp"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/doctor"
	"neonbreak/internal/app/picture"
	"neonbreak/term"
)

// checkedTerminal is the app's terminal, as the doctor's screen sees it.
type checkedTerminal struct{ app *App }

func (c checkedTerminal) Facts() doctor.Facts { return c.app.Facts(c.app.config.Checkup.Known()) }

func (c checkedTerminal) Latency() term.Latency { return c.app.display.screen.Latency() }

// Facts adds what has been found out about the terminal to what was known.
func (a *App) Facts(known doctor.Facts) doctor.Facts {
	d := a.display
	facts := known
	facts.Interactive = true
	facts.Terminal = d.terminal.Name
	facts.Multiplexer = d.terminal.Multiplexer
	facts.Mouse = d.terminal.Mouse
	facts.Cols, facts.Rows = d.screen.Canvas().Size()
	facts.Color = d.depth().String()
	d.addPictureFacts(&facts)
	facts.Images, facts.ImagesWhy = picture.Images(d.inForce())
	repeat := a.window.Controls.Repeat()
	facts.RepeatDelay = int(repeat.Delay.Milliseconds())
	facts.RepeatInterval = int(repeat.Interval.Milliseconds())
	if latency := d.screen.Latency(); latency.Answers {
		facts.RoundTrip = new(float64(latency.RoundTrip.Truncate(time.Microsecond)) / float64(time.Millisecond))
	}
	facts.Keys = cmp.Or(a.heldKeysSource(), known.Keys)
	facts.KeysSeen = a.heldKeysSource() != ""
	facts.AimKeys = a.window.Keys.StickName(input.AimUp)
	return facts
}

// heldKeysSource names the way that held keys are known, or is empty if no key has shown it yet.
func (a *App) heldKeysSource() string {
	if mode := a.preferences.Settings().Keys; mode != input.Auto {
		return input.Modes()[mode]
	}
	if protocol := a.decoder.ReportsReleases(); protocol != "" {
		return protocol
	}
	switch a.window.Controls.Source() {
	case "keyboard":
		return "x11"
	case "hold":
		return "hold"
	}
	return ""
}

// mouseWouldHelp reports whether the player has a mouse, no gamepad in hand, and keys whose releases
// can only be guessed.
func (a *App) mouseWouldHelp() bool {
	// Under Wayland there is an X display, but it never confirms a key.
	askingX11 := a.preferences.wantedKeyboard() != nil && a.window.Controls.Source() != "hold"
	return a.hovered && !a.decoder.CanReportReleases() && !askingX11 && !a.window.Pad.InHand
}
