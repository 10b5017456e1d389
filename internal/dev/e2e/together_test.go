//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"neonbreak/internal/dev/termtest"
)

// withOwnSSH puts an ssh on the path that uses only this home's known hosts. OpenSSH itself ignores HOME.
func (h *home) withOwnSSH() {
	h.Helper()
	termtest.Need(h, "ssh")
	ssh, _ := exec.LookPath("ssh")
	script := fmt.Sprintf(
		"#!/bin/sh\nexec %s -F /dev/null -o PubkeyAuthentication=no -o UserKnownHostsFile=%s \"$@\"\n",
		ssh, h.path("known_hosts"))
	// A shell writes it, since a file that this process has open cannot be run by a parallel test's child.
	h.run("sh", "-c", `printf %s "$0" >ssh; chmod +x ssh`, script)
	h.env = append(h.env, "PATH="+h.dir+":"+os.Getenv("PATH"))
}

// back does what Esc does in a menu, with no wait for the rest of a sequence.
const back = "q"

// pick clicks each text in turn, once it is on the screen.
func pick(p *termtest.Process, texts ...string) {
	for _, text := range texts {
		p.Sees(text)
		p.Click(text)
	}
}

func pasteInvitation(p *termtest.Process, text string) {
	p.Sees("Paste an invitation")
	p.Type("\x1b[200~" + text + "\x1b[201~\r")
}

// awaitQuestion waits until ssh has asked about a host key for the nth time.
func (h *home) awaitQuestion(p *termtest.Process, nth int) {
	h.Helper()
	termtest.Eventually(h, "ssh's question", func() bool { return strings.Count(p.Text(), "(yes/no") == nth })
}

func (h *home) awaitMatch(p *termtest.Process, pattern string) (match string) {
	h.Helper()
	wanted := regexp.MustCompile(pattern)
	termtest.Eventually(h, pattern, func() bool {
		match = wanted.FindString(p.Text())
		return match != ""
	})
	return match
}

func TestJoiningFromTheTitle(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.withOwnSSH()
	server, port := h.serve("--data data")
	p := h.terminal(program, "--mute")
	pick(p, "Play together")
	line := "ssh -t -p " + port + " 127.0.0.1"

	pasteInvitation(p, line)
	h.awaitQuestion(p, 1)
	p.Type("\x03")
	pick(p, "Play together")
	pasteInvitation(p, line+" join BCDFG")
	h.awaitQuestion(p, 2)
	p.Type("yes\r")
	pick(p, "there is no room with the code BCDFG")
	pasteInvitation(p, "come! `"+line+"`")
	p.Sees("You are on 127.0.0.1:" + port)
	p.Type(back)
	pick(p, "▸ Leave")
	p.Sees("esc quit")

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_ = server.Wait() // It was told to stop.
	pick(p, "Play together", "127.0.0.1:"+port)
	p.Sees("NOT CONNECTED")
	p.Sees("Connection refused")
	p.Type("\x03")
	if status := p.Wait(); status != 0 {
		t.Errorf("it quit with status %d", status)
	}
	p.Restored()
}

// machine is a home in a network namespace of its own.
type machine struct {
	*home
	namespace string
}

// newMachines makes two that are joined by a cable, have no addresses yet, and reach nothing else.
func newMachines(t *testing.T) (host, friend machine) {
	t.Helper()
	host, friend = machine{home: newHome(t)}, machine{home: newHome(t)}
	for i, m := range []*machine{&host, &friend} {
		m.namespace = fmt.Sprintf("neonbreak-%d-%d", os.Getpid(), i)
		out, err := exec.Command("ip", "netns", "add", m.namespace).CombinedOutput()
		if err != nil {
			t.Skipf("cannot make a network namespace, which needs Linux, root and ip: %v %s", err, out)
		}
		t.Cleanup(func() { m.run("ip", "netns", "delete", m.namespace) })
	}
	host.ip("link add eth0 type veth peer name eth0 netns " + friend.namespace)
	host.ip("link set eth0 up")
	friend.ip("link set eth0 up")
	return host, friend
}

func (m machine) ip(line string) { m.run("ip", words("-n "+m.namespace+" "+line)...) }

func (m machine) inside(args ...string) []string {
	return append([]string{"netns", "exec", m.namespace}, args...)
}

func TestHostingForANetwork(t *testing.T) {
	t.Parallel()
	host, friend := newMachines(t)
	friend.withOwnSSH()
	// The host has played before, and has no ssh.
	progress, err := os.ReadFile("../../save/testdata/progress-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	host.run("sh", "-c", `mkdir neonbreak; printf %s "$0" >neonbreak/progress.json`, string(progress))
	h := host.terminal("ip", host.inside("env", "PATH=/nowhere", "USER=ann", program, "--mute")...)
	pick(h, "Scores and catalog", "Catalog")
	catalog := host.awaitMatch(h, `CATALOG · [1-9]\d* of`)

	host.ip("address add 203.0.113.1/24 dev eth0")
	friend.ip("address add 203.0.113.2/24 dev eth0")
	h.Type(back)
	pick(h, "Play together", "Host a game", "no private network")

	host.ip("address add 10.77.0.1/24 dev eth0")
	friend.ip("address add 10.77.0.2/24 dev eth0")
	host.background(host.command("ip", host.inside(program, "serve", "--listen", "10.77.0.1:2322")...))
	listening := func() string { return host.run("ip", host.inside("ss", "-Hltn")...) }
	termtest.Eventually(t, "the first port to be taken", func() bool { return listening() != "" })
	invite := func() string {
		pick(h, "Host a game", "Yes, host")
		return host.awaitMatch(h, `ssh -t -p 2323 10.77.0.1 join \w{5}`)
	}
	line := invite()
	if open := listening(); strings.Count(open, "\n") != 2 || strings.Count(open, " 10.77.0.1:") != 2 {
		t.Errorf("it listens on:\n%s", open)
	}
	fromOutside := friend.inside(words("ssh -b 203.0.113.2 -o StrictHostKeyChecking=yes -p 2323 10.77.0.1 who")...)
	said, _ := friend.command("ip", fromOutside...).CombinedOutput()
	if !regexp.MustCompile(`Connection (reset|closed)`).Match(said) {
		t.Errorf("from a public address, ssh says: %s", said)
	}

	f := friend.terminal("ip", friend.inside(program, "--mute")...)
	pick(f, "Play together")
	pasteInvitation(f, line)
	friend.awaitQuestion(f, 1)
	f.Type("yes\r")
	f.Sees("★ ann")
	pick(f, "not yet")
	h.Sees("■ ~")
	pick(h, "▸ Start")
	f.Sees("LIVES")
	h.Sees("LIVES")
	h.Type("\x03")
	h.Sees("ends the game for 1 friend")
	h.Type("\x03")
	if status := h.Wait(); status != 0 || strings.Contains(listening(), ":2323") {
		t.Errorf("the host quit with status %d, and listens on:\n%s", status, listening())
	}
	h.Restored()
	pick(f, "the host has stopped hosting")

	// The friend's ssh asks nothing the second time.
	h = host.terminal("ip", host.inside(program, "--mute")...)
	pick(h, "Play together")
	pasteInvitation(f, invite())
	f.Sees("★ ann")
	h.Type(back)
	h.Sees("LOBBY")
	h.Type(back)
	pick(h, "Scores and catalog", "Catalog")
	h.Sees(catalog)
	h.Type(back)
	h.Sees("You are hosting")
	h.Type(back)
	pick(h, "  Leave")
	h.Sees("esc quit")
	f.Sees("the host has stopped hosting")
}
