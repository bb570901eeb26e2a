import { expect, test } from 'vitest';
import { gameId, MINUTE, runningBot } from '../support/bot.js';
import { labels } from '../support/chat.js';
import { draft, LEVEL, win } from '../support/puzzles.js';

const BARE = '.#.##\n.#.Oz\nH...E';
const typedIn = (form) => form.components[0].component.value;

test('a level with a mistake is mended, played and published, and a second member ranks in it', async () => {
  const bot = await runningBot();
  const { red, blue } = bot;
  const typed = BARE.replace('O', 'Q');
  const answer = await draft(red, typed);
  expect([answer.onlyFor, labels(answer)]).toEqual([red.id, ['Edit']]);
  expect(answer.content).toMatch(/Row 2 has “Q” in column 4/);
  await bot.restart(MINUTE);
  await red.press(answer, 'Edit');
  expect(typedIn(red.form)).toBe(typed);
  await red.fill(answer, 'Edit', BARE);
  expect([answer.content, labels(answer)]).toEqual([expect.stringContaining('par is 5'), ['Edit', 'Play', 'Publish']]);
  const board = await red.press(answer, 'Play');
  expect(bot.match(gameId(board)).config).toMatchObject({ order: 'fixed', edges: 'closed', maxturns: 9 });
  await win(bot, red, board);
  expect([red.shared, (await blue.run('board', { game: gameId(board) })).attachments]).toEqual([[], []]);
  await red.press(answer, 'Publish');
  await red.pressId(answer, '1::0:publish:');
  const [post, ...others] = red.shared;
  await win(bot, blue, await blue.press(post, 'Play'));
  expect([post.content, others]).toEqual([expect.stringContaining('Blue · 5 moves, on try 1'), []]);
});

test('the form’s example is a level', async () => {
  const { red } = await runningBot();
  await red.run('create');
  expect((await draft(red, typedIn(red.form))).content).toContain('It can be won');
});

test.each([
  ['H.#E\n..##', 'walled off|reach'],
  ['H.O.E', 'the way is blocked'],
  ['H..............\n##############.\n...............\n.##############\n..............E', 'maxturns=42'],
  ['maxturn=20\nH...z.E', 'these keys: maxturn'],
  ['Hz..E\nzz...', 'every first move'],
  ['H...z.E', 'catch you'],
  ['maxturns=2\nH...E', 'takes 4 moves'],
  ['H...z', 'Draw an exit'],
  ['h..zE', 'exactly one H'],
  ['H.HzE', 'exactly one H'],
  ['Hello @everyone', 'column 3'],
  ['order=random\nH.E#z', 'order'],
  [`HE${'.'.repeat(40)}`, 'at most'],
])('%j is refused with its cause, and kept', async (text, cause) => {
  const answer = await draft((await runningBot()).red, text);
  expect([answer.content, labels(answer)]).toEqual([expect.stringMatching(cause), ['Edit']]);
  expect(answer.content).toContain(text);
});

test('a finished puzzle is remixed, and its text can be pasted from a chat', async () => {
  const bot = await runningBot();
  const board = await bot.red.start(LEVEL);
  await win(bot, bot.red, board);
  await bot.blue.press(board, 'Remix');
  const pasted = await draft(bot.gold, `\`\`\`\n${typedIn(bot.blue.form)}\n\`\`\``);
  expect(pasted.content).toMatch(/The pocket.*par is 8/s);
});
