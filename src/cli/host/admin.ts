import { advance } from '../../game/advance.js';
import { systemClock } from '../../match/runtime/clock.js';
import { forget as forgetPerson } from '../../match/runtime/forget.js';
import { Matches } from '../../match/runtime/matches.js';
import { scopes } from '../../store/queries/scopes.js';
import { ALL_SHARDS } from '../../store/shards.js';
import { storesOn } from '../../store/stores.js';
import type { Catalogue } from '../../text/index.js';
import { Failure } from '../failure.js';
import { print } from '../output.js';
import { databaseOf, type Settings } from '../settings.js';
import { existing, isBlank, onDatabase, openDatabase } from './open.js';

export async function forget(id: string, whom: 'person' | 'server', settings: Settings, t: Catalogue): Promise<void> {
  const location = existing(databaseOf(settings, t), t);
  if (location.url && (await isBlank(location, t))) throw new Failure(t.cli.host.noDatabase({ file: location.name }));
  const database = await openDatabase(location, t);
  const store = storesOn(database, ALL_SHARDS);
  const matches = new Matches({
    store: store.matches,
    clock: systemClock,
    advance: async (game, request) => advance(game, request),
    actionLimit: settings.limits.actions,
  });
  try {
    const erase = async (): Promise<string> => {
      if (whom === 'person' && !(await store.erasure.knows(id))) return t.cli.host.nobody({ id });
      if (whom === 'person')
        return t.cli.host.forgotten({ user: id, games: await forgetPerson(matches, store, id, Date.now()) });
      if (!(await database.read(scopes)).includes(id)) throw new Failure(t.cli.host.noSuchServer({ server: id }));
      await store.erasure.eraseScope(id);
      return t.cli.host.serverErased({ server: id });
    };
    await print(await onDatabase(location, t, erase));
  } finally {
    await database.close();
  }
}
