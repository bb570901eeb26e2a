-- The tables of format 2. The SQLite migrations say what each column is for. Text sorts by its bytes, as it does there.

CREATE TABLE games (
  id text COLLATE "C" NOT NULL PRIMARY KEY,
  scope text COLLATE "C" NOT NULL,
  shard_key bigint NOT NULL,
  channel text COLLATE "C" NOT NULL,
  parent_channel text COLLATE "C",
  host text COLLATE "C" NOT NULL,
  open integer NOT NULL,
  revision integer NOT NULL,
  created_at bigint NOT NULL,
  serial bigint NOT NULL DEFAULT 0,
  wake_at bigint,
  data text COLLATE "C" NOT NULL,
  state bytea
);

CREATE TABLE chapters (
  game text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  first_turn bigint NOT NULL,
  snapshot bytea NOT NULL,
  actions bytea NOT NULL,
  PRIMARY KEY (game, first_turn)
);

CREATE TABLE notes (
  game text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  turn bigint NOT NULL,
  serial bigint NOT NULL DEFAULT 0,
  type text COLLATE "C" NOT NULL,
  seat integer NOT NULL
);

CREATE TABLE picks (
  game text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  seat integer NOT NULL,
  prompt integer NOT NULL,
  direction integer NOT NULL,
  PRIMARY KEY (game, seat)
);

CREATE TABLE players (
  game text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  "user" text COLLATE "C" NOT NULL,
  scope text COLLATE "C" NOT NULL,
  mode text COLLATE "C" NOT NULL,
  variant text COLLATE "C" NOT NULL DEFAULT '',
  created_at bigint NOT NULL,
  season integer NOT NULL DEFAULT 0,
  result text COLLATE "C" NOT NULL,
  score bigint NOT NULL,
  counted integer NOT NULL DEFAULT 1,
  ranked integer NOT NULL,
  versus integer NOT NULL,
  stars integer NOT NULL DEFAULT 0,
  moves integer,
  attempt integer NOT NULL DEFAULT 0,
  rating integer,
  rating_change integer,
  rated_games integer,
  PRIMARY KEY (game, "user")
);

CREATE TABLE deliveries (
  game text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  data text COLLATE "C" NOT NULL,
  PRIMARY KEY (game)
);

CREATE TABLE undelivered (
  game text COLLATE "C" NOT NULL REFERENCES games ON DELETE CASCADE,
  retry_at bigint NOT NULL DEFAULT 0,
  PRIMARY KEY (game)
);

CREATE TABLE people (
  "user" text COLLATE "C" NOT NULL,
  scope text COLLATE "C" NOT NULL,
  nickname text COLLATE "C",
  name text COLLATE "C",
  name_key text COLLATE "C",
  pings integer NOT NULL,
  text_only integer NOT NULL,
  PRIMARY KEY ("user", scope)
);

CREATE TABLE servers (
  scope text COLLATE "C" NOT NULL PRIMARY KEY,
  language text COLLATE "C",
  channels text COLLATE "C" NOT NULL DEFAULT '',
  removed_at bigint
);

CREATE TABLE challenges (
  scope text COLLATE "C" NOT NULL,
  mode text COLLATE "C" NOT NULL,
  variant text COLLATE "C" NOT NULL,
  closes_at bigint NOT NULL,
  puzzle text COLLATE "C",
  board text COLLATE "C",
  author text COLLATE "C",
  PRIMARY KEY (scope, mode, variant)
);

CREATE TABLE erased_tries (
  scope text COLLATE "C" NOT NULL,
  mode text COLLATE "C" NOT NULL,
  mark text COLLATE "C" NOT NULL,
  expires_at bigint NOT NULL,
  PRIMARY KEY (scope, mode, mark)
);

CREATE TABLE posts (
  scope text COLLATE "C" NOT NULL,
  mode text COLLATE "C" NOT NULL,
  variant text COLLATE "C" NOT NULL,
  shard_key bigint NOT NULL,
  data text COLLATE "C" NOT NULL,
  due_at bigint,
  changes integer NOT NULL,
  PRIMARY KEY (scope, mode, variant)
);

CREATE TABLE timetables (
  scope text COLLATE "C" NOT NULL PRIMARY KEY,
  shard_key bigint NOT NULL,
  calendar text COLLATE "C" NOT NULL,
  data text COLLATE "C" NOT NULL,
  due_at bigint
);

CREATE TABLE ratings (
  "user" text COLLATE "C" NOT NULL,
  scope text COLLATE "C" NOT NULL,
  mu double precision NOT NULL,
  sigma double precision NOT NULL,
  games integer NOT NULL,
  PRIMARY KEY ("user", scope)
);

CREATE TABLE totals (
  "user" text COLLATE "C" NOT NULL,
  scope text COLLATE "C" NOT NULL,
  season integer NOT NULL,
  name text COLLATE "C" NOT NULL,
  points bigint NOT NULL,
  PRIMARY KEY ("user", scope, season, name)
);

CREATE TABLE heartbeats (
  shard_count integer NOT NULL,
  shard integer NOT NULL,
  at bigint NOT NULL,
  PRIMARY KEY (shard_count, shard)
);

-- Which process serves which shards. `backend` is the server's process at the other end of its connection.
CREATE TABLE zombies_claims (
  holder uuid PRIMARY KEY,
  shard_count integer NOT NULL,
  shards integer[] NOT NULL,
  backend integer NOT NULL,
  renewed_at timestamptz NOT NULL
);

CREATE INDEX games_history ON games (scope, created_at, serial);
CREATE INDEX games_open ON games (scope, created_at, serial) WHERE open = 1;
CREATE INDEX games_waking ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX notes_by_turn ON notes (game, turn);
CREATE INDEX players_by_user ON players ("user", scope, created_at);
CREATE INDEX players_by_variant ON players ("user", scope, mode, variant);
CREATE INDEX players_best ON players ("user", scope, score) WHERE ranked = 1;
CREATE INDEX players_ranked ON players (scope, mode, variant) WHERE ranked = 1;
CREATE INDEX people_by_name ON people (scope, name_key);
CREATE INDEX servers_removed ON servers (removed_at) WHERE removed_at IS NOT NULL;
CREATE INDEX challenges_by_board ON challenges (scope, board);
CREATE INDEX challenges_by_author ON challenges (author) WHERE author IS NOT NULL;
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX timetables_due ON timetables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX totals_ranked ON totals (scope, name, season, points, "user");

-- A game that is added or changed has a board that is behind.
CREATE FUNCTION mark_undelivered() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO undelivered (game) VALUES (NEW.id) ON CONFLICT (game) DO UPDATE SET retry_at = 0;
  RETURN NULL;
END
$$;
CREATE TRIGGER game_changed AFTER INSERT OR UPDATE OF revision ON games
  FOR EACH ROW EXECUTE FUNCTION mark_undelivered();

-- The bytes that a scope's games and their chapters hold, for its quota. Each save adds what it writes.
CREATE TABLE storage (
  scope text COLLATE "C" NOT NULL PRIMARY KEY,
  bytes bigint NOT NULL
);
CREATE FUNCTION release_storage() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE storage SET bytes = bytes - (octet_length(OLD.data) + coalesce(octet_length(OLD.state), 0)
    + (SELECT coalesce(sum(octet_length(snapshot) + octet_length(actions)), 0) FROM chapters WHERE game = OLD.id))
  WHERE scope = OLD.scope;
  RETURN OLD;
END
$$;
CREATE TRIGGER game_deleted BEFORE DELETE ON games FOR EACH ROW EXECUTE FUNCTION release_storage();
