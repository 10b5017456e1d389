//go:build unix

package e2e

import (
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/sound"
)

// withPulse starts a private PulseAudio whose sink goes nowhere.
func (h *home) withPulse() *os.Process {
	h.Helper()
	termtest.Need(h, "pulseaudio", "parec")
	server := h.command("pulseaudio", "-n", "--exit-idle-time=-1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+h.path("pulse.sock"),
		"-L", "module-null-sink sink_name=n")
	h.background(server)
	h.env = append(h.env, "PULSE_SERVER=unix:"+h.path("pulse.sock"))
	termtest.Eventually(h, "PulseAudio", func() bool { return h.command("pactl", "info").Run() == nil })
	return server.Process
}

// loudest is the largest sample in the 16-bit sound that was heard, from an offset on.
func (h *home) loudest(from int) (peak, size int) {
	data, _ := os.ReadFile(h.path("heard"))
	size = len(data) - len(data)%2 // The last sample may be half written.
	for sample := range slices.Chunk(data[from:size], 2) {
		value := int(int16(binary.LittleEndian.Uint16(sample)))
		peak = max(peak, value, -value)
	}
	return peak, size
}

func (h *home) hears() {
	h.Helper()
	_, from := h.loudest(0)
	termtest.Eventually(h, "sound", func() bool {
		peak, _ := h.loudest(from)
		return peak > 1000
	})
}

func TestSoundReachesPulseAudioAndAStallThereStopsNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	server := h.withPulse()
	h.run("sh", "-c", "mkdir neonbreak; echo 'music = 0' > neonbreak/config.toml")
	h.background(h.command("sh", "-c", "exec parec -d n.monitor --format=s16le --latency-msec=20 >heard"))
	p := h.terminal(program, words("play practice --inspect ticks")...)
	p.Sees("KILLS")
	p.Type("f")
	h.hears()

	if err := server.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Signal(syscall.SIGCONT) })
	h.waitTicks(90)
	p.Type("f")
	termtest.Eventually(t, "a frame", func() bool { return !strings.Contains(p.Text(), "AUTO") })
	if err := server.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	p.Type("f")
	h.hears()
	if peak, _ := h.loudest(0); peak > 30000 {
		t.Errorf("it clips: %d", peak)
	}
	p.Type("\x03")
	if status := p.Wait(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestSoundRestsInAPauseAndComesBack(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.withPulse()
	h.background(h.command("sh", "-c", "exec parec -d n.monitor --format=s16le --latency-msec=20 >heard"))
	p := h.terminal(program, "play", "practice")
	p.Sees("KILLS")
	h.hears()
	p.Type("p")
	termtest.Eventually(t, "half a second of silence", func() bool {
		_, size := h.loudest(0)
		peak, _ := h.loudest(max(0, size-sound.Bytes(time.Second/2)))
		return peak == 0
	})
	p.Type("p")
	h.hears()
}

func TestSoundFallsBackOnAplayWhichCannotPrint(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	const script = "#!/bin/sh\necho NOISE; echo NOISE >&2; exec cat >heard\n"
	if err := os.WriteFile(h.path("aplay"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	h.env = append(h.env, "PATH="+h.dir+":"+os.Getenv("PATH"))
	p := h.terminal(program, "play")
	h.hears()
	for _, w := range p.Writes() {
		if strings.Contains(string(w.Data), "NOISE") {
			t.Error("the player's messages reached the screen")
		}
	}
}
