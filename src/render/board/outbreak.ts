import type { World } from '../../game/world.js';

/** A zombie in the tree of who infected whom. */
export interface Case {
  readonly id: number;
  /** When it was bitten, or 0 for a first zombie. */
  readonly turn: number;
  biter: Case | undefined;
  /** In the order of their bites. */
  readonly victims: Case[];
  /** How many zombies descend from it. */
  spread: number;
  /** Its first zombie's place in `first`. */
  family: number;
}

export interface Outbreak {
  /** Each is followed by its descendants. */
  readonly cases: readonly Case[];
  /** The first zombies, from the one with the most descendants. */
  readonly first: readonly Case[];
  /** Those who bit, from the one with the most bites. */
  readonly biters: readonly Case[];
  /** The turn of the last bite, or with none that of the game, and at least 1. */
  readonly lastTurn: number;
}

/** In a tie, those who have a name come before the AI's. */
export function outbreakOf(world: World, names: ReadonlyMap<number, string>): Outbreak {
  const byName = (a: Case, b: Case): number => Number(names.has(b.id)) - Number(names.has(a.id));
  const zombies = world.agents().filter(({ kind }) => kind === 'zombie');
  const byId = new Map<number, Case>(
    zombies.map(({ id, infected }) => [
      id,
      { id, turn: infected?.turn ?? 0, biter: undefined, victims: [], spread: 0, family: 0 },
    ]),
  );
  const byTurn = [...byId.values()].sort((a, b) => a.turn - b.turn);
  for (const each of byTurn) {
    const { infected } = world.agent(each.id);
    each.biter = infected && byId.get(infected.by);
    each.biter?.victims.push(each);
  }
  const first = byTurn.filter(({ biter }) => !biter).sort(byName);
  const lineOf = (each: Case): Case[] => [each, ...each.victims.flatMap(lineOf)];
  const lines = first.map(lineOf).sort((a, b) => b.length - a.length);
  for (const [family, line] of lines.entries()) {
    for (const each of line.toReversed()) {
      each.family = family;
      each.spread = each.victims.reduce((sum, victim) => sum + 1 + victim.spread, 0);
    }
  }
  return {
    cases: lines.flat(),
    first: first.sort((a, b) => a.family - b.family),
    biters: byTurn
      .filter(({ victims }) => victims.length > 0)
      .sort((a, b) => b.victims.length - a.victims.length || byName(a, b)),
    lastTurn: byTurn.at(-1)?.turn || world.turn || 1,
  };
}
