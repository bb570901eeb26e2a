import { sql } from 'kysely';
import { creditTimeOff } from '../../match/clocks.js';
import type { Person } from '../../match/core.js';
import { decodeDelivery } from '../../match/delivery.js';
import type { Match } from '../../match/match.js';
import { type Additions, type MatchRef, type MatchStore, type OpenMatch, SaveConflict } from '../../match/ports.js';
import { loopTurn } from '../../match/runtime/loop-queue.js';
import { decodeMatch, encodeMatch } from '../formats/match-json.js';
import { type Shards, shardKey } from '../shards.js';
import type { Database, Queries, Tables } from '../tables.js';
import { compiledOnce } from './compiled.js';
import { touchStandings } from './due-store.js';
import { IS_OPEN, isOwned, NEXT_SERIAL, newestGames } from './expressions.js';
import { addNote, addToHistory } from './history-store.js';
import { resultsOf, saveParticipations } from './results.js';

/** A game of more bytes takes milliseconds to read, and one press may load many. */
const LARGE_STATE = 16_000;

/** Each of a match's people as their id and their current name, on a line. */
const NAMES = sql<string | null>`(select string_agg(people."user" || ' ' || people.name, ${'\n'}) from players
  join people on people."user" = players."user" and people.scope = players.scope where game = games.id)`;
const CLOSING = sql<number | null>`(select max(closes_at) from players
  join challenges using (scope, mode, variant) where game = games.id and attempt > 0)`;
const STORED_BYTES = sql<number | null>`(select bytes from storage where scope = games.scope)`;
export const CHAPTER_BYTES = sql<number>`octet_length(snapshot) + octet_length(actions)`;

const loadGame = compiledOnce<{ id: string }>()((db, arg) =>
  db
    .selectFrom('games')
    .leftJoin('due', (join) => join.onRef('due.id', '=', 'games.id').on('job', '=', sql.lit('board')))
    .select(['games.scope', 'games.data', 'state', 'due.data as delivery', 'due.at as showAt', 'credit', 'credited_at'])
    .select([NAMES.as('names'), CLOSING.as('closing'), STORED_BYTES.as('stored')])
    .where('games.id', '=', arg('id')),
);

type ChangingColumns = Omit<Tables['games'], 'scope' | 'shard_key' | 'created_at' | 'serial' | 'bytes'>;

const updateGame = compiledOnce<ChangingColumns>()((db, arg) =>
  db
    .updateTable('games')
    .set({
      ...{ channel: arg('channel'), parent_channel: arg('parent_channel'), host: arg('host'), open: arg('open') },
      ...{ wake_at: arg('wake_at'), unattended: arg('unattended'), resting: arg('resting') },
      ...{ revision: arg('revision'), data: arg('data'), state: arg('state') },
    })
    .where('id', '=', arg('id'))
    .where(sql<boolean>`revision + 1 = ${arg('revision')}`),
);

export class SqlMatchStore implements MatchStore {
  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async load({ id, scope }: MatchRef, at: number, quota: number): Promise<Match | undefined> {
    const [row] = (await this.database.read((db) => loadGame(db, { id }))).rows;
    if (!row || (scope ?? row.scope) !== row.scope) return undefined;
    if (row.state && row.state.length > LARGE_STATE) await loopTurn('large');
    const delivery = decodeDelivery(row.delivery);
    const match = decodeMatch(row, { at, delivery, behind: row.showAt === 0, fullness: (row.stored ?? 0) / quota });
    creditTimeOff(match, { total: row.credit ?? 0, until: row.credited_at ?? 0 });
    const names = new Map([...(row.names ?? '').matchAll(/^(\S+) (.*)$/gm)].map(([, user, name]) => [user, name]));
    const named = (person: Person): Person => ({ id: person.id, name: names.get(person.id) ?? person.name });
    match.host = named(match.host);
    for (const seat of match.seats) seat.person = named(seat.person);
    if (match.ending?.by) match.ending = { ...match.ending, by: named(match.ending.by) };
    if (match.ending) match.results = await this.database.read((db) => resultsOf(db, id));
    return match;
  }

  async save(match: Match, additions: Additions): Promise<void> {
    const { wakeAt, unattended, resting, history, notes, participations, rated, erased } = additions;
    const { id, scope, revision } = match;
    const row = {
      id,
      channel: match.channel,
      parent_channel: match.parentChannel ?? null,
      host: match.host.id,
      open: Number(!match.ending),
      revision,
      wake_at: wakeAt === undefined ? null : Math.ceil(wakeAt),
      unattended: Number(unattended === true),
      resting: Number(resting === true),
      data: encodeMatch(match),
      state: match.game?.save() ?? null,
    };
    const save = async (db: Queries): Promise<void> => {
      if (revision === 1) await insertGame(db, match, row);
      else if ((await updateGame(db, row)).numAffectedRows === 0n)
        throw new SaveConflict(`Another process changed game ${id} first.`);
      for (const update of history) await addToHistory(db, id, update);
      for (const note of notes) await addNote(db, id, note);
      if (participations) await saveParticipations(db, match, participations, rated);
      if (erased) await db.deleteFrom('players').where('game', '=', id).where('user', '=', erased).execute();
      if (erased || participations?.some(({ attempt }) => attempt > 0)) await touchStandings(db, match);
      if (participations || erased || history.some(({ snapshot }) => snapshot)) await countBytes(db, id);
    };
    // A scope's ratings and totals are read and then written, so one save at a time does that.
    await this.database.write(save, participations && scope);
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

  async open(scope: string): Promise<OpenMatch[]> {
    const rows = await this.database.read((db) =>
      newestGames(db, scope)
        .leftJoin('due', (join) => join.onRef('due.id', '=', 'games.id').on('job', '=', 'board'))
        .select(['games.id', 'channel', 'parent_channel as parentChannel', 'due.data'])
        .where(IS_OPEN)
        .execute(),
    );
    return rows.map(({ data, ...row }) => ({ ...row, restrictions: decodeDelivery(data).restrictions }));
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

async function insertGame(db: Queries, { scope, createdAt }: Match, row: ChangingColumns): Promise<void> {
  const serial = db
    .selectFrom('games')
    .select(NEXT_SERIAL)
    .where('scope', '=', scope)
    .where('created_at', '=', createdAt);
  await db
    .insertInto('games')
    .values({ ...row, scope, shard_key: shardKey(scope), created_at: createdAt, serial })
    .execute();
}

/** Counts what a game holds, and triggers carry that over to its scope's quota. An open chapter counts when it closes. */
export async function countBytes(db: Queries, id: string): Promise<void> {
  const chapters = sql`select coalesce(sum(${CHAPTER_BYTES}), 0) from chapters where game = games.id`;
  await db
    .updateTable('games')
    .set({ bytes: sql`octet_length(data) + coalesce(octet_length(state), 0) + (${chapters})` })
    .where('id', '=', id)
    .execute();
}
