import { readFileSync } from 'node:fs';
import { solve } from '../../src/analysis/solve.js';
import { DIRECTIONS } from '../../src/game/direction.js';
import { directionNamed, playMoves, puzzleResult } from '../../src/game/puzzle.js';
import { gameId } from './bot.js';
import { controls } from './chat.js';

/** A small puzzle whose zombie starts in a pocket, with turns to spare for a slower win. */
export const LEVEL = readFileSync(new URL('../fixtures/pocket.ini', import.meta.url), 'utf8');

export async function pressMoves(player, board, moves) {
  for (const move of moves) await player.pressId(board, controls(board)[directionNamed(move).index].custom_id);
}

const positionOf = (bot, board) => {
  const { config, journal } = bot.match(gameId(board));
  return { config, after: journal.moves };
};

/** Wins from where the board stands, by the shortest way. */
export function win(bot, player, board) {
  return pressMoves(player, board, solve(positionOf(bot, board)).moves);
}

/** Wins in more moves than par, and gives their number. */
export async function winSlowly(bot, player, board) {
  const { config } = positionOf(bot, board);
  const { par, moves } = solve({ config });
  const detours = moves.flatMap((_, index) => DIRECTIONS.map(({ name }) => [...moves.slice(0, index), name]));
  const after = detours.find((start) => solve({ config, after: start }).par > par);
  const line = [...after, ...solve({ config, after }).moves];
  await pressMoves(player, board, line);
  return line.length;
}

/** Stays put until the puzzle is lost. */
export async function lose(bot, player, board) {
  const { config, after } = positionOf(bot, board);
  const moves = [...after];
  while (!puzzleResult(playMoves(config, moves).game.world, config)) moves.push('stay');
  await pressMoves(player, board, moves.slice(after.length));
}

/** Types a level into the form, and gives the private answer. */
export async function draft(author, text = LEVEL) {
  await author.run('create');
  return author.answered(author.person.submit(undefined, author.form, [text]));
}

/** Makes a challenge of a level, and gives its public message. */
export async function publish(author, text = LEVEL) {
  await author.press(await draft(author, text), 'Publish');
  return author.shared.findLast(({ content }) => content.startsWith('### 🧩'));
}
