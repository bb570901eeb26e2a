import { expect, test } from 'vitest';
import { STAY } from '../../src/game/direction.js';
import { wake } from '../../src/match/alarms.js';
import { deadlineOf } from '../../src/match/clocks.js';
import { comeBack, move, stop } from '../../src/match/commands.js';
import { DAY, SECOND } from '../../src/match/durations.js';
import { begin, join, quit, setTurnTime } from '../../src/match/kinds/table/lobby.js';
import { takeHint } from '../../src/match/kinds/table/rules.js';
import { control } from '../../src/match/kinds/table/watching.js';
import { BLUE, GOLD, matchRuntime, RED } from '../support/matches.js';

const DUEL = { xdim: 20, nzombies: 1, nzplayers: 1, safestart: 4 };
const stay = (person, prompt = 0) => move({ person, prompt, direction: STAY });

test.each([
  ['joining a full lobby', join(GOLD, 'humans'), 'lobbyFull'],
  ['joining twice', join(BLUE, 'zombies'), 'already'],
  ['leaving without a seat', quit(GOLD), 'notPlaying'],
  ['a guest setting the clock', setTurnTime(BLUE, 10), 'hostOnly'],
  ['a guest starting', begin(BLUE), 'hostOnly'],
  ['a guest stopping', stop(BLUE, false), 'hostOrModerator'],
])('in a lobby, %s is refused and touches nothing', async (_, command, refusal) => {
  const { matches, clock, start } = matchRuntime();
  const lobby = await start(DUEL);
  await matches.change(lobby, join(RED, 'humans'));
  const { match } = await matches.change(lobby, join(BLUE, 'zombies'));
  clock.jump(SECOND);
  expect(await matches.change(lobby, command)).toEqual({
    match: { ...match, found: expect.anything() },
    refused: refusal,
  });
});

test.each([
  ['a stranger’s move', stay(GOLD), 'notPlaying'],
  ['a move for another prompt', stay(RED, 5), 'stale'],
  ['a hint', takeHint(RED), 'soloOnly'],
  ['coming back while here', comeBack(RED), 'already'],
  ['skipping to the end', control(RED, 'skip', 0), 'stale'],
  ['joining', join(GOLD, 'humans'), 'started'],
  ['a timer that is not due', wake, 'tooSoon'],
])('in a game for two, %s is refused and touches nothing', async (_, command, refusal) => {
  const { matches, seated } = matchRuntime();
  const { id } = await seated(DUEL, [RED, 'humans'], [BLUE, 'zombies']);
  const { match } = await matches.find({ id });
  expect(await matches.change(match, command)).toEqual({ match, refused: refusal });
});

test('three missed deadlines give the seat to the AI, and each is noted in order', async () => {
  const { matches, store, start, restart, wait } = matchRuntime();
  const match = await start({ turntime: 10 });
  await restart();
  for (let turn = 0; turn < 3; turn++) await wait(10 * SECOND);
  await matches.change(match, comeBack(RED));
  const notes = await Promise.all([1, 2, 3, 4].map((turn) => store.history.notes(match.id, turn)));
  expect(notes.flat().map(({ type }) => type)).toEqual(['timeout', 'timeout', 'away', 'back']);
});

test('a match that is out of reach has no deadline, and gets a whole turn time when it is back', async () => {
  const { matches, clock, start, show, find } = matchRuntime();
  const match = await start({ turntime: 60 });
  await show(match, { restrictions: ['send'] });
  clock.jump(DAY);
  expect([deadlineOf(await find(match)), (await matches.change(match, wake)).refused]).toEqual([undefined, 'tooSoon']);
  await show(match, { resumedAt: clock.now() });
  expect(await find(match)).toSatisfy((back) => deadlineOf(back) === clock.now() + 60 * SECOND && back.revision === 1);
});

test('the players of a full lobby can start it when its host has no seat, and not before it is full', async () => {
  const { matches, start } = matchRuntime();
  const lobby = await start(DUEL);
  await matches.change(lobby, join(BLUE, 'zombies'));
  expect((await matches.change(lobby, begin(BLUE))).refused).toBe('hostOnly');
  await matches.change(lobby, join(GOLD, 'humans'));
  expect((await matches.change(lobby, begin(BLUE))).match.game).toBeDefined();
});
