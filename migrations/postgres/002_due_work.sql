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

DROP FUNCTION mark_undelivered, release_storage CASCADE;

UPDATE games SET wake_at = 0, data = left(data, -1) || ',"savedPicks":' ||
  (SELECT json_agg(json_build_array(seat, prompt, direction)) FROM picks WHERE game = id) || '}'
WHERE open = 1 AND id IN (SELECT game FROM picks);
DROP TABLE picks;

DELETE FROM challenges WHERE puzzle IS NULL;
ALTER TABLE challenges DROP COLUMN board;

ALTER TABLE games ADD COLUMN bytes bigint NOT NULL DEFAULT 0;
UPDATE games SET bytes = octet_length(data) + coalesce(octet_length(state), 0) +
  (SELECT coalesce(sum(octet_length(snapshot) + octet_length(actions)), 0) FROM chapters WHERE game = id);
UPDATE storage SET bytes = (SELECT coalesce(sum(bytes), 0) FROM games WHERE scope = storage.scope);

ALTER TABLE games ADD COLUMN unattended integer NOT NULL DEFAULT 0;

CREATE TABLE due (
  id text COLLATE "C" NOT NULL,
  job text COLLATE "C" NOT NULL,
  scope text COLLATE "C" NOT NULL,
  shard_key bigint NOT NULL,
  priority integer NOT NULL,
  at bigint,
  wanted integer NOT NULL DEFAULT 0,
  credit bigint NOT NULL DEFAULT 0,
  credited_at bigint NOT NULL DEFAULT 0,
  data text COLLATE "C",
  PRIMARY KEY (id, job)
);
CREATE INDEX due_soonest ON due (priority, at) WHERE at IS NOT NULL;

INSERT INTO due (id, job, scope, shard_key, priority, at)
SELECT id, 'alarm', scope, shard_key, 0, wake_at FROM games;

INSERT INTO due (id, job, scope, shard_key, priority, at, wanted, data)
SELECT id, 'board', scope, shard_key, 1, retry_at, revision, deliveries.data
FROM games LEFT JOIN deliveries ON deliveries.game = id LEFT JOIN undelivered ON undelivered.game = id;

INSERT INTO due (id, job, scope, shard_key, priority, at, data)
SELECT id, 'ping', scope, shard_key, 2, CASE WHEN open = 1 AND resting = 0 THEN 1 END, substring(deliveries.data FROM '"ping":(\{[^}]*\})')
FROM games LEFT JOIN deliveries ON game = id;

INSERT INTO due (id, job, scope, shard_key, priority, at, data)
SELECT scope || ' ' || mode || ' ' || variant, 'post', scope, shard_key, 3, due_at, (
  data::jsonb - '{message,tokenOnly,textOnly,lost}'::text[] || jsonb_strip_nulls(jsonb_build_object(
    'board', data::jsonb -> 'message',
    'restrictions', array_remove(ARRAY[
      CASE WHEN data::jsonb -> 'tokenOnly' = 'true' THEN 'membership' END,
      CASE WHEN data::jsonb -> 'textOnly' = 'true' THEN 'attach' END
    ], NULL),
    'ended', data::jsonb -> 'posts' <> '0'
  ))
)::text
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

CREATE FUNCTION follow_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'INSERT' THEN
    INSERT INTO due (id, job, scope, shard_key, priority, at, wanted) VALUES
      (NEW.id, 'alarm', NEW.scope, NEW.shard_key, 5 * NEW.unattended, NEW.wake_at, 0),
      (NEW.id, 'board', NEW.scope, NEW.shard_key, 1, 0, NEW.revision),
      (NEW.id, 'ping', NEW.scope, NEW.shard_key, 2, NULL, 0);
  ELSIF TG_OP = 'UPDATE' THEN
    UPDATE due SET priority = 5 * NEW.unattended, at = NEW.wake_at, wanted = wanted + 1 WHERE id = NEW.id AND job = 'alarm';
    UPDATE due SET at = 0, wanted = NEW.revision WHERE id = NEW.id AND job = 'board';
  ELSE
    DELETE FROM due WHERE id = OLD.id;
    UPDATE storage SET bytes = bytes - OLD.bytes WHERE scope = OLD.scope;
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER game_changed AFTER INSERT OR UPDATE OF revision OR DELETE ON games
FOR EACH ROW EXECUTE FUNCTION follow_game();

CREATE FUNCTION count_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO storage (scope, bytes) VALUES (NEW.scope, NEW.bytes - OLD.bytes)
  ON CONFLICT (scope) DO UPDATE SET bytes = storage.bytes + excluded.bytes;
  RETURN NULL;
END $$;
CREATE TRIGGER game_counted AFTER UPDATE OF bytes ON games FOR EACH ROW EXECUTE FUNCTION count_game();

-- When each bucket of shards last logged in, or is about to.
CREATE TABLE logins (bucket integer PRIMARY KEY, at bigint NOT NULL);

-- Some hosts grant every new table to the roles of a public web API. With no policy, only a table's owner sees its rows.
ALTER TABLE games ENABLE ROW LEVEL SECURITY;
ALTER TABLE chapters ENABLE ROW LEVEL SECURITY;
ALTER TABLE notes ENABLE ROW LEVEL SECURITY;
ALTER TABLE players ENABLE ROW LEVEL SECURITY;
ALTER TABLE people ENABLE ROW LEVEL SECURITY;
ALTER TABLE servers ENABLE ROW LEVEL SECURITY;
ALTER TABLE challenges ENABLE ROW LEVEL SECURITY;
ALTER TABLE erased_tries ENABLE ROW LEVEL SECURITY;
ALTER TABLE timetables ENABLE ROW LEVEL SECURITY;
ALTER TABLE ratings ENABLE ROW LEVEL SECURITY;
ALTER TABLE totals ENABLE ROW LEVEL SECURITY;
ALTER TABLE heartbeats ENABLE ROW LEVEL SECURITY;
ALTER TABLE outages ENABLE ROW LEVEL SECURITY;
ALTER TABLE storage ENABLE ROW LEVEL SECURITY;
ALTER TABLE zombies_claims ENABLE ROW LEVEL SECURITY;
ALTER TABLE zombies_migrations ENABLE ROW LEVEL SECURITY;
ALTER TABLE due ENABLE ROW LEVEL SECURITY;
ALTER TABLE logins ENABLE ROW LEVEL SECURITY;
