package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"neonbreak/input"
	"neonbreak/internal/app"
	"neonbreak/internal/app/doctor"
	"neonbreak/internal/app/picture"
	"neonbreak/term"
	"neonbreak/term/plain"
)

type doctorCommand struct {
	display displayFlags
	json    bool
}

func newDoctor() *cobra.Command {
	var d doctorCommand
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Show what was detected, test the keys and mouse, and suggest settings",
		Args:  cobra.NoArgs,
		RunE:  does(d.run),
	}
	d.display.add(cmd.Flags())
	cmd.Flags().BoolVar(&d.json, "json", false, "skip the live test and print JSON")
	return cmd
}

func (d *doctorCommand) run(cmd *cobra.Command, _ []string) error {
	// A broken settings file is something to report, not a reason to stop.
	config, configErr := d.display.config()
	if errors.As(configErr, &usageError{}) {
		return configErr
	}
	l, err := newLocal()
	if err != nil {
		return err
	}
	defer l.close()
	l.openSound()
	// Opening a device is too slow to do for every frame.
	gamepads, denied := l.describeGamepads()
	known := func() doctor.Facts {
		facts := l.facts(&config, configErr)
		facts.Gamepad, facts.GamepadDenied = gamepads, denied
		return facts
	}

	var facts doctor.Facts
	if haveTerminal() {
		brief := d.json || !xterm.IsTerminal(int(os.Stdout.Fd()))
		config.Checkup = &app.Checkup{Known: known, Brief: brief}
		finished, err := l.run(l.ctx, cmd, config)
		if err != nil {
			return err
		}
		facts = finished.Facts(known())
	} else {
		l.waitForSoundDevice()
		facts = known()
		config.Terminal = l.terminal
		app.GuessPicture(config, &facts)
	}
	if facts.Sound == "" {
		facts.Sound = "none"
	}
	return d.print(cmd, facts)
}

// waitForSoundDevice gives the sound output, which opens in the background, a moment to find its device.
func (l *local) waitForSoundDevice() {
	const timeout = time.Second
	const poll = 10 * time.Millisecond
	deadline := time.Now().Add(timeout)
	for l.output.Device() == "" && time.Now().Before(deadline) {
		time.Sleep(poll)
	}
}

// facts returns what can be known without asking the terminal.
func (l *local) facts(config *app.Config, configErr error) doctor.Facts {
	const longestTerm = 40
	facts := doctor.Facts{
		Term:           plain.Text(os.Getenv("TERM"), longestTerm),
		Multiplexer:    l.terminal.Multiplexer,
		X11Unasked:     input.LocalDisplay(os.Getenv) && !config.Settings.X11Keys,
		Remote:         os.Getenv("SSH_CONNECTION") != "",
		Color:          l.terminal.Depth.String(),
		ColorChosen:    l.terminal.DepthIsFinal && l.terminal.Depth == term.Mono,
		ASCII:          l.terminal.ASCII,
		Sound:          l.output.Device(),
		Keys:           input.Modes()[max(config.Settings.Keys, input.Hold)],
		RepeatDelay:    config.Settings.RepeatDelay,
		RepeatInterval: config.Settings.RepeatInterval,
		Config:         folders().ConfigFile(),
		TmuxFocus:      l.tmux.FocusEvents,
		TmuxEscape:     l.tmux.EscapeTime,
	}
	if depth, chosen := picture.ChosenDepth(config.Settings.Color); chosen {
		facts.Color = depth.String()
		facts.ColorChosen = true
	}
	if l.x11 != nil && l.x11.Connected() && !underWayland() {
		facts.Keys = "x11"
	}
	if configErr != nil {
		facts.ConfigError = errors.Unwrap(configErr).Error()
	}
	return facts
}

// underWayland reports whether the X server is Xwayland, which sees only the keys typed into X programs.
func underWayland() bool {
	return os.Getenv("WAYLAND_DISPLAY") != "" || os.Getenv("XDG_SESSION_TYPE") == "wayland"
}

func (d *doctorCommand) print(cmd *cobra.Command, facts doctor.Facts) error {
	if d.json {
		return printJSON(cmd, struct {
			doctor.Facts
			Advice []string `json:"advice"`
		}{facts, facts.Advice()})
	}
	var rows [][]string
	for _, row := range append(facts.Report(), facts.ImagesRow()) {
		rows = append(rows, []string{row.Name, row.Value})
	}
	rows = append(rows, []string{"Settings", plain.Text(facts.Config, longestPath)})
	printTable(cmd, nil, rows)
	for _, advice := range facts.Advice() {
		fmt.Fprintln(cmd.OutOrStdout(), "\n"+plain.Text(advice, 2*longestPath))
	}
	return nil
}
