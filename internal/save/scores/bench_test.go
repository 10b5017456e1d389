package scores_test

import (
	"fmt"
	"testing"

	"neonbreak/internal/save/scores"
)

// folderWithHistory has a database of version 2. Half of its runs are one player's, the
// rest are shared between many, and each board and player has its replays.
func folderWithHistory(b *testing.B, runs int) string {
	b.Helper()
	folder := folderWithSample(b, "scores-v2.db")
	execute(b, connect(b, folder), `
		WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < ?1)
		INSERT INTO runs (name, ended, mode, difficulty, level, seed, outcome, score, stars, wave, combo, kills,
			ticks, by_person, ranked, assisted, replay_size, player_ids)
		SELECT n || '.replay', n, iif(n % 3, 'classic', 'endless'), iif(n % 5, 'normal', 'hard'), '', '1', 'lost',
			n * 7919 % 100000, n % 4, 3, 5, 100, 6000, 1, 1, n % 7 = 0, iif(n % 2, 1000, NULL),
			iif(n % 2, ' p' || (n / 50) || ' ', ' k1 ')
		FROM counter`, runs)
	return folder
}

func BenchmarkHistory(b *testing.B) {
	for _, runs := range []int{2_000, 200_000} {
		b.Run(fmt.Sprint(runs), func(b *testing.B) { benchmarkHistory(b, folderWithHistory(b, runs)) })
	}
}

func benchmarkHistory(b *testing.B, folder string) {
	b.Helper()
	store := openStore(b, folder)
	must(b, store.Prepare())
	header := playedBy(70, "k1")
	boards := []scores.Board{scores.BoardOf(&header.Setup, "")}

	b.Run("open and title", func(b *testing.B) {
		for b.Loop() {
			fresh := scores.New(folder)
			_, err := fresh.Best(boards)
			must(b, err)
			must(b, fresh.Close())
		}
	})
	b.Run("scores screen", func(b *testing.B) {
		for b.Loop() {
			_, err := store.Boards("")
			must(b, err)
			latestOf(b, store, "k1")
			statsOf(b, store, "k1")
		}
	})
	b.Run("save and prune", func(b *testing.B) {
		for b.Loop() {
			save(b, store, header)
		}
	})
}
