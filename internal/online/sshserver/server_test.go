package sshserver

import (
	"bytes"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
)

// impostor has another's public key but not the private one. The server rejects
// the form of its signature without ending the connection, so it can go on to
// try as a guest.
type impostor struct{ ssh.Signer }

func (impostor) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "no-such-algorithm"}, nil
}

func TestIdentityIsTheKeyThatWasProved(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	key := newKey(t)
	for _, c := range []struct {
		user string
		keys []ssh.Signer
		want string
	}{
		{"pilot", []ssh.Signer{key}, "pilot"},
		{"other", []ssh.Signer{key}, "pilot"},
		{"PILOT", []ssh.Signer{newKey(t)}, "PILOT2"},
		{"pilot", nil, "~pilot"},
		{"pilot", []ssh.Signer{impostor{key}}, "~pilot"},
		{"~a\x1b[2J\u202E b" + strings.Repeat("c", 500), []ssh.Signer{newKey(t)}, "a2Jbcccccccc"},
	} {
		if got := r.output("whoami", c.user, c.keys...); got != c.want {
			t.Errorf("%.20q is %q, want %q", c.user, got, c.want)
		}
	}
}

func TestProgressFollowsAKeyAndLastsAGuestsSession(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	key := []ssh.Signer{newKey(t)}
	for i, c := range []struct {
		keys []ssh.Signer
		want string
	}{{key, "0 1"}, {key, "1 2"}, {[]ssh.Signer{newKey(t)}, "0 1"}, {nil, "0 1"}, {nil, "0 1"}} {
		if got := r.output("warm up", "pilot", c.keys...); got != c.want {
			t.Errorf("visit %d has the heat %q, want %q", i, got, c.want)
		}
	}
}

func TestTheHostKeyIsKeptAndPrivate(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	r.stop()
	again, err := New(r.Config)
	if err != nil {
		t.Fatal(err)
	}
	defer again.dataLock.Close()
	defer again.scores.Close()
	if again.Fingerprint() != r.Fingerprint() {
		t.Error("a second start made a new key")
	}
	info, err := os.Stat(filepath.Join(r.Data, "host_key"))
	if err != nil {
		t.Fatal(err)
	}
	if !isPrivate(info) {
		t.Errorf("the key's mode is %v", info.Mode())
	}
}

func TestNothingButTheGameIsOffered(t *testing.T) {
	r := serve(t, nil)
	client, session := r.session("a")
	if _, err := client.Dial("tcp", r.address); err == nil {
		t.Error("it forwarded a connection")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("it forwarded a port")
	}
	if session.RequestSubsystem("sftp") == nil || session.Setenv("LD_PRELOAD", "x") == nil {
		t.Error("it took a subsystem or a variable")
	}
}

func TestLimitsOnPlayersSessionsAndWindows(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) {
		c.Limits.Players = 1
		c.Limits.Channels = 1
		c.Limits.Cols = 70
	})
	first := r.play("practice", "a").sees("KILLS")
	if err := first.session.WindowChange(1<<30, 1<<30); err != nil {
		t.Fatal(err)
	}
	first.moving()
	r.play("", "b").sees("this server is full")
	if _, err := first.client.NewSession(); err == nil || !strings.Contains(err.Error(), "allows 1 sessions") {
		t.Errorf("a second channel: %v", err)
	}
	if col, _, _ := first.Find("KILLS"); col > 70 {
		t.Errorf("the window is not clamped: column %d", col)
	}
}

func TestAnIdlePlayerTimesOut(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) { c.Limits.Idle = 300 * time.Millisecond })
	r.play("practice", "a").sees("no input")
}

func TestASilentConnectionTimesOut(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) { c.Limits.Handshake = 100 * time.Millisecond })
	silent, err := net.Dial("tcp", r.address)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	if _, err := io.ReadAll(silent); err != nil {
		t.Error(err)
	}
}

func TestOnePlayersPanicOrFloodAffectsNobodyElse(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	calm := r.play("practice", "calm").sees("KILLS")
	flooder := r.play("practice", "flooder").sees("KILLS")
	flooder.Type(strings.Repeat("\x1b[<35;9;9M\xff\x1b[", 100_000))
	r.output("panic", "a")
	r.play("doomed", "b").sees("That game has stopped")
	calm.moving()
	termtest.Eventually(t, "both panics to be logged", func() bool {
		log := r.log.String()
		return strings.Contains(log, "on purpose") && strings.Contains(log, "in a match")
	})
}

func TestCoOpFromTheLobbyToADropAndBack(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	key := newKey(t)
	host := r.play("", "host").toLobby().choose("Quick join").sees("ROOM ")
	friend := r.play("", "friend", key).toLobby().sees("2 here").choose("Join  ").sees("ROOM ")
	friend.choose("Say something").sees("SAY")
	friend.Type("Hello, Wörld\r")
	host.sees("friend: Hello, Wörld").choose("Start").sees("friend is not ready")
	friend.choose("Ready")
	host.sees("■ friend").choose("Start").sees("friend 3")
	friend.sees("~host 3").sees("BOMBS")
	r.play("", "watcher").toLobby().choose("Watch ").sees("WATCHING ~host")

	_ = friend.client.Close()
	host.sees("friend away")
	back := r.play("", "anyone", key).sees("LIVES")
	host.Type("\x03")
	back.sees("~host away").moving()
}

func TestADroppedSoloGameWaitsPaused(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	first := r.play("practice", "guest").sees("1/5")
	_ = first.client.Close()
	termtest.Eventually(t, "the drop to be noticed", r.empty)
	r.play("", "guest").sees("PAUSED").sees("KILLS")
}

