import type { Insertable } from 'kysely';
import { DamagedSave } from '../game/formats/packing.js';
import type { CrowdPick, Match, Person } from '../match/match.js';
import { type Additions, type MatchStore, type OpenMatch, SaveConflict } from '../match/ports.js';
import { loopTurn } from '../match/runtime/loop-queue.js';
import { closingOf } from './challenge-store.js';
import { IS_OPEN, isOwned, NEXT_SERIAL, newestGames } from './expressions.js';
import { decodeMatch, encodeMatch } from './formats/match-json.js';
import { addNote, addToHistory } from './history-store.js';
import { currentNames } from './name-store.js';
import { touchStandings } from './post-store.js';
import { resultsOf, saveParticipations } from './results.js';
import { type Shards, shardKey } from './shards.js';
import { countSave } from './storage.js';
import type { Database, Queries, Tables } from './tables.js';

/** A game of more bytes takes milliseconds to read, and one press may load many. */
const LARGE_STATE = 16_000;

/** A row of `games` as a match. */
export function matchFromRow(id: string, row: Pick<Tables['games'], 'data' | 'state'>): Match {
  try {
    return decodeMatch(row.data, row.state);
  } catch (cause) {
    throw new DamagedSave(`Game ${id} can't be read.`, { cause });
  }
}

export class SqlMatchStore implements MatchStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async load(id: string, scope?: string): Promise<Match | undefined> {
    const row = await this.database.read((db) =>
      db.selectFrom('games').select(['scope', 'data', 'state']).where('id', '=', id).executeTakeFirst(),
    );
    if (!row || (scope ?? row.scope) !== row.scope) return undefined;
    if (row.state && row.state.length > LARGE_STATE) await loopTurn('large');
    const match = matchFromRow(id, row);
    const users = [match.host, ...match.seats.map(({ person }) => person), match.ending?.by].flatMap(
      (one) => one?.id ?? [],
    );
    const names = await this.database.read((db) => currentNames(db, row.scope, users));
    const named = (person: Person): Person => ({ id: person.id, name: names.get(person.id) ?? person.name });
    match.host = named(match.host);
    for (const seat of match.seats) seat.person = named(seat.person);
    if (match.ending?.by) match.ending = { ...match.ending, by: named(match.ending.by) };
    if (match.ending) match.results = await this.database.read((db) => resultsOf(db, id));
    if (match.attempt)
      match.attempt.closesAt = (await this.database.read((db) => closingOf(db, match))) ?? match.attempt.closesAt;
    return match;
  }

  async save(
    match: Match,
    { wakeAt, resting, history, notes, participations, rated, erased }: Additions,
  ): Promise<void> {
    const row = {
      channel: match.channel,
      parent_channel: match.parentChannel ?? null,
      host: match.host.id,
      open: Number(!match.ending),
      revision: match.revision,
      wake_at: wakeAt === undefined ? null : Math.ceil(wakeAt),
      resting: Number(resting === true),
      data: encodeMatch(match),
      state: match.game?.save() ?? null,
    };
    await this.database.write(async (db) => {
      // This goes first: it reads the old row, and its lock keeps a scope's ratings and totals to one save at a time.
      await countSave(db, match, row, history);
      await (match.revision === 1 ? insertGame : updateGame)(db, match, row);
      for (const update of history) await addToHistory(db, match.id, update);
      for (const note of notes) await addNote(db, match.id, note);
      if (match.crowd) await dropPicks(db, match);
      if (participations) await saveParticipations(db, match, participations, rated);
      if (erased) await db.deleteFrom('players').where('game', '=', match.id).where('user', '=', erased).execute();
      if (match.attempt && (participations || erased)) await touchStandings(db, match);
    }, match.scope);
  }

  async revision(id: string): Promise<number | undefined> {
    const row = await this.database.read((db) =>
      db.selectFrom('games').select('revision').where('id', '=', id).executeTakeFirst(),
    );
    return row?.revision;
  }

  async storedBytes(scope: string): Promise<number> {
    const row = await this.database.read((db) =>
      db.selectFrom('storage').select('bytes').where('scope', '=', scope).executeTakeFirst(),
    );
    return row?.bytes ?? 0;
  }

  async mostStoredBytes(): Promise<number> {
    const { most } = await this.database.read((db) =>
      db
        .selectFrom('storage')
        .select((eb) => eb.fn.max('bytes').as('most'))
        .executeTakeFirstOrThrow(),
    );
    return Number(most);
  }

  async savePick(game: string, { seat, ...pick }: CrowdPick): Promise<void> {
    await this.database.write((db) =>
      db
        .insertInto('picks')
        .values({ game, seat, ...pick })
        .onConflict((conflict) => conflict.columns(['game', 'seat']).doUpdateSet(pick))
        .execute(),
    );
  }

  picks(game: string): Promise<CrowdPick[]> {
    return this.database.read((db) =>
      db.selectFrom('picks').select(['seat', 'prompt', 'direction']).where('game', '=', game).execute(),
    );
  }

  async setAside(id: string): Promise<void> {
    await this.database.write((db) =>
      db
        .updateTable('games')
        // Naming the revision marks the board as behind, so that it comes to say what happened.
        .set((eb) => ({ open: 0, wake_at: null, revision: eb.ref('revision') }))
        .where('id', '=', id)
        .where(IS_OPEN)
        .execute(),
    );
  }

  open(scope: string): Promise<OpenMatch[]> {
    return this.database.read((db) =>
      newestGames(db, scope)
        .select(['id', 'channel', 'parent_channel as parentChannel', 'host'])
        .where(IS_OPEN)
        .execute(),
    );
  }

  async openCounts(scope: string, host: string): Promise<{ server: number; person: number }> {
    const { server, person } = await this.database.read((db) =>
      db
        .selectFrom('games')
        .select((eb) => [
          eb.fn.countAll().filterWhere('resting', '=', 0).as('server'),
          eb.fn.countAll().filterWhere('host', '=', host).as('person'),
        ])
        .where('scope', '=', scope)
        .where(IS_OPEN)
        .executeTakeFirstOrThrow(),
    );
    return { server: Number(server), person: Number(person) };
  }

  async openCount(): Promise<number> {
    const { count } = await this.database.read((db) =>
      db
        .selectFrom('games')
        .select((eb) => eb.fn.countAll().as('count'))
        .where(IS_OPEN)
        .where(isOwned(this.shards))
        .executeTakeFirstOrThrow(),
    );
    return Number(count);
  }
}

type ChangingColumns = Omit<Insertable<Tables['games']>, 'id' | 'scope' | 'shard_key' | 'created_at' | 'serial'>;

async function insertGame(db: Queries, { id, scope, createdAt }: Match, row: ChangingColumns): Promise<void> {
  const serial = db
    .selectFrom('games')
    .select(NEXT_SERIAL)
    .where('scope', '=', scope)
    .where('created_at', '=', createdAt);
  await db
    .insertInto('games')
    .values({ ...row, id, scope, shard_key: shardKey(scope), created_at: createdAt, serial })
    .execute();
}

async function updateGame(db: Queries, { id, revision }: Match, row: ChangingColumns): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('games')
    .set(row)
    .where('id', '=', id)
    .where('revision', '=', revision - 1)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new SaveConflict(`Another process changed game ${id} first.`);
}

/** Those of the present prompt stay, since another process may be saving the match while a pick comes in. */
async function dropPicks(db: Queries, { id, prompt, ending }: Match): Promise<void> {
  await db
    .deleteFrom('picks')
    .where('game', '=', id)
    .where('prompt', '<', prompt + Number(ending !== undefined))
    .execute();
}
