package lobby_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/restart"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// fullFolder is that of a killed server, each of whose players was two minutes into a game of blitz.
func fullFolder(b *testing.B, players int) string {
	b.Helper()
	header := replay.Header{Setup: gametest.Setup("blitz"), Seats: 1, Players: []replay.Player{{Name: "~guest"}}}
	w, err := header.NewWorld(1)
	if err != nil {
		b.Fatal(err)
	}
	var played bytes.Buffer
	pilot := header.Game().NewBot(bot.Good, 0, header.Seed)
	match.Simulate(w, []match.Bot{pilot}, 120*world.TickRate, replay.NewRecorder(&played, header).Observe)

	folder := b.TempDir()
	files := map[string][]byte{}
	var rooms []string
	for n := range players {
		code := wire.CodeFrom([]byte{byte(n % 16), byte(n / 16), 0, 0, 0})
		files["replays/"+code+".replay"] = played.Bytes()
		rooms = append(rooms, fmt.Sprintf(`{"code": %q, "request": {"mode": "blitz"}, "solo": true,
			"seats": [{"owner": "%d"}], "game": {"id": 1%[2]d, "replay": "%[1]s.replay"}}`, code, n))
	}
	files["rooms.json"] = []byte(`{"format": 1, "rooms": [` + strings.Join(rooms, ",") + "]}")
	for name, data := range files {
		if err := save.CreateFile(filepath.Join(folder, name), data); err != nil {
			b.Fatal(err)
		}
	}
	return folder
}

// BenchmarkRestart reports the time until a full server takes logins, and then until the first to come can play.
func BenchmarkRestart(b *testing.B) {
	const players = 128
	folder := fullFolder(b, players)
	var untilLogins, untilPlay time.Duration
	for b.Loop() {
		ctx, stop := context.WithCancel(b.Context())
		lobby := &lobby.Lobby{Context: ctx, Guard: func(work func()) { work() }, Scores: scores.New(folder)}
		keeper := restart.Keeper{
			Lobby: lobby, Path: filepath.Join(folder, "rooms.json"), Log: slog.New(slog.DiscardHandler),
			Files: func(string) save.Player { return save.Folders{Data: folder} },
		}
		began := time.Now()
		keeper.Load()
		untilLogins += time.Since(began)
		var restoring sync.WaitGroup
		restoring.Go(func() { lobby.Restore(ctx) })

		began = time.Now()
		last := lobby.Enter(replay.Player{}, fmt.Sprint(players-1), &save.Guest{})
		if reclaimed := last.Reclaim(); !reclaimed {
			b.Fatal("no seat was kept")
		}
		for last.Place().Hold.Rebuilding {
			<-last.Changed()
		}
		untilPlay += time.Since(began)
		stop()
		restoring.Wait()
		lobby.Wait()
		_ = lobby.Scores.Close()
	}
	b.ReportMetric(untilLogins.Seconds()*1000/float64(b.N), "ms-to-logins")
	b.ReportMetric(untilPlay.Seconds()*1000/float64(b.N), "ms-to-play")
}
