package sshserver

import (
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/online/wire"
)

func (r *rig) admin() *Admin { return &Admin{server: r.Server, log: r.Server.Log} }

func TestVersionOneBansHold(t *testing.T) {
	sample, err := os.ReadFile("testdata/bans-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "bans.json"), "\uFEFF"+strings.ReplaceAll(string(sample), "\n", "\r\n"))
	loaded, err := loadSanctions(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		penalty     Penalty
		id, address string
		want        bool
	}{
		{Banned, "000102030405060708090a0b0c0d0e0f", "198.51.100.1", true},
		{Banned, "", "2001:db8:0:1::99", true},
		{Banned, "", "2001:db8:0:2::99", false},
		{Banned, "another", "2001:db8:0:1::99", false},
		{Banned, "", "192.0.2.7", false},
		{Muted, "", "192.0.2.7", true},
	} {
		if loaded.holds(c.penalty, c.id, netip.MustParseAddr(c.address)) != c.want {
			t.Errorf("%+v does not hold", c)
		}
	}
}

func TestABansFileThatCannotBeUsedStopsTheServer(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": 2, "sanctions": 7}`: "newer neonbreak",
		`{"format": 1, "sanc`:           "is damaged",
		`{}`:                            "lacks its",
		`{"format": 1, "sanctions": [{"penalty": "banned"}]}`: "entry 1",
	} {
		folder := t.TempDir()
		writeFile(t, filepath.Join(folder, "bans.json"), text)
		if _, err := New(Config{Data: folder}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestABanThatCannotBeSavedIsRefusedAndCounted(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	r.knowsAs("friend", "friend", newKey(t))
	writeFile(t, filepath.Join(r.sanctions.path, "in the way"), "")
	if _, err := r.admin().Impose(Banned, "friend"); err == nil || len(r.sanctions.list()) > 0 {
		t.Errorf("the ban gave %v", err)
	}
	if failures := r.monitor.SaveFailures.Load(); failures != 1 {
		t.Errorf("%d failures were counted", failures)
	}
}

func TestGuestsWhoShareANameAreToldApartByAddress(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	for _, address := range []string{"192.0.2.1", "2001:db8::1"} {
		r.remember(Person{Name: "~guest", Network: networkAround(netip.MustParseAddr(address))})
	}
	_, err := r.admin().Impose(Banned, "~guest")
	if err == nil || !strings.Contains(err.Error(), "192.0.2.1/32") || !strings.Contains(err.Error(), "2001:db8::/64") {
		t.Errorf("banning both gave %v", err)
	}
	if p, err := r.admin().Impose(Banned, "[2001:db8::7]:50000"); err != nil || p.Handle() != "2001:db8::/64" {
		t.Errorf("%s was banned: %v", p, err)
	}
}

func TestAMuteReachesThoseWhoAreHereAndThoseWhoCome(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) { c.Limits.ChatGap = 0 })
	key := newKey(t)
	r.play("", "loud", key).sees("skips")
	if _, err := r.admin().Impose(Muted, "loud"); err != nil {
		t.Fatal(err)
	}
	r.play("", "loud", certify(t, key, newKey(t))).sees("skips")
	r.play("", "quiet").sees("skips")
	for _, client := range r.clients() {
		member, muted := lobbytest.Member{Member: client.session.member}, client.Name == "loud"
		if (member.Say("hello") != nil) != muted || (member.ChangeName("other") != nil) != muted {
			t.Errorf("%s is not muted as they should be", client.Name)
		}
	}
	if _, err := r.admin().Lift(Muted, "loud"); err != nil {
		t.Fatal(err)
	}
	if err := r.clients()[0].session.member.Do(wire.Action{Verb: wire.Say, Text: "sorry"}); err != nil {
		t.Error(err)
	}
}

func TestAPlayerWhoseLinkIsBehindDropsFrames(t *testing.T) {
	t.Parallel()
	r := serve(t, nil)
	p := r.play("practice", "slow").sees("KILLS")
	p.moving()
	p.Configure(func(o *termtest.Options) { o.Silent = true })
	termtest.Eventually(t, "dropped frames", func() bool { return r.figures().DroppedFrames > 10 })
}

func TestKeyFilesAsPeopleSaveThem(t *testing.T) {
	first, second := newKey(t), newKey(t)
	one, two := strings.TrimSpace(lineOf(first))+" me@home", lineOf(second)
	clean := one + "\n" + two
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for text, problem := range map[string]string{
		clean: "",
		wide:  "",
		"\uFEFF# ops\r\n\r\n\t" + one + "\r\n\uFEFF" + two: "",
		strings.ReplaceAll(clean, "\n", "\r"):              "",
		strings.ReplaceAll(clean, " ", "\u00A0"):           "",
		"\n" + one + two:                                   `line=2 why="each key needs a line of its own`,
		one + "\n" + two[:30] + "\n" + two[30:]:            `line=2 why="it is not a public key`,
		"---- BEGIN SSH2 PUBLIC KEY ----\n":                `line=1 why="it begins a key as PuTTY`,
		"-----BEGIN OPENSSH PRIVATE KEY-----\n":            `line=1 why="it is part of a private key`,
	} {
		var log logBuffer
		keys := authorizedKeys{log: slog.New(slog.NewTextHandler(&log, nil))}
		players := keys.parse([]byte(text))
		both := players.has(playerID(first.PublicKey())) && players.has(playerID(second.PublicKey()))
		if both != (problem == "") || !strings.Contains(log.String(), problem) || both && log.String() != "" {
			t.Errorf("%q gave %d keys, and logged: %s", text, len(players), log.String())
		}
	}
}
