package sshserver

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
)

const fingerprintPrefix = "SHA256:"

// Person is whom an operator acts on: the holder of a key, or all the guests on a network. Name may be empty.
type Person struct {
	Name string `json:"name,omitempty"`
	// ID is a playerID. Key is its fingerprint, if that is known.
	ID  string `json:"id,omitempty"`
	Key string `json:"key,omitempty"`
	// Network is set only if ID is not.
	Network netip.Prefix `json:"network,omitzero"`
}

// Handle is what tells the person from all others, and may be typed in place of their name.
func (p Person) Handle() string {
	if p.ID == "" {
		return p.Network.String()
	}
	return p.Key
}

func (p Person) String() string {
	if p.Name == "" || p.Handle() == "" {
		return p.Name + p.Handle()
	}
	return p.Name + " (" + p.Handle() + ")"
}

func (p Person) is(other Person) bool { return p.ID == other.ID && p.Network == other.Network }

// covers reports whether a login is the person's. Its ID is empty for a guest.
func (p Person) covers(id string, address netip.Addr) bool {
	return p.ID == id && (id != "" || p.Network.Contains(address))
}

func addressOf(remote net.Addr) netip.Addr {
	address, _ := netip.ParseAddrPort(remote.String()) // The listener is TCP.
	return address.Addr().Unmap().WithZone("")
}

// networkAround is the address itself or, for IPv6, its /64, since one machine can use every address in that.
func networkAround(address netip.Addr) netip.Prefix {
	const networkBits = 64
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, networkBits).Masked()
	}
	return netip.PrefixFrom(address, address.BitLen())
}

// person is who a session's player is.
func (s *Channel) person(name string) Person {
	if s.ID() == "" {
		return Person{Name: name, Network: networkAround(addressOf(s.conn.RemoteAddr()))}
	}
	return Person{Name: name, ID: s.ID(), Key: s.key()}
}

// remember keeps what an operator needs to act on a player who has gone.
func (s *Server) remember(p Person) {
	visitor := scores.Visitor{ID: p.ID, Name: p.Name, Key: p.Key}
	if p.ID == "" {
		visitor.Network = p.Network.String()
	}
	if err := s.scores.NoteVisitor(visitor, time.Now()); err != nil {
		s.monitor.SaveFailed(err)
	}
}

// keyOf is the fingerprint for a playerID, or empty if there is none.
func (s *Server) keyOf(id string) string {
	if key := s.connections.keyOf(id); key != "" || id == "" {
		return key
	}
	visitor, _ := s.scores.VisitorWithID(id) // A line of the log can do without.
	return visitor.Key
}

// find is the one person whom an operator means by a name, a key's fingerprint, an address or a network.
func (s *Server) find(typed string) (Person, error) {
	const mostListed = 8
	found, err := s.findAll(typed)
	if err != nil {
		return Person{}, err
	}
	if len(found) == 1 {
		return found[0], nil
	}
	var handles []string
	for _, p := range found[:min(len(found), mostListed)] {
		handles = append(handles, p.Handle())
	}
	return Person{}, fmt.Errorf("%d people go by %s; give an address in place of the name, such as %s",
		len(found), found[0].Name, strings.Join(handles, " or "))
}

// findAll is never empty without an error. Guests can share a name, and those who are here come before the rest.
func (s *Server) findAll(typed string) ([]Person, error) {
	if digest, isKey := strings.CutPrefix(typed, fingerprintPrefix); isKey {
		p, err := s.keyHolder(digest)
		return []Person{p}, err
	}
	if here := s.presentNamed(typed); len(here) > 0 {
		return here, nil
	}
	visitors, err := s.scores.VisitorsNamed(typed)
	if err != nil {
		return nil, err
	}
	var found []Person
	for _, v := range visitors {
		network, _ := netip.ParsePrefix(v.Network) // A player with a key has none.
		found = append(found, Person{Name: v.Name, ID: v.ID, Key: v.Key, Network: network})
	}
	if network, isNetwork := parseNetwork(typed); isNetwork && len(found) == 0 {
		found = append(found, Person{Network: network})
	}
	if len(found) == 0 {
		return nil, s.unknownName(typed)
	}
	return found, nil
}

func (s *Server) presentNamed(name string) []Person {
	var found []Person
	for _, client := range s.clients() {
		if strings.EqualFold(client.Name, name) && !slices.ContainsFunc(found, client.is) {
			found = append(found, client.Person)
		}
	}
	return found
}

func (s *Server) keyHolder(digest string) (Person, error) {
	const digestBytes = 32
	sum, err := base64.RawStdEncoding.DecodeString(digest)
	if err != nil || len(sum) != digestBytes {
		return Person{}, errors.New("that is not a whole fingerprint, as ssh-keygen -l prints one")
	}
	visitor, err := s.scores.VisitorWithID(hex.EncodeToString(sum[:idBytes]))
	return Person{Name: visitor.Name, ID: visitor.ID, Key: fingerprintPrefix + digest}, err
}

// parseNetwork also takes an address with its port, as the log has it.
func parseNetwork(typed string) (netip.Prefix, bool) {
	if network, err := netip.ParsePrefix(typed); err == nil {
		return network.Masked(), true
	}
	address, _ := netip.ParseAddr(typed)
	withPort, _ := netip.ParseAddrPort(typed)
	address = cmp.Or(address, withPort.Addr()).Unmap().WithZone("")
	return networkAround(address), address.IsValid()
}

func (s *Server) unknownName(typed string) error {
	const longestShown = 64
	shown := plain.Text(typed, longestShown)
	visitors, _ := s.scores.VisitorsNamed(wire.GuestMark + typed) // It is only a hint.
	if len(visitors) > 0 || len(s.presentNamed(wire.GuestMark+typed)) > 0 {
		return fmt.Errorf("nobody is called %s; for the guest, write '%s' with the quotes", shown, wire.GuestMark+shown)
	}
	if strings.HasPrefix(typed, "/") {
		return fmt.Errorf("nobody is called %s; quote a guest's name, or your shell takes it for a folder", shown)
	}
	return fmt.Errorf("nobody is called %s; give a name, a key's fingerprint or a guest's address", shown)
}
