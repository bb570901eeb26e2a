import { actionCost } from '../game/ai/levels.js';
import { type Config, hasExit, playerAgents } from '../game/config/config.js';
import { Game } from '../game/game.js';
import { type Ai, hasSurvived } from '../game/world.js';
import { STAND_INS, type StandIn } from './simulate.js';
import { spreadOf } from './statistics.js';

/** What people can expect from a config. Rates run from 0 to 1. */
export interface Odds {
  readonly games: number;
  readonly humanWinRate: number;
  readonly medianTurns: number;
  /** The median number of moves of a player's agent, or `undefined` with no players. */
  readonly medianMoves: number | undefined;
  /** The share of games in which every player's agent had three moves or more. */
  readonly threeMovesRate: number;
  /** The share of players' humans that escaped, or where there is no exit, were never infected. */
  readonly survivalRate: number;
  /** Some games outran the work or the time allowed, so the real ones last longer. */
  readonly cutShort: boolean;
  /** Games were cut short on the way to an exit, so the rates say nothing. */
  readonly unknown: boolean;
}

export interface OddsRequest {
  readonly config: Config;
  readonly games: number;
  /** The work allowed, counted in classic actions. */
  readonly work: number;
  readonly standIn: StandIn;
}

/** A limit on the time taken, for boards on which an action costs far more than `work` assumes. */
export interface TimeLimit {
  readonly milliseconds: number;
  readonly now: () => number;
}

const NO_LIMIT: TimeLimit = { milliseconds: Infinity, now: () => 0 };
const LEAST_GAMES = 5;
/** With no more agents than this, the time is looked at once a turn. */
const FEW_AGENTS = 50;

function playWithin(game: Game, actions: number, standIn: Ai | undefined, outOfTime: () => boolean): void {
  const { world, config } = game;
  const byTurns = world.agentCount <= FEW_AGENTS && (config.moves === 'atonce' || !standIn);
  // The limit on work falls between turns, unless players take turns with the others.
  const mayStop = (): boolean => game.betweenTurns || (standIn !== undefined && config.moves !== 'atonce');
  while (!game.over && !(world.actions >= actions && mayStop()) && !outOfTime()) {
    for (const id of standIn ? game.due() : []) {
      game.choose(id, standIn?.(world, id));
      if (outOfTime()) return;
    }
    if (byTurns) game.playTurn();
    else game.step();
  }
}

/** Given the time, the same request gives the same odds. They ignore the config's seed, so they give nothing away. */
export function estimateOdds({ config, games, work, standIn }: OddsRequest, { milliseconds, now } = NO_LIMIT): Odds {
  const end = now() + milliseconds;
  const humans = playerAgents(config, 'humans');
  const players = [...playerAgents(config, 'zombies'), ...humans];
  const standInShare = players.length / Math.max(1, config.nzombies + config.nhumans);
  const actionsAllowed = work / (actionCost(config) + standInShare * actionCost({ ...config, humanai: 'smart' }));
  const played: { won: boolean; over: boolean; turns: number; moves: number[]; survivors: number }[] = [];

  for (let spent = 0; played.length < games && spent < actionsAllowed; ) {
    if (played.length > 0 && now() >= end) break;
    const gameEnd = now() + milliseconds / LEAST_GAMES;
    const game = Game.start({ ...config, seed: 1 }, {}, played.length);
    const moves = new Map(players.map((id) => [id, 0]));
    const counting: Ai = (world, id) => {
      moves.set(id, (moves.get(id) ?? 0) + 1);
      return STAND_INS[standIn](world, id);
    };
    playWithin(game, actionsAllowed / LEAST_GAMES, players.length > 0 ? counting : undefined, () => now() >= gameEnd);
    const { world } = game;
    // Setting up a large board is work too, even if the game is over at once.
    spent += world.actions + world.agentCount + (config.xdim * config.ydim) / 100;
    const survivors = humans.filter((id) => (game.over ? hasSurvived(world, id) : !world.isZombie(id))).length;
    played.push({
      won: world.winner !== 'zombies',
      over: game.over,
      turns: world.turn,
      moves: [...moves.values()],
      survivors,
    });
  }

  const mean = (measure: (game: (typeof played)[number]) => number | boolean): number =>
    spreadOf(played.map((game) => Number(measure(game)))).mean;
  return {
    games: played.length,
    humanWinRate: mean(({ won }) => won),
    medianTurns: spreadOf(played.map(({ turns }) => turns)).median,
    medianMoves: players.length > 0 ? spreadOf(played.flatMap(({ moves }) => moves)).median : undefined,
    threeMovesRate: mean(({ moves }) => moves.every((count) => count >= 3)),
    survivalRate: mean(({ survivors }) => survivors / Math.max(1, humans.length)),
    cutShort: played.some(({ over }) => !over),
    unknown: hasExit(config) && played.some(({ over }) => !over),
  };
}

export type Verdict = 'fewMoves' | 'humansDoomed' | 'zombiesDoomed' | 'endless';

/** Why a config would make a poor game, if it would. */
export function verdictOn({ medianMoves, medianTurns, humanWinRate, cutShort }: Odds): Verdict | undefined {
  if (medianTurns > 200) return 'endless';
  if (cutShort || medianMoves === undefined) return undefined;
  if (medianMoves < 3) return 'fewMoves';
  if (humanWinRate < 0.03) return 'humansDoomed';
  return humanWinRate > 0.97 ? 'zombiesDoomed' : undefined;
}
