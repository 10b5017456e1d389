package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/pflag"

	"neonbreak/input"
	"neonbreak/internal/app"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
)

// displayFlags replace settings for one run.
type displayFlags struct {
	flags                       *pflag.FlagSet
	mute, ascii                 bool
	fps                         int
	color, keys, picture, steer choice
}

func (d *displayFlags) add(flags *pflag.FlagSet) {
	d.flags = flags
	flags.BoolVar(&d.mute, "mute", false, "start with the sound off")
	flags.BoolVar(&d.ascii, "ascii", false, "draw with 7-bit characters only")
	flags.IntVar(&d.fps, "fps", 0, "draw at most `N` frames a second; the game's speed stays the same")
	d.color.add(flags, "color", settings.ColorChoices(), "colours to use")
	d.picture.add(flags, "picture", settings.PictureChoices(), "how to draw; auto takes the best that is known to work")
	d.keys.add(flags, "keys", input.Modes(), "how to tell which keys are held")
	d.steer.add(flags, "steer", settings.SteerChoices(), "what flies the ship; with mouse, the keys aim")
}

// config loads the settings and applies the flags to them. If the settings file is at fault, the error comes with a
// usable config that has the defaults.
func (d *displayFlags) config() (app.Config, error) {
	file := settings.File(folders().ConfigFile())
	loaded, loadErr := file.Load()
	config := app.Config{Settings: loaded, Files: folders(), SaveSettings: file.Save, Seed: randomSeed}
	if err := d.apply(&config); err != nil {
		return config, err
	}
	if loadErr != nil {
		return config, fmt.Errorf("%w\nFix the file, or move it away to use the defaults", loadErr)
	}
	return config, nil
}

// apply overrides the settings for which a flag was given.
func (d *displayFlags) apply(config *app.Config) error {
	if d.flags.Changed("fps") {
		if d.fps < 1 {
			return usageError{errors.New("--fps must be at least 1")}
		}
		config.Settings.FPS = min(d.fps, world.TickRate)
	}
	if d.flags.Changed("ascii") {
		config.Settings.ASCII = settings.ASCIIOff
		if d.ascii {
			config.Settings.ASCII = settings.ASCIIOn
		}
	}
	if d.picture.given {
		config.Picture = d.picture.names[d.picture.index]
		if d.ascii && config.Picture != "ascii" && config.Picture != settings.AutoPicture {
			return usageError{errors.New("--ascii contradicts --picture " + config.Picture)}
		}
	}
	config.Settings.Color = settings.Color(d.color.or(int(config.Settings.Color)))
	config.Settings.Keys = input.Mode(d.keys.or(int(config.Settings.Keys)))
	config.Settings.Steer = settings.Steer(d.steer.or(int(config.Settings.Steer)))
	config.Muted = d.mute
	return nil
}

// randomSeed is short enough to read out to a friend.
func randomSeed() uint64 { return uint64(rand.Uint32()) }
