import { expect, test } from 'vitest';
import { STAY } from '../../src/game/direction.js';
import { wake, wakeTime } from '../../src/match/commands/alarms.js';
import { control, setSuspended, stop } from '../../src/match/commands/controls.js';
import { begin, join, setTurnTime } from '../../src/match/commands/lobby.js';
import { comeBack, leaveLobby, move, takeHint } from '../../src/match/commands/people.js';
import { DAY, SECOND } from '../../src/match/durations.js';
import { deadlineOf } from '../../src/match/timers.js';
import { BLUE, GOLD, matchRuntime, RED } from '../support/matches.js';

const DUEL = { xdim: 20, nzombies: 1, nzplayers: 1, safestart: 4 };
const stay = (person, prompt = 0) => move({ person, prompt, direction: STAY });

test.each([
  ['joining a full lobby', join(GOLD, 'humans'), 'lobbyFull'],
  ['joining twice', join(BLUE, 'zombies'), 'already'],
  ['leaving without a seat', leaveLobby(GOLD), 'notPlaying'],
  ['a guest setting the clock', setTurnTime(BLUE, 10), 'hostOnly'],
  ['a guest starting', begin(BLUE), 'hostOnly'],
  ['a guest stopping', stop(BLUE, false), 'hostOrModerator'],
])('in a lobby, %s is refused and touches nothing', async (_, command, refusal) => {
  const { matches, clock, start } = matchRuntime();
  const lobby = await start(DUEL);
  await matches.change(lobby, join(RED, 'humans'));
  const { match } = await matches.change(lobby, join(BLUE, 'zombies'));
  clock.jump(SECOND);
  expect(await matches.change(lobby, command)).toEqual({ match, refused: refusal });
});

test.each([
  ['a stranger’s move', stay(GOLD), 'notPlaying'],
  ['a move for another prompt', stay(RED, 5), 'stale'],
  ['a hint', takeHint(RED), 'soloOnly'],
  ['coming back while here', comeBack(RED), 'already'],
  ['skipping to the end', control(RED, 'skip', 0), 'stale'],
  ['joining', join(GOLD, 'humans'), 'started'],
  ['a timer that is not due', wake({ reachable: true }), 'stale'],
])('in a game for two, %s is refused and touches nothing', async (_, command, refusal) => {
  const { matches, seated } = matchRuntime();
  const { id } = await seated(DUEL, [RED, 'humans'], [BLUE, 'zombies']);
  const { match } = await matches.find({ id });
  expect(await matches.change(match, command)).toEqual({ match, refused: refusal });
});

test('three missed deadlines give the seat to the AI, and each is noted in order', async () => {
  const { matches, store, clock, start } = matchRuntime();
  let match = await start({ turntime: 10 });
  while (match.seats[0].presence === 'here') {
    clock.jump(wakeTime(match) - clock.now());
    ({ match } = await matches.change(match, wake({ reachable: true, prompt: { number: match.prompt, at: 0 } })));
  }
  await matches.change(match, comeBack(RED));
  const notes = await Promise.all([1, 2, 3, 4].map((turn) => store.history.notes(match.id, turn)));
  expect(notes.flat().map(({ type }) => type)).toEqual(['timeout', 'timeout', 'away', 'back']);
});

test('a suspended match has no deadline, and gets a whole turn time when it resumes', async () => {
  const { matches, clock, start } = matchRuntime();
  const { match } = await matches.change(await start({ turntime: 60 }), setSuspended(true));
  clock.jump(DAY);
  expect([deadlineOf(match), (await matches.change(match, wake({ reachable: true }))).refused]).toEqual([
    undefined,
    'stale',
  ]);
  expect(deadlineOf((await matches.change(match, setSuspended(false))).match)).toBe(clock.now() + 60 * SECOND);
});

test('the players of a full lobby can start it when its host has no seat, and not before it is full', async () => {
  const { matches, start } = matchRuntime();
  const lobby = await start(DUEL);
  await matches.change(lobby, join(BLUE, 'zombies'));
  expect((await matches.change(lobby, begin(BLUE))).refused).toBe('hostOnly');
  await matches.change(lobby, join(GOLD, 'humans'));
  expect((await matches.change(lobby, begin(BLUE))).match.game).toBeDefined();
});
