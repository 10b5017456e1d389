// Package lan finds this machine's private networks, and listens on one of them for the people who share it.
package lan

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// FirstPort is the one that a host tries first. A friend's ssh knows a host key by its address and port, so this is
// not the usual port of serve, which has a key of its own.
const FirstPort = 2322

// Network is one of this machine's addresses on a private network.
type Network struct {
	Interface string
	Address   netip.Addr
	// tunnel is set for a link such as a VPN's.
	tunnel bool
}

// Networks lists the private networks that this machine is on. The first is the likeliest to have friends on it.
func Networks() ([]Network, error) {
	const working = net.FlagUp | net.FlagRunning
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("cannot list this machine's networks: %w", err)
	}
	var all []Network
	for _, device := range interfaces {
		if device.Flags&working != working || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, _ := device.Addrs() // A device that has gone has none.
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String()) // What is not an IP address is not private either.
			tunnel := device.Flags&net.FlagPointToPoint != 0
			all = append(all, Network{Interface: device.Name, Address: prefix.Addr(), tunnel: tunnel})
		}
	}
	return privateAmong(all)
}

func privateAmong(all []Network) ([]Network, error) {
	private := slices.DeleteFunc(all, func(n Network) bool { return !n.Address.IsPrivate() })
	if len(private) == 0 {
		return nil, errors.New("this machine is on no private network, such as a home's Wi-Fi. " +
			"Join one and try again. To host for the internet, see: neonbreak serve --help")
	}
	slices.SortStableFunc(private, func(a, b Network) int {
		return cmp.Or(a.rank()-b.rank(), a.Address.BitLen()-b.Address.BitLen())
	})
	return private, nil
}

// rank is lowest for Wi-Fi or a cable, and highest for a network of containers or virtual machines.
func (n Network) rank() int {
	const physical, tunnel, virtual = 0, 1, 2
	named := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(n.Interface), prefix) }
	virtualNames := []string{"docker", "podman", "br-", "bridge", "lx", "veth", "virbr", "virtualbox", "vbox", "vm"}
	switch {
	case slices.ContainsFunc(virtualNames, named):
		return virtual
	case n.tunnel:
		return tunnel
	}
	return physical
}

// Listen takes the first free port of a few, so that a host's address changes seldom. It refuses an address that is
// not private. Its listener hangs up on callers from the internet, whom a router that forwards the port would let in.
func Listen(address netip.Addr) (net.Listener, error) {
	const ports = 20
	if !address.IsPrivate() {
		return nil, fmt.Errorf("%s is not on a private network", address)
	}
	var err error
	for port := uint16(FirstPort); port < FirstPort+ports; port++ {
		var listener net.Listener
		listener, err = net.Listen("tcp", netip.AddrPortFrom(address, port).String())
		if err == nil {
			return privateListener{listener}, nil
		}
	}
	return nil, fmt.Errorf("no port from %d to %d can be used: %w", FirstPort, FirstPort+ports-1, err)
}

type privateListener struct{ net.Listener }

func (l privateListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		from, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // The listener is TCP.
		if from.Addr().IsPrivate() {
			return conn, nil
		}
		_ = conn.Close() // Nothing has been sent.
	}
}
