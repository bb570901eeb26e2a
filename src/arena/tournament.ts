// Every entry plays the same games, on both sides, against the built-in AIs.
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { AiLevel, Config } from '../game/config/config.js';
import { Game } from '../game/game.js';
import { Recorder } from '../game/history.js';
import { KINDS, type Kind } from '../game/world.js';
import type { Launch } from './child.js';
import { type Entry, prepare } from './entries.js';
import { playWith } from './games.js';
import type { Jail } from './jail.js';
import { type Fault, Program } from './program.js';
import { humansShare, type Ranked, ranked } from './ranking.js';

const NOBODY = { nzplayers: 0, nhplayers: 0 };
/** A town and a field, on which neither side's built-in AIs always win. */
export const BOARDS: readonly Config[] = [
  {
    ...NOBODY,
    xdim: 11,
    ydim: 11,
    nzombies: 2,
    nhumans: 3,
    maxturns: 20,
    edges: 'closed',
    walls: 20,
    supplies: 4,
    needed: 2,
    exits: 2,
  },
  { ...NOBODY, xdim: 11, ydim: 11, nzombies: 2, nhumans: 4, maxturns: 15 },
];
const BUILT_IN = ['classic', 'smart'] as const;

export interface Tournament {
  readonly entries: readonly Entry[];
  readonly boards: readonly Config[];
  /** How many each entry plays on each side. */
  readonly games: number;
  readonly seed: number;
  /** Milliseconds for an answer. */
  readonly timeLimit: number;
  /** How many entries play at once. */
  readonly threads: number;
  readonly jail: Jail;
  /** An empty folder. */
  readonly scratch: string;
  onGame(): void;
}

export interface Contender {
  readonly name: string;
  readonly builtIn?: AiLevel | undefined;
  readonly launch?: Launch | undefined;
  /** For each game, the mean of its two sides. */
  readonly scores: readonly number[];
  readonly asHumans: number;
  readonly asZombies: number;
  readonly faults: number;
  readonly firstFault: Fault | undefined;
}

export type Standing = Contender & Ranked;

export function gamesIn({ entries, games }: Pick<Tournament, 'entries' | 'games'>): number {
  return (entries.length + BUILT_IN.length) * games;
}

export async function runTournament(tournament: Tournament): Promise<Standing[]> {
  const { entries, jail, scratch, threads } = tournament;
  const limit = pLimit(threads);
  const contenders = await Promise.all([
    ...BUILT_IN.map((level) => limit(() => contend(tournament, level, level))),
    ...entries.map((entry, index) =>
      limit(async () => contend(tournament, entry.name, await prepare(entry, join(scratch, String(index)), jail))),
    ),
  ]);
  return ranked(contenders);
}

/** An entry that was not built stands still. */
async function contend(tournament: Tournament, name: string, player: AiLevel | Launch | Fault): Promise<Contender> {
  const { boards, games, seed, timeLimit, onGame } = tournament;
  const builtIn = typeof player === 'string' ? player : undefined;
  const program =
    typeof player === 'string' ? undefined : new Program(player, { answer: timeLimit, total: 10 * games * timeLimit });
  const shares: Record<Kind, number[]> = { human: [], zombie: [] };
  try {
    for (let number = 0; number < games; number++) {
      const board = boards[number % boards.length];
      if (!board) break;
      const opponent = BUILT_IN[Math.floor(number / boards.length) % BUILT_IN.length];
      for (const kind of KINDS) {
        const config = { ...board, seed, zombieai: opponent, humanai: opponent, [`${kind}ai`]: builtIn };
        const game = Game.start(config, {}, number);
        await playWith(game, { [kind]: program });
        shares[kind].push(kind === 'human' ? humansShare(game.world) : 1 - humansShare(game.world));
      }
      onGame();
    }
  } finally {
    program?.close();
  }
  const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / games;
  return {
    ...{ name, builtIn, launch: typeof player === 'object' && 'argv' in player ? player : undefined },
    scores: shares.human.map((share, number) => (share + (shares.zombie[number] ?? 0)) / 2),
    ...{ asHumans: mean(shares.human), asZombies: mean(shares.zombie) },
    ...{ faults: program?.faults ?? 0, firstFault: program?.firstFault },
  };
}

/** One game between two entries, with the first as the humans. */
export async function showGame(
  config: Config,
  pair: readonly Standing[],
  timeLimit: number,
): Promise<{ game: Game; recorder: Recorder }> {
  const [human, zombie] = pair.map(
    ({ launch }) => launch && new Program(launch, { answer: timeLimit, total: 60 * timeLimit }),
  );
  const game = Game.start({ ...config, humanai: pair[0]?.builtIn, zombieai: pair[1]?.builtIn });
  const recorder = new Recorder(game);
  await playWith(game, { human, zombie }, { recorder }).finally(() => [human, zombie].map((one) => one?.close()));
  return { game, recorder };
}
