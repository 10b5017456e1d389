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
	"neonbreak/internal/doctor"
	"neonbreak/internal/plain"
	"neonbreak/term"
)

type doctorCommand struct {
	display displayFlags
	json    bool
}

func newDoctor() *cobra.Command {
	var d doctorCommand
	cmd := &cobra.Command{
		Use: "doctor", Short: "Show what was detected, test the keys and mouse, and suggest settings",
		Args: cobra.NoArgs, RunE: does(d.run),
	}
	d.display.add(cmd.Flags())
	cmd.Flags().BoolVar(&d.json, "json", false, "skip the live test and print JSON")
	return cmd
}

func (d *doctorCommand) run(cmd *cobra.Command, _ []string) error {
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
	known := func() doctor.Facts { return l.facts(&config, configErr) }

	var facts doctor.Facts
	if haveTerminal() {
		config.Checkup = &app.Checkup{Known: known, Brief: d.json || !xterm.IsTerminal(int(os.Stdout.Fd()))}
		examined, err := l.run(cmd, config)
		if err != nil {
			return err
		}
		facts = examined.Facts(known())
	} else {
		const patience, poll = time.Second, 10 * time.Millisecond
		for began := time.Now(); l.output.Device() == "" && time.Since(began) < patience; {
			time.Sleep(poll)
		}
		facts = known()
	}
	if facts.Sound == "" {
		facts.Sound = "none"
	}
	return d.print(cmd, facts)
}

// facts is what can be known without asking the terminal.
func (l *local) facts(config *app.Config, configErr error) doctor.Facts {
	const longestTerm = 40
	prefs := &config.Settings
	facts := doctor.Facts{
		Term: plain.Text(os.Getenv("TERM"), longestTerm), Multiplexer: l.profile.Multiplexer, Remote: os.Getenv("SSH_CONNECTION") != "",
		Color: l.profile.Depth.String(), ASCII: l.profile.ASCII, Sound: l.output.Device(),
		Keys: input.Modes()[max(prefs.Keys, int(input.Hold))], RepeatDelay: prefs.RepeatDelay, RepeatInterval: prefs.RepeatInterval,
		Config: folders().ConfigFile(), TmuxFocus: l.tmux.focusEvents, TmuxEscape: l.tmux.escapeTime,
	}
	depth, chosen := prefs.Depth()
	if facts.ColorChosen = chosen || l.profile.DepthIsFinal && l.profile.Depth == term.Mono; chosen {
		facts.Color = depth.String()
	}
	if l.x11 != nil && l.x11.Connected() {
		facts.Keys = "x11"
	}
	if configErr != nil {
		facts.ConfigError = errors.Unwrap(configErr).Error()
	}
	return facts
}

func (d *doctorCommand) print(cmd *cobra.Command, facts doctor.Facts) error {
	if d.json {
		return printJSON(cmd, struct {
			doctor.Facts
			Advice []string `json:"advice"`
		}{facts, facts.Advice()})
	}
	var rows [][]string
	for _, row := range facts.Report() {
		rows = append(rows, []string{row.Name, row.Value})
	}
	printTable(cmd, nil, append(rows, []string{"Settings", plain.Text(facts.Config, longestPath)}))
	for _, advice := range facts.Advice() {
		fmt.Fprintln(cmd.OutOrStdout(), "\n"+plain.Text(advice, 2*longestPath))
	}
	return nil
}
