import { isRoutine } from '../../game/advance.js';
import type { Bite } from '../../game/bite.js';
import { type Config, playerAgents } from '../../game/config/config.js';
import { towards } from '../../game/direction.js';
import { type Action, KINDS, label, type World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';
import { actionText, bittenText, turnText } from '../../text/phrases.js';
import type { Attempt } from './attempt.js';

/** More players than this are counted, and not named. */
const MOST_NAMED = 6;

/** The turn and the counts, and on a map with an exit, how near the humans are to their goal. */
export function statusLines(world: World, turn: number, t: Catalogue): string[] {
  const counts = KINDS.map((kind) =>
    t.game.count[kind]({ total: world.count(kind), players: world.playerCount(kind) }),
  );
  const status = [turnText(turn, world.maxturns, t), ...counts].join(' · ');
  const { ground } = world;
  if (!ground.hasExit) return [status];
  const { goal } = t.cli.play;
  const progress = [
    ...(ground.needed > 0
      ? [goal.supplies({ taken: Math.min(ground.taken, ground.needed), needed: ground.needed })]
      : []),
    goal[ground.exitsOpen ? 'open' : 'shut']({ exits: ground.cellsOf('exit').length }),
    goal.escaped({ humans: world.escaped }),
  ];
  return [status, progress.join(' · ')];
}

/** Whether an action is told even when the others are not. */
export function isNews(action: Action): boolean {
  return !isRoutine(action) || action.agent.player;
}

/** An action that was just played, in words. A player's infection says what becomes of their agent. */
export function actionLine(action: Action, { ground }: World, config: Config, t: Catalogue): string {
  const told = actionText(
    action,
    towards(action.dx, action.dy).name,
    label(action.agent),
    action.target ? label(action.target) : '',
    t,
  );
  if (action.supply && ground.taken === ground.needed)
    return `${told}. ${t.cli.play.goal.opened({ exits: ground.cellsOf('exit').length })}`;
  if (action.type !== 'infect' || !action.target?.player) return told;
  return `${told}. ${afterBite(config, t)}`;
}

/** How a player's human came to be bitten. */
export function biteLine(bite: Bite, { agent }: Action, t: Catalogue): string {
  return bittenText(bite, label({ id: bite.victim, kind: 'human', player: true }), label(agent), t);
}

/** What a puzzle tells of an action. It ends with its player's bite, so nothing becomes of their agent. */
export function puzzleNews(action: Action, { game, bites }: Attempt, t: Catalogue): string | undefined {
  if (bites.latest) return biteLine(bites.latest, action, t);
  return isNews(action) ? actionLine(action, game.world, game.config, t) : undefined;
}

/** What becomes of a bitten player's agent. */
export function afterBite({ bitten }: Config, t: Catalogue): string {
  return bitten === 'keep' ? t.game.playsOn : t.game.aiTakesOver;
}

export function winnerLine({ winner, turn }: World, t: Catalogue): string {
  return winner ? `${t.picture.wins[winner]({ turn })}.` : '';
}

/** Who got out, on a map with an exit. The humans can win while a player loses. */
export function escapeLine(world: World, config: Config, t: Catalogue): string | undefined {
  if (!world.ground.hasExit) return undefined;
  const { result } = t.cli.play;
  const players = playerAgents(config, 'humans');
  const out = players.filter((id) => !world.isOnBoard(id));
  const all = result.escaped({ escaped: world.escaped, humans: config.nhumans });
  if (players.length === 0) return all;
  if (players.length > MOST_NAMED) return `${all} ${result.players({ escaped: out.length, players: players.length })}`;
  const alone = players.length + config.nzplayers === 1;
  if (alone) {
    const own = result.you[out.length > 0 ? 'escaped' : 'stayed'];
    return config.nhumans === 1 ? own : `${all} ${own}`;
  }
  const fates = players.map((id) =>
    result.player[out.includes(id) ? 'escaped' : 'stayed']({ agent: label({ id, kind: 'human', player: true }) }),
  );
  return [all, ...fates].join(' ');
}

export function resultLine(world: World, config: Config, t: Catalogue): string {
  return [winnerLine(world, t), escapeLine(world, config, t)].filter(Boolean).join(' ');
}
