// Which message fits, where the terminal, the bot and the pictures would each have to choose.
import type { Bite } from '../game/bite.js';
import type { DirectionName } from '../game/direction.js';
import type { Action, World } from '../game/world.js';
import type { Catalogue } from './index.js';

/** A limit beyond this is no limit, and would only crowd the line. */
const ENDLESS = 999_999;

export function turnText(turn: number, last: number, t: Catalogue): string {
  return last > ENDLESS ? t.game.turn({ turn }) : t.game.turnOf({ turn, last });
}

/** `target` is empty for a bump into the ground. */
export function actionText(
  { type, supply }: Action,
  heading: DirectionName,
  agent: string,
  target: string,
  t: Catalogue,
): string {
  const name = supply ? 'supply' : type === 'bump' && !target ? 'blocked' : type;
  return t.game.action[name]({ agent, target, direction: t.game.directions[heading] });
}

/** With no `victim` it speaks to the victim, and with no `biter` it leaves the zombie nameless. */
export function bittenText(
  { cause, turn }: Pick<Bite, 'cause' | 'turn'>,
  victim: string | undefined,
  biter: string | undefined,
  t: Catalogue,
): string {
  const zombie = biter ?? t.board.somebody.zombie;
  return t.game.bitten[cause ?? 'by']({ own: victim === undefined, victim: victim ?? '', turn, zombie });
}

export function progressText({ ground: { taken, needed }, escaped }: World, t: Catalogue): string {
  return taken < needed ? t.surroundings.shut({ taken, needed }) : t.surroundings.open({ escaped });
}

export function bearingText(dx: number, dy: number, t: Catalogue): string {
  const { north, south, west, east } = t.surroundings.bearing;
  const down = dy === 0 ? [] : [(dy < 0 ? north : south)({ cells: Math.abs(dy) })];
  return t.list(dx === 0 ? down : [...down, (dx < 0 ? west : east)({ cells: Math.abs(dx) })]);
}

export function turnTimeText(seconds: number, t: Catalogue): string {
  return seconds === 0 ? t.lobby.untimed : t.lobby.turnTime({ time: t.duration(seconds) });
}
