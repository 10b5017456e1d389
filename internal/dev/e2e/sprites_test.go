//go:build linux

package e2e

import (
	"testing"
	"time"
)

// BenchmarkSpritesOnAServer has twenty players in their own swarms, in sextants and then in sprites. Both are kitty's
// answers, but only the second gives the size of a cell.
func BenchmarkSpritesOnAServer(b *testing.B) {
	const players, warmUp, length = 20, 20 * time.Second, 20 * time.Second
	const kitty, cell, last = "\x1bP>|kitty(0.26.5)\x1b\\\x1bP1+r524742\x1b\\", "\x1b[6;20;10t", "\x1b[>1;4000;26c"
	pictures := []struct{ name, answers string }{{"sextants", kitty + last}, {"sprites", kitty + cell + last}}
	for _, picture := range pictures {
		b.Run(picture.name, func(b *testing.B) {
			for b.Loop() {
				server, port := newHome(b).serve("")
				pid := server.Process.Pid
				empty := peakMegabytes(pid)
				clients := plainClients(b, port, "play swarm", players)
				for _, c := range clients {
					c.send(picture.answers)
				}
				play(clients, warmUp)
				began, cpu := time.Now(), cpuSeconds(pid)
				_, mean := framesASecond(clients, length)
				seconds := time.Since(began).Seconds()
				var sent int64
				for _, c := range clients {
					sent += c.bytes.Load()
				}
				share := (cpuSeconds(pid) - cpu) / seconds / players
				b.ReportMetric(100*share, "%core/player")
				b.ReportMetric(1000*share/mean, "ms/frame")
				b.ReportMetric((peakMegabytes(pid)-empty)/players, "MB/player")
				b.ReportMetric(float64(sent)/players/seconds/1000, "kB/s")
				b.ReportMetric(mean, "mean-fps")
			}
		})
	}
}
