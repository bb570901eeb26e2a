import { z } from 'zod';
import { DamagedSave } from '../game/formats/packing.js';
import { Game } from '../game/game.js';
import type { Chapter, ChapterUpdate } from '../game/history.js';
import { type Match, matchSchema, type Note, noteSchema } from '../match/match.js';
import { type Additions, type HistoryQuery, type MatchStore, StoreUnavailable } from '../match/ports.js';
import type { Database } from './database.js';
import { eraseScope } from './scopes.js';
import { modeKey, tryMark } from './score-store.js';
import { ownedGames, type Shards, shardKey } from './shards.js';

const bytes = z.instanceof(Uint8Array);
const GAME_ROW = z.object({ data: z.string(), state: bytes.nullable() });
const CHAPTER_ROW = z.object({ firstTurn: z.number(), snapshot: bytes, actions: bytes });
const TIMED_ROW = z.object({ id: z.string(), at: z.number() });

export class SqlMatchStore implements MatchStore {
  constructor(
    private readonly db: Database,
    private readonly shards: Shards,
  ) {}

  load(id: string, scope?: string): Match | undefined {
    const sql = 'SELECT data, state FROM games WHERE id = :id AND scope = coalesce(:scope, scope)';
    const row = this.db.get(GAME_ROW, sql, { id, scope: scope ?? null });
    if (!row) return undefined;
    try {
      const data = matchSchema.parse(JSON.parse(row.data));
      return { ...data, game: row.state ? Game.load(data.config, row.state) : undefined };
    } catch (cause) {
      throw new DamagedSave(`Game ${id} can't be read.`, { cause });
    }
  }

  save(match: Match, { wakeAt, history, notes, participations }: Additions): void {
    const { game, ...data } = match;
    const { id, scope } = match;
    this.db.transaction(() => {
      const saved = this.db.run(
        match.revision === 1
          ? `INSERT INTO games VALUES (:id, :scope, :shardKey, :channel, :host, :open, :revision, :createdAt, :wakeAt, :data, :state)`
          : `UPDATE games SET channel = :channel, host = :host, open = :open, revision = :revision, wake_at = :wakeAt,
               data = :data, state = :state
             WHERE id = :id AND revision = :revision - 1`,
        {
          id,
          scope,
          shardKey: shardKey(scope),
          channel: match.channel,
          host: match.host.id,
          open: Number(!match.ending),
          revision: match.revision,
          createdAt: match.createdAt,
          wakeAt: wakeAt === undefined ? null : Math.ceil(wakeAt),
          data: JSON.stringify(data),
          state: game?.save() ?? null,
        },
      );
      if (saved === 0) throw new StoreUnavailable(`Another process changed game ${id} first.`);
      for (const passage of history) this.addPassage(id, passage);
      for (const note of notes) this.db.run('INSERT INTO notes VALUES (:id, :turn, :type, :seat)', { id, ...note });
      if (participations) this.db.run('DELETE FROM players WHERE game = :id', { id });
      for (const part of participations ?? []) {
        this.db.run(
          'INSERT INTO players VALUES (:id, :user, :scope, :name, :mode, :createdAt, :result, :score, :ranked, :versus)',
          {
            ...part,
            id,
            scope,
            mode: modeKey(match.mode),
            createdAt: match.createdAt,
            ranked: Number(part.ranked),
            versus: Number(part.versus),
          },
        );
      }
    });
  }

  setAside(id: string): void {
    // Naming the revision marks the board as behind, so that it comes to say what happened.
    this.db.run('UPDATE games SET open = 0, wake_at = NULL, revision = revision WHERE id = :id AND open = 1', { id });
  }

  remove(id: string): void {
    this.db.run('DELETE FROM games WHERE id = :id', { id });
  }

  chapter(id: string, turn: number): Chapter {
    const chapter = this.db.get(
      CHAPTER_ROW,
      `SELECT first_turn AS firstTurn, snapshot, actions FROM chapters
       WHERE game = :id AND first_turn <= max(:turn, 1) ORDER BY first_turn DESC LIMIT 1`,
      { id, turn },
    );
    if (!chapter) throw new DamagedSave(`Game ${id} has no record of turn ${turn}.`);
    return chapter;
  }

  notes(id: string, turn: number): Note[] {
    return this.db.all(
      noteSchema,
      'SELECT type, turn, seat FROM notes WHERE game = :id AND turn = :turn ORDER BY rowid',
      { id, turn },
    );
  }

