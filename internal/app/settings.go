package app

import (
	"fmt"
	"time"

	"neonbreak/input"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/internal/settings"
	"neonbreak/term"
)

func (a *App) depth() term.Depth {
	if depth, chosen := a.settings.Depth(); chosen {
		return depth
	}
	return a.profile.Depth
}

func (a *App) ascii() bool {
	return a.settings.ASCII == settings.On || a.settings.ASCII == settings.Auto && a.profile.ASCII
}

func (a *App) touch() bool { return a.settings.PointerOnly == settings.On }

func (a *App) palette() *term.Palette {
	return neon.Palette(a.depth(), a.settings.ColorBlind == settings.On)
}

// askingProfile leaves out the questions that the settings have settled, one of
// which is not 7-bit.
func (a *App) askingProfile() term.Profile {
	profile := a.profile
	_, chosen := a.settings.Depth()
	profile.ASCII, profile.DepthIsFinal = a.ascii(), profile.DepthIsFinal || chosen
	return profile
}

func (a *App) applySettings() {
	a.bindings = a.settings.KeyBindings()
	var keyboard input.Keyboard
	if a.settings.X11Keys == settings.On && input.Mode(a.settings.Keys) == input.Auto {
		if a.config.OpenKeyboard != nil {
			a.keyboard, a.config.OpenKeyboard = a.config.OpenKeyboard(), nil
		}
		keyboard = a.keyboard
	}
	a.controls.Configure(a.bindings, input.Mode(a.settings.Keys), keyboard)
	a.applyVolume()
	a.applyLook()
}

func (a *App) applyLook() {
	a.screen.SetPalette(a.palette())
	a.screen.Canvas().ASCII = a.ascii()
	a.relayout()
}

func (a *App) applyVolume() {
	if a.muted {
		a.mixer.SetVolumes(0, 0)
		return
	}
	if a.config.OpenSound != nil && a.settings.Volume+a.settings.Music > 0 {
		a.mixer, a.config.OpenSound = a.config.OpenSound(), nil
	}
	a.mixer.SetVolumes(a.settings.Volume, a.settings.Music)
}

func (a *App) toggleMute() {
	a.muted = !a.muted
	a.applyVolume()
	a.relayout()
}

// viewOptions thins the effects while the link is strained.
func (a *App) viewOptions() fx.Options {
	return fx.Options{
		Depth:   a.depth(),
		Effects: fx.Effects(min(a.settings.Effects, term.MaxStrain-a.screen.Link().Strain)),
		Shake:   a.settings.Shake,
		Flashes: a.settings.Flashes == settings.On,
		NoEmoji: !a.profile.ShowsEmoji(),
	}
}

// rememberRepeat ignores small changes, which are noise and would rewrite the
// file after every game.
func (a *App) rememberRepeat() {
	const noise = 8 * time.Millisecond
	learned, known := a.controls.Repeat(), a.settings.Repeat()
	if (learned.Delay-known.Delay).Abs() > 2*noise || (learned.Interval-known.Interval).Abs() > noise {
		a.settings.SetRepeat(learned)
	}
}

func (a *App) saveSettings() {
	if err := a.config.SaveSettings(a.stored, a.settings); err != nil {
		a.warn(fmt.Errorf("settings are not being saved: %w", err))
		return
	}
	a.stored = a.settings
}
