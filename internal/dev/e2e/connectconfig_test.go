//go:build unix

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"neonbreak/internal/dev/termtest"
)

// connectWithConfig runs "neonbreak connect" through an OpenSSH that has only this config. The last ssh notes its
// process in the file ssh.pid.
func (h *home) connectWithConfig(config string, args ...string) *termtest.Process {
	h.Helper()
	const base = "PubkeyAuthentication no\nUserKnownHostsFile known_hosts\nStrictHostKeyChecking accept-new\n"
	if err := os.WriteFile(h.path("ssh_config"), []byte(config+"\n"+base), 0o600); err != nil {
		h.Fatal(err)
	}
	const ssh = `sh -c 'echo $$ >ssh.pid; exec "$@"' sh ssh -F ssh_config`
	return h.terminal(program, append([]string{"connect", "--mute", "--ssh", ssh}, args...)...)
}

func TestConnectComesBackWhateverTheSSHConfigAdds(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh")
	h := newHome(t)
	_, port := h.serve("--data data")
	player := h.connectWithConfig(`
		IgnoreUnknown UseKeychain,SessionType,StdinNull,ForkAfterAuthentication
		UseKeychain yes
		ControlMaster auto
		ControlPath master
		ControlPersist 5
		RemoteCommand play swarm
		RequestTTY force
		RemoteForward 7001 127.0.0.1:`+port+`
		ExitOnForwardFailure yes
		PermitLocalCommand yes
		LocalCommand echo hello
		SessionType none
		StdinNull yes
		ForkAfterAuthentication yes
	`, "ssh://pilot@127.0.0.1:"+port, "play", "blitz", "--inspect", "ticks")
	player.Sees("BOMBS")
	if _, err := os.Stat(h.path("master")); err == nil {
		t.Error("the link is on a shared connection")
	}
	h.killSSH()
	player.Sees("PAUSED")
	termtest.Eventually(t, "a new link", func() bool { return !strings.Contains(player.Text(), "reconnecting") })
	player.Type("p")
	h.waitTicks(90)
	player.Type("\x03")
	if status := player.Wait(); status != 0 {
		t.Errorf("it quit with status %d: %s", status, player.Text())
	}
}

func TestConnectSaysThatTheHostKeyHasChanged(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh")
	h := newHome(t)
	server, port := h.serve("--data data")
	player := h.connectWithConfig("LogLevel QUIET", "-p", port, "pilot@127.0.0.1", "play", "blitz")
	player.Sees("BOMBS")
	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	_ = server.Wait() // How it stops is tested elsewhere.
	h.background(h.command(program, "serve", "--listen", "127.0.0.1:"+port, "--data", "other"))
	player.Sees("a host key that ssh does not trust")
	if status := player.Wait(); status != 1 {
		t.Errorf("the status is %d", status)
	}
	player.Restored()
}
