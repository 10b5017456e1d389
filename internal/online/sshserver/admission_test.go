package sshserver

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/dev/termtest"
)

// How much a client has sent when it stops.
const (
	nothing     = 0
	versionLine = 20
	keyExchange = 1500
)

// fakeConn only notes that it was closed.
type fakeConn struct {
	net.Conn
	closed bool
}

func (f *fakeConn) Close() error {
	f.closed = true
	return nil
}

func arrive(table *connectionTable, address string, sent int64) *connection {
	c := &connection{Conn: &fakeConn{}, network: netip.MustParseAddr(address)}
	table.add(c)
	c.received.Store(sent)
	return c
}

func isClosed(c *connection) bool { return c.Conn.(*fakeConn).closed }

func TestTheLimitsOnActiveConnections(t *testing.T) {
	for address, want := range map[string]int{"192.0.2.1": 8, "127.0.0.1": 3*128 + 64} {
		table := &connectionTable{limits: DefaultLimits()}
		active := 0
		for range 500 {
			if err := table.startCommand(arrive(table, address, keyExchange)); err == nil {
				active++
			}
		}
		if active != want {
			t.Errorf("%d connections from %s ran a command, want %d", active, address, want)
		}
	}
}

func TestWaitingConnectionsAreBoundedAndCrowdNobodyOut(t *testing.T) {
	const home = "192.0.2.1"
	sameAddress := func(int) string { return home }
	oneOther := func(int) string { return "192.0.2.2" }
	manyOthers := func(n int) string { return fmt.Sprintf("10.0.%d.%d", n/256, n%256) }
	someOthers := func(n int) string { return manyOthers(n % 100) }
	for name, crowd := range map[string]struct {
		address func(n int) string
		sent    int64
		kept    int
	}{
		"silent neighbours":        {sameAddress, nothing, 16},
		"neighbours who stop soon": {sameAddress, versionLine, 16},
		"silent strangers":         {manyOthers, nothing, 448},
		"strangers who stop soon":  {manyOthers, versionLine, 448},
		"one stranger's logins":    {oneOther, keyExchange, 17},
		"many strangers' logins":   {someOthers, keyExchange, 448},
	} {
		t.Run(name, func(t *testing.T) {
			table := &connectionTable{limits: DefaultLimits()}
			player := arrive(table, home, keyExchange)
			if err := table.startCommand(player); err != nil {
				t.Fatal(err)
			}
			newcomer := arrive(table, home, keyExchange)
			for n := range 1000 {
				arrive(table, crowd.address(n), crowd.sent)
			}
			if waiting := len(table.all) - 1; waiting != crowd.kept {
				t.Errorf("%d are waiting, want %d", waiting, crowd.kept)
			}
			if isClosed(player) || isClosed(newcomer) {
				t.Errorf("closed the player: %v, the newcomer: %v", isClosed(player), isClosed(newcomer))
			}
			for _, c := range []*connection{newcomer, arrive(table, home, keyExchange)} {
				if err := table.startCommand(c); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestANewcomerWhoHesitatesOverTheHostKeyOutlastsSilentConnections(t *testing.T) {
	t.Parallel()
	if got := DefaultLimits().Handshake; got != 2*time.Minute {
		t.Errorf("people have %v to log in", got)
	}
	r := serve(t, func(c *Config) { c.Limits.Players = 1 })
	hesitate := func(string, net.Addr, ssh.PublicKey) error {
		closed := make(chan struct{}, 2*r.connections.capacity())
		for range cap(closed) {
			conn, err := net.Dial("tcp", r.address)
			if err != nil {
				return err
			}
			t.Cleanup(func() { _ = conn.Close() })
			go func() {
				_, _ = io.Copy(io.Discard, conn)
				closed <- struct{}{}
			}()
		}
		// The newcomer has one of the places.
		for range r.connections.capacity() + 1 {
			<-closed
		}
		return nil
	}
	client, err := ssh.Dial("tcp", r.address, &ssh.ClientConfig{User: guestName, HostKeyCallback: hesitate})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	if name, err := session.Output("whoami"); string(name) != "~guest" {
		t.Errorf("the newcomer is %q: %v", name, err)
	}
	if name := r.output("whoami", "later"); name != "~later" {
		t.Errorf("someone who came later is %q", name)
	}
}

func TestALoginThatSendsNoCommandTimesOut(t *testing.T) {
	t.Parallel()
	r := serve(t, func(c *Config) { c.Limits.Handshake = time.Second })
	// On a busy machine the login itself can outlast the limit.
	termtest.Eventually(t, "a login", func() bool {
		_, err := r.dial("lurker")
		return err == nil
	})
	termtest.Eventually(t, "the connection to be closed", r.empty)
}

func TestOnePastTheLimitOfItsAddressIsToldWhy(t *testing.T) {
	table := &connectionTable{limits: Limits{Players: 1, PerAddress: 1}}
	first := arrive(table, "192.0.2.1", keyExchange)
	second := arrive(table, "192.0.2.1", keyExchange)
	for range 2 {
		if err := table.startCommand(first); err != nil {
			t.Fatal(err)
		}
	}
	if err := table.checkRoom(second); err == nil || !strings.Contains(err.Error(), "1 connections from one address") {
		t.Errorf("the second connection got %v", err)
	}
	table.endCommand(first)
	table.endCommand(first)
	if err := table.checkRoom(second); err != nil {
		t.Errorf("once the first was done, the second got %v", err)
	}
}
