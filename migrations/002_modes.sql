-- Queries name no rowid, which other databases lack. `serial` orders the rows that are otherwise level.
ALTER TABLE games ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
UPDATE games SET serial = rowid
  WHERE (scope, created_at) IN (SELECT scope, created_at FROM games GROUP BY scope, created_at HAVING count(*) > 1);
ALTER TABLE notes ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
UPDATE notes SET serial = rowid;

-- Set where a game's channel is a thread.
ALTER TABLE games ADD COLUMN parent_channel TEXT;

-- It covers its queries, so they need no hint to leave finished games unread.
DROP INDEX games_open;
CREATE INDEX games_open ON games (scope, created_at, serial, id, channel, parent_channel, host, open) WHERE open = 1;

-- A mode's id and its variant have a column each: 'campaign:3' becomes 'campaign' and '3'.
ALTER TABLE players ADD COLUMN variant TEXT NOT NULL DEFAULT '';
UPDATE players SET mode = substr(mode, 1, instr(mode, ':') - 1), variant = substr(mode, instr(mode, ':') + 1)
  WHERE mode GLOB 'campaign:*' OR mode GLOB 'daily:*';
DROP INDEX players_ranked;
CREATE INDEX players_ranked ON players (scope, mode, variant) WHERE ranked = 1;

-- For a puzzle: its stars, the moves of a win, and which try at a challenge it was.
ALTER TABLE players ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN moves INTEGER;
ALTER TABLE players ADD COLUMN attempt INTEGER NOT NULL DEFAULT 0;

