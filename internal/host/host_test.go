//go:build unix

package host

import (
	"bytes"
	"io"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"neonbreak/internal/termtest"
)

// impostor has another's public key but not the private one. The server rejects
// the form of its signature without ending the connection, so it can go on to
// try as a guest.
type impostor struct{ ssh.Signer }

func (impostor) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "no-such-algorithm"}, nil
}

func TestIdentityIsTheKeyThatWasProved(t *testing.T) {
	r, key := serve(t, nil), newKey(t)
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

func TestPrivateServerAndHostKey(t *testing.T) {
	key, file := newKey(t), filepath.Join(t.TempDir(), "keys")
	if err := os.WriteFile(file, append([]byte("# friends\r\n"), ssh.MarshalAuthorizedKey(key.PublicKey())...), 0o600); err != nil {
		t.Fatal(err)
	}
	r := serve(t, func(c *Config) { c.AuthorizedKeys = file })
	for _, keys := range [][]ssh.Signer{nil, {newKey(t)}, {impostor{key}}} {
		if _, err := r.dial(guestName, keys...); err == nil {
			t.Errorf("%v got in", keys)
		}
	}
	again, err := New(r.Config)
	info, _ := os.Stat(filepath.Join(r.Data, "host_key"))
	if err != nil || again.Fingerprint() != r.Fingerprint() || info.Mode() != 0o600 || r.output("whoami", "friend", key) != "friend" {
		t.Errorf("%v, mode %v", err, info.Mode())
	}
	_ = again.scores.Close()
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

func TestLimits(t *testing.T) {
	r := serve(t, func(c *Config) { c.Limits.Players, c.Limits.Channels, c.Limits.Cols = 1, 1, 70 })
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

	roomy := serve(t, nil)
	for address, allowed := range map[string]int{"192.0.2.1": 8, "127.0.0.1": 100} {
		admitted := 0
		for range 60 {
			refusal, _, release := roomy.admit(netip.MustParseAddr(address))
			defer release()
			if refusal == "" {
				admitted++
			}
		}
		if admitted != min(60, allowed) {
			t.Errorf("%d connections from %s", admitted, address)
		}
	}

	hasty := serve(t, func(c *Config) { c.Limits.Idle, c.Limits.Handshake = 300*time.Millisecond, time.Second })
	hasty.play("practice", "a").sees("no input")
	silent, err := net.Dial("tcp", hasty.address)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	if _, err := io.ReadAll(silent); err != nil {
		t.Error(err)
	}
}

func TestOnePlayersPanicOrFloodAffectsNobodyElse(t *testing.T) {
	r := serve(t, nil)
	calm, flooder := r.play("practice", "calm").sees("KILLS"), r.play("practice", "flooder").sees("KILLS")
	flooder.Type(strings.Repeat("\x1b[<35;9;9M\xff\x1b[", 100_000))
	r.output("panic", "a")
	r.play("doomed", "b").sees("That game has stopped")
	calm.moving()
	if log := r.log.String(); !strings.Contains(log, "on purpose") || !strings.Contains(log, "in a match") {
		t.Error(log)
	}
}

func TestCoOpFromTheLobbyToADropAndBack(t *testing.T) {
	r, key := serve(t, nil), newKey(t)
	host := r.play("", "host").toLobby().choose("Quick join").sees("ROOM ")
	friend := r.play("", "friend", key).toLobby().sees("2 here").choose("Join  ").sees("ROOM ").choose("Say something").sees("SAY")
	friend.Type("Hello, Wörld\r")
	host.sees("friend: Hello, Wörld").choose("Start").sees("friend is not ready")
	friend.choose("Ready")
	host.sees("■ friend").choose("Start").sees("friend 5")
	friend.sees("~host 5").sees("HOSTILES 4")
	r.play("", "watcher").toLobby().choose("Watch ").sees("WATCHING ~host")

	_ = friend.client.Close()
	host.sees("friend away")
	back := r.play("", "anyone", key).sees("WAVE 1/3")
	host.Type("\x03")
	back.sees("~host away").moving()
}

func TestADroppedSoloGameWaitsPaused(t *testing.T) {
	r := serve(t, nil)
	first := r.play("practice", "guest").sees("1/5")
	_ = first.client.Close()
	termtest.Eventually(t, "the drop to be noticed", r.empty)
	r.play("", "guest").sees("PAUSED").sees("KILLS")
}

func TestSoundIsStreamedToItsCode(t *testing.T) {
	r := serve(t, nil)
	p := r.play("", "a").sees("skips")
	p.Type("x")
	code := regexp.MustCompile(`sound (\w{8})`).FindStringSubmatch(p.choose("Options").sees("neonbreak listen").Text())[1]
	if got := r.output("sound WRONG", "b"); !strings.Contains(got, "nobody here") {
		t.Error(got)
	}
	_, listener := r.session("b")
	stream, _ := listener.StdoutPipe()
	heard := make([]byte, 100_000)
	if err := listener.Start("sound " + code); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadFull(stream, heard); err != nil || string(heard[8:12]) != "WAVE" || len(bytes.Trim(heard[44:], "\x00")) == 0 {
		t.Errorf("heard %q, %v", heard[:60], err)
	}
	p.Type("\x03")
	if _, err := io.Copy(io.Discard, stream); err != nil {
		t.Error(err)
	}
}

func TestShutdownTellsPlayersSavesRunsAndRestoresTerminals(t *testing.T) {
	r := serve(t, nil)
	p := r.play("practice", "a").sees("KILLS")
	p.moving()
	go func() { _, _ = p.session.Wait(), p.client.Close() }()
	r.stop()
	files, _ := filepath.Glob(filepath.Join(r.Data, "replays", "*"))
	if p.sees("shutting down"); len(p.Unrestored()) > 0 || len(files) != 1 {
		t.Errorf("left with %v; replays %v", p.Unrestored(), files)
	}
}

// dropAt connects, gets as far as a stage, and hangs up.
func (r *rig) dropAt(stage int) {
	raw, err := net.Dial("tcp", r.address)
	if err != nil {
		r.Fatal(err)
	}
	defer raw.Close()
	if stage < 2 {
		_, _ = io.WriteString(raw, "SSH-2.0-x\r\n"[:stage*11])
		return
	}
	conn, channels, requests, err := ssh.NewClientConn(raw, "", &ssh.ClientConfig{User: guestName, HostKeyCallback: ssh.FixedHostKey(r.key.PublicKey())})
	if err != nil {
		r.Fatal(err)
	}
	client := ssh.NewClient(conn, channels, requests)
	if stage == 2 {
		return
	}
	session, err := client.NewSession()
	if err != nil || session.RequestPty("xterm", 24, 80, nil) != nil {
		r.Fatal(err)
	}
	if out, _ := session.StdoutPipe(); stage > 3 && session.Shell() == nil && stage > 4 {
		_, _ = out.Read(make([]byte, 1))
	}
}

func TestAThousandDroppedConnectionsLeaveNothingBehind(t *testing.T) {
	r := serve(t, nil)
	r.dropAt(5)
	termtest.Eventually(t, "the first to be forgotten", r.empty)
	running, before := goleak.IgnoreCurrent(), heapInUse()
	for n := range 1000 {
		r.dropAt(n % 6)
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
	host.Type("\x03")
	friend.sees("~friend scores 1")
}

func TestTanksHasATimerAndOneWhoLeavesForfeits(t *testing.T) {
	r := serve(t, nil)
	host := r.play("", "host").toLobby().choose("Quick join").sees("ROOM ")
	host.Type("sa")
	host.sees("Craters")
	friend := r.play("", "friend").toLobby().choose("Join  ").choose("Ready")
	host.sees("■ ~friend").choose("Start").sees("29s").Type("i")
	host.Type("p")
	host.sees("THE GAME GOES ON")
	friend.sees("ANGLE 60°").Type("\x03")
	host.sees("~friend has left").sees("YOU WIN")
}
