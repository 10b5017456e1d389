package sshserver

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

const usualPort = 22

// Address is where players reach a server.
type Address struct {
	// Host is a name or an IP address.
	Host string
	Port uint16
}

// ParseAddress reads HOST or HOST:PORT. A port that is left out is zero.
func ParseAddress(text string) (Address, error) {
	// The name goes into commands that players paste into a shell.
	name := regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9._-]{0,252}$`)
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.Trim(text, "[]"), "0"
	}
	number, portErr := strconv.ParseUint(port, 10, 16)
	ip, ipErr := netip.ParseAddr(host)
	if portErr != nil || !name.MatchString(host) && (ipErr != nil || ip.Zone() != "") {
		return Address{}, fmt.Errorf("%q is not a host, or a host and a port, such as example.org:2222", text)
	}
	return Address{Host: host, Port: uint16(number)}, nil
}

// Or fills in what the address lacks from one that the server listens on.
func (a Address) Or(local net.Addr) Address {
	at, _ := netip.ParseAddrPort(local.String()) // The listener is TCP.
	return Address{Host: cmp.Or(a.Host, at.Addr().Unmap().WithZone("").String()), Port: cmp.Or(a.Port, at.Port())}
}

// Command is a command line that reaches the address. The program takes -p as ssh does.
func (a Address) Command(program string, words ...string) string {
	line := []string{program}
	if a.Port != usualPort {
		line = append(line, "-p", strconv.Itoa(int(a.Port)))
	}
	return strings.Join(append(append(line, a.Host), words...), " ")
}

// Address is the server's public one or, if it has none, the one that the session came in on.
func (s *Channel) Address() Address { return s.server.Public.Or(s.conn.LocalAddr()) }

// invitation is the command that joins a room, less its code.
func (s *Channel) invitation() string { return s.Address().Command("ssh -t", "join") }
