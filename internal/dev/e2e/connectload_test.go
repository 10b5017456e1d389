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

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/netplay"
	"neonbreak/internal/online/wire"
	"neonbreak/world"
)

const partySize = 4

// directClient is a player with "neonbreak connect", less its screens.
type directClient struct {
	*netplay.Client
	// mode is that of its solo games. It is empty in a party.
	mode    string
	session live.Session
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
	const beat, mostOverrun = 100 * time.Millisecond, 4
	began := time.Now()
	for step := range int(length / beat) {
		if time.Since(began) > mostOverrun*length {
			b.Fatalf("this machine cannot run %d clients beside their server", len(clients))
		}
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
		w, _ := c.session.Read()
		if !w.Status().Over() {
			return
		}
		if c.mode == "" {
			b.Fatal("a party's game has ended, and would cost nothing")
		}
		defer c.session.Leave()
	}
	var err error
	c.session, err = c.StartSolo(live.Launch{Request: gametest.Request(c.mode)}, make(chan struct{}, 1))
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

// BenchmarkConnect compares what the server spends on twenty players of each kind.
func BenchmarkConnect(b *testing.B) {
	const players = 20
	for _, mode := range []string{"classic", "swarm"} {
		b.Run(mode, func(b *testing.B) {
			alone := func(port string) []*client { return plainClients(b, port, "play "+mode, players) }
			compareKinds(b, alone, func(port string) []*directClient { return directClients(b, port, mode, players) })
		})
	}
	b.Run("parties", func(b *testing.B) {
		compareKinds(b, func(port string) (all []*client) {
			for range players / partySize {
				party := plainClients(b, port, "", partySize)
				startParty(party)
				all = append(all, party...)
			}
			return all
		}, func(port string) (all []*directClient) {
			for range players / partySize {
				all = append(all, directParty(b, port)...)
			}
			return all
		})
	})
}

func compareKinds(b *testing.B, seatPlain func(port string) []*client, seatDirect func(port string) []*directClient) {
	b.Helper()
	const warmUp, length = 3 * time.Second, 20 * time.Second
	for b.Loop() {
		server, port := newHome(b).serve("")
		plain := seatPlain(port)
		play(plain, warmUp)
		drawn := percentOfCore(server.Process.Pid, func() { play(plain, length) })
		_ = server.Process.Kill()

		server, port = newHome(b).serve("")
		direct := seatDirect(port)
		playDirectly(b, direct, warmUp)
		linked := percentOfCore(server.Process.Pid, func() { playDirectly(b, direct, length) })
		b.ReportMetric(drawn/float64(len(plain)), "%core/ssh-player")
		b.ReportMetric(linked/float64(len(direct)), "%core/connect-player")
		b.ReportMetric(linked/drawn, "ratio")
	}
}

func plainClients(b *testing.B, port, command string, count int) []*client {
	b.Helper()
	clients := make([]*client, count)
	for i := range clients {
		clients[i] = connect(b, port, command)
	}
	return clients
}

// directParty starts a swarm in a room of its own.
func directParty(b *testing.B, port string) []*directClient {
	b.Helper()
	party := directClients(b, port, "", partySize)
	host := party[0]
	do := func(c *directClient, action wire.Action, done func() bool) {
		if err := c.Do(action); err != nil {
			b.Fatal(err)
		}
		termtest.Eventually(b, fmt.Sprint(action.Verb), done)
	}
	do(host, wire.Action{Verb: wire.Create}, func() bool { return host.Place().Code != "" })
	for i, c := range party[1:] {
		seated := func() bool { return len(host.Place().Seats) > i+1 }
		do(c, wire.Action{Verb: wire.Join, Text: host.Place().Code}, seated)
		do(c, wire.Action{Verb: wire.SetReady, On: true}, func() bool { return host.Place().Seats[i+1].Ready })
	}
	do(host, wire.Action{Verb: wire.Start}, func() bool { return host.Place().GameID != 0 })
	for _, c := range party {
		termtest.Eventually(b, "a seat", func() bool {
			c.session = c.Sit(make(chan struct{}, 1))
			return c.session != nil
		})
	}
	return party
}

func directClients(b *testing.B, port, mode string, count int) []*directClient {
	b.Helper()
	clients := make([]*directClient, count)
	for i := range clients {
		clients[i] = connectDirectly(b, port, mode)
	}
	return clients
}

// BenchmarkConnectMany fills a server with solo swarms. Each client runs its game too, which limits their number.
func BenchmarkConnectMany(b *testing.B) {
	const players = 100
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
