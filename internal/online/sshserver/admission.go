package sshserver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
)

// networkOf returns the address that limits are counted by.
func networkOf(remote net.Addr) netip.Addr { return networkAround(addressOf(remote)).Addr() }

// login is who a client has proved to be. playerID and key, its fingerprint, are empty for a guest.
type login struct {
	loggedIn, admin bool
	playerID, key   string
}

// connection is one client's TCP connection.
type connection struct {
	net.Conn
	network netip.Addr
	// end asks its sessions to finish, and gives the reason.
	end      context.CancelCauseFunc
	received atomic.Int64

	// The table's lock guards the rest.
	login
	commands int
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.received.Add(int64(n))
	return n, err
}

// hangUp may be called more than once.
func (c *connection) hangUp() { _ = c.Close() }

// loginStage is how far a client has come, as far as the amount that it has sent can tell.
type loginStage int

const (
	silent loginStage = iota
	sentVersion
	// A person who is being asked whether to trust the host key has come this far.
	exchangedKeys
)

func (c *connection) stage() loginStage {
	const longestVersionLine = 255 // RFC 4253, section 4.2.
	received := c.received.Load()
	switch {
	case received == 0:
		return silent
	case received <= longestVersionLine:
		return sentVersion
	}
	return exchangedKeys
}

// connectionTable holds the server's connections to their limits. A connection is active while it runs a command, and
// otherwise waiting. The two kinds are counted apart, so that those who never log in take no player's place.
type connectionTable struct {
	limits Limits

	mu sync.Mutex
	// all is in order of arrival.
	all []*connection
}

// capacity is the most connections of each kind.
func (t *connectionTable) capacity() int {
	// A player may also have a sound stream and a command open.
	const connectionsPerPlayer = 3
	const spare = 64
	return connectionsPerPlayer*t.limits.Players + spare
}

// add lists a new connection. It is never turned away: if too many are waiting, others are closed to make room.
func (t *connectionTable) add(c *connection) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !c.network.IsLoopback() {
		t.makeRoom(2*t.limits.PerAddress, func(other *connection) bool { return other.network == c.network })
	}
	t.makeRoom(t.capacity(), func(*connection) bool { return true })
	t.all = append(t.all, c)
}

// makeRoom closes waiting connections until fewer than limit of them match. The caller must hold t.mu.
func (t *connectionTable) makeRoom(limit int, matches func(*connection) bool) {
	var waiting []*connection
	for _, c := range t.all {
		if c.commands == 0 && matches(c) {
			waiting = append(waiting, c)
		}
	}
	for len(waiting) >= limit {
		victim := leastPromising(waiting)
		victim.hangUp()
		waiting = without(waiting, victim)
		t.all = without(t.all, victim)
	}
}

// leastPromising picks the waiting connection that is least likely to be a person's: the oldest silent one if there is
// any, and otherwise, from the network that has the most waiting, the oldest of those that have got least far.
func leastPromising(waiting []*connection) *connection {
	perNetwork := map[netip.Addr]int{}
	for _, c := range waiting {
		if c.stage() == silent {
			return c
		}
		perNetwork[c.network]++
	}
	return slices.MinFunc(waiting, func(a, b *connection) int {
		return cmp.Or(cmp.Compare(perNetwork[b.network], perNetwork[a.network]), cmp.Compare(a.stage(), b.stage()))
	})
}

func without(list []*connection, c *connection) []*connection {
	return slices.DeleteFunc(list, func(other *connection) bool { return other == c })
}

func (t *connectionTable) remove(c *connection) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.all = without(t.all, c)
}

// logIn notes whose a connection is.
func (t *connectionTable) logIn(c *connection, as login) {
	t.mu.Lock()
	defer t.mu.Unlock()
	c.login = as
}

// logins returns each connection that has logged in, and its player's ID.
func (t *connectionTable) logins() map[*connection]string {
	t.mu.Lock()
	defer t.mu.Unlock()
	logins := map[*connection]string{}
	for _, c := range t.all {
		if c.loggedIn {
			logins[c] = c.playerID
		}
	}
	return logins
}

// keyOf is the fingerprint of a connected player's key, or empty.
func (t *connectionTable) keyOf(playerID string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.all {
		if c.playerID == playerID {
			return c.key
		}
	}
	return ""
}

func (t *connectionTable) count() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.all)
}

// checkRoom returns the error that startCommand would return now.
func (t *connectionTable) checkRoom(c *connection) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.refusal(c)
}

// startCommand makes a connection active until endCommand, or returns the reason that it cannot be.
func (t *connectionTable) startCommand(c *connection) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.refusal(c); err != nil {
		return err
	}
	c.commands++
	return nil
}

func (t *connectionTable) endCommand(c *connection) {
	t.mu.Lock()
	defer t.mu.Unlock()
	c.commands--
}

// refusal returns nil if a connection is active, or there is room for it to be. The caller must hold t.mu.
func (t *connectionTable) refusal(c *connection) error {
	// An operator is needed most when the server is full.
	if c.commands > 0 || c.admin {
		return nil
	}
	var active, sameNetwork int
	for _, other := range t.all {
		if other.commands == 0 {
			continue
		}
		active++
		if other.network == c.network {
			sameNetwork++
		}
	}
	if active >= t.capacity() {
		return errors.New("this server is too busy; try again later")
	}
	if sameNetwork >= t.limits.PerAddress && !c.network.IsLoopback() {
		return fmt.Errorf("this server allows %d connections from one address", t.limits.PerAddress)
	}
	return nil
}
