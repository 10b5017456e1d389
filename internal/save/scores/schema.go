package scores

// applicationID marks a database as ours: "NEON" in ASCII.
const applicationID = 0x4e454f4e

// migration takes the schema to a version from the one before it in migrations.
type migration struct {
	to  int
	sql string
}

// migrations has one for each version that a release has had. Add to the end, and never change a released one.
var migrations = [...]migration{{1, schemaV1}, {2, schemaV2}, {6, schemaV6}, {newestSchema, schemaV7}}

const newestSchema = 7

const schemaV1 = `
	CREATE TABLE runs (
		id         INTEGER PRIMARY KEY,
		-- name is the replay's file name, whether or not that is still kept.
		name       TEXT NOT NULL UNIQUE,
		ended      INTEGER NOT NULL,
		mode       TEXT NOT NULL,
		difficulty TEXT NOT NULL,
		level      TEXT NOT NULL,
		seed       TEXT NOT NULL,
		outcome    TEXT NOT NULL,
		score      INTEGER NOT NULL,
		stars      INTEGER NOT NULL,
		wave       INTEGER NOT NULL,
		combo      INTEGER NOT NULL,
		-- kills and ticks leave out what a continued campaign had before.
		kills      INTEGER NOT NULL,
		ticks      INTEGER NOT NULL,
		by_person  INTEGER NOT NULL,
		ranked     INTEGER NOT NULL,
		assisted   INTEGER NOT NULL,
		-- replay_size is NULL once the replay has been dropped.
		replay_size INTEGER
	) STRICT;
	CREATE INDEX boards ON runs (ranked, mode, difficulty, level, score DESC);`

const schemaV2 = `
	-- On a server, player_ids has the IDs of a run's players between spaces.
	ALTER TABLE runs ADD COLUMN player_ids TEXT NOT NULL DEFAULT '';
	ALTER TABLE runs ADD COLUMN player_names TEXT NOT NULL DEFAULT '';
	CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE) STRICT;`

// schemaV6 adds seasons, heat and what a server's operator needs. All else in it follows from the runs, and is kept up
// to date as each is saved so that nothing has to read the whole history.
const schemaV6 = `
	ALTER TABLE runs ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
	DROP INDEX boards;

	-- rank is a run's place among the ten best of its board, or 0.
	ALTER TABLE runs ADD COLUMN rank INTEGER NOT NULL DEFAULT 0;
	UPDATE runs SET rank = placed.rank FROM (
		SELECT id, row_number() OVER (PARTITION BY mode, difficulty, level, assisted ORDER BY score DESC, id) AS rank
		FROM runs WHERE ranked
	) AS placed WHERE runs.id = placed.id AND placed.rank <= 10;
	CREATE INDEX boards ON runs (mode, season, difficulty, level, assisted, rank) WHERE rank > 0;

	-- age is a run's place among the thirty newest with the same player_ids, or 0.
	ALTER TABLE runs ADD COLUMN age INTEGER NOT NULL DEFAULT 0;
	UPDATE runs SET age = placed.age FROM (
		SELECT id, row_number() OVER (PARTITION BY player_ids ORDER BY ended DESC, id DESC) AS age FROM runs
	) AS placed WHERE runs.id = placed.id AND placed.age <= 30;
	CREATE INDEX newest ON runs (player_ids) WHERE age > 0;

	CREATE INDEX drop_order ON runs (age = 1, rank > 0, rank DESC, age > 0, age DESC) WHERE replay_size IS NOT NULL;
	CREATE TABLE replay_bytes (total INTEGER NOT NULL) STRICT;
	INSERT INTO replay_bytes SELECT coalesce(sum(replay_size), 0) FROM runs;
	CREATE TRIGGER replay_added AFTER INSERT ON runs BEGIN
		UPDATE replay_bytes SET total = total + coalesce(new.replay_size, 0);
	END;
	CREATE TRIGGER replay_changed AFTER UPDATE OF replay_size ON runs BEGIN
		UPDATE replay_bytes SET total = total + coalesce(new.replay_size, 0) - coalesce(old.replay_size, 0);
	END;
	CREATE TRIGGER replay_removed AFTER DELETE ON runs BEGIN
		UPDATE replay_bytes SET total = total - coalesce(old.replay_size, 0);
	END;

	-- credits lists each player's runs. The player '' has those played locally or by guests alone.
	CREATE TABLE credits (
		player TEXT NOT NULL, ended INTEGER NOT NULL, run INTEGER NOT NULL,
		-- won is for a room's game of Push or Tanks, whose one row in runs stands for winners and losers alike.
		won INTEGER NOT NULL DEFAULT 0,
		PRIMARY KEY (player, ended, run)
	) STRICT, WITHOUT ROWID;
	CREATE INDEX winners ON credits (player) WHERE won;
	INSERT OR IGNORE INTO credits (player, ended, run)
		SELECT word.value, ended, runs.id
		FROM runs, json_each('[' || replace(json_quote(player_ids), ' ', '","') || ']') AS word
		WHERE word.value != '' OR trim(player_ids) = '';

	CREATE TABLE best_stars (
		player TEXT NOT NULL, mode TEXT NOT NULL, season INTEGER NOT NULL, difficulty TEXT NOT NULL,
		level TEXT NOT NULL, stars INTEGER NOT NULL,
		PRIMARY KEY (player, mode, season, difficulty, level)
	) STRICT, WITHOUT ROWID;
	INSERT INTO best_stars
		SELECT player, mode, season, difficulty, level, max(stars) FROM credits JOIN runs ON id = run
		WHERE ranked GROUP BY player, mode, season, difficulty, level;

	CREATE TABLE totals (
		player TEXT PRIMARY KEY, runs INTEGER NOT NULL, wins INTEGER NOT NULL, kills INTEGER NOT NULL,
		ticks INTEGER NOT NULL, combo INTEGER NOT NULL, stars INTEGER NOT NULL
	) STRICT, WITHOUT ROWID;
	INSERT INTO totals
		SELECT player, count(*), sum(outcome = 'won'), sum(kills), sum(ticks), max(combo),
			(SELECT coalesce(sum(stars), 0) FROM best_stars WHERE best_stars.player = credits.player)
		FROM credits JOIN runs ON id = run WHERE by_person GROUP BY player;

	ALTER TABLE runs ADD COLUMN heat INTEGER NOT NULL DEFAULT 0;

	CREATE TABLE erased (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
	-- A player's ID is only half of their key's fingerprint.
	CREATE TABLE keys (id TEXT PRIMARY KEY, fingerprint TEXT NOT NULL) STRICT, WITHOUT ROWID;
	CREATE TABLE guests (
		folded TEXT NOT NULL, network TEXT NOT NULL, name TEXT NOT NULL, seen INTEGER NOT NULL,
		PRIMARY KEY (folded, network)
	) STRICT, WITHOUT ROWID;
	CREATE INDEX guests_seen ON guests (seen);
	-- old is folded, and folded is the new name's.
	CREATE TABLE renamed_guests (old TEXT PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL) STRICT, WITHOUT ROWID;`

