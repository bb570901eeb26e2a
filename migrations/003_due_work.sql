-- 1 while a game waits for one person, with no clock. Such games take none of their server's limit.
ALTER TABLE games ADD COLUMN resting INTEGER NOT NULL DEFAULT 0;
UPDATE games SET resting = 1 WHERE open = 1 AND data LIKE '%"puzzle":{%';
DROP INDEX games_open;
CREATE INDEX games_open ON games (scope, created_at, serial, id, channel, parent_channel, host, resting, open) WHERE open = 1;

-- A try now closes with its challenge.
UPDATE games SET wake_at = closes_at FROM players JOIN challenges USING (scope, mode, variant)
WHERE game = id AND open = 1 AND attempt > 0;

-- A duel that somebody has left is now over.
UPDATE games SET wake_at = 0
WHERE open = 1 AND data LIKE '%"mode":"preset:duel"%' AND data LIKE '%"absentSince":%';

-- Everybody whom a game names has a row in `players`, by which they are found if they ask to be forgotten.
INSERT INTO players (game, user, scope, mode, created_at, result, score, ranked, versus)
SELECT games.id, node.value, scope, '', created_at, 'watched', 0, 0, 0
FROM games, json_tree(CASE WHEN json_valid(data) THEN data ELSE '{}' END) AS node
WHERE node.key = 'id' AND node.type = 'text' AND node.path <> '$' AND node.value <> ''
ON CONFLICT DO NOTHING;

-- A table ranks by tier, and then by points. A rating that is no longer provisional has tier 1.
ALTER TABLE totals ADD COLUMN tier INTEGER NOT NULL DEFAULT 0;
UPDATE totals SET tier = 1 WHERE name = 'rating' AND EXISTS (
  SELECT 1 FROM players
  WHERE user = totals.user AND scope = totals.scope AND totals.season IN (0, season) AND rated_games >= 5
);
DROP INDEX totals_ranked;
CREATE INDEX totals_ranked ON totals (scope, name, season, tier, points);
-- A person's best score is that of their best ranked game.
DELETE FROM totals WHERE name = 'best';

-- 1 for somebody whom a moderator has taken off the tables.
ALTER TABLE people ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX people_unlisted ON people (scope) WHERE unlisted = 1;

-- The application that Discord said was removed. The marks that are there may be guesses, so they go.
ALTER TABLE servers ADD COLUMN removed_bot TEXT;
UPDATE servers SET removed_at = NULL;

-- When each shard was not serving its games.
CREATE TABLE outages (
  shard_count INTEGER NOT NULL,
  shard INTEGER NOT NULL,
  began_at INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  PRIMARY KEY (shard_count, shard, began_at)
) STRICT, WITHOUT ROWID;

-- A crowd's picks are now saved with their match.
UPDATE games SET wake_at = 0, data = substr(data, 1, length(data) - 1) || ',"savedPicks":' ||
  (SELECT json_group_array(json_array(seat, prompt, direction)) FROM picks WHERE game = id) || '}'
WHERE open = 1 AND id IN (SELECT game FROM picks);
DROP TABLE picks;

-- A day that began in format 1 has no puzzle yet, and gets one like any other.
DELETE FROM challenges WHERE puzzle IS NULL;
-- A challenge guards only its own tries.
DROP INDEX challenges_by_board;
ALTER TABLE challenges DROP COLUMN board;

-- The bytes that a game is counted as holding. Triggers keep its scope's sum of them.
ALTER TABLE games ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
UPDATE games SET bytes = octet_length(data) + coalesce(octet_length(state), 0) +
  (SELECT coalesce(sum(octet_length(snapshot) + octet_length(actions)), 0) FROM chapters WHERE game = id);
UPDATE storage SET bytes = (SELECT coalesce(sum(bytes), 0) FROM games WHERE scope = storage.scope);

-- 1 while nobody is there to move, which puts its alarm behind all other work.
ALTER TABLE games ADD COLUMN unattended INTEGER NOT NULL DEFAULT 0;

