import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

/** `zombies solve` and `zombies generate`. */
export const solver = {
  about: { solve: 'find a puzzle’s par and a shortest win', generate: 'print a new puzzle as an INI file' },
  flags: {
    limit: 'the most steps to search for',
    difficulty: 'how hard the puzzle is',
    piece: 'a piece that is to matter',
    seed: 'the same seed gives the same puzzle',
  },
  noPuzzle: 'This is not a puzzle, so it can’t be solved. A puzzle has one player, a fixed order and classic AIs.',
  flaws: {
    players: 'Draw exactly one H or Z, or set nhplayers and nzplayers so that they add up to 1.',
    order: 'Set order=fixed.',
    zombieai: 'Set zombieai=classic, or leave that key out.',
    humanai: 'Set humanai=classic, or leave that key out.',
  },
  seed: (seed: number): string => `The start depends on the seed. This answer holds for seed=${seed}.`,
  par: (par: number): string => `It can be won. Par is ${counted(par, 'move')}.`,
  hopeless: (maxturns: number): string => `It can’t be won: no moves win with maxturns=${maxturns}.`,
  unknown: (limit: number): string =>
    `The solver can’t tell: it reached its limit of ${number(limit)} steps. Raise --limit, or use fewer agents, fewer turns or a smaller board.`,
};
