package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"neonbreak/input"
	"neonbreak/internal/app"
	"neonbreak/internal/game/race"
	"neonbreak/internal/save/scores"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/term/kitty"
	"neonbreak/term/probe"
	"neonbreak/term/tmux"
)

var errNoTerminal = errors.New("there is no terminal to play in; run this in one (with ssh, add -t)")

func haveTerminal() bool {
	return xterm.IsTerminal(int(os.Stdin.Fd())) || xterm.IsTerminal(int(os.Stdout.Fd()))
}

func inTmux() bool { return os.Getenv("TMUX") != "" }

// crash is a panic that was caught so that the terminal could be restored.
type crash struct{ report string }

func (c crash) Error() string { return "crashed; please report this:\n" + c.report }

// local is this process's own terminal and devices.
type local struct {
	// ctx ends when the game must stop. After a panic, its cause is a crash.
	ctx    context.Context
	cancel context.CancelCauseFunc
	// detected is what the environment says, and terminal is that as corrected by tmux.
	detected, terminal probe.Terminal
	// pane is nil outside tmux.
	pane *tmux.Pane
	tmux tmux.Options

	ladders *race.Ladders
	// The devices are nil until the game asks for them.
	mixer  *sound.Mixer
	output *sound.Output
	x11    *input.X11
}

// newLocal detects the terminal without changing it. The caller must call close.
func newLocal() (*local, error) {
	detected, err := probe.Detect(os.Getenv)
	if err != nil {
		return nil, err
	}
	detected.SharedMemory = kitty.SystemFolder
	detected.MayStream = true
	l := &local{detected: detected, terminal: detected, ladders: race.NewLadders(folders().Data)}
	l.ctx, l.cancel = context.WithCancelCause(context.Background())
	if inTmux() {
		l.pane = tmux.Open(l.ctx, os.Getenv("TMUX_PANE"))
		l.tmux = l.pane.Options()
		l.terminal = l.pane.Client().Correct(detected)
	}
	return l, nil
}

// guard runs work. If it panics, the game is told to stop, so that it still saves and restores the terminal.
func (l *local) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			l.cancel(crash{fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())})
		}
	}()
	work()
}

func (l *local) openSound() *sound.Mixer {
	if l.mixer == nil {
		l.mixer = sound.NewMixer()
		l.output = sound.Open(l.mixer, l.guard)
	}
	return l.mixer
}

func (l *local) restSound(resting bool) {
	if l.output != nil {
		l.output.Rest(resting)
	}
}

// openKeyboard returns nil if there is no X display on this machine to ask which keys are held.
func (l *local) openKeyboard() input.Keyboard {
	if !input.LocalDisplay(os.Getenv) {
		return nil
	}
	if l.x11 == nil {
		l.x11 = input.WatchX11(os.Getenv("DISPLAY"), l.guard)
	}
	return l.x11
}

func (l *local) close() {
	l.cancel(nil)
	if l.output != nil {
		l.output.Close()
	}
	if l.x11 != nil {
		l.x11.Close()
	}
}

// hideEnvironment unsets the variables that tcell reads for itself, which would overrule a screen's term.Profile.
// restore is for a command that goes on to detect the terminal again, or to hand it to ssh.
func hideEnvironment() (restore func()) {
	hidden := map[string]string{}
	for _, name := range term.ProcessWide() {
		if value, set := os.LookupEnv(name); set {
			hidden[name] = value
		}
		_ = os.Unsetenv(name) // This and Setenv fail only for a malformed name.
	}
	return func() {
		for name, value := range hidden {
			_ = os.Setenv(name, value)
		}
	}
}

// run runs an App on the terminal until it quits or parent ends, which must be l.ctx or come from it.
// The terminal is restored by the time it returns, and another App may follow.
func (l *local) run(parent context.Context, cmd *cobra.Command, config app.Config) (*app.App, error) {
	tty, err := openTty()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoTerminal, err)
	}
	restoreEnvironment := hideEnvironment()
	defer restoreEnvironment()
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	stopCatching := catchFaultSignals(l.cancel)
	defer stopCatching()
	config.Tty = tty
	config.Terminal = l.detected
	config.Guard = l.guard
	config.OpenSound = l.openSound
	config.RestSound = l.restSound
	config.OpenKeyboard = l.openKeyboard
	config.Gamepads = l.watchGamepads(ctx)
	defer l.restSound(true)
	config.Suspend, config.SuspendRequests = jobControl(ctx)
	if l.pane != nil {
		l.lendPane(&config)
		defer l.pane.Release()
	}

	config.Scores = scores.New(folders().Data)
	defer config.Scores.Close()

	config.Ladders = l.ladders
	exporter := downloads()
	defer exporter.Wait()
	config.Exporter = exporter
	player := app.New(config)
	l.guard(func() { err = player.Run(ctx) })
	for _, warning := range player.Warnings() {
		complain(cmd.ErrOrStderr(), warning)
	}
	return player, errors.Join(err, context.Cause(parent))
}

// lendPane gives the game its pane of tmux, and takes it back for as long as the game is suspended.
func (l *local) lendPane(config *app.Config) {
	config.Pane = l.pane
	suspend := config.Suspend
	if suspend == nil {
		return
	}
	config.Suspend = func(ctx context.Context) {
		l.pane.Release()
		suspend(ctx)
	}
}

// runLocal plays in this process's terminal until the player quits.
func runLocal(cmd *cobra.Command, config app.Config) error {
	if !haveTerminal() {
		return errNoTerminal
	}
	l, err := newLocal()
	if err != nil {
		return err
	}
	defer l.close()
	return (&journey{local: l, cmd: cmd, Folders: folders(), config: config}).run()
}
