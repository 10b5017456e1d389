package cli

import (
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"neonbreak/sound"
)

func newListen() *cobra.Command {
	return &cobra.Command{
		Use:     "listen",
		Short:   "Play the sound of your game on a server",
		Example: "  ssh -p 2222 HOST sound CODE | neonbreak listen",
		Args:    cobra.NoArgs,
		RunE:    does(runListen),
	}
}

// runListen plays standard input until it ends, or until it is clear that there is no sound device.
func runListen(cmd *cobra.Command, _ []string) error {
	const poll = 100 * time.Millisecond
	if xterm.IsTerminal(int(os.Stdin.Fd())) {
		return usageError{errors.New("pipe a stream into it, as in: ssh HOST sound CODE | neonbreak listen")}
	}
	var relay sound.Relay
	output := sound.Open(&relay, func(work func()) { work() })
	defer output.Close()
	ended := make(chan error, 1)
	go func() { ended <- relay.Receive(cmd.InOrStdin()) }()
	for output.Device() != "none" {
		select {
		case err := <-ended:
			return err
		case <-time.After(poll):
		}
	}
	return errors.New("there is no sound device; start PulseAudio or PipeWire, or install aplay")
}
