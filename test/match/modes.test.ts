import { expect, test } from 'vitest';
import { MODES, modeOf } from '../../src/match/modes/index.js';
import { campaignLevels } from '../../src/match/modes/puzzle/campaign.js';
import { WEEK } from '../../src/match/modes/puzzle/daily.js';
import { sparePuzzle } from '../../src/match/modes/puzzle/puzzles.js';
import { SORTS, sparePuzzles } from '../../src/match/modes/puzzle/spare-puzzles.js';
import { publish } from '../../src/match/runtime/publish.js';
import { PuzzleStock } from '../../src/match/runtime/puzzle-stock.js';
import { catalogueFor } from '../../src/text/index.js';
import { CLASSIC } from '../support/games.js';
import { matchRuntime, originOf, RED } from '../support/matches.js';

test('the names that are stored, or are values of options, are all there and differ', () => {
  const ids = MODES.map(({ id }) => id);
  const boards = MODES.flatMap(({ leaderboards }) => leaderboards.map(({ name }) => name));
  expect([new Set(ids).size, new Set(boards).size]).toEqual([ids.length, boards.length]);
  const presets = ['escape', 'survive', 'hunt', 'duel', 'party', 'outbreak', 'classic'];
  expect(ids).toEqual(
    expect.arrayContaining([
      'file',
      'daily',
      'campaign',
      'level',
      'challenge',
      ...presets.map((name) => `preset:${name}`),
    ]),
  );
  expect(boards).toEqual(['escape', 'daily', 'dailies', 'rating', 'party', 'crowd']);
});

const { config: file, par } = sparePuzzle('easy', 1);
const LEVEL = { file: { ...file, title: undefined }, solution: { winnable: true, par } };

/** What each mode needs to be told, if anything. */
const REQUESTS = {
  file: () => ({ file: CLASSIC }),
  campaign: () => ({ variant: '1' }),
  level: () => LEVEL,
  draft: () => LEVEL,
  async challenge(starter) {
    return { variant: (await publish(starter, originOf(RED), { config: file, par }, '')).variant };
  },
};

test.each(MODES)('$id starts, is saved as itself, and has a translated title', async (mode) => {
  const { starter, matches } = matchRuntime();
  const started = await starter.start(originOf(RED), mode, await REQUESTS[mode.id]?.(starter));
  const { match } = await matches.find(started.match);
  expect(modeOf(match)).toBe(mode);
  // Some titles are the same word in several languages that share an alphabet.
  expect(mode.title(match, catalogueFor('en'))).not.toMatch(/\p{Script=Cyrillic}/u);
  expect(mode.title(match, catalogueFor('ru'))).toMatch(/\p{Script=Cyrillic}/u);
});

test('every campaign level has words, under its own title', () => {
  const titles = Object.values(catalogueFor('en').levels).map(({ title }) => title);
  expect(titles).toEqual(campaignLevels().map(({ config }) => config.title.replace("'", '’')));
});

test('a daily puzzle that comes from the spares can be started in no other way', () => {
  const stock = new PuzzleStock({ generate: () => new Promise(() => undefined), onError: () => undefined });
  const open = SORTS.flatMap(({ difficulty, piece }) => sparePuzzles(difficulty, piece));
  for (const [difficulty, piece] of WEEK)
    expect(open.map(({ config }) => config.map)).not.toContainEqual(stock.take(difficulty, piece, true).config.map);
});
