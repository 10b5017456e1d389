package sshserver

import (
	"net"
	"testing"
)

func TestAPublicAddressMakesCommandsThatCanBePasted(t *testing.T) {
	local := &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 2222}
	for text, want := range map[string]string{
		"example.org":        "ssh -p 2222 example.org who",
		"example.org:22":     "ssh example.org who",
		"[2001:db8::1]:2200": "ssh -p 2200 2001:db8::1 who",
		"2001:db8::1":        "ssh -p 2222 2001:db8::1 who",
		"example.org:70000":  "",
		"example.org:":       "",
		"ssh://example.org":  "",
		"-oProxyCommand=x":   "",
		"a;b":                "",
		"fe80::1%$(x)":       "",
		"":                   "",
	} {
		address, err := ParseAddress(text)
		if got := address.Or(local).Command("ssh", "who"); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	if got := (Address{}).Or(local).Command("ssh"); got != "ssh -p 2222 127.0.0.1" {
		t.Errorf("with no public address it is %q", got)
	}
}
