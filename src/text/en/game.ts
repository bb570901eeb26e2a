import type { Odds } from '../../analysis/odds.js';
import type { OptionalKey } from '../../game/config/config.js';
import type { DirectionName } from '../../game/direction.js';
import type { Kind, Outcome } from '../../game/world.js';
import { formatsFor, roughPercent } from '../format.js';

const { number, counted } = formatsFor('en');

const directions = {
  nw: 'north-west',
  n: 'north',
  ne: 'north-east',
  w: 'west',
  stay: 'stay',
  e: 'east',
  sw: 'south-west',
  s: 'south',
  se: 'south-east',
};
const colour = 'a colour such as #40c040 or orange';
const level = 'easy, classic or smart';

/** The game, its pictures and its files. */
export const game = {
  game: {
    name: 'Zombies vs Humans',
    sides: { humans: 'Humans', zombies: 'Zombies' },
    wins: { humans: 'Humans win', zombies: 'Zombies win' },
    unfinished: 'Unfinished',
    directions,
    // Short enough that three buttons fit across a phone.
    compass: { nw: 'NW', n: 'N', ne: 'NE', w: 'W', stay: 'Stay', e: 'E', sw: 'SW', s: 'S', se: 'SE' },
    turnOf: (turn: number, last: number): string =>
      last > 999_999 ? `Turn ${number(turn)}` : `Turn ${number(turn)} of ${number(last)}`,
    count: (kind: Kind, total: number, players: number): string =>
      counted(total, kind) + (players > 0 ? ` (${counted(players, 'player')})` : ''),
    action: (type: Outcome, direction: DirectionName, agent: string, target: string): string =>
      ({
        move: `${agent} moved ${directions[direction]}`,
        stay: `${agent} stayed`,
        bump: `${agent} bumped into ${target}`,
        infect: `${agent} infected ${target}`,
      })[type],
    infectedBy: (victim: string, zombie: string, turn: number): string =>
      `${victim} was infected by ${zombie} on turn ${number(turn)}.`,
    aiTakesOver: 'The AI has taken over.',
    playsOn: 'They play on as a zombie.',
    unsafeStart: (wanted: number, gap: number): string =>
      `There is no room for safestart=${wanted}, so the nearest zombie starts ${counted(gap, 'step')} away.`,
  },
  picture: {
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
  },
  surroundings: {
    nearest: { human: 'Nearest zombies', zombie: 'Nearest humans' },
    bearing: (name: string, distance: number, dx: number, dy: number): string =>
      `${name}, ${counted(distance, 'step')} away: ${[dy && `${Math.abs(dy)} ${dy < 0 ? 'north' : 'south'}`, dx && `${Math.abs(dx)} ${dx < 0 ? 'west' : 'east'}`].filter(Boolean).join(' and ')}`,
    noEnemies: 'No enemy is on the board.',
    infect: 'Infects',
    free: 'Free',
    inReach: 'In a zombie’s reach',
    blocked: 'Blocked',
  },
  odds: {
    pending: 'Working out the chances…',
    brief: ({ humanWinRate }: Odds): string => `Careful humans win about ${roughPercent(humanWinRate)}`,
    summary: ({ humanWinRate, medianTurns, medianMoves, cutShort }: Odds): string =>
      `With careful play, humans ${cutShort ? 'hold out in' : 'win'} about ${roughPercent(humanWinRate)} of games. A game lasts ${cutShort ? 'at least' : 'about'} ${counted(medianTurns, 'turn')}${medianMoves === undefined ? '' : `, with ${counted(medianMoves, 'move')} for a player`}.`,
    verdicts: {
      fewMoves: 'Players will hardly get to move. Try `safestart=4`, `bitten=keep` or fewer zombies.',
      humansDoomed: 'This is hopeless for the humans. Try fewer zombies or a lower `maxturns`.',
      zombiesDoomed: 'This is hopeless for the zombies. Try more zombies or a smaller board.',
      endless: 'This will be a very long chase. Try a lower `maxturns` or more zombies.',
    },
  },
  problems: {
    line: (line: number): string => `line ${line}`,
    empty:
      'The file is empty. It needs xdim, ydim, nzombies, nhumans, nzplayers, nhplayers and maxturns, as in xdim=20.',
    notIni: (type: string): string =>
      `This is ${type}, not an INI file. Save the settings as plain text, with lines like xdim=20.`,
    fileTypes: {
      picture: 'a picture',
      archive: 'an archive (ZIP or the like)',
      word: 'a Word or other office document',
      spreadsheet: 'a spreadsheet',
      rtf: 'an RTF document',
      pdf: 'a PDF document',
      markup: 'an HTML or XML document',
      json: 'a JSON file',
      binary: 'a binary file',
    },
    missing: (key: string): string => `${key} is missing. Add a line ${key}= with a whole number.`,
    nearMiss: (key: string, found: string): string => `${key} is missing. Is ${found} meant to be ${key}?`,
    noValue: (key: string): string => `${key} has no value. Write ${key}= and then a whole number.`,
    notWhole: (key: string, value: string): string =>
      `${key} is ${value}, which is not a whole number. Use digits only, with no separators or units.`,
    tooSmall: (key: string, value: string, least: number): string => `${key} is ${value}. It must be ${least} or more.`,
    twice: (key: string, value: string, first: string, line: number): string =>
      `${key} is ${value} here and ${first} on line ${line}. Keep only one.`,
    tooManyPlayers: (key: string, value: number, side: string, most: number): string =>
      `${key} is ${number(value)}, but ${side} is only ${number(most)}. Lower ${key} or raise ${side}.`,
    overcrowded: (agents: number, cells: number): string =>
      `nzombies and nhumans add up to ${number(agents)}, but the grid has ${counted(cells, 'cell')}. Use fewer agents, or raise xdim or ydim.`,
    overLimit: {
      cells: (value: number, most: number): string =>
        `xdim times ydim is ${number(value)} cells, and the limit is ${number(most)}. Use a smaller grid.`,
      agents: (value: number, most: number): string =>
        `nzombies and nhumans add up to ${number(value)} agents, and the limit is ${number(most)}. Use fewer.`,
    },
    unusable: (key: string, value: string, expected: string): string =>
      `${key} is ${value}, so its default is used. It takes ${expected}.`,
    expected: {
      seed: 'a whole number of up to 15 digits',
      title: 'some text',
      delay: 'milliseconds, such as 500',
      zombieai: level,
      humanai: level,
      safestart: 'a whole number of cells',
      bitten: 'ai or keep',
      moves: 'inturn or atonce',
      turntime: 'off, or a time from 5s to 7d, such as 45, 90s, 5m or 1d',
      theme: 'dark, light or contrast',
      zombiecolor: colour,
      humancolor: colour,
    } satisfies Record<OptionalKey, string>,
  },
};
