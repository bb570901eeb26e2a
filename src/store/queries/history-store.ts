import { SqliteAdapter, sql } from 'kysely';
import { DamagedSave } from '../../game/formats/packing.js';
import type { Chapter, ChapterUpdate } from '../../game/history.js';
import type { Note } from '../../match/core.js';
import type { HistoryQuery, HistoryStore } from '../../match/ports.js';
import { noteSchema } from '../formats/match-json.js';
import type { Database, Queries } from '../tables.js';
import { compiledOnce } from './compiled.js';
import { IS_OPEN, NEXT_SERIAL, newestGames } from './expressions.js';

export class SqlHistoryStore implements HistoryStore {
  constructor(private readonly database: Database) {}

  list({ scope, viewer, player, offset, limit }: HistoryQuery): Promise<string[]> {
    return this.database.read(async (db) => {
      let open = newestGames(db, scope).select('id').where(IS_OPEN);
      for (const user of new Set([viewer, player ?? viewer]))
        open = open.where((eb) =>
          eb.exists(eb.selectFrom('players').select('game').whereRef('game', '=', 'games.id').where('user', '=', user)),
        );
      const mine = (await open.execute()).map(({ id }) => id);
      const first = mine.slice(offset, offset + limit);
      const page = { limit: limit - first.length, offset: Math.max(0, offset - mine.length) };
      // An empty list is not valid SQL everywhere, and no id is empty.
      const skipped = ['', ...mine];
      const rest =
        player === undefined
          ? await newestGames(db, scope)
              .select('id')
              .where('id', 'not in', skipped)
              .limit(page.limit)
              .offset(page.offset)
              .execute()
          : await db
              .selectFrom('players')
              .select('game as id')
              .where('user', '=', player)
              .where('scope', '=', scope)
              .where('game', 'not in', skipped)
              .orderBy('created_at', 'desc')
              .limit(page.limit)
              .offset(page.offset)
              .execute();
      return [...first, ...rest.map(({ id }) => id)];
    });
  }

  chapter(id: string, turn: number): Promise<Chapter> {
    return this.database.read((db) => chapterHolding(db, id, turn));
  }

  async notes(id: string, turn: number): Promise<Note[]> {
    const rows = await this.database.read((db) =>
      db
        .selectFrom('notes')
        .select(['type', 'turn', 'seat'])
        .where('game', '=', id)
        .where('turn', '=', turn)
        .orderBy('serial')
        .execute(),
    );
    return rows.map((row) => noteSchema.parse(row));
  }
}

async function chapterHolding(db: Queries, id: string, turn: number): Promise<Chapter> {
  const chapter = await db
    .selectFrom('chapters')
    .select(['first_turn as firstTurn', 'snapshot', 'actions'])
    .where('game', '=', id)
    .where('first_turn', '<=', Math.max(1, turn))
    .orderBy('first_turn', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!chapter) throw new DamagedSave(`Game ${id} has no record of turn ${turn}.`);
  return chapter;
}

const appendActions = compiledOnce<{ game: string; actions: Uint8Array }>()((db, arg) => {
  // SQLite joins bytes as text, which keeps them as they are.
  const type = sql.raw(db.getExecutor().adapter instanceof SqliteAdapter ? 'blob' : 'bytea');
  return db
    .updateTable('chapters')
    .set({ actions: sql`cast(actions || ${arg('actions')} as ${type})` })
    .where('game', '=', arg('game'))
    .where('first_turn', '=', sql<number>`(select max(first_turn) from chapters where game = ${arg('game')})`);
});

export async function addToHistory(
  db: Queries,
  game: string,
  { firstTurn, snapshot, actions }: ChapterUpdate,
): Promise<void> {
  if (snapshot) {
    // After an undo the game is written again from its start.
    if (firstTurn === 1) await db.deleteFrom('chapters').where('game', '=', game).where('first_turn', '>', 1).execute();
    // An advance that played nothing has written the first chapter already, still empty, so it is replaced.
    await db
      .insertInto('chapters')
      .values({ game, first_turn: firstTurn, snapshot, actions })
      .onConflict((conflict) => conflict.columns(['game', 'first_turn']).doUpdateSet({ snapshot, actions }))
      .execute();
  } else if (actions.length > 0 && (await appendActions(db, { game, actions })).numAffectedRows === 0n)
    throw new DamagedSave(`Game ${game} has no record of turn ${firstTurn}.`);
}

export async function addNote(db: Queries, game: string, note: Note): Promise<void> {
  const serial = db.selectFrom('notes').select(NEXT_SERIAL).where('game', '=', game).where('turn', '=', note.turn);
  await db
    .insertInto('notes')
    .values({ ...note, game, serial })
    .execute();
}