-- One puzzle that everybody in a scope gets to try. `puzzle` is JSON, and `board` tells its starting position.
-- The daily games of format 1 have neither, and keep their seeds in their own settings.
CREATE TABLE challenges (
  scope TEXT NOT NULL,
  mode TEXT NOT NULL,
  variant TEXT NOT NULL,
  closes_at INTEGER NOT NULL,
  puzzle TEXT,
  board TEXT,
  author TEXT,
  PRIMARY KEY (scope, mode, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_by_board ON challenges (scope, board);
CREATE INDEX challenges_by_author ON challenges (author) WHERE author IS NOT NULL;
INSERT INTO challenges (scope, mode, variant, closes_at)
  SELECT scope, 'daily', day, 1000 * unixepoch(day, '+1 day') FROM daily_seeds;
DROP TABLE daily_seeds;

-- A public message that is no game's board, such as a challenge's standings. `data` is JSON. It is next looked at
-- at `due_at`, and `changes` counts what has made it due, so that a change during a write is not lost.
CREATE TABLE posts (
  scope TEXT NOT NULL,
  mode TEXT NOT NULL,
  variant TEXT NOT NULL,
  shard_key INTEGER NOT NULL,
  data TEXT NOT NULL,
  due_at INTEGER,
  changes INTEGER NOT NULL,
  PRIMARY KEY (scope, mode, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;

-- A hash for each try at a challenge that was erased with its player, so that their next is no first try.
-- It is deleted when the challenge's board stops being secret.
ALTER TABLE erased_tries RENAME TO old_erased_tries;
CREATE TABLE erased_tries (
  scope TEXT NOT NULL,
  mode TEXT NOT NULL,
  mark TEXT NOT NULL,
  expires_at INTEGER NOT NULL,
  PRIMARY KEY (scope, mode, mark)
) STRICT, WITHOUT ROWID;
INSERT INTO erased_tries (scope, mode, mark, expires_at)
  SELECT scope, 'daily', mark, 1000 * unixepoch(day, '+1 day') FROM old_erased_tries;
DROP TABLE old_erased_tries;

-- The permissions that the bot is missing belong to a match's delivery, and no longer to the match.
INSERT INTO deliveries (game, data)
  SELECT id, json_object('posts', 0, 'restrictions', data -> 'lacks') FROM games
  WHERE open = 1 AND CASE WHEN json_valid(data) THEN json_array_length(data, '$.lacks') > 0 END
  ON CONFLICT DO UPDATE SET data = json_set(data, '$.restrictions', excluded.data -> 'restrictions')
  WHERE json_valid(data);

-- A clock runs only once its prompt has been shown. The boards that are not behind have shown theirs.
UPDATE deliveries
  SET data = json_set(data, '$.shown', json_object('at', 0, 'number', (SELECT games.data -> 'prompt' FROM games WHERE id = game)))
  WHERE json_valid(data) AND game NOT IN (SELECT game FROM undelivered)
    AND game IN (SELECT id FROM games WHERE open = 1 AND json_valid(games.data));

-- A board may also wait to be tried again at a later time. A change to its game makes it due at once.
ALTER TABLE undelivered ADD COLUMN retry_at INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER game_added;
DROP TRIGGER game_changed;
CREATE TRIGGER game_added AFTER INSERT ON games
  BEGIN INSERT INTO undelivered (game) VALUES (NEW.id) ON CONFLICT DO NOTHING; END;
CREATE TRIGGER game_changed AFTER UPDATE OF revision ON games
  BEGIN INSERT INTO undelivered (game) VALUES (NEW.id) ON CONFLICT DO UPDATE SET retry_at = 0; END;

-- 0 for a game between people that counts for nobody.
ALTER TABLE players ADD COLUMN counted INTEGER NOT NULL DEFAULT 1;

-- Each person who has played has one current name in a scope. Names that look alike have the same key.
ALTER TABLE people ADD COLUMN name TEXT;
ALTER TABLE people ADD COLUMN name_key TEXT;
INSERT INTO people (user, scope, pings, text_only) SELECT DISTINCT user, scope, 1, 0 FROM players WHERE true
  ON CONFLICT DO NOTHING;
UPDATE people SET name = coalesce(nickname, (
  SELECT name FROM players WHERE players.user = people.user AND players.scope = people.scope
  ORDER BY created_at DESC LIMIT 1
));
-- Of look-alikes the first to play keeps the name. The others, and invisible names, get the end of their id.
UPDATE people SET name_key = name_key(name);
UPDATE people SET name = CASE name_key WHEN '' THEN '' ELSE substr(name, 1, 14) || ' ' END || '#' || substr(user, -4)
  WHERE name_key = '' OR (user, scope) IN (
    SELECT user, scope FROM (
      SELECT user, scope, row_number() OVER (PARTITION BY scope, name_key ORDER BY (
        SELECT min(created_at) FROM players WHERE players.user = people.user AND players.scope = people.scope
      ) NULLS LAST, user) AS place
      FROM people WHERE name_key IS NOT NULL
    ) WHERE place > 1
  );
UPDATE people SET name_key = name_key(name);
CREATE INDEX people_by_name ON people (scope, name_key);
ALTER TABLE players DROP COLUMN name;

-- A crowd's moves for its coming turn, each saved by itself.
CREATE TABLE picks (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  prompt INTEGER NOT NULL,
  direction INTEGER NOT NULL,
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

-- A server's time zone and what it has scheduled, as JSON, and when the schedule next needs a look.
CREATE TABLE timetables (
  scope TEXT NOT NULL PRIMARY KEY,
  shard_key INTEGER NOT NULL,
  calendar TEXT NOT NULL,
  data TEXT NOT NULL,
  due_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX timetables_due ON timetables (due_at) WHERE due_at IS NOT NULL;

-- A result belongs to the season in which it came: 12 times the year, plus the month from 0.
ALTER TABLE players ADD COLUMN season INTEGER NOT NULL DEFAULT 0;
UPDATE players SET season = 12 * strftime('%Y', created_at / 1000, 'unixepoch') + strftime('%m', created_at / 1000, 'unixepoch') - 1
  WHERE result <> 'open';
-- For a rated game: the rating after it, the change, and how many rated games that made.
ALTER TABLE players ADD COLUMN rating INTEGER;
ALTER TABLE players ADD COLUMN rating_change INTEGER;
ALTER TABLE players ADD COLUMN rated_games INTEGER;
CREATE INDEX players_by_variant ON players (user, scope, mode, variant);
CREATE INDEX players_best ON players (user, scope, score) WHERE ranked = 1;

CREATE TABLE ratings (
  user TEXT NOT NULL,
  scope TEXT NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  games INTEGER NOT NULL,
  PRIMARY KEY (user, scope)
) STRICT, WITHOUT ROWID;

-- Each person's running total of something, in a season or, for season 0, in all. Leaderboards read nothing else.
CREATE TABLE totals (
  user TEXT NOT NULL,
  scope TEXT NOT NULL,
  season INTEGER NOT NULL,
  name TEXT NOT NULL,
  points INTEGER NOT NULL,
  PRIMARY KEY (user, scope, season, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_ranked ON totals (scope, name, season, points);
WITH results AS (SELECT * FROM players WHERE result IN ('won', 'lost')),
  seasonal AS (
    SELECT user, scope, season, mode, variant, result, score, versus FROM results WHERE ranked = 1
    UNION ALL SELECT user, scope, 0, mode, variant, result, score, versus FROM results WHERE ranked = 1
  )
INSERT INTO totals (user, scope, season, name, points)
  SELECT user, scope, 0, 'played', count(*) FROM results GROUP BY user, scope
  UNION ALL SELECT user, scope, 0, 'won', sum(result = 'won') FROM results GROUP BY user, scope
  UNION ALL SELECT user, scope, 0, 'best', max(score) FROM results GROUP BY user, scope
  UNION ALL SELECT user, scope, season, 'winsAgainstPeople', count(*) FROM seasonal
    WHERE versus = 1 AND result = 'won' GROUP BY user, scope, season
  UNION ALL SELECT user, scope, season, 'bestScore ' || mode, max(score) FROM seasonal
    WHERE variant = '' GROUP BY user, scope, season, mode
  UNION ALL SELECT user, scope, season, 'totalOfWins ' || mode, sum(score) FROM (
    SELECT user, scope, season, mode, max(score) AS score FROM seasonal
    WHERE variant <> '' AND result = 'won' GROUP BY user, scope, season, mode, variant
  ) GROUP BY user, scope, season, mode;

-- The bytes that a scope's games and their chapters hold, for its quota. Each save adds what it writes.
CREATE TABLE storage (
  scope TEXT NOT NULL PRIMARY KEY,
  bytes INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO storage (scope, bytes)
  SELECT scope, sum(octet_length(data) + coalesce(octet_length(state), 0)
    + (SELECT coalesce(sum(octet_length(snapshot) + octet_length(actions)), 0) FROM chapters WHERE game = id))
  FROM games GROUP BY scope;
CREATE TRIGGER game_deleted BEFORE DELETE ON games BEGIN
  UPDATE storage SET bytes = bytes - (octet_length(OLD.data) + coalesce(octet_length(OLD.state), 0)
    + (SELECT coalesce(sum(octet_length(snapshot) + octet_length(actions)), 0) FROM chapters WHERE game = OLD.id))
  WHERE scope = OLD.scope;
END;
