package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"neonbreak/internal/game/format"
	"neonbreak/internal/online/netplay"
)

const endingLost = "The server did not get the last moments of your game. While your place is\n" +
	"kept, you can connect and play them again. After that the run ends where the\n" +
	"link was lost."

// deliverEnding waits for the server to hear how a solo game ended, if the player has left before it did.
// It says nothing if that takes only a moment.
func deliverEnding(client *netplay.Client, out io.Writer) {
	const moment, longestWait = time.Second, 30 * time.Second
	ending := client.PendingEnding()
	if ending == nil {
		return
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	briefly, cancelBriefly := context.WithTimeout(ctx, moment)
	defer cancelBriefly()
	entry, err := ending.Await(briefly)
	if err == nil {
		return
	}
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Fprintln(out, "Waiting for a link, to tell the server how your game ended. Ctrl+C gives up.")
		patiently, cancel := context.WithTimeout(ctx, longestWait)
		defer cancel()
		entry, err = ending.Await(patiently)
	}
	if err != nil {
		fmt.Fprintln(out, endingLost)
		return
	}
	fmt.Fprintf(out, "The server has your game, with a score of %s.\n", format.Count(entry.Score))
}
