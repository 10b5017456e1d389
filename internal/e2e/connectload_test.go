//go:build linux

package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"neonbreak/internal/gametest"
	"neonbreak/internal/netplay"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/world"
)

// directClient is a player with "neonbreak connect", less its screens.
type directClient struct {
	*netplay.Client
	mode    string
	session room.Session
}

type sshStream struct {
	io.Reader
	io.Writer
	io.Closer
}

func connectDirectly(b *testing.B, port, mode string) *directClient {
	b.Helper()
	dial := func(bool) (io.ReadWriteCloser, error) {
		config := &ssh.ClientConfig{User: "guest", HostKeyCallback: ssh.InsecureIgnoreHostKey()}
		conn, err := ssh.Dial("tcp", "127.0.0.1:"+port, config)
		if err != nil {
			return nil, err
		}
		session, err := conn.NewSession()
		if err != nil {
			return nil, err
		}
		in, inErr := session.StdinPipe()
		out, outErr := session.StdoutPipe()
		return sshStream{out, in, conn}, errors.Join(inErr, outErr, session.Start(netplay.Command))
	}
	config := netplay.Config{Dial: dial, Guard: func(work func()) { work() }}
	client, err := netplay.Connect(context.Background(), config)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { client.Close(false) })
	return &directClient{Client: client, mode: mode}
}

// playDirectly is play for direct clients.
func playDirectly(b *testing.B, clients []*directClient, length time.Duration) {
	b.Helper()
	const beat = 100 * time.Millisecond
	for step := range int(length / beat) {
		for n, c := range clients {
			c.restartIfOver(b)
			sin, cos := math.Sincos(float64((step+n)/6%4) * math.Pi / 2)
			aim := world.Angle((step + n) * world.FullTurn / 31).Heading()
			c.session.Send(world.Command{
				MoveX: int8(math.Round(cos)), MoveY: int8(math.Round(sin)), Aim: aim, Buttons: world.Fire,
			})
			time.Sleep(beat / time.Duration(len(clients)))
		}
	}
}

func (c *directClient) restartIfOver(b *testing.B) {
	b.Helper()
	if c.session != nil {
		if w, _ := c.session.Read(); !w.Status().Over() {
			return
		}
		defer c.session.Leave()
	}
	var err error
	plan := room.Plan{Header: replay.Header{Setup: gametest.Setup(c.mode)}}
	c.session, err = c.StartSolo(plan, make(chan struct{}, 1))
	if err != nil {
		b.Fatal(err)
	}
}

// percentOfCore is how much of a core a process takes while work runs.
func percentOfCore(pid int, work func()) float64 {
	began, cpu := time.Now(), cpuSeconds(pid)
	work()
	return 100 * (cpuSeconds(pid) - cpu) / time.Since(began).Seconds()
}

// BenchmarkConnect compares what the server spends on a player of each kind, in solo games.
func BenchmarkConnect(b *testing.B) {
	const players, warmUp, length = 20, 3 * time.Second, 20 * time.Second
	for _, mode := range []string{"classic", "swarm"} {
		b.Run(mode, func(b *testing.B) {
			for b.Loop() {
				server, port := newHome(b).serve("")
				plain := make([]*client, players)
				for i := range plain {
					plain[i] = connect(b, port, "play "+mode)
				}
				play(plain, warmUp)
				drawn := percentOfCore(server.Process.Pid, func() { play(plain, length) }) / players
				_ = server.Process.Kill()

				server, port = newHome(b).serve("")
				direct := directClients(b, port, mode, players)
				playDirectly(b, direct, warmUp)
				linked := percentOfCore(server.Process.Pid, func() { playDirectly(b, direct, length) }) / players
				b.ReportMetric(drawn, "%core/ssh-player")
				b.ReportMetric(linked, "%core/connect-player")
				b.ReportMetric(linked/drawn, "ratio")
			}
		})
	}
}

func directClients(b *testing.B, port, mode string, count int) []*directClient {
	b.Helper()
	clients := make([]*directClient, count)
	for i := range clients {
		clients[i] = connectDirectly(b, port, mode)
	}
	return clients
}

// BenchmarkConnectMany fills a server with solo swarms.
func BenchmarkConnectMany(b *testing.B) {
	const players = 200
	for b.Loop() {
		server, port := newHome(b).serve(fmt.Sprint("--max-players ", players))
		empty := peakMegabytes(server.Process.Pid)
		clients := directClients(b, port, "swarm", players)
		playDirectly(b, clients, 3*time.Second)
		used := percentOfCore(server.Process.Pid, func() { playDirectly(b, clients, 20*time.Second) })
		b.ReportMetric(players*100/used, "players/core")
		b.ReportMetric((peakMegabytes(server.Process.Pid)-empty)/players, "MB/player")
	}
}
