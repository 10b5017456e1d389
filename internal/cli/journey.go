package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os/exec"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/internal/app"
	"neonbreak/internal/app/screens"
	"neonbreak/internal/online/lan"
	"neonbreak/internal/online/sshclient"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/term/plain"
)

// journey takes a local player from their title to servers and back. It is their screens.Friends.
type journey struct {
	save.Folders
	local  *local
	cmd    *cobra.Command
	config app.Config
	// trip is what the player has asked for, or nil. It is given a copy of the config, for the time on the server.
	trip func(config *app.Config) error
	// failureHeading goes above the error of that trip.
	failureHeading string
}

// run returns when the player quits, whether at home or on a server.
func (j *journey) run() error {
	j.config.Friends = j
	for {
		j.trip = nil
		player, err := j.local.run(j.local.ctx, j.cmd, j.config)
		if err != nil || j.trip == nil {
			return err
		}
		player.HandOver(&j.config)
		// What the command line asked for has been played.
		j.config.Launch, j.config.Watch, j.config.Record = nil, nil, nil
		returning, err := j.travel()
		if !returning {
			return err
		}
		j.config.Homecoming = &screens.Homecoming{Failure: err, Heading: j.failureHeading}
	}
}

// travel makes the trip, and reports whether the player is to come back to the title.
func (j *journey) travel() (returning bool, err error) {
	away := j.config
	away.Friends, away.Homecoming, away.Observer, away.Viewed = nil, nil, nil, nil
	away.Visit = &screens.Visit{Return: func() { returning = true }}
	err = j.trip(&away)
	j.config.Settings, j.config.Muted = away.Settings, away.Muted
	switch {
	case errors.Is(err, errInterrupted):
		// The terminal has echoed the Ctrl+C, with no end of line.
		fmt.Fprintln(j.cmd.ErrOrStderr())
		return true, nil
	case j.local.ctx.Err() != nil, errors.Is(err, errTerminated), errors.Is(err, app.ErrHungUp):
		return false, err
	}
	return returning || err != nil, err
}

func (*journey) Networks() ([]lan.Network, error) { return lan.Networks() }

func (j *journey) Join(invitation wire.Invitation) {
	j.trip = func(config *app.Config) error { return j.join(invitation, config) }
	j.failureHeading = "NOT CONNECTED"
}

func (j *journey) Host(address netip.Addr) {
	j.trip = func(config *app.Config) error { return j.host(address, config) }
	j.failureHeading = "CANNOT HOST"
}

func (j *journey) join(invitation wire.Invitation, config *app.Config) error {
	// Without this, a host that has gone from the network keeps the player waiting for minutes.
	const giveUp = "-oConnectTimeout=15"
	const longestAddress = 300
	// The list of servers is a file that anything may have written.
	server, err := sshclient.ParseAddress(invitation.Host)
	if err != nil {
		return err
	}
	if _, err := exec.LookPath("ssh"); err != nil {
		return errors.New("joining needs the program ssh. Install the OpenSSH client, and try again")
	}
	server.Program = []string{"ssh", giveUp}
	server.Port = invitation.Port
	address := plain.Text(save.Server{Host: server.Host, Port: server.Port}.String(), longestAddress)
	config.Visit.Server = address
	fmt.Fprintf(j.cmd.ErrOrStderr(), "Connecting to %s. Ctrl+C goes back to the title.\n", address)

	var words []string
	if invitation.Enter.Verb != "" {
		words = []string{string(invitation.Enter.Verb), invitation.Enter.Text}
	}
	said := &lastLines{to: j.cmd.ErrOrStderr()}
	visit := stay{local: j.local, cmd: j.cmd, server: server, config: config, messages: said}
	err = visit.run(words, &pflag.FlagSet{})
	// The game is about to cover what ssh has printed.
	if errors.As(err, new(*sshclient.ExitError)) {
		err = errors.New(cmp.Or(said.text(), err.Error()))
	}
	if err != nil {
		return fmt.Errorf("%s\n%w", address, err)
	}
	return nil
}

// lastLines passes on what ssh says, a line to each Write, and keeps the end of it.
type lastLines struct {
	to    io.Writer
	mu    sync.Mutex
	lines []string
}

func (l *lastLines) Write(line []byte) (int, error) {
	// This holds the way to mend a changed host key, which ends a long warning.
	const kept = 5
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines[max(0, len(l.lines)-kept+1):], string(line))
	return l.to.Write(line)
}

func (l *lastLines) text() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.TrimSpace(strings.Join(l.lines, ""))
}
