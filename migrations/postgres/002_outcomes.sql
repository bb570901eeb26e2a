-- The tables of format 3. The SQLite migration says what each change is for.

ALTER TABLE games ADD COLUMN resting integer NOT NULL DEFAULT 0;
UPDATE games SET resting = 1 WHERE open = 1 AND data LIKE '%"puzzle":{%';

UPDATE games SET wake_at = closes_at FROM players JOIN challenges USING (scope, mode, variant)
WHERE game = id AND open = 1 AND attempt > 0;

UPDATE games SET wake_at = 0
WHERE open = 1 AND data LIKE '%"mode":"preset:duel"%' AND data LIKE '%"absentSince":%';

INSERT INTO players (game, "user", scope, mode, created_at, result, score, ranked, versus)
SELECT id, person[1], scope, '', created_at, 'watched', 0, 0, 0
FROM games, regexp_matches(data, '\{"id":"(\d+)","name":', 'g') AS person
ON CONFLICT DO NOTHING;

ALTER TABLE totals ADD COLUMN tier integer NOT NULL DEFAULT 0;
UPDATE totals SET tier = 1 WHERE name = 'rating' AND EXISTS (
  SELECT FROM players
  WHERE "user" = totals."user" AND scope = totals.scope AND totals.season IN (0, season) AND rated_games >= 5
);
DROP INDEX totals_ranked;
CREATE INDEX totals_ranked ON totals (scope, name, season, tier, points, "user");
DELETE FROM totals WHERE name = 'best';

ALTER TABLE people ADD COLUMN unlisted integer NOT NULL DEFAULT 0;
CREATE INDEX people_unlisted ON people (scope) WHERE unlisted = 1;

ALTER TABLE servers ADD COLUMN removed_bot text COLLATE "C";
UPDATE servers SET removed_at = NULL;

CREATE TABLE outages (
  shard_count integer NOT NULL,
  shard integer NOT NULL,
  began_at bigint NOT NULL,
  ended_at bigint NOT NULL,
  PRIMARY KEY (shard_count, shard, began_at)
);

-- Some hosts grant every new table to the roles of a public web API. With no policy, only a table's owner sees its rows.
ALTER TABLE games ENABLE ROW LEVEL SECURITY;
ALTER TABLE chapters ENABLE ROW LEVEL SECURITY;
ALTER TABLE notes ENABLE ROW LEVEL SECURITY;
ALTER TABLE picks ENABLE ROW LEVEL SECURITY;
ALTER TABLE players ENABLE ROW LEVEL SECURITY;
ALTER TABLE deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE undelivered ENABLE ROW LEVEL SECURITY;
ALTER TABLE people ENABLE ROW LEVEL SECURITY;
ALTER TABLE servers ENABLE ROW LEVEL SECURITY;
ALTER TABLE challenges ENABLE ROW LEVEL SECURITY;
ALTER TABLE erased_tries ENABLE ROW LEVEL SECURITY;
ALTER TABLE posts ENABLE ROW LEVEL SECURITY;
ALTER TABLE timetables ENABLE ROW LEVEL SECURITY;
ALTER TABLE ratings ENABLE ROW LEVEL SECURITY;
ALTER TABLE totals ENABLE ROW LEVEL SECURITY;
ALTER TABLE heartbeats ENABLE ROW LEVEL SECURITY;
ALTER TABLE outages ENABLE ROW LEVEL SECURITY;
ALTER TABLE storage ENABLE ROW LEVEL SECURITY;
ALTER TABLE zombies_claims ENABLE ROW LEVEL SECURITY;
ALTER TABLE zombies_migrations ENABLE ROW LEVEL SECURITY;
