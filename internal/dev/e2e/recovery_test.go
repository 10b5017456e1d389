//go:build unix

package e2e

import (
	"os"
	"syscall"
	"testing"

	"neonbreak/internal/dev/termtest"
)

func TestEveryFatalSignalRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	const script = `before=$(stty -g); sh -c 'echo $$ >pid; exec "$0" play --mute' "$0"; status=$?; ` +
		`[ "$before" = "$(stty -g)" ] && echo same settings, status $status`
	for signal, status := range map[string]string{
		"HUP": "0", "QUIT": "0", "ABRT": "1", "ILL": "1", "TRAP": "1", "BUS": "1", "FPE": "1", "SEGV": "1", "SYS": "1",
	} {
		h := newHome(t)
		p := h.terminal("sh", "-c", script, program)
		p.Sees("ENEMIES")
		h.run("sh", "-c", "kill -"+signal+" $(cat pid)")
		p.Sees("same settings, status " + status)
		p.Restored()
	}
}

func TestSoundComesBackAfterPulseAudioRestarts(t *testing.T) {
	t.Parallel()
	const record = "exec parec -d n.monitor --format=s16le --latency-msec=20 >heard"
	// A WAV header, and then a loud buzz at about the speed that it plays.
	const stream = `printf 'RIFF\377\377\377\377WAVEfmt \20\0\0\0\1\0\2\0\104\254\0\0\20\261\2\0\4\0\20\0` +
		`data\377\377\377\377'; while printf '%17640s' ''; do sleep 0.1; done`
	for _, script := range []string{`exec "$0" play practice`, "{ " + stream + `; } | "$0" listen`} {
		h := newHome(t)
		server := h.withPulse()
		h.background(h.command("sh", "-c", record))
		h.terminal("sh", "-c", script, program)
		h.hears()

		if err := server.Signal(syscall.SIGTERM); err != nil {
			t.Fatal(err)
		}
		termtest.Eventually(t, "PulseAudio to end", func() bool { return h.command("pactl", "info").Run() != nil })
		_, _ = server.Wait() // It fails only if the server has been waited for already.
		if err := os.Remove(h.path("heard")); err != nil {
			t.Fatal(err)
		}
		h.withPulse()
		h.background(h.command("sh", "-c", record))
		h.hears()
	}
}

func TestSoundFallsBackOnAPwCatThatHasNoRawOption(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	for name, script := range map[string]string{
		"aplay":  "exit 1",
		"pw-cat": `case "$*" in *--raw*) exit 1; esac; exec cat >heard`,
	} {
		if err := os.WriteFile(h.path(name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	h.env = append(h.env, "PATH="+h.dir+":"+os.Getenv("PATH"))
	h.terminal(program, "play")
	h.hears()
}
