package app

import (
	"fmt"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
)

// preferences is the screens.Preferences of one player.
type preferences struct {
	config  *Config
	window  *ui.Window
	display *display

	// saved is the settings as they were last written, or first read.
	current, saved settings.Settings
	muted          bool
	// Each device is opened when it is first wanted, and then kept.
	soundOpened, keyboardOpened bool
	keyboard                    input.Keyboard
}

func newPreferences(config *Config, window *ui.Window) *preferences {
	return &preferences{
		config: config, window: window,
		current: config.Settings, saved: config.Settings, muted: config.Muted,
	}
}

func (p *preferences) Settings() *settings.Settings { return &p.current }

func (p *preferences) Muted() bool { return p.muted }

func (p *preferences) ViewOptions() fx.Options { return p.display.viewOptions() }

func (p *preferences) Apply() {
	p.window.Keys.Bindings = p.current.KeyBindings()
	p.window.Keys.MouseSteers = p.current.Steer == settings.SteerMouse && !p.current.PointerOnly
	p.window.Keys.GunAimsItself = p.window.Keys.MouseSteers && p.current.AimAssist == settings.AssistNearest
	p.window.Controls.Configure(p.window.Keys.Bindings, p.current.Keys, p.wantedKeyboard())
	p.applyVolume()
	p.display.apply()
}

// wantedKeyboard is nil unless there is a keyboard to ask, and the settings allow it.
func (p *preferences) wantedKeyboard() input.Keyboard {
	if !p.current.X11Keys || p.current.Keys != input.Auto {
		return nil
	}
	if p.config.OpenKeyboard != nil && !p.keyboardOpened {
		p.keyboard = p.config.OpenKeyboard()
		p.keyboardOpened = true
	}
	return p.keyboard
}

func (p *preferences) applyVolume() {
	if p.muted {
		p.window.Sound.SetVolumes(0, 0)
		return
	}
	if p.config.OpenSound != nil && !p.soundOpened && p.current.Volume+p.current.Music > 0 {
		p.window.Sound = p.config.OpenSound()
		p.soundOpened = true
	}
	p.window.Sound.SetVolumes(p.current.Volume, p.current.Music)
}

// useMixer sends the sound to a listener's mixer, or with nil to nobody.
func (p *preferences) useMixer(mixer *sound.Mixer) {
	p.window.Sound = mixer
	p.applyVolume()
}

func (p *preferences) ToggleMute() {
	p.muted = !p.muted
	p.applyVolume()
	p.window.Relayout()
}

// rememberRepeat takes the key repeat that has been learned into the settings. It
// ignores small changes, which are noise and would rewrite the file after every game.
func (p *preferences) rememberRepeat() {
	const noise = 8 * time.Millisecond
	learned := p.window.Controls.Repeat()
	known := p.current.Repeat()
	if (learned.Delay-known.Delay).Abs() > 2*noise || (learned.Interval-known.Interval).Abs() > noise {
		p.current.SetRepeat(learned)
	}
}

func (p *preferences) Save() {
	if err := p.config.SaveSettings(p.saved, p.current); err != nil {
		p.window.Warn(fmt.Errorf("settings are not being saved: %w", err))
		return
	}
	p.saved = p.current
}
