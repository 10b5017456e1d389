//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"neonbreak/internal/dev/termtest"
)

// serve starts a server on a free port of loopback.
func (h *home) serve(flags string) (server *exec.Cmd, port string) {
	h.Helper()
	server = h.command("sh", "-c", "exec "+h.program+" serve --listen 127.0.0.1:0 "+flags+" >welcome 2>log")
	h.background(server)
	termtest.Eventually(h, "the server", func() bool {
		welcome, _ := os.ReadFile(h.path("welcome"))
		if found := regexp.MustCompile(`ssh -p (\d+) 127.0.0.1\n`).FindSubmatch(welcome); found != nil {
			port = string(found[1])
		}
		return port != ""
	})
	return server, port
}

// sshCommand is the start of an OpenSSH command line that uses none of the user's own keys or configuration.
func sshCommand(port string) string {
	return "ssh -F /dev/null -o IdentitiesOnly=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null" +
		" -o LogLevel=ERROR -p " + port
}

func TestOverOpenSSH(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh", "ssh-keygen", "tmux")
	h := newHome(t)
	h.withPulse()
	server, port := h.serve("--data data")
	h.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", "key")
	keyed := sshCommand(port) + " -i key pilot@127.0.0.1"
	guest := sshCommand(port) + " -o PubkeyAuthentication=no visitor@127.0.0.1"
	says := func(line, want string) {
		t.Helper()
		out, _ := h.command("sh", "-c", line+"; echo status $?").CombinedOutput()
		if !regexp.MustCompile(want).Match(out) {
			t.Errorf("%s: %s", line, out)
		}
	}
	says(guest, `(?s)join CODE.*status 0`)
	says(guest+" id", `(?s)unknown command id.*status 2`)
	says(guest+" play", `(?s)add -t.*status 1`)

	player := h.terminal("sh", "-c", "exec "+keyed+" -t play classic --difficulty hard")
	player.Sees("ENEMIES")
	watcher := h.terminal("tmux", h.tmux("new-session", guest+" -t watch")...)
	watcher.Sees("WATCHING pilot")

	player.Type("p")
	player.Sees("Options")
	player.Click("Options")
	player.Sees("neonbreak listen")
	code := regexp.MustCompile(`sound (\w{8})`).FindStringSubmatch(player.Text())[1]
	h.background(h.command("sh", "-c", "exec parec -d n.monitor --format=s16le --latency-msec=20 >heard"))
	h.terminal("sh", "-c", guest+" sound "+code+" | "+program+" listen")
	player.Type("\x1b[Cqq")
	h.hears()

	player.Sees("Watch replay")
	says(keyed+" scores", `(?s)PLAYER.* pilot `)
	says(keyed+" scores --json", `"id":1,"player":"pilot".*"replay":"1"`)
	says(guest+" replay 1 >run.replay && "+program+" replay verify run.replay", `(?s)^lost.*status 0`)
	says(guest+" replay 2", `(?s)no replay 2.*status 1`)
	says("cat data/players/*/config.toml", "volume = 90")

	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	player.Sees("the server is shutting down")
	player.Restored()
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
	if log, _ := os.ReadFile(h.path("log")); !strings.Contains(string(log), "msg=joined") {
		t.Error(string(log))
	}
}

func TestOpenSSHCertificatesOfOneKeyAreOnePlayer(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh", "ssh-keygen")
	h := newHome(t)
	_, port := h.serve("--data data")
	for _, name := range []string{"key", "authority"} {
		h.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", name)
	}
	for _, user := range []string{"first", "renewed"} {
		h.run("ssh-keygen", "-q", "-s", "authority", "-I", user, "-V", "20200101:20200102", "key.pub")
		ssh := sshCommand(port) + " -i key -o CertificateFile=key-cert.pub -v -E " + user + ".log"
		p := h.terminal("sh", "-c", "exec "+ssh+" -t "+user+"@127.0.0.1 play practice")
		p.Sees("KILLS")
		p.Type("\x03")
		p.Wait()
		log, _ := os.ReadFile(h.path(user + ".log"))
		if !regexp.MustCompile(`Server accepts key: .*CERT`).Match(log) {
			t.Fatalf("OpenSSH did not use the certificate:\n%s", log)
		}
	}
	// The server logs a departure after the client has gone.
	termtest.Eventually(t, "the same player to join and leave twice", func() bool {
		log, _ := os.ReadFile(h.path("log"))
		return strings.Count(string(log), "name=first ") == 4
	})
}
