// The bytes that each scope's games and their chapters hold. A trigger takes off those of a deleted game.

import { type RawBuilder, sql } from 'kysely';
import type { ChapterUpdate } from '../game/history.js';
import type { Match } from '../match/match.js';
import type { Queries } from './tables.js';

export const CHAPTER_BYTES = sql<number>`octet_length(snapshot) + octet_length(actions)`;

/** Counts a save that is about to be made. On PostgreSQL this also makes a scope's saves take turns. */
export async function countSave(
  db: Queries,
  { id, scope }: Match,
  { data, state }: { data: string; state: Uint8Array | null },
  history: readonly ChapterUpdate[],
): Promise<void> {
  const added = history.reduce(
    (sum, { snapshot, actions }) => sum + (snapshot?.length ?? 0) + actions.length,
    Buffer.byteLength(data) + (state?.length ?? 0),
  );
  const rewritten = history.some(({ firstTurn, snapshot }) => firstTurn === 1 && snapshot);
  const row = sql`select octet_length(data) + coalesce(octet_length(state), 0) from games where id = ${id}`;
  const chapters = rewritten ? sql`select sum(${CHAPTER_BYTES}) from chapters where game = ${id}` : sql`0`;
  await addBytes(db, scope, sql`cast(${added} as bigint) - coalesce((${row}), 0) - coalesce((${chapters}), 0)`);
}

export async function addBytes(db: Queries, scope: string, bytes: number | RawBuilder<number>): Promise<void> {
  await db
    .insertInto('storage')
    .values({ scope, bytes })
    .onConflict((conflict) => conflict.column('scope').doUpdateSet({ bytes: sql`storage.bytes + excluded.bytes` }))
    .execute();
}
