package lan

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestOnlyPrivateNetworksAreOfferedWithTheHomesFirst(t *testing.T) {
	on := func(device, address string) Network {
		return Network{Interface: device, Address: netip.MustParseAddr(address), tunnel: device == "wg0"}
	}
	others := []Network{
		on("eth0", "203.0.113.7"), on("eth0", "2001:db8::7"), on("eth0", "fe80::7"), on("eth1", "100.64.0.7"),
	}
	private, err := privateAmong(append([]Network{
		on("docker0", "172.17.0.1"), on("wg0", "10.8.0.2"), on("wlan0", "fd00::5"), on("wlan0", "192.168.1.5"),
	}, others...))
	var addresses []netip.Addr
	for _, network := range private {
		addresses = append(addresses, network.Address)
	}
	if err != nil || fmt.Sprint(addresses) != "[192.168.1.5 fd00::5 10.8.0.2 172.17.0.1]" {
		t.Errorf("it offers %v: %v", addresses, err)
	}
	private, err = privateAmong(others)
	if err == nil {
		t.Errorf("with no private network it offers %v", private)
	}
}

func TestListenRefusesAnAddressThatIsNotPrivate(t *testing.T) {
	listener, err := Listen(netip.MustParseAddr("127.0.0.1"))
	if err == nil {
		t.Errorf("it listens on %v: %v", listener.Addr(), listener.Close())
	}
}
