import type { Bite } from '../../game/bite.js';
import type { DirectionName } from '../../game/direction.js';
import type { Way } from '../../game/way.js';
import type { Action, Kind } from '../../game/world.js';
import { formatsFor } from '../format.js';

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

/** The game in words. */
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
    /** `target` is empty for a bump into the ground. */
    action: ({ type, supply }: Action, direction: DirectionName, agent: string, target: string): string =>
      ({
        move: `${agent} moved ${directions[direction]}${supply ? ' and took a supply' : ''}`,
        stay: `${agent} stayed`,
        bump: target ? `${agent} bumped into ${target}` : `${agent} found the way ${directions[direction]} blocked`,
        infect: `${agent} infected ${target}`,
        escape: `${agent} escaped`,
        fall: `${agent} fell into a pit`,
        push: `${agent} pushed a crate ${directions[direction]}`,
      })[type],
    /** With no `victim` it speaks to the victim, and with no `biter` it leaves the zombie nameless. */
    bitten({ cause, turn }: Pick<Bite, 'cause' | 'turn'>, victim?: string, biter?: string): string {
      const [their, zombie] = [victim ? 'their' : 'your', biter ?? 'a zombie'];
      const how = {
        beside: `${their} move ended right beside ${zombie}`,
        twice: `${zombie} acted twice, to step up and then to bite`,
        turned: `${biter ?? 'a neighbour'} turned and bit`,
        blocked: `${their} step was blocked, right beside ${zombie}`,
        first: `${zombie} struck before ${their} move was played`,
        noMove: `${zombie} struck before ${their} first move`,
        guessed: `${zombie} guessed ${their} cell`,
        ran: `${biter ?? 'a runner'} ran up and bit`,
      };
      return `${victim ? `${victim} was` : 'You were'} bitten on turn ${number(turn)}${cause ? `: ${how[cause]}` : ` by ${zombie}`}.`;
    },
    pieces: { pit: 'Pits', crate: 'Crates', runner: 'Runners' },
    pieceRules: {
      pit: 'A zombie that heads for a pit falls in, and fills it.',
      crate: 'You can push a crate north, east, south or west. Zombies can’t.',
      runner: 'A runner takes two steps for each of yours.',
    },
    youPlayOn: 'You play on as a zombie.',
    aiTakesOver: 'The AI has taken over.',
    playsOn: 'They play on as a zombie.',
    unsafeStart: (wanted: number, gap: number): string =>
      `There is no room for safestart=${wanted}, so the nearest zombie starts ${counted(gap, 'step')} away.`,
  },
  surroundings: {
    enemies: { human: 'Human', zombie: 'Zombie', runner: 'Runner' },
    bearing: (name: string | undefined, distance: number | undefined, dx: number, dy: number): string =>
      `${name ? `${name}: ` : ''}${[dy && `${counted(Math.abs(dy), 'cell')} ${dy < 0 ? 'north' : 'south'}`, dx && `${counted(Math.abs(dx), 'cell')} ${dx < 0 ? 'west' : 'east'}`].filter(Boolean).join(' and ')}${distance ? `, ${counted(distance, 'step')} away` : ''}`,
    noEnemies: 'No enemy is on the board.',
    infect: 'Infects',
    free: 'Free',
    risks: { none: 'Safe', some: 'Amber, a bite is possible', high: 'Red, in a zombie’s reach' },
    obstacles: { edge: 'Edge', wall: 'Walls', exit: 'Exit', pit: 'Pits', crate: 'Crates that won’t move' },
    pushes: 'Pushes a crate',
    way: (goal: Way['goal'], steps: number): string =>
      `The nearest ${goal} is ${counted(steps, 'step')} away. Shortest way`,
    or: ' or ',
    progress: (taken: number, needed: number, escaped: number): string =>
      `${taken < needed ? `Supplies: ${number(taken)} of ${number(needed)}. Exits are shut.` : 'Exits are open.'}${escaped > 0 ? ` ${counted(escaped, 'human has', 'humans have')} escaped.` : ''}`,
    blocked: 'Blocked',
  },
};