// schemaV7 gives each player one place on a server's board, credits each with their own part of a run, and keeps
// private rooms' replays private.
const schemaV7 = `
	-- holder is whose place on a board a run competes for: its players' sorted IDs or, for guests alone, their names.
	-- It is empty for a local run, since every one of those may have a place.
	ALTER TABLE runs ADD COLUMN holder TEXT NOT NULL DEFAULT '';
	UPDATE runs SET holder = coalesce(nullif(party.ids, ''), lower(player_names)) FROM (
		SELECT run, group_concat(player, ' ' ORDER BY player) AS ids FROM credits GROUP BY run
	) AS party WHERE runs.id = party.run AND player_names != '';

	-- A run that was on a board before there were holders keeps its replay for as long as there is room.
	ALTER TABLE runs ADD COLUMN was_ranked INTEGER NOT NULL DEFAULT 0;
	UPDATE runs SET was_ranked = holder != '', rank = 0 WHERE rank > 0;
	UPDATE runs SET rank = placed.rank FROM (
		SELECT id, row_number() OVER (
			PARTITION BY mode, season, difficulty, level, assisted ORDER BY score DESC, id) AS rank
		FROM (
			SELECT *, row_number() OVER (
				PARTITION BY mode, season, difficulty, level, assisted, holder ORDER BY score DESC, id) AS own_place
			FROM runs WHERE ranked
		) WHERE own_place = 1 OR holder = ''
	) AS placed WHERE runs.id = placed.id AND placed.rank <= 10;

	DROP INDEX drop_order;
	CREATE INDEX drop_order ON runs (rank > 0, rank DESC, was_ranked, age > 0, age DESC) WHERE replay_size IS NOT NULL;

	-- audience is NULL if anyone may have the replay. Otherwise it has a digest of each person who was in the room.
	-- Nothing says whether an older room was private, so each is taken to have been.
	ALTER TABLE runs ADD COLUMN audience TEXT;
	UPDATE runs SET audience = '' WHERE level GLOB '[0-9] players';

	-- own_kills and own_ticks are NULL where they are the whole run's. stayed is unset for a player who left early.
	ALTER TABLE credits ADD COLUMN own_kills INTEGER;
	ALTER TABLE credits ADD COLUMN own_ticks INTEGER;
	ALTER TABLE credits ADD COLUMN stayed INTEGER NOT NULL DEFAULT 1;

	-- passes has each run that has overtaken a player's own on a board, until the player has been told.
	CREATE TABLE passes (
		player TEXT NOT NULL, run INTEGER NOT NULL, own_run INTEGER NOT NULL, PRIMARY KEY (player, run, own_run)
	) STRICT, WITHOUT ROWID;`
