//go:build linux

package e2e

import (
	"testing"
	"time"
)

// BenchmarkSpritesOnAServer has twenty players in their own swarms in sextants, and at the same time twenty on another
// server in sprites. Both give kitty's answers, but only the second gives the size of a cell.
func BenchmarkSpritesOnAServer(b *testing.B) {
	const players, warmUp = 20, 20 * time.Second
	const kitty, cell, last = "\x1bP>|kitty(0.26.5)\x1b\\\x1bP1+r524742\x1b\\", "\x1b[6;20;10t", "\x1b[>1;4000;26c"
	gather := func(answers string) *crowd {
		c := &crowd{home: newHome(b)}
		server, port := c.serve("")
		c.pid = server.Process.Pid
		c.empty = peakMegabytes(c.pid)
		c.clients = plainClients(b, port, "play swarm", players)
		for _, player := range c.clients {
			player.send(answers)
		}
		return c
	}
	for b.Loop() {
		costs := playTogether(warmUp, gather(kitty+cell+last), gather(kitty+last))
		compare(b, costs[0], costs[1], "sextants-")
	}
}
