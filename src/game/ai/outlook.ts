import { type Area, FAR } from './area.js';

/** How many of a human's steps are followed at each turn of the look ahead. */
const BREADTH = 3;
/** The chance of getting through a turn at each distance from a zombie, which may act twice in a random order. */
export const CHANCES = { random: [0, 0.25, 0.65], fixed: [0, 0.01, 0.97] } as const;

/** Looks ahead for a human whom some zombies follow by the shortest way. */
export class Outlook {
  constructor(
    private readonly area: Area,
    private readonly chances: readonly number[],
    /** The spots from which its next move is an escape. */
    private readonly waysOut: ReadonlySet<number>,
    /** How many steps each of the zombies takes in a turn. */
    private readonly paces: readonly number[],
  ) {}

  /** Its chance of lasting so many turns, having just stepped to a spot. */
  chanceFrom(spot: number, zombies: readonly number[], turns: number): number {
    const lead = this.leadOf(spot, zombies);
    const now = this.chances[lead] ?? 1;
    if (turns <= 1 || now === 0 || lead > 2 * turns || this.waysOut.has(spot)) return now;
    const closer = zombies.map((zombie, index) =>
      this.follow(this.paces[index] === 2 ? this.follow(zombie, spot) : zombie, spot),
    );
    const steps = [...(this.area.links[spot] ?? []), spot].map((next) => ({ next, lead: this.leadOf(next, closer) }));
    let best = 0;
    for (const step of steps.sort((a, b) => b.lead - a.lead).slice(0, BREADTH))
      if ((this.chances[step.lead] ?? 1) > best) best = Math.max(best, this.chanceFrom(step.next, closer, turns - 1));
    return now * best;
  }

  private leadOf(spot: number, zombies: readonly number[]): number {
    let lead = FAR;
    for (let index = 0; index < zombies.length; index++)
      lead = Math.min(lead, Math.ceil((this.area.from(zombies[index] ?? 0)[spot] ?? FAR) / (this.paces[index] ?? 1)));
    return lead;
  }

  /** Of the steps that close in, the one nearest to the human's own next steps. */
  private follow(zombie: number, human: number): number {
    const { area } = this;
    const ways = area.from(human);
    let best = { spot: zombie, cost: Infinity };
    for (const spot of area.links[zombie] ?? []) {
      if (spot === human || (ways[spot] ?? 0) >= (ways[zombie] ?? 0)) continue;
      let cost = 0;
      for (const next of area.links[human] ?? []) cost += area.from(next)[spot] ?? 0;
      if (cost < best.cost) best = { spot, cost };
    }
    return best.spot;
  }
}
