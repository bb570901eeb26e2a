// What the marks of a drawn map mean.

import { TILE_TABLE } from '../tiles.js';

export const RUNNER_MARK = 'r';
/** In the order in which they get their ids. Capitals are players' agents. */
const AGENT_MARKS = ['Z', 'z', RUNNER_MARK, 'H', 'h'] as const;
export const GROUND_MARKS: readonly string[] = Object.values(TILE_TABLE).map(({ mark }) => mark);

/** The cells that bear a mark, in reading order. */
export function cellsMarked(map: readonly string[], mark: string): number[] {
  const marks = map.join('');
  const cells: number[] = [];
  for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) cells.push(cell);
  return cells;
}

/** Where each agent starts, by id. It is empty for a map with no agents. */
export function agentCells(map: readonly string[]): number[] {
  return AGENT_MARKS.flatMap((mark) => cellsMarked(map, mark));
}

/** Every mark, in a form that can stand between the brackets of a pattern. */
export const MARKS = [...GROUND_MARKS, ...AGENT_MARKS].join('');

export function isMark(text: string): boolean {
  return text.length === 1 && MARKS.includes(text);
}

type Counts = Readonly<Record<'nzombies' | 'nhumans' | 'nzplayers' | 'nhplayers', number>>;

/** The count keys, as a map has them. */
export function countsOf(map: readonly string[]): Counts {
  const count = (mark: string): number => cellsMarked(map, mark).length;
  const [nzplayers, nhplayers] = [count('Z'), count('H')];
  return {
    nzombies: nzplayers + count('z') + count(RUNNER_MARK),
    nhumans: nhplayers + count('h'),
    nzplayers,
    nhplayers,
  };
}

/** The map with capitals for the agents that the counts give to players, who are the first of each side by id. */
export function withPlayers(map: readonly string[], players: Pick<Counts, 'nzplayers' | 'nhplayers'>): string[] {
  const marks = map.join('').split('');
  const recase = (player: string, ai: string, count: number): void => {
    const cells = [...cellsMarked(map, player), ...cellsMarked(map, ai)];
    if (count >= 0) for (const [index, cell] of cells.entries()) marks[cell] = index < count ? player : ai;
  };
  recase('Z', 'z', players.nzplayers);
  recase('H', 'h', players.nhplayers);
  let end = 0;
  return map.map(({ length }) => {
    end += length;
    return marks.slice(end - length, end).join('');
  });
}
