//go:build unix

package e2e

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
)

var (
	restarts    = flag.Int("restarts", 4, "how often the server is restarted under its players, half of them by KILL")
	restartSeed = flag.Uint64("restart-seed", 5, "the seed of the moments of those restarts")
)

// mostLost is how many ticks of a game a restart may lose.
const mostLost = 2 * world.TickRate

// regular is a player who goes on with whatever game they have, starts one if they have none, and never quits.
type regular struct {
	// command is that of OpenSSH, which is run again for each server. It is empty for a client that redials.
	command string
	// clicks are what they click on, whichever they see first.
	clicks []string
	screen *termtest.Process
	// clicked is the last thing to have been clicked on.
	clicked   string
	clickedAt time.Time
}

// click does not hammer at one label, which the game would take for the reflexes of a fight.
func (r *regular) click(label string) {
	const rest = 2 * time.Second
	if label != r.clicked || time.Since(r.clickedAt) > rest {
		r.screen.Click(label)
		r.clicked = label
		r.clickedAt = time.Now()
	}
}

func (r *regular) act(random *rand.Rand) {
	text := r.screen.Text()
	shown := func(label string) bool { return strings.Contains(text, label) }
	if index := slices.IndexFunc(r.clicks, shown); index >= 0 {
		r.click(r.clicks[index])
		return
	}
	// In a menu these keys could lead anywhere.
	if shown("skips") || shown(" help") && !shown("esc") {
		r.screen.Type(string("wasd"[random.IntN(4)]))
	}
}

// recorded is a replay as it was when its server had stopped.
type recorded struct {
	players string
	size    int64
	status  world.Status
	// resumed counts the servers after its first that added to it.
	resumed int
}

// night is a server that is restarted again and again, and what its replays have shown.
type night struct {
	*home
	random   *rand.Rand
	server   *exec.Cmd
	port     string
	regulars []*regular
	games    map[string]recorded
}

func TestRestartsAtRandomMomentsLoseNoGame(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh", "ssh-keygen")
	n := &night{home: newHome(t), random: rand.New(rand.NewPCG(*restartSeed, 0)), games: map[string]recorded{}}
	n.server, n.port = n.serve("--data data")
	n.gather()
	moments := rand.New(rand.NewPCG(*restartSeed, 1))
	for life := range *restarts + 1 {
		// The terminals of each server are let go with its subtest.
		lived := t.Run(fmt.Sprint("server ", life+1), func(t *testing.T) { n.during(t).live(life, moments.Float64()) })
		if !lived {
			return
		}
		if life < *restarts {
			n.server = n.serveAgain(n.port)
		}
	}
	n.audit()
}

// during is the same night, with its failures and cleanups in a subtest.
func (n *night) during(t *testing.T) *night {
	t.Helper()
	part := *n
	part.home = &home{TB: t, dir: n.dir, env: n.env}
	return &part
}

// live has one server played on, and stops it at a moment that a chance from 0 to 1 gives.
func (n *night) live(life int, chance float64) {
	// Most moments are early, among the logins and the rebuilding. The rest outlast a party's countdown.
	const latest = 9 * time.Second
	n.logIn()
	last := life == *restarts
	if life == 0 || last {
		n.playUntilAllHaveAGame()
	}
	if last {
		n.stop(syscall.SIGTERM)
		return
	}
	end := time.Now().Add(time.Duration(chance * chance * float64(latest)))
	n.playUntil(func() bool { return time.Now().After(end) })
	n.stop([]syscall.Signal{syscall.SIGKILL, syscall.SIGTERM}[life%2])
}

// serveAgain starts a server where another was.
func (h *home) serveAgain(port string) *exec.Cmd {
	h.Helper()
	if err := os.Remove(h.path("welcome")); err != nil {
		h.Fatal(err)
	}
	server, _ := h.serve("--data data --listen 127.0.0.1:" + port)
	return server
}

// gather brings a key and a guest who each play alone, a party of two, and a player who uses connect.
func (n *night) gather() {
	login := func(name string) string {
		n.run("ssh-keygen", "-q", "-N", "", "-t", "ed25519", "-f", name)
		return "-i " + name
	}
	ssh := "exec " + sshCommand(n.port) + " -t "
	alone := []string{"Resume", "Retry"}
	n.regulars = []*regular{
		{command: ssh + login("solo") + " solo@127.0.0.1 play classic --difficulty hard", clicks: alone},
		{command: ssh + "-o PubkeyAuthentication=no visitor@127.0.0.1 play swarm", clicks: alone},
		{
			screen: n.connect(n.port, login("far"), "far@127.0.0.1", "play", "classic"),
			// A game that is killed in its first moment is lost, which leaves its player in the lobby.
			clicks: []string{"Resume", "Retry", "esc back", "Play  "},
		},
	}
	for _, name := range []string{"left", "right"} {
		n.regulars = append(n.regulars, &regular{
			command: ssh + login(name) + " " + name + "@127.0.0.1",
			clicks:  []string{"Quick join", "Play together", "not yet", "Start  ", "Back to the room"},
		})
	}
}

func (n *night) logIn() {
	for _, r := range n.regulars {
		if r.command == "" {
			continue
		}
		r.clicked = ""
		r.screen = n.terminal("sh", "-c", r.command)
	}
}

