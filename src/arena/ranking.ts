// From games to scores, and from scores to ranks.
import { meanInterval } from '../analysis/statistics.js';
import type { World } from '../game/world.js';

/**
 * How well the humans did, from 0 to 1: the share of the game that each lasted, on average. Where there is an exit,
 * lasting is worth half, and escaping all of it.
 */
export function humansShare(world: World): number {
  const lasting = world.ground.hasExit ? 0.5 : 1;
  const shares = world.agents().flatMap(({ kind, infected, escaped }) => {
    if (escaped) return 1;
    if (infected) return (lasting * (infected.turn - 1)) / world.maxturns;
    return kind === 'human' ? lasting : [];
  });
  return shares.reduce((sum, share) => sum + share, 0) / Math.max(1, shares.length);
}

export interface Ranked {
  readonly score: number;
  /** It holds the true score 19 times in 20. */
  readonly interval: readonly [number, number];
  readonly rank: number;
}

/** The best first. Each shares the rank of the best of its group, unless the same games show it to be worse. */
export function ranked<Item extends { readonly scores: readonly number[] }>(items: readonly Item[]): (Item & Ranked)[] {
  const sorted = items.map((item) => ({ item, ...meanInterval(item.scores) })).sort((a, b) => b.mean - a.mean);
  const pairs = Math.max(1, (items.length * (items.length - 1)) / 2);
  let leader = 0;
  return sorted.map(({ item, mean, low, high }, place) => {
    const lead = item.scores.map((score, game) => (sorted[leader]?.item.scores[game] ?? 0) - score);
    if (mean !== sorted[place - 1]?.mean && meanInterval(lead, pairs).low > 0) leader = place;
    return { ...item, score: mean, interval: [Math.max(0, low), Math.min(1, high)], rank: leader + 1 };
  });
}
