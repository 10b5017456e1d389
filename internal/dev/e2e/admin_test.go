//go:build unix

package e2e

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/replay"
)

// The ways to log in to a managed server.
const (
	asAdmin = "-i admin boss@127.0.0.1"
	asPilot = "-i key pilot@127.0.0.1"
	asGuest = "-o PubkeyAuthentication=no visitor@127.0.0.1"
)

// managed is a server with an admin, and keys for others.
type managed struct {
	*home
	port string
	stop func()
}

func newManaged(t *testing.T, flags string) *managed {
	t.Helper()
	termtest.Need(t, "ssh", "ssh-keygen")
	m := &managed{home: newHome(t)}
	for _, name := range []string{"admin", "key", "other"} {
		m.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", name)
	}
	m.start(flags)
	return m
}

func (m *managed) start(flags string) {
	_ = os.Remove(m.path("welcome")) // There is one only after a restart.
	server, port := m.serve("--data data --admin-keys admin.pub " + flags)
	m.port = port
	m.stop = func() {
		_ = server.Process.Signal(syscall.SIGKILL)
		_ = server.Wait()
	}
}

// says runs a command over SSH, and matches its output followed by "status N".
func (m *managed) says(login, command, want string) {
	m.Helper()
	line := sshCommand(m.port) + " " + login + " " + command + "; echo status $?"
	out, _ := m.command("sh", "-c", line).CombinedOutput()
	if !regexp.MustCompile("(?s)" + want).Match(out) {
		m.Errorf("%s %s gave:\n%swant: %s", login, command, out, want)
	}
}

func (m *managed) play(login, command string) *termtest.Process {
	return m.terminal("sh", "-c", "exec "+sshCommand(m.port)+" -t "+login+" "+command)
}

func (m *managed) fingerprint(key string) string {
	return strings.Fields(m.run("ssh-keygen", "-l", "-f", key+".pub"))[1]
}

func (m *managed) read(name string) string {
	text, _ := os.ReadFile(m.path(name))
	return string(text)
}

// logs waits for a line of the log that has all of some texts.
func (m *managed) logs(texts ...string) {
	m.Helper()
	for i, text := range texts {
		texts[i] = regexp.QuoteMeta(text)
	}
	line := regexp.MustCompile(strings.Join(texts, ".*"))
	termtest.Eventually(m, "the log to have "+line.String(), func() bool { return line.MatchString(m.read("log")) })
}

func TestAdminCommandsAreOnlyForAnAdminKeyThatWasProved(t *testing.T) {
	t.Parallel()
	m := newManaged(t, "")
	m.run("sh", "-c", "mkdir public && cp admin.pub public && ssh-keygen -q -s key -I forged public/admin.pub")
	pilot := m.play(asPilot, "")
	pilot.Sees("skips")
	commands := []string{
		"", "status", "bans", "kick pilot", "ban pilot", "unban pilot", "mute pilot", "unmute pilot",
		"rename pilot x", "erase 1", "say hello",
	}
	// OpenSSH offers a public key before it looks for the private half.
	const offering = "-v -E client.log -i public/admin.pub -o CertificateFile=public/admin-cert.pub "
	others := map[string]string{
		asGuest:                              `key=""`,
		asPilot:                              "key=" + m.fingerprint("key"),
		offering + "boss@127.0.0.1":          `key=""`,
		offering + "-i other boss@127.0.0.1": "key=" + m.fingerprint("other"),
	}
	for login, identity := range others {
		before := len(m.read("log"))
		for _, command := range commands {
			m.says(login, "admin "+command, `neonbreak: admin is only for the keys in[^\n]*\nstatus 1\n$`)
		}
		if log := m.read("log")[before:]; strings.Count(log, identity+" command=") != len(commands) {
			t.Errorf("%s is not logged as %s each time:\n%s", login, identity, log)
		}
	}
	for _, kind := range []string{"ED25519", "ED25519-CERT"} {
		accepted := regexp.MustCompile("Server accepts key: .* " + regexp.QuoteMeta(kind+" "+m.fingerprint("admin")))
		if offers := len(accepted.FindAllString(m.read("client.log"), -1)); offers != 2*len(commands) {
			t.Errorf("OpenSSH offered the admin's %s %d times", kind, offers)
		}
	}
	m.says(asAdmin, "admin status", `Players +1 of 128.*\npilot .*status 0`)
	m.says(asAdmin, "admin bans", "^Nobody is banned")

	m.run("cp", "other.pub", "admin.pub")
	m.says("-i other boss@127.0.0.1", "admin status", "status 0")
	m.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", "third")
	m.run("cp", "third.pub", "admin.pub")
	m.says("-i other boss@127.0.0.1", "admin status", "admin is only for.*status 1")
}

