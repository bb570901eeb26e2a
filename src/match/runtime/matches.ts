import { type Advance, type AdvanceRequest, isOut, type Opening, openGame } from '../../game/advance.js';
import type { Config } from '../../game/config/config.js';
import { DamagedSave } from '../../game/formats/packing.js';
import type { Game } from '../../game/game.js';
import type { ChapterUpdate } from '../../game/history.js';
import { isResting, isUnattended, wakeTime } from '../alarms.js';
import type { Command, Effect } from '../command.js';
import type { Refusal } from '../core.js';
import { rulesOf } from '../kinds/index.js';
import type { Match } from '../match.js';
import { modeOf } from '../modes/index.js';
import { isSettled, participations } from '../outcomes.js';
import type { Additions, MatchRef, MatchStore } from '../ports.js';
import { attended } from '../seats.js';
import { end } from '../steps.js';
import type { Clock } from './clock.js';
import { MOST_WAITING, Overloaded } from './keyed-queue.js';
import type { Step } from './loop-queue.js';
import { giveWay, loopTurn } from './loop-queue.js';

const LOG_LENGTH = 8;

/** The match as it is stored now, and why nothing changed, if nothing did. */
export type ChangeResult =
  | { readonly match: Match; readonly refused?: undefined }
  | { readonly match?: Match | undefined; readonly refused: Refusal };

/** Whom the engine's time is charged to, and whether anybody is waiting for it. */
export interface Charge {
  readonly scope: string;
  readonly user: string;
  readonly urgency: 'press' | 'awaited' | 'automatic';
}

export interface MatchesOptions {
  readonly store: MatchStore;
  readonly clock: Clock;
  readonly advance: (game: Game, request: AdvanceRequest, charge: Charge) => Promise<Advance>;
  /** By default a game is set up on the event loop. */
  readonly open?: (config: Config, charge: Charge) => Promise<Opening>;
  /** Each scope's quota. By default there is none. */
  readonly storageBytes?: number;
  /** A game ends when its history holds this many actions. */
  readonly actionLimit: number;
}

interface Request {
  readonly ref: MatchRef;
  readonly command: Command;
  readonly resolve: (result: ChangeResult) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * The one way in which a match changes: load it, apply commands, run the engine, save. Commands that arrive while a
 * save is under way share the next one, so a crowd's hundreds of presses cost a few.
 */
export class Matches {
  /** Told of each save, after it is durable. */
  readonly listeners = new Set<(match: Match, saved: Additions) => void>();
  private readonly waiting = new Map<string, Request[]>();

  constructor(private readonly options: MatchesOptions) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  async find(ref: MatchRef): Promise<ChangeResult> {
    const { store, clock, storageBytes = Infinity } = this.options;
    try {
      const match = await store.load(ref, clock.now(), storageBytes);
      // This throws for a mode that does not exist, which is damage like any other.
      if (match) modeOf(match);
      return match ? { match } : { refused: 'notFound' };
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      await store.setAside(ref.id);
      return { refused: 'damaged' };
    }
  }

  change(ref: MatchRef, command: Command, step: Step = 'board'): Promise<ChangeResult> {
    return new Promise((resolve, reject) => {
      const request = { ref, command, resolve, reject };
      const requests = this.waiting.get(ref.id);
      if (!requests) void this.serve(ref.id, [request], step);
      else if (requests.length < MOST_WAITING) requests.push(request);
      else reject(new Overloaded());
    });
  }

  /** Saves a new match, after its first command. */
  async add(fresh: Match, command: Command): Promise<ChangeResult> {
    const { store, clock, storageBytes = Infinity } = this.options;
    const match = {
      ...fresh,
      found: { ...fresh.found, fullness: (await store.storedBytes(fresh.scope)) / storageBytes },
    };
    const change = command(match, clock.now());
    if (typeof change === 'string') return { refused: change };
    await this.save(match, change, { standing: '', turn: 0 });
    return { match };
  }

