import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { erase, leave } from '../../src/match/commands.js';
import { placings } from '../../src/match/free-for-all.js';
import { party } from '../../src/match/modes/table/tables.js';
import { drawn } from '../support/games.js';
import { BLUE, GOLD, matchRuntime, RED } from '../support/matches.js';

const PARTY = { order: 'humansfirst', moves: 'atonce', bitten: 'keep' };

/** A lobby would fit a town, so the drawn one takes its place before the first move. Red is the zombie. */
async function partyOn(rows, settings = {}) {
  const table = matchRuntime();
  const match = await table.begun(party, [
    [RED, 'zombies'],
    [BLUE, 'humans'],
    [GOLD, 'humans'],
  ]);
  const config = drawn(rows, { ...PARTY, ...settings });
  await table.change(match, (open) => {
    open.seats = open.seats.map((seat, id) => ({ ...seat, agents: [id] }));
    return { open: config, play: {} };
  });
  const standings = async () =>
    placings(await table.find(match)).map(
      ({ seat, rank, score }) => `${rank} ${seat.person.name} ${score} ${seat.outcome}`,
    );
  return { ...table, match, standings };
}

test('a zombie bites the cell that it picked, after the humans have moved', async () => {
  const { match, play } = await partyOn(['ZH...', '.....', 'H...E']);
  expect((await play(match, 'e', 's', 'stay')).game.world.count('human')).toBe(2);
  expect((await play(match, 'se', 'w', 'e')).game.world.count('human')).toBe(2);
  expect((await play(match, 'nw', 'ne', 'e')).journal.bites).toMatchObject([{ victim: 1, biter: 0, cause: 'guessed' }]);
});

test('the bitten score on, a bystander is no catch, and it ends with the last person', async () => {
  const { match, play, standings } = await partyOn(['ZH.H*E', '######', 'h#####']);
  await play(match, 'e', 'stay', 'e');
  await play(match, 'stay', 'e', 'w');
  const { ending, game } = await play(match, 'stay', 'e', 'stay');
  expect([ending.reason, game.world.count('human')]).toEqual(['out', 1]);
  expect(await standings()).toEqual(['1 Red 300 won', '1 Blue 300 won', '3 Gold 100 lost']);
});

test('what the AI does for somebody who has left scores nothing, and takes no place', async () => {
  const { match, play, change, standings } = await partyOn(['ZH#HE']);
  await change(match, leave(RED));
  const { journal } = await play(match, 'stay', 'e');
  expect([journal.biters, await standings()]).toEqual([[], ['1 Gold 400 won', '2 Blue 0 lost']]);
});

test('a party that was open in a random order keeps its sides and its scores', async () => {
  const { match, play, results } = await partyOn(['Z#H#HE'], { order: 'random' });
  await play(match, 'stay', 'stay', 'e');
  const { seats, ending } = await play(match, 'stay', 'stay');
  expect([ending, seats.map(({ outcome }) => outcome), (await results(match)).Gold]).toEqual([
    undefined,
    ['lost', undefined, 'won'],
    undefined,
  ]);
});

test('of two humans who want one cell, each gets it about as often', () => {
  const firstGetsIt = (seed) => {
    const game = Game.start(drawn(['H.H', '###', 'z..'], { ...PARTY, seed }));
    game.choose(1, { dx: 1, dy: 0 });
    game.choose(2, { dx: -1, dy: 0 });
    game.playTurn();
    return game.world.xOf(1) === 1;
  };
  expect(Array.from({ length: 400 }, (_, seed) => firstGetsIt(seed)).filter(Boolean).length / 400).toBeCloseTo(0.5, 1);
});

test('to leave after a bite keeps the points and the loss, and being forgotten changes no place', async () => {
  const { match, play, change, standings } = await partyOn(['Z*H#H.E'], { needed: 1 });
  await play(match, 'e', 'w', 'stay');
  await change(match, leave(BLUE));
  await play(match, 'stay', 'e', 'stay', 'e');
  await change(match, erase(GOLD));
  expect(await standings()).toEqual(['1  400 won', '2 Red 300 won', '3 Blue 100 lost']);
});