-- What must happen when. A game has an `alarm`, a `board` and a `ping`, and the other jobs are `post` and `timetable`.
CREATE TABLE due (
  id TEXT NOT NULL,
  job TEXT NOT NULL,
  scope TEXT NOT NULL,
  shard_key INTEGER NOT NULL,
  priority INTEGER NOT NULL,
  -- NULL while there is nothing to do, and 0 for a message that is behind.
  at INTEGER,
  -- It changes whenever the work is wanted anew, so that a change during the work is not lost.
  wanted INTEGER NOT NULL DEFAULT 0,
  -- On a board's row: all the time for which the bot has been off during its game, and when that last ended.
  credit INTEGER NOT NULL DEFAULT 0,
  credited_at INTEGER NOT NULL DEFAULT 0,
  -- What Discord was last told, as JSON.
  data TEXT,
  PRIMARY KEY (id, job)
) STRICT, WITHOUT ROWID;
CREATE INDEX due_soonest ON due (priority, at) WHERE at IS NOT NULL;

DROP TRIGGER game_added;
DROP TRIGGER game_changed;
DROP TRIGGER game_deleted;

INSERT INTO due (id, job, scope, shard_key, priority, at)
SELECT id, 'alarm', scope, shard_key, 0, wake_at FROM games;

INSERT INTO due (id, job, scope, shard_key, priority, at, wanted, data)
SELECT id, 'board', scope, shard_key, 1, retry_at, revision, deliveries.data
FROM games LEFT JOIN deliveries ON deliveries.game = id LEFT JOIN undelivered ON undelivered.game = id;

INSERT INTO due (id, job, scope, shard_key, priority, at, data)
SELECT id, 'ping', scope, shard_key, 2, CASE WHEN open = 1 AND resting = 0 THEN 1 END, CASE WHEN json_valid(deliveries.data) THEN deliveries.data -> 'ping' END
FROM games LEFT JOIN deliveries ON game = id;

INSERT INTO due (id, job, scope, shard_key, priority, at, data)
SELECT scope || ' ' || mode || ' ' || variant, 'post', scope, shard_key, 3, due_at, json_patch(json_remove(data, '$.message', '$.tokenOnly', '$.textOnly', '$.lost'), json_object(
  'board', data -> 'message',
  'restrictions', json('[' || concat_ws(',', iif(data ->> 'tokenOnly', '"membership"', NULL), iif(data ->> 'textOnly', '"attach"', NULL)) || ']'),
  'ended', json(iif(data ->> 'posts' > 0, 'true', 'false'))
))
FROM posts;

INSERT INTO due (id, job, scope, shard_key, priority, at)
SELECT scope, 'timetable', scope, shard_key, 4, due_at FROM timetables;

DROP TABLE deliveries;
DROP TABLE undelivered;
DROP TABLE posts;
DROP INDEX games_waking;
DROP INDEX timetables_due;
ALTER TABLE timetables DROP COLUMN due_at;
ALTER TABLE timetables DROP COLUMN shard_key;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
  INSERT INTO due (id, job, scope, shard_key, priority, at, wanted) VALUES
    (NEW.id, 'alarm', NEW.scope, NEW.shard_key, 5 * NEW.unattended, NEW.wake_at, 0),
    (NEW.id, 'board', NEW.scope, NEW.shard_key, 1, 0, NEW.revision),
    (NEW.id, 'ping', NEW.scope, NEW.shard_key, 2, NULL, 0);
END;

CREATE TRIGGER game_changed AFTER UPDATE OF revision ON games BEGIN
  UPDATE due SET priority = 5 * NEW.unattended, at = NEW.wake_at, wanted = wanted + 1 WHERE id = NEW.id AND job = 'alarm';
  UPDATE due SET at = 0, wanted = NEW.revision WHERE id = NEW.id AND job = 'board';
END;

CREATE TRIGGER game_counted AFTER UPDATE OF bytes ON games BEGIN
  INSERT INTO storage (scope, bytes) VALUES (NEW.scope, NEW.bytes - OLD.bytes)
  ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes;
END;

CREATE TRIGGER game_deleted BEFORE DELETE ON games BEGIN
  DELETE FROM due WHERE id = OLD.id;
  UPDATE storage SET bytes = bytes - OLD.bytes WHERE scope = OLD.scope;
END;

-- When each bucket of shards last logged in, or is about to.
CREATE TABLE logins (bucket INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
