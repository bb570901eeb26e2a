-- Every row belongs to one scope: a server's id, or 'dm:' and a channel's id.
-- Discord's ids are text throughout, and times are milliseconds since 1970.

CREATE TABLE games (
  id TEXT NOT NULL PRIMARY KEY,
  scope TEXT NOT NULL,
  -- The server's id shifted right by 22 bits, or 0 for a DM. Modulo the shard count, it is the owning shard.
  shard_key INTEGER NOT NULL,
  channel TEXT NOT NULL,
  host TEXT NOT NULL,
  open INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  wake_at INTEGER,
  -- The match as JSON, and the engine's packed state, which a lobby does not have yet.
  data TEXT NOT NULL,
  state BLOB
) STRICT;
CREATE INDEX games_history ON games (scope, created_at);
CREATE INDEX games_open ON games (scope) WHERE open = 1;
CREATE INDEX games_waking ON games (wake_at) WHERE wake_at IS NOT NULL;

-- A run of turns: the packed board before them, and their packed actions.
CREATE TABLE chapters (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  first_turn INTEGER NOT NULL,
  snapshot BLOB NOT NULL,
  actions BLOB NOT NULL,
  PRIMARY KEY (game, first_turn)
) STRICT;

-- Timeouts, departures and returns.
CREATE TABLE notes (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  turn INTEGER NOT NULL,
  type TEXT NOT NULL,
  seat INTEGER NOT NULL
) STRICT;
CREATE INDEX notes_by_turn ON notes (game, turn);

-- Each person's part in a game. mode is 'file', 'preset:NAME', 'campaign:LEVEL' or 'daily:DATE'.
CREATE TABLE players (
  game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  user TEXT NOT NULL,
  scope TEXT NOT NULL,
  name TEXT NOT NULL,
  mode TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  result TEXT NOT NULL,
  score INTEGER NOT NULL,
  ranked INTEGER NOT NULL,
  versus INTEGER NOT NULL,
  PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user, scope, created_at);
CREATE INDEX players_ranked ON players (scope, mode) WHERE ranked = 1;

-- What Discord was last told about a game.
CREATE TABLE deliveries (
  game TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  data TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The games whose board is behind. The triggers keep it, so finding them never reads finished games.
CREATE TABLE undelivered (
  game TEXT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE TRIGGER game_added AFTER INSERT ON games
  BEGIN INSERT INTO undelivered VALUES (NEW.id) ON CONFLICT DO NOTHING; END;
CREATE TRIGGER game_changed AFTER UPDATE OF revision ON games
  BEGIN INSERT INTO undelivered VALUES (NEW.id) ON CONFLICT DO NOTHING; END;

CREATE TABLE people (
  user TEXT NOT NULL,
  scope TEXT NOT NULL,
  nickname TEXT,
  pings INTEGER NOT NULL,
  text_only INTEGER NOT NULL,
  PRIMARY KEY (user, scope)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
  scope TEXT NOT NULL PRIMARY KEY,
  language TEXT,
  -- The allowed channels' ids, separated by spaces. None means all.
  channels TEXT NOT NULL DEFAULT '',
  removed_at INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;

CREATE TABLE daily_seeds (
  scope TEXT NOT NULL,
  day TEXT NOT NULL,
  seed INTEGER NOT NULL,
  PRIMARY KEY (scope, day)
) STRICT, WITHOUT ROWID;

-- A hash for each daily try that was erased with its player, so that the next is no first try. It goes with its day.
CREATE TABLE erased_tries (
  scope TEXT NOT NULL,
  day TEXT NOT NULL,
  mark TEXT NOT NULL,
  PRIMARY KEY (day, scope, mark)
) STRICT, WITHOUT ROWID;

-- When each shard was last serving its games.
CREATE TABLE heartbeats (
  shard_count INTEGER NOT NULL,
  shard INTEGER NOT NULL,
  at INTEGER NOT NULL,
  PRIMARY KEY (shard_count, shard)
) STRICT, WITHOUT ROWID;