func TestDroppedGamesCountTowardsTheLimitOnPlayers(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) { c.Limits.Players = 2 })
	for _, user := range []string{"first", "second", "third"} {
		p := r.play("practice", user).sees("KILLS")
		p.moving()
		_ = p.client.Close()
		termtest.Eventually(t, "the drop to be noticed", r.empty)
	}
	r.play("", "second").sees("PAUSED")
	r.play("", "first").sees("skips")
}

func TestSoundIsStreamedToItsCode(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	p := r.play("", "a").sees("skips")
	p.Type("x")
	p.choose("Options").sees("neonbreak listen")
	code := regexp.MustCompile(`sound (\w{8})`).FindStringSubmatch(p.Text())[1]
	if got := r.output("sound WRONG", "b"); !strings.Contains(got, "nobody here") {
		t.Error(got)
	}
	_, listener := r.session("b")
	stream, _ := listener.StdoutPipe()
	heard := make([]byte, 100_000)
	if err := listener.Start("sound " + code); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadFull(stream, heard); err != nil {
		t.Fatal(err)
	}
	if string(heard[8:12]) != "WAVE" || len(bytes.Trim(heard[44:], "\x00")) == 0 {
		t.Errorf("heard %q", heard[:60])
	}
	p.Type("\x03")
	if _, err := io.Copy(io.Discard, stream); err != nil {
		t.Error(err)
	}
}

func TestShutdownTellsPlayersSavesRunsAndRestoresTerminals(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	p := r.play("practice", "a").sees("KILLS")
	p.moving()
	go func() {
		// OpenSSH too hangs up once its session has ended.
		_ = p.session.Wait()
		_ = p.client.Close()
	}()
	r.stop()
	files, _ := filepath.Glob(filepath.Join(r.Data, "replays", "*"))
	p.sees("shutting down")
	if len(p.Unrestored()) > 0 || len(files) != 1 {
		t.Errorf("left with %v; replays %v", p.Unrestored(), files)
	}
}

// dropPoint is how far a client gets before it hangs up.
type dropPoint int

const (
	afterConnecting dropPoint = iota
	afterVersion
	afterLogin
	afterPty
	afterCommand
	afterOutput
	dropPoints
)

func (r *rig) dropAt(point dropPoint) {
	raw, err := net.Dial("tcp", r.address)
	if err != nil {
		r.Fatal(err)
	}
	defer raw.Close()
	if point == afterConnecting {
		return
	}
	if point == afterVersion {
		_, _ = io.WriteString(raw, "SSH-2.0-x\r\n")
		return
	}
	config := &ssh.ClientConfig{User: guestName, HostKeyCallback: ssh.FixedHostKey(r.key.PublicKey())}
	conn, channels, requests, err := ssh.NewClientConn(raw, "", config)
	if err != nil {
		r.Fatal(err)
	}
	client := ssh.NewClient(conn, channels, requests)
	if point == afterLogin {
		return
	}
	session, err := client.NewSession()
	if err != nil {
		r.Fatal(err)
	}
	if err := session.RequestPty("xterm", 24, 80, nil); err != nil {
		r.Fatal(err)
	}
	if point == afterPty {
		return
	}
	out, _ := session.StdoutPipe()
	if err := session.Shell(); err != nil {
		r.Fatal(err)
	}
	if point == afterOutput {
		_, _ = out.Read(make([]byte, 1))
	}
}

func TestAThousandDroppedConnectionsLeaveNothingBehind(t *testing.T) {
	r := serve(t, nil)
	r.dropAt(afterOutput)
	termtest.Eventually(t, "the first to be forgotten", r.empty)
	running := goleak.IgnoreCurrent()
	before := heapInUse()
	for n := range 1000 {
		r.dropAt(dropPoint(n) % dropPoints)
	}
	termtest.Eventually(t, "all to be forgotten", func() bool { return r.empty() && goleak.Find(running) == nil })
	if after := heapInUse(); after > before+1<<20 {
		t.Errorf("the heap went from %d to %d", before, after)
	}
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestPushTakesLatecomersAndWatchers(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	host := r.play("", "host").toLobby().choose("Quick join").sees("ROOM ")
	host.Type("saa")
	host.sees("Rounds").choose("Start").sees("PICK A SKIN").Type(" ")
	friend := r.play("", "friend").toLobby().choose("Join  ").sees("PICK A SKIN")
	friend.Type(" ")
	friend.sees("~friend you")
	r.play("", "watcher").toLobby().choose("Watch ").sees("WATCHING ~host").sees("~friend")
	host.sees("ENTER starts").Type("\r")
	friend.sees("ROUND 1/10")
	host.leaveGame()
	friend.sees("~friend scores 1")
}

func TestTanksHasATimerAndOneWhoLeavesForfeits(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	host := r.play("", "host").toLobby().choose("Quick join").sees("ROOM ")
	host.Type("sa")
	host.sees("Craters")
	friend := r.play("", "friend").toLobby().choose("Join  ").choose("Ready")
	host.sees("■ ~friend").choose("Start").sees("29s").Type("i")
	host.Type("p")
	host.sees("THE GAME GOES ON")
	friend.sees("ANGLE 60°").leaveGame()
	host.sees("~friend has left").sees("YOU WIN")
}

// isPrivate is always true on Windows, where a file has no such mode and takes its folder's permissions.
func isPrivate(info os.FileInfo) bool { return info.Mode() == 0o600 || runtime.GOOS == "windows" }
