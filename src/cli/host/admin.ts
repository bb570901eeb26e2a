import { advance } from '../../game/advance.js';
import { systemClock } from '../../match/runtime/clock.js';
import { forget as forgetPerson } from '../../match/runtime/forget.js';
import { Matches } from '../../match/runtime/matches.js';
import { ALL_SHARDS } from '../../store/shards.js';
import { storesOn } from '../../store/stores.js';
import type { Catalogue } from '../../text/index.js';
import { Failure } from '../failure.js';
import { print } from '../output.js';
import { databaseOf, type Settings } from '../settings.js';
import { existing, isBlank, onDatabase, openDatabase } from './open.js';

export async function forget(user: string, settings: Settings, t: Catalogue): Promise<void> {
  const location = existing(databaseOf(settings, t), t);
  if (location.url && (await isBlank(location, t))) throw new Failure(t.cli.host.noDatabase(location.name));
  const database = await openDatabase(location, t);
  const store = storesOn(database, ALL_SHARDS);
  const matches = new Matches({
    store: store.matches,
    clock: systemClock,
    advance: async (game, request) => advance(game, request),
    actionLimit: settings.limits.actions,
  });
  try {
    const games = await onDatabase(location, t, () => forgetPerson(matches, store, user, Date.now()));
    await print(t.cli.host.forgotten(user, games));
  } finally {
    await database.close();
  }
}
