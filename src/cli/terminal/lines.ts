import type { Config } from '../../game/config/config.js';
import { towards } from '../../game/direction.js';
import { type Action, KINDS, label, type World } from '../../game/world.js';
import type { Catalogue } from '../../text/index.js';

export function statusLine(world: World, turn: number, t: Catalogue): string {
  const counts = KINDS.map((kind) => t.game.count(kind, world.count(kind), world.playerCount(kind)));
  return [t.game.turnOf(turn, world.maxturns), ...counts].join(' · ');
}

/** An action in words. A player's infection says what becomes of their agent. */
export function actionLine(action: Action, config: Config, t: Catalogue): string {
  const told = t.game.action(
    action,
    towards(action.dx, action.dy).name,
    label(action.agent),
    action.target ? label(action.target) : '',
  );
  if (action.type !== 'infect' || !action.target?.player) return told;
  return `${told}. ${config.bitten === 'keep' ? t.game.playsOn : t.game.aiTakesOver}`;
}

export function resultLine({ winner, turn }: World, t: Catalogue): string {
  return winner ? `${t.picture.wins[winner](turn)}.` : '';
}