  private async serve(id: string, requests: Request[], step: Step): Promise<void> {
    this.waiting.set(id, requests);
    // A backlog waits here, where other games' deadlines pass it, and not for the database's connections.
    await loopTurn(step);
    while (requests.length > 0) {
      const batch = requests.splice(0, 1);
      await this.serveBatch(id, batch, requests).catch((error: unknown) => {
        for (const { reject } of batch) reject(error);
      });
      // Others that have arrived can then join the next batch, and answers go out in between.
      if (requests.length > 0) await loopTurn('large');
    }
    this.waiting.delete(id);
  }

  /** The batch grows from the requests that wait, until one of them has more to follow from it than a save. */
  private async serveBatch(id: string, batch: Request[], waiting: Request[]): Promise<void> {
    const { match, refused } = await this.find({ id });
    if (refused) return batch[0]?.resolve({ refused });
    const before = { standing: standingOf(match), turn: match.game?.world.turn ?? 0 };
    const answers: (() => void)[] = [];
    let effect: Effect | undefined;
    for (const { ref, command, resolve } of batch) {
      const here = (ref.scope ?? match.scope) === match.scope;
      const change = here ? command(match, this.options.clock.now()) : 'notFound';
      answers.push(() =>
        resolve(typeof change === 'string' ? { match: here ? match : undefined, refused: change } : { match }),
      );
      if (typeof change !== 'string') effect = change;
      if (!effect || (Object.keys(effect).length === 0 && !match.ending)) batch.push(...waiting.splice(0, 1));
    }
    if (effect) await this.save(match, effect, before);
    for (const answer of answers) answer();
  }

  private async save(match: Match, effect: Effect, before: { standing: string; turn: number }): Promise<void> {
    const { store, clock, open } = this.options;
    const { notes = [], erased } = effect;
    const rules = rulesOf(match);
    const charge: Charge = {
      scope: match.scope,
      user: match.host.id,
      urgency: effect.automatic ? 'automatic' : 'press',
    };
    if (effect.open) {
      const { game, unsafeStart } = (await open?.(effect.open, charge)) ?? openGame(effect.open);
      Object.assign(match, { game, config: game.config, unsafeStart });
    }
    const history = await this.play(match, effect, charge);
    // Notes go last, or the moves that follow a timeout would push it off the board.
    match.log = [...match.log, ...notes].slice(-LOG_LENGTH);
    rules.settle(match, before.turn, clock.now());
    const parts = standingOf(match) === before.standing ? undefined : participations(match, rules.worth(match));
    if (parts) match.results = match.ending ? parts : [];
    match.revision++;
    const additions = {
      ...{ history, notes, erased, participations: parts, rated: rules.isRated(match) },
      ...{ wakeAt: wakeTime(match), unattended: isUnattended(match), resting: isResting(match) },
    };
    await store.save(match, additions);
    for (const listener of this.listeners) listener(match, additions);
  }

  private async play(match: Match, { play }: Effect, charge: Charge): Promise<ChapterUpdate[]> {
    if (!play || !match.game) return [];
    const { advance, clock, actionLimit } = this.options;
    const before = match.game.world.actions;
    const untilOut = rulesOf(match).endsWithItsPlayers(match);
    const request: AdvanceRequest = {
      ...play,
      picks: new Map([...match.picks, ...(play.picks ?? [])]),
      attended: attended(match),
      actions: Math.min(play.actions ?? 0, actionLimit - before),
      untilOut,
      journal: match.journal,
    };
    await giveWay(match);
    const { game, history, news, journal } = await advance(match.game, request, charge);
    await giveWay(match);
    const { world } = game;
    Object.assign(match, { game, journal, log: [...match.log, ...news] });
    if (world.actions > before) Object.assign(match, { prompt: match.prompt + 1, picks: [], since: clock.now() });
    const reason = world.winner
      ? 'won'
      : untilOut && isOut(game)
        ? 'out'
        : world.actions >= actionLimit && 'actionLimit';
    if (reason) end(match, reason, clock.now());
    return history;
  }
}

/** It changes whenever the people whom a match names or their results do. */
function standingOf(match: Match): string {
  // A finished match's results stay as they are, whoever is forgotten.
  if (match.ending) return 'ended';
  const seats = match.seats.map((seat) => `${seat.person.id}${seat.side}${isSettled(match, seat)}`);
  return [match.host.id, Boolean(match.game), ...seats].join();
}
