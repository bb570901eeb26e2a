import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

const escapes = (humans: number): string => (humans === 0 ? 'Nobody escaped' : `${counted(humans, 'human')} escaped`);

/** What pictures, GIFs and charts say. */
export const picture = {
  wins: {
    humans: (turn: number): string => `Humans win on turn ${number(turn)}`,
    zombies: (turn: number): string => `Zombies win on turn ${number(turn)}`,
  },
  alt: (xdim: number, ydim: number, headline: string, zombies: number, humans: number): string =>
    `${headline}. The board is ${xdim} by ${ydim}, with ${counted(zombies, 'zombie')} and ${counted(humans, 'human')}.`,
  result: (turns: number, humans: number): string => `${counted(turns, 'turn')} · ${counted(humans, 'human')} left`,
  escapeResult: (turns: number, escaped: number): string => `${counted(turns, 'turn')} · ${escapes(escaped)}`,
  escapes,
  /** What to do, in few enough words for the header. */
  tasks: {
    survive: 'Don’t get bitten',
    gather: (left: number): string => (left === 1 ? 'Grab 1 supply' : `Grab ${number(left)} supplies`),
    leave: 'Run to the exit!',
    bite: 'Bite the humans',
    guard: 'Let nobody escape',
  },
  exit: { shut: 'Exit shut', open: 'Exit open' },
  escaped: (humans: number): string => `${number(humans)} escaped`,
  puzzle: {
    moves: (moves: number, par: number): string => `Moves ${number(moves)} · par ${number(par)}`,
    left: (turns: number): string => `${counted(turns, 'turn')} left`,
    start: 'Start',
    endings: { solved: 'Solved', bitten: 'Bitten', late: 'Out of turns', gotAway: 'A human got away' },
  },
  lesson: {
    you: 'Zombies walk straight at you. Walls stop them.',
    nearest: 'Zombies chase the nearest human. Walls stop them.',
  },
  /** The sentences that follow `alt`. */
  described: {
    closed: 'Its edges are closed.',
    walls: 'It has walls.',
    supplies: (taken: number, needed: number): string => `Supplies: ${number(taken)} of ${number(needed)}.`,
    human: (x: number, y: number): string => `Human to move in column ${x}, row ${y}.`,
    zombie: (x: number, y: number): string => `Zombie to move in column ${x}, row ${y}.`,
    high: 'Red',
    some: 'Amber',
    none: 'Safe',
    bite: 'Bites',
    step: 'Free',
    blocked: 'Blocked',
    good: (direction: string): string => `Good move: ${direction}.`,
    bad: (direction: string): string => `Bad move: ${direction}.`,
    cell: (x: number, y: number): string => `column ${x}, row ${y}`,
    chase: (x: number, y: number, end: 'stuck' | 'falls' | 'arrives'): string =>
      `If no human moves, the zombie in column ${x}, row ${y} ${{ stuck: 'gets stuck', falls: 'falls into a pit', arrives: 'has no wall in its way' }[end]}.`,
    order: (places: string): string => `The zombies move in this order: ${places}.`,
    place: (place: number, x: number, y: number): string => `${place} in column ${x}, row ${y}`,
    more: (agents: number): string => `${number(agents)} more to move.`,
  },
  /** The labels of a crowd's counts, and the sentences of its alt texts. */
  crowd: {
    humans: 'humans',
    zombies: 'zombies',
    escaped: 'escaped',
    supplies: 'supplies',
    open: 'Exits open!',
    bitten: (humans: number): string => `${number(humans)} bitten in the last turn.`,
    around: (x: number, y: number): string => `The town around column ${x}, row ${y}.`,
    goals: { supply: 'Nearest supply', exit: 'Nearest exit', human: 'Nearest human' },
  },
  infections: {
    title: 'Who infected whom',
    summary: (first: number, bites: number, turns: number): string =>
      `${counted(first, 'first zombie')}, ${counted(bites, 'bite')}, ${counted(turns, 'turn')}`,
    ai: 'AI',
    player: (place: number): string => `Player ${place}`,
  },
  sampled: (shown: number, turns: number): string => `Showing ${number(shown)} of ${counted(turns, 'turn')}`,
  gifAlt: (turns: number): string => `An animated replay of the game’s ${counted(turns, 'turn')}.`,
  chartAlt: (first: number, last: number, turns: number): string =>
    `A chart: the humans go from ${first} to ${last} in ${counted(turns, 'turn')}.`,
  turnAxis: 'Turn',
  oneGame: 'How many there were after each turn',
  manyGames: (games: number): string => `The median of ${counted(games, 'game')}. Each band holds 80% of them.`,
};
