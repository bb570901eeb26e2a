-- Queries name no rowid, which other databases lack. `serial` orders the rows that are otherwise level.
ALTER TABLE games ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
UPDATE games SET serial = rowid
  WHERE (scope, created_at) IN (SELECT scope, created_at FROM games GROUP BY scope, created_at HAVING count(*) > 1);
ALTER TABLE notes ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;
UPDATE notes SET serial = rowid;

-- It covers its queries, so they need no hint to leave finished games unread.
DROP INDEX games_open;
CREATE INDEX games_open ON games (scope, created_at, serial, id, channel, host, open) WHERE open = 1;

-- A mode's id and its variant have a column each: 'campaign:3' becomes 'campaign' and '3'.
ALTER TABLE players ADD COLUMN variant TEXT NOT NULL DEFAULT '';
UPDATE players SET mode = substr(mode, 1, instr(mode, ':') - 1), variant = substr(mode, instr(mode, ':') + 1)
  WHERE mode GLOB 'campaign:*' OR mode GLOB 'daily:*';
DROP INDEX players_ranked;
CREATE INDEX players_ranked ON players (scope, mode, variant) WHERE ranked = 1;

-- One board that everybody in a scope gets to try.
CREATE TABLE challenges (
  scope TEXT NOT NULL,
  mode TEXT NOT NULL,
  variant TEXT NOT NULL,
  seed INTEGER NOT NULL,
  PRIMARY KEY (scope, mode, variant)
) STRICT, WITHOUT ROWID;
INSERT INTO challenges (scope, mode, variant, seed) SELECT scope, 'daily', day, seed FROM daily_seeds;
DROP TABLE daily_seeds;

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
  SELECT id, json_object('posts', 0, 'missingPermissions', data -> 'lacks') FROM games
  WHERE open = 1 AND CASE WHEN json_valid(data) THEN json_array_length(data, '$.lacks') > 0 END
  ON CONFLICT DO UPDATE SET data = json_set(data, '$.missingPermissions', excluded.data -> 'missingPermissions')
  WHERE json_valid(data);
