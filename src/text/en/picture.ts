import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

/** What pictures, GIFs and charts say. */
export const picture = {
  wins: {
    humans: (turn: number): string => `Humans win on turn ${number(turn)}`,
    zombies: (turn: number): string => `Zombies win on turn ${number(turn)}`,
  },
  alt: (xdim: number, ydim: number, headline: string, zombies: number, humans: number): string =>
    `${headline}. A ${xdim} by ${ydim} board with ${counted(zombies, 'zombie')} and ${counted(humans, 'human')}.`,
  result: (turns: number, humans: number): string => `${counted(turns, 'turn')} · ${counted(humans, 'human')} left`,
  sampled: (shown: number, turns: number): string => `Showing ${number(shown)} of ${counted(turns, 'turn')}`,
  gifAlt: (turns: number): string => `An animated replay of the game’s ${counted(turns, 'turn')}.`,
  chartAlt: (first: number, last: number, turns: number): string =>
    `A chart: the humans go from ${first} to ${last} in ${counted(turns, 'turn')}.`,
  turnAxis: 'Turn',
  oneGame: 'How many there were after each turn',
  manyGames: (games: number): string => `The median of ${counted(games, 'game')}. Each band holds 80% of them.`,
};
