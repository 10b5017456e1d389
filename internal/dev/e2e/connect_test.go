//go:build unix

package e2e

import (
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"neonbreak/internal/dev/termtest"
)

// connect runs "neonbreak connect" through OpenSSH, which notes its process in the file ssh.pid.
func (h *home) connect(port, login string, args ...string) *termtest.Process {
	h.Helper()
	ssh := `sh -c 'echo $$ >ssh.pid; exec "$@"' sh ` + strings.TrimSuffix(sshCommand(port), " -p "+port) + " " + login
	return h.terminal(program, append([]string{"connect", "--mute", "--ssh", ssh, "-p", port}, args...)...)
}

func (h *home) killSSH() {
	h.Helper()
	h.run("sh", "-c", "kill -9 $(cat ssh.pid)")
}

func TestConnect(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh", "ssh-keygen")
	h := newHome(t)
	server, port := h.serve("--data data")
	h.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", "key")
	player := h.connect(port, "-i key", "pilot@127.0.0.1", "play", "blitz", "--inspect", "ticks")
	player.Sees("BOMBS")
	player.Type("d")
	h.shipMoves(1, 0)

	guest := sshCommand(port) + " -o PubkeyAuthentication=no visitor@127.0.0.1"
	h.terminal("sh", "-c", "exec "+guest+" -t watch").Sees("WATCHING pilot")

	h.killSSH()
	player.Sees("PAUSED")
	termtest.Eventually(t, "a new link", func() bool {
		log, _ := os.ReadFile(h.path("log"))
		return len(regexp.MustCompile(`msg=joined.*name=pilot`).FindAll(log, -1)) == 2 &&
			!strings.Contains(player.Text(), "reconnecting")
	})
	player.Type("p")
	h.waitTicks(30)

	player.Type("\x03")
	if status := player.Wait(); status != 0 {
		t.Errorf("it quit with status %d: %s", status, player.Text())
	}
	player.Restored()
	termtest.Eventually(t, "the run to be saved", func() bool {
		script := guest + " replay 1 >run.replay; " + program + " replay verify run.replay; :"
		return strings.Contains(h.run("sh", "-c", script), "score")
	})
	if _, err := os.Stat(h.path("neonbreak/scores.db")); err == nil {
		t.Error("the client has kept scores of its own")
	}

	waiting := h.connect(port, "-o PubkeyAuthentication=no", "visitor@127.0.0.1")
	waiting.Sees("Play together")
	if err := server.Process.Signal(syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	waiting.Sees("reconnecting")
	waiting.Type("\x03")
	waiting.Wait()
	waiting.Restored()
}

func TestConnectSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh")
	h := newHome(t)
	_, port := h.serve("--data data")
	lost := h.connect(port, "", "guest@127.0.0.1", "join", "BCDFG")
	lost.Sees("there is no room with the code BCDFG")
	if status := lost.Wait(); status != 1 {
		t.Errorf("the status is %d", status)
	}
	missing := h.terminal(program, "connect", "--ssh", "no-such-ssh", "127.0.0.1")
	missing.Sees("with --ssh")
}

// fakeSSH is a script in place of ssh.
func (h *home) fakeSSH(script string, args ...string) *termtest.Process {
	h.Helper()
	if err := os.WriteFile(h.path("fake"), []byte(script), 0o600); err != nil {
		h.Fatal(err)
	}
	return h.terminal(program, append([]string{"connect", "--ssh", "sh fake"}, args...)...)
}

func TestConnectFallsBackToTheServersPictureOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	const greeting = `{"protocol":9,"oldest":9}`
	p := newHome(t).fakeSSH(`
		if [ "$1" = -G ]; then exit 255; fi
		if [ "$1" = -T ]; then printf 'NEONBREAK LINK\nH\031`+greeting+`'; exec cat >/dev/null; fi
		printf '\033[?1003h\033[?1049h\033[>15u'; echo "drawn by the server: $*"; read line; exit 255
	`, "-p", "7", "me@there", "play", "push", "--set", "rounds=3", "--mute")
	p.Sees("update neonbreak")
	p.Sees("Press Enter")
	p.Type("\r")
	p.Sees("drawn by the server: -t -p 7 me@there play push --mute=true --set=rounds=3")
	p.Type("\r")
	p.Wait()
	p.Restored()
}

func TestConnectShowsWhatSSHSaysAsText(t *testing.T) {
	t.Parallel()
	p := newHome(t).fakeSSH(`printf 'bad\033[?1049h news\n' >&2; exit 255`, "there")
	p.Sees("bad[?1049h news")
	p.Sees("ssh has ended with status 255")
	p.Wait()
	p.Restored()
}

func TestConnectRefusesAHostThatIsAnOption(t *testing.T) {
	t.Parallel()
	for _, host := range []string{"-oProxyCommand=x", "me@-x", "there:2222"} {
		h := newHome(t)
		p := h.fakeSSH(`touch ran`, "--", host)
		if _, err := os.Stat(h.path("ran")); p.Wait() != 2 || err == nil {
			t.Errorf("%s: %s", host, p.Text())
		}
	}
}
