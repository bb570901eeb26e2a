import { expect, onTestFinished, test } from 'vitest';
import { advance } from '../../src/game/advance.js';
import { STAY } from '../../src/game/direction.js';
import { wake } from '../../src/match/alarms.js';
import { move } from '../../src/match/commands.js';
import { control } from '../../src/match/kinds/table/watching.js';
import { ownFile } from '../../src/match/modes/table/tables.js';
import { Matches } from '../../src/match/runtime/matches.js';
import { Starter } from '../../src/match/runtime/starter.js';
import { ALL_SHARDS } from '../../src/store/shards.js';
import { storesOn } from '../../src/store/stores.js';
import { ManualClock } from '../support/clock.js';
import { openDatabase, testDatabase } from '../support/database.js';
import { CLASSIC } from '../support/games.js';
import { originOf, RED, SCOPE } from '../support/matches.js';

const QUOTA = 1e8;
const PLENTY = { person: 1e6, server: 1e6 };
const BY_HAND = { nzombies: 0, nhplayers: 1, maxturns: 2 };
const AUTOMATIC = { nzombies: 0, nhplayers: 0, maxturns: 1e9 };
const LARGE = { xdim: 100, ydim: 100 };

async function setUp() {
  const database = await openDatabase(await testDatabase());
  onTestFinished(() => database.close());
  const [clock, store] = [new ManualClock(), storesOn(database, ALL_SHARDS)];
  const engine = async (game, request) => advance(game, request);
  const matches = new Matches({ store: store.matches, clock, advance: engine, actionLimit: 1e7, storageBytes: QUOTA });
  const starter = new Starter({ matches, store, clock, limits: { openGames: PLENTY, starts: PLENTY } });
  const start = (settings, origin = originOf(RED)) =>
    starter.start(origin, ownFile, { file: { ...CLASSIC, seed: 1, ...settings } });
  const fill = (share) =>
    database.write((db) =>
      db
        .updateTable('storage')
        .set({ bytes: share * QUOTA })
        .execute(),
    );
  const rows = (table) => database.read((db) => db.selectFrom(table).selectAll().execute());
  const expectExactCount = async () => {
    const games = (await rows('games')).flatMap(({ data, state }) => [data, state ?? '']);
    const chapters = (await rows('chapters')).flatMap(({ snapshot, actions }) => [snapshot, actions]);
    const bytes = [...games, ...chapters].reduce((sum, value) => sum + Buffer.byteLength(value), 0);
    expect(await store.matches.storedBytes(SCOPE)).toBe(bytes);
  };
  return { clock, store, matches, start, fill, rows, expectExactCount };
}

test('the count follows saves and deletions', async () => {
  const { store, matches, start, expectExactCount } = await setUp();
  const { match } = await start({ ...AUTOMATIC, maxturns: 200 });
  await start({ nhplayers: 2 });
  await matches.change(match, control(RED, 'next', 0));
  await matches.change(match, control(RED, 'skip', 1));
  await expectExactCount();
  await store.erasure.eraseMatch(match.id);
  await expectExactCount();
});

test.each([
  [0.49, [undefined, undefined, undefined]],
  [0.5, ['noRoomForLarge', undefined, undefined]],
  [0.9, ['noRoomForLarge', 'noRoomForAutomatic', undefined]],
  [1, ['noRoom', 'noRoom', 'noRoom']],
])('with %f of the quota used, large, automatic and ordinary games get %j', async (share, refusals) => {
  const { start, fill } = await setUp();
  await start(BY_HAND);
  await fill(share);
  for (const [index, settings] of [{ ...BY_HAND, ...LARGE }, AUTOMATIC, BY_HAND].entries())
    expect((await start(settings)).refused).toBe(refusals[index]);
  expect((await start(LARGE, { ...originOf(RED), scope: '2000' })).refused).toBeUndefined();
});

test('a long skip pauses at half the quota, and games can be finished by hand when it is full', async () => {
  const { matches, start, fill } = await setUp();
  const [{ match: long }, { match: mine }] = [await start(AUTOMATIC), await start(BY_HAND)];
  const skipping = (await matches.change(long, control(RED, 'skip', 0))).match;
  await fill(0.51);
  const paused = (await matches.change(long, wake)).match;
  expect([paused.drive, paused.game.world.actions]).toEqual(['paused', skipping.game.world.actions]);
  for (const button of ['play', 'skip']) {
    const { match, refused } = await matches.change(long, control(RED, button, paused.prompt));
    expect([refused, match.drive]).toEqual(['noRoomForLarge', 'paused']);
  }
  await fill(2);
  expect((await matches.change(long, control(RED, 'next', paused.prompt))).refused).toBeUndefined();
  let match = mine;
  for (let turn = 0; turn < 2; turn++)
    ({ match } = await matches.change(match, move({ person: RED, prompt: match.prompt, direction: STAY })));
  expect(match.ending.reason).toBe('won');
});

test('a purge deletes a long game over several steps, and then its count', async () => {
  const { store, matches, start, rows, expectExactCount } = await setUp();
  const { match } = await start(AUTOMATIC);
  await matches.change(match, control(RED, 'skip', 0));
  for (let slice = 0; slice < 5; slice++) await matches.change(match, wake);
  expect((await rows('chapters')).length).toBeGreaterThan(500);
  await expectExactCount();
  expect(await store.settings.purge(SCOPE)).toBe(false);
  await expectExactCount();
  await store.settings.markRemoved(SCOPE, '1', 0);
  expect(await store.settings.purge(SCOPE)).toBe(true);
  expect([await rows('games'), await rows('chapters'), await rows('storage')]).toEqual([[], [], []]);
});
