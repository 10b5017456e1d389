package sound

import (
	"context"
	"io"
	"os"
	"os/exec"
	"time"
)

// players are programs that play raw sound from their input, best first.
var players = [...][]string{
	{"aplay", "-q", "-t", "raw", "-f", "cd", "--buffer-time=60000"},
	{"pw-cat", "--playback", "--raw", "--rate=44100", "--channels=2", "--format=s16", "--latency=40ms", "-"},
	// An older pw-cat refuses --raw, and takes its standard input as raw anyway.
	{"pw-cat", "--playback", "--rate=44100", "--channels=2", "--format=s16", "--latency=40ms", "-"},
	{"play", "-q", "--buffer", "2048", "-t", "raw", "-r", "44100", "-c", "2", "-b", "16", "-e", "signed", "-L", "-"},
}

// playThrough feeds a program until it exits or ctx ends.
func playThrough(ctx context.Context, command []string, stream io.Reader, report func(device string)) {
	const (
		period = 10 * time.Millisecond
		// A player that has no device has exited by this time.
		startupTime = 300 * time.Millisecond
	)
	reader, writer, err := os.Pipe()
	if err != nil {
		return
	}
	defer writer.Close()
	shrinkPipe(writer)
	player := exec.CommandContext(ctx, command[0], command[1:]...)
	player.Stdin = reader
	err = player.Start()
	reader.Close()
	if err != nil {
		return
	}
	defer func() {
		// Either fails only because the player has ended, which is what is wanted.
		_ = player.Process.Kill()
		_ = player.Wait()
	}()

	chunk := make([]byte, Rate.N(period)*frameBytes)
	// The player normally sets the pace by blocking the write. The clock runs 1% fast, so that it holds
	// back only a player that never blocks.
	due := time.Now().Add(-latency)
	for played := time.Duration(0); ctx.Err() == nil; played += period {
		if _, err := io.ReadFull(stream, chunk); err != nil {
			return
		}
		if _, err := writer.Write(chunk); err != nil {
			return
		}
		if played == startupTime {
			report(command[0])
		}
		due = due.Add(period * 99 / 100)
		if time.Since(due) > 2*latency {
			due = time.Now().Add(-latency)
		}
		time.Sleep(time.Until(due))
	}
}