  history({ scope, viewer, player, offset, limit }: HistoryQuery): string[] {
    const mine = this.db.ids(
      `SELECT id FROM games INDEXED BY games_open
       WHERE scope = :scope AND open = 1
         AND EXISTS (SELECT 1 FROM players WHERE game = id AND user = :viewer)
         AND EXISTS (SELECT 1 FROM players WHERE game = id AND user = :player)
       ORDER BY created_at DESC, rowid DESC`,
      { scope, viewer, player: player ?? viewer },
    );
    const first = mine.slice(offset, offset + limit);
    const rest = this.db.ids(
      `${
        player === undefined
          ? 'SELECT id FROM games WHERE scope = :scope'
          : 'SELECT game AS id FROM players WHERE user = :player AND scope = :scope'
      } AND id NOT IN (SELECT value FROM json_each(:mine))
       ORDER BY created_at DESC${player === undefined ? ', rowid DESC' : ''} LIMIT :limit OFFSET :offset`,
      {
        scope,
        player: player ?? null,
        mine: JSON.stringify(mine),
        limit: limit - first.length,
        offset: Math.max(0, offset - mine.length),
      },
    );
    return [...first, ...rest];
  }

  open(scope: string, { channel, host }: { channel?: string; host?: string } = {}): string[] {
    return this.db.ids(
      `SELECT id FROM games INDEXED BY games_open
       WHERE scope = :scope AND open = 1 AND channel = coalesce(:channel, channel) AND host = coalesce(:host, host)
       ORDER BY created_at DESC, rowid DESC`,
      { scope, channel: channel ?? null, host: host ?? null },
    );
  }

  matchesOf(user: string): string[] {
    return this.db.ids('SELECT game AS id FROM players WHERE user = :user', { user });
  }

  eraseDirectMessages(user: string): void {
    const sql = `SELECT scope AS id FROM players WHERE user = :user AND scope GLOB 'dm:*'
                 UNION SELECT scope FROM people WHERE user = :user AND scope GLOB 'dm:*'`;
    for (const scope of this.db.ids(sql, { user })) eraseScope(this.db, scope);
  }

  markDailyTries(user: string, today: string): void {
    const mode = modeKey({ kind: 'daily', day: today });
    for (const scope of this.db.ids('SELECT scope AS id FROM players WHERE user = :user AND mode = :mode', {
      user,
      mode,
    })) {
      this.db.run('REPLACE INTO erased_tries VALUES (:scope, :today, :mark)', {
        scope,
        today,
        mark: tryMark(scope, user, today),
      });
    }
  }

  erasePerson(user: string): void {
    this.db.run('DELETE FROM people WHERE user = :user', { user });
    this.db.run('DELETE FROM players WHERE user = :user', { user });
    // The write-ahead log still holds the old pages.
    this.db.sqlite.pragma('wal_checkpoint(TRUNCATE)');
  }

  wakes(limit: number): { id: string; at: number }[] {
    return this.db.all(
      TIMED_ROW,
      `SELECT id, wake_at AS at FROM games WHERE wake_at IS NOT NULL AND ${ownedGames(this.shards)} ORDER BY wake_at LIMIT :limit`,
      { limit },
    );
  }

  markAlive(now: number): void {
    const { count, ids } = this.shards;
    this.db.lightTransaction(() => {
      for (const shard of ids)
        this.db.run('REPLACE INTO heartbeats VALUES (:count, :shard, :now)', { count, shard, now });
    });
  }

  lastAlive(): { id: string; at: number }[] {
    // With no heartbeat, as after a change of layout, the whole wait is given back.
    return this.db.all(
      TIMED_ROW,
      `SELECT id, coalesce(at, 0) AS at FROM games
       LEFT JOIN heartbeats ON shard_count = :count AND shard = shard_key % :count
       WHERE wake_at IS NOT NULL AND ${ownedGames(this.shards)}`,
      { count: BigInt(this.shards.count) },
    );
  }

  /** How many matches this process has open. */
  openCount(): number {
    const sql = `SELECT count(*) AS count FROM games WHERE open = 1 AND ${ownedGames(this.shards)}`;
    return this.db.get(z.object({ count: z.number() }), sql)?.count ?? 0;
  }

  private addPassage(id: string, { firstTurn, snapshot, actions }: ChapterUpdate): void {
    // A leg that played nothing has written the first chapter already, still empty, so it is replaced.
    if (snapshot)
      this.db.run('REPLACE INTO chapters VALUES (:id, :firstTurn, :snapshot, :actions)', {
        id,
        firstTurn,
        snapshot,
        actions,
      });
    else if (actions.length > 0) {
      const latest = this.chapter(id, firstTurn);
      this.db.run('UPDATE chapters SET actions = :actions WHERE game = :id AND first_turn = :firstTurn', {
        id,
        firstTurn: latest.firstTurn,
        actions: Buffer.concat([latest.actions, actions]),
      });
    }
  }
}
