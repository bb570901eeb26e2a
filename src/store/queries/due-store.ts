import { type RawBuilder, sql } from 'kysely';
import { dateOf, dayOf } from '../../match/calendar.js';
import { DAILY } from '../../match/core.js';
import {
  type Done,
  type DueStore,
  PRIORITIES,
  postId,
  type ShownNote,
  type Task,
  type TaskKey,
} from '../../match/due.js';
import type { ChallengeKey } from '../../match/ports.js';
import { type Shards, shardKey } from '../shards.js';
import type { Database, Queries } from '../tables.js';
import { compiledOnce } from './compiled.js';
import { isOwned } from './expressions.js';

const TASK = ['job', 'id', 'scope', 'at', 'wanted', 'data'] as const;

type Time = number | null;
const timeOf = (time: number | undefined): Time => (time === undefined ? null : Math.ceil(time));
const noLaterThan = (time: RawBuilder<Time>): RawBuilder<Time> =>
  sql`case when at is null or at > ${time} then ${time} else at end`;

const noteDone = compiledOnce<TaskKey & { wanted: number; next: Time; data: string | null }>()((db, arg) =>
  db
    .updateTable('due')
    .set({
      at: sql`case when wanted = ${arg('wanted')} then ${arg('next')} else at end`,
      data: arg('data'),
    })
    .where('id', '=', arg('id'))
    .where('job', '=', arg('job'))
    .returning(['priority', 'at']),
);

// An alarm or a reminder is only ever brought forward here. One that comes too early finds out, and moves itself.
const noteShown = compiledOnce<
  { id: string; wanted: number; data: string | null } & Record<'next' | 'wake' | 'remind', Time>
>()((db, arg) =>
  db
    .updateTable('due')
    .set({
      at: sql`case when job = 'board' then case when wanted = ${arg('wanted')} then ${arg('next')} else at end
          when job = 'alarm' then ${noLaterThan(arg('wake'))}
          when data is null then ${noLaterThan(arg('remind'))} else 0 end`,
      data: sql`case when job = 'board' then ${arg('data')} else data end`,
      wanted: sql`case when job = 'board' then wanted else wanted + 1 end`,
    })
    .where('id', '=', arg('id'))
    .returning(['priority', 'at']),
);

export class SqlDueStore implements DueStore {
  readonly listeners = new Set<(priority: number, at: number) => void>();
  private readonly findSoonest = compiledOnce<{ priority: number; limit: number }>()((db, arg) =>
    db
      .selectFrom('due')
      .select(TASK)
      .where('priority', '=', arg('priority'))
      .where('at', 'is not', null)
      .where(isOwned(this.shards))
      .orderBy('at')
      .limit(arg('limit')),
  );

  constructor(
    private readonly database: Database,
    private readonly shards: Shards,
  ) {}

  async soonest(priority: number, limit: number): Promise<Task[]> {
    return (await this.database.read((db) => this.findSoonest(db, { priority, limit }))).rows;
  }

  get({ job, id }: TaskKey): Promise<Task | undefined> {
    return this.database.read((db) =>
      db.selectFrom('due').select(TASK).where('id', '=', id).where('job', '=', job).executeTakeFirst(),
    );
  }

  async want({ job, id }: TaskKey, scope: string, at: Time, data?: string): Promise<void> {
    const priority = PRIORITIES[job];
    await this.database.write((db) =>
      db
        .insertInto('due')
        .values({ job, id, scope, shard_key: shardKey(scope), priority, at, data })
        .onConflict((conflict) =>
          conflict.columns(['id', 'job']).doUpdateSet({ at, data, wanted: sql`due.wanted + 1` }),
        )
        .execute(),
    );
    this.tell([{ priority, at }]);
  }

  async done({ job, id, wanted, next, data }: Done): Promise<void> {
    const args = { job, id, wanted, next: timeOf(next), data };
    this.tell((await this.database.writeLightly((db) => noteDone(db, args))).rows);
  }

  async shown({ id, wanted, next, data, wakeAt, remindAt }: ShownNote): Promise<void> {
    const args = { id, wanted, data, next: timeOf(next), wake: timeOf(wakeAt), remind: timeOf(remindAt) };
    this.tell((await this.database.writeLightly((db) => noteShown(db, args))).rows);
  }

  private tell(rows: readonly { priority: number; at: Time }[]): void {
    for (const { priority, at } of rows) for (const listener of this.listeners) listener(priority, at ?? Infinity);
  }
}

/** Marks the posts that show a challenge's standings as behind. */
export async function touchStandings(db: Queries, { scope, mode, variant }: ChallengeKey): Promise<void> {
  // A day's podium is on the next day's post, which a change of zone can put two days on.
  const later = mode === DAILY ? [1, 2].map((days) => dateOf(dayOf(variant) + days)) : [];
  const ids = [variant, ...later].map((one) => postId({ scope, mode, variant: one }));
  await db.updateTable('due').set({ at: 0, wanted: sql`wanted + 1` }).where('id', 'in', ids).execute();
}