func (n *night) playUntil(done func() bool) {
	const thinkingTime = 300 * time.Millisecond
	var actedAt time.Time
	termtest.Eventually(n, "the players", func() bool {
		if time.Since(actedAt) > thinkingTime {
			actedAt = time.Now()
			for _, r := range n.regulars {
				r.act(n.random)
			}
		}
		return done()
	})
}

// playUntilAllHaveAGame waits until each of the four games has been added to, or has ended.
func (n *night) playUntilAllHaveAGame() {
	const games = 4
	sizes := map[string]int64{}
	playing := map[string]bool{}
	n.playUntil(func() bool {
		for _, file := range n.replayFiles() {
			if size, known := sizes[file.Name()]; known && file.Size() > size {
				playing[playersOf(n.open(file))] = true
			}
			sizes[file.Name()] = file.Size()
		}
		return len(playing) == games
	})
}

func playersOf(recording *replay.Replay) string {
	return strings.Join(slices.Sorted(slices.Values(recording.Names())), " and ")
}

// replayFiles leaves out a file that has not been written to yet.
func (h *home) replayFiles() (files []os.FileInfo) {
	paths, _ := filepath.Glob(h.path("data/replays/*.replay"))
	for _, path := range paths {
		if file, err := os.Stat(path); err == nil && file.Size() > 0 {
			files = append(files, file)
		}
	}
	return files
}

func (h *home) open(file os.FileInfo) *replay.Replay {
	h.Helper()
	recording, err := replay.Open(h.path("data/replays/" + file.Name()))
	if err != nil {
		h.Fatal(err)
	}
	return recording
}

// stop ends the server, and verifies each replay that it has changed.
func (n *night) stop(signal syscall.Signal) {
	if err := n.server.Process.Signal(signal); err != nil {
		n.Fatal(err)
	}
	if err := n.server.Wait(); err != nil && signal != syscall.SIGKILL {
		n.Errorf("the server stopped with %v", err)
	}
	if log, _ := os.ReadFile(n.path("log")); strings.Contains(string(log), "level=ERROR") {
		n.Errorf("the server logged an error:\n%s", log)
	}
	for _, file := range n.replayFiles() {
		before, known := n.games[file.Name()]
		if file.Size() == before.size {
			continue
		}
		recording := n.open(file)
		w, err := recording.Verify()
		now := recorded{players: playersOf(recording), size: file.Size(), status: w.Status(), resumed: before.resumed}
		if err != nil || now.status.Tick < before.status.Tick-mostLost || before.status.Over() && !now.status.Over() {
			n.Errorf("%s went from %+v to %+v: %v", file.Name(), before.status, now.status, err)
		}
		if known && now.status.Tick > before.status.Tick {
			now.resumed++
		}
		n.games[file.Name()] = now
	}
}

// audit needs no word from the server. Since nobody quits, a player with two unfinished games has lost one.
func (n *night) audit() {
	db, err := sql.Open("sqlite", n.path("data/scores.db"))
	if err != nil {
		n.Fatal(err)
	}
	defer db.Close()
	unfinished := map[string]string{}
	var finished, resumed, stillborn int
	for name, game := range n.games {
		resumed += game.resumed
		switch {
		case game.status.Over():
			finished++
			var score int64
			err := db.QueryRow("SELECT score FROM runs WHERE name = ? AND ranked", name).Scan(&score)
			if err != nil || score != game.status.Score {
				n.Errorf("%s ended with %d, and is ranked with %d: %v", name, game.status.Score, score, err)
			}
		case game.status.Tick < mostLost && game.resumed == 0:
			stillborn++
		case unfinished[game.players] != "":
			n.Errorf("%s left both %s and %s unfinished", game.players, name, unfinished[game.players])
		default:
			unfinished[game.players] = name
		}
	}
	n.Logf("%d restarts: %d games finished and ranked, %d were still on, and %d were under %d ticks long; "+
		"a game was played on after a restart %d times",
		*restarts, finished, len(unfinished), stillborn, mostLost, resumed)
	if resumed == 0 {
		n.Error("no game was played on")
	}
}

func TestConnectTakesItsSeatBackAfterARestart(t *testing.T) {
	t.Parallel()
	termtest.Need(t, "ssh")
	h := newHome(t)
	server, port := h.serve("--data data")
	player := h.connect(port, "", "guest@127.0.0.1", "play", "blitz", "--inspect", "ticks")
	player.Sees("BOMBS")
	for signal, alert := range map[syscall.Signal]string{
		syscall.SIGTERM: "your game will be waiting", syscall.SIGKILL: "The link is lost",
	} {
		h.waitTicks(mostLost)
		if err := server.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = server.Wait() // One of the two signals makes this an error.
		player.Sees(alert)
		player.Sees("PAUSED")
		before := h.ticks()
		server = h.serveAgain(port)
		termtest.Eventually(t, "the game to be back", func() bool {
			return !strings.Contains(player.Text(), "reconnecting") && !strings.Contains(player.Text(), "brought back")
		})
		player.Type("p")
		h.waitTicks(world.TickRate / 2)
		if lost := before[len(before)-1].Tick - h.ticks()[len(before)].Tick; lost > mostLost {
			t.Errorf("%v lost %d ticks", signal, lost)
		}
	}
	player.Type("\x03")
	player.Wait()
	files := h.replayFiles()
	if len(files) != 1 {
		t.Fatalf("there are %d replays", len(files))
	}
	if w, err := h.open(files[0]).Verify(); err != nil || w.Status().Tick < mostLost {
		t.Errorf("the replay ends with %+v: %v", w.Status(), err)
	}
}