func TestKicksAndBans(t *testing.T) {
	t.Parallel()
	m := newManaged(t, "")
	direct := m.connect(m.port, "-i key", "pilot@127.0.0.1")
	drawn := m.play(asPilot, "play practice")
	guest := m.play(asGuest, "")
	direct.Sees("skips")
	drawn.Sees("KILLS")
	guest.Sees("skips")
	m.says(asGuest, "who", `^NAME +IS +ROOM\n((pilot +playing practice +\w{5}|~visitor +in the menus)\n){2}status 0`)

	m.says(asAdmin, "admin kick PILOT", "Kicked pilot")
	for _, p := range []*termtest.Process{direct, drawn} {
		p.Sees("operator has disconnected you")
		p.Wait()
		p.Restored()
	}
	m.says(asPilot, "rooms --json", `^\{"rooms":\[\]\}`)
	m.says(asAdmin, "admin kick pilot", "is not here.*status 1")
	m.says(asAdmin, "admin ban "+m.fingerprint("admin"), "is an admin.*status 1")
	m.says(asAdmin, "admin ban visitor", "write '~visitor'.*status 1")
	m.says(asAdmin, "admin ban", "admin ban NAME.*status 2")
	m.says(asAdmin, "admin ban pilot", "status 0")
	m.says(asAdmin, "admin ban '~visitor'", `127.0.0.1/32\) is banned`)
	guest.Sees("you are banned")
	m.logs("msg=kicked", "admin="+m.fingerprint("admin"), "name=pilot key="+m.fingerprint("key"))
	m.logs("msg=banned", "name=pilot key="+m.fingerprint("key"))

	m.stop()
	m.start("")
	for _, login := range []string{asPilot, asGuest, "guest@127.0.0.1"} {
		m.says(login, "who", "^neonbreak: you are banned.*status 1")
	}
	m.connect(m.port, "-i key", "pilot@127.0.0.1").Sees("you are banned")
	m.logs(`msg="refused a login"`, "key="+m.fingerprint("key"), "why=banned")
	m.says("-i other friend@127.0.0.1", "who", "Nobody is here")
	m.says(asAdmin, "admin bans", `pilot +banned .*~visitor +banned`)
	m.says(asAdmin, "admin unban "+m.fingerprint("key"), "pilot .* no longer banned")
	m.says(asAdmin, "admin unban 127.0.0.1", "~visitor .* no longer banned")
	m.says(asPilot, "who", "status 0")
	m.says(asGuest, "who", "status 0")

	m.says(asAdmin, "admin ban '~visitor'", "status 0")
	m.says(asGuest, "who", "you are banned")
	m.logs("msg=unbanned", "name=~visitor network=127.0.0.1/32")
}

func TestRenameSayAndErase(t *testing.T) {
	t.Parallel()
	m := newManaged(t, "--metrics 127.0.0.1:0")
	direct := m.connect(m.port, "-i key", "pilot@127.0.0.1", "play", "classic")
	direct.Sees("ENEMIES")
	watcher := m.play(asGuest, "watch")
	watcher.Sees("WATCHING pilot")
	m.says(asAdmin, "admin rename pilot ace", "^pilot is now ace")
	watcher.Sees("WATCHING ace")
	direct.Sees("renamed you ace")
	m.says(asAdmin, "admin rename '~visitor' fan", "^~visitor is now ~fan")
	watcher.Sees("renamed you ~fan")
	m.says(asAdmin, "admin say --back in 5", "Told 2 players")
	direct.Sees("[server] --back in 5")
	watcher.Sees("[server] --back in 5")
	m.says(asAdmin, "admin say "+strings.Repeat("long ", 15)+"ended", "status 0")
	watcher.Sees("ended")
	m.says(asAdmin, "admin say "+strings.Repeat("x", 81), "that has 81.*status 1")
	m.hasMetrics(`players 2`, `games 1`, `rooms 0`, `ticks_total [1-9]\d*`, `late_ticks_total \d+`,
		`dropped_frames_total \d+`, `sent_bytes_total [1-9]\d*`, `received_bytes_total [1-9]\d*`,
		`save_failures_total 0`)

	m.says(asAdmin, "admin kick ace", "status 0")
	m.logs("msg=result", "id=1", "names=ace keys="+m.fingerprint("key"))
	m.says(asGuest, "replay 1 >run.replay && "+program+" replay verify run.replay", "status 0")
	if served, err := replay.Open(m.path("run.replay")); err != nil || served.Names()[0] != "ace" {
		t.Errorf("the replay is not ace's: %v", err)
	}
	m.says(asAdmin, "admin erase 1", "^Erased 1: .* by ace on classic")
	m.says(asGuest, "replay 1", "no replay 1")
	m.says(asAdmin, "admin erase 1", "no score 1.*status 1")
	if files := m.run("ls", "data/replays"); files != "" {
		t.Errorf("these replays are left: %s", files)
	}
	m.logs("msg=renamed", "name=pilot key="+m.fingerprint("key")+" to=ace")
	m.logs("msg=said", `text="--back in 5"`)
	m.logs("msg=erased", "id=1")
}

// hasMetrics matches whole lines, less the prefix of their names.
func (m *managed) hasMetrics(lines ...string) {
	m.Helper()
	response, err := http.Get(regexp.MustCompile(`http://127\S+`).FindString(m.read("welcome")))
	if err != nil {
		m.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	for _, line := range lines {
		if !regexp.MustCompile("(?m)^neonbreak_" + line + "$").Match(text) {
			m.Errorf("the metrics lack %s:\n%s", line, text)
		}
	}
}

func TestARefusedLoginIsLoggedWithTheKeysThatItOffered(t *testing.T) {
	t.Parallel()
	m := newManaged(t, "--authorized-keys key.pub")
	m.says("-i other stranger@127.0.0.1", "who", "Permission denied.*status 255")
	m.logs(`msg="refused a login"`, "user=stranger offered="+m.fingerprint("other"), "proved no key")
	m.says(asAdmin, "admin status --json", `"refused_logins":1,.*status 0`)
	if strings.Contains(m.read("welcome"), "Metrics") {
		t.Error("metrics are on unasked")
	}
}
