import { existsSync } from 'node:fs';
import { advance } from '../../game/advance.js';
import { systemClock } from '../../match/runtime/clock.js';
import { forget as forgetPerson } from '../../match/runtime/forget.js';
import { Matches } from '../../match/runtime/matches.js';
import { moveScopes } from '../../store/scopes.js';
import { ALL_SHARDS, type Shards } from '../../store/shards.js';
import { contentsOf } from '../../store/sqlite/maintenance.js';
import { storesOn } from '../../store/stores.js';
import type { Catalogue } from '../../text/index.js';
import { EXIT, Failure } from '../failure.js';
import { print } from '../output.js';
import { isSameFile } from '../output-files.js';
import { databaseOf, type Settings } from '../settings.js';
import { databaseFailure, existing, onDatabase, openDatabase } from './open.js';

export async function forget(user: string, settings: Settings, t: Catalogue): Promise<void> {
  const database = await openDatabase(existing(databaseOf(settings, t), t), t);
  const store = storesOn(database, ALL_SHARDS);
  const matches = new Matches({
    store: store.matches,
    clock: systemClock,
    advance: async (game, request) => advance(game, request),
    actionLimit: settings.limits.actions,
  });
  try {
    await print(t.cli.host.forgotten(user, await forgetPerson(matches, store, user, Date.now())));
  } finally {
    await database.close();
  }
}

export async function move(fromFile: string, toFile: string, shards: Shards, t: Catalogue): Promise<void> {
  if (isSameFile(existing({ name: fromFile }, t).name, toFile)) throw new Failure(t.cli.host.sameFile, EXIT.usage);
  // Opening another program's database would put our tables into it.
  for (const file of [fromFile, toFile].filter(existsSync))
    if ((await onDatabase({ name: file }, t, () => contentsOf(file))) === 'foreign')
      throw new Failure(t.cli.outputs.foreignDatabase(file));
  const [from, to] = [await openDatabase({ name: fromFile }, t), await openDatabase({ name: toFile }, t)];
  try {
    const moved = await moveScopes(from, to, shards).catch((error: unknown) => {
      throw databaseFailure({ name: toFile }, error, t);
    });
    await print(t.cli.host.moved(moved, toFile));
  } finally {
    from.close();
    to.close();
  }
}
