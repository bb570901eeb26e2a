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
