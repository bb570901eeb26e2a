import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Advance, type AdvanceRequest, type Opening, openGame } from '../../game/advance.js';
import type { Config } from '../../game/config/config.js';
import { DamagedSave } from '../../game/formats/packing.js';
import type { Game } from '../../game/game.js';
import type { ChapterUpdate } from '../../game/history.js';
import { puzzleResult } from '../../game/puzzle.js';
import { hasPlayers } from '../../game/world.js';
import { wakeTime } from '../commands/alarms.js';
import { type Command, type Effect, restartWait } from '../commands/command.js';
import { addPicks, allHavePicked, checkPick, endCrowdTurn } from '../commands/crowd.js';
import type { Move } from '../commands/moves.js';
import { endIfGivenUp, isDuel } from '../duel.js';
import { passHosting } from '../hosting.js';
import type { Match, Refusal } from '../match.js';
import { modeOf } from '../modes/index.js';
import { isSettled, recordOutcomes } from '../outcomes.js';
import { attended, phaseOf } from '../phase.js';
import type { MatchStore } from '../ports.js';
import { participations } from '../score.js';
import { storageRefusal } from '../storage.js';
import { isResting } from '../timers.js';
import type { Clock } from './clock.js';
import { KeyedQueue } from './keyed-queue.js';
import { giveWay, loopTurn } from './loop-queue.js';
import { Rests } from './rests.js';

const LOG_LENGTH = 8;
/** Each pick waits for the disk, so a long row of them would keep every answer from going out. */
const PICKS_IN_A_ROW = 8;

/** Names a match. With a scope, a match from any other scope is not found. */
export interface MatchRef {
  readonly id: string;
  readonly scope?: string;
}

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

/** The one way in which a match changes: load it, check and apply a command, run the engine, save. */
export class Matches {
  /** Told of each save, after it is durable. */
  readonly listeners = new Set<(match: Match) => void>();
  private readonly queue = new KeyedQueue();
  /** Crowds as they were last loaded or saved, since each of their many picks needs its match. */
  private readonly crowds = new LRUCache<string, Match>({ max: 50 });
  private readonly rests: Rests;
  private picks = 0;

  constructor(private readonly options: MatchesOptions) {
    this.rests = new Rests(options.clock);
  }

  get busy(): boolean {
    return this.queue.busy;
  }

  async find({ id, scope }: MatchRef): Promise<ChangeResult> {
    try {
      const match = await this.options.store.load(id, scope);
      if (!match) return { refused: 'notFound' };
      // This throws for a mode that does not exist, which is damage like any other.
      modeOf(match);
      if (match.crowd && match.game && !match.ending) addPicks(match, await this.options.store.picks(id));
      return { match };
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      await this.options.store.setAside(id);
      return { refused: 'damaged' };
    }
  }

  change(ref: MatchRef, command: Command): Promise<ChangeResult> {
    return this.queue.run(ref.id, async () => {
      // Hundreds may be joining, and each must be acknowledged while it waits.
      if (this.crowds.has(ref.id)) await yieldToEvents();
      const found = await this.find(ref);
      return found.refused ? found : this.apply(found.match, command);
    });
  }

  /** A crowd's match as this process last saw it. */
  latestCrowd(id: string): Match | undefined {
    return this.crowds.get(id);
  }

  /** A move in a crowd. It saves one row, and the whole match only if it ends the turn. */
  pick(ref: MatchRef, move: Move): Promise<ChangeResult> {
    const { store } = this.options;
    return this.queue.run<ChangeResult>(ref.id, async () => {
      if (++this.picks % PICKS_IN_A_ROW === 0) await yieldToEvents();
      const known = this.crowds.get(ref.id);
      const current = known && known.scope === ref.scope && known.revision === (await store.revision(ref.id));
      const found = current ? { match: known } : await this.find(ref);
      if (found.refused) return found;
      const { match } = found;
      const pick = match.crowd ? checkPick(match, move) : 'stale';
      if (match.crowd) this.crowds.set(ref.id, match);
      if (typeof pick === 'string') return { match, refused: pick };
      await store.savePick(ref.id, pick).catch((error: unknown) => {
        // It may have been saved all the same.
        this.crowds.delete(ref.id);
        throw error;
      });
      addPicks(match, [pick]);
      if (!allHavePicked(match)) return { match };
      // Views may still be reading the match that is kept, so the turn is played on a copy of its own.
      const fresh = await this.find(ref);
      return fresh.refused ? fresh : this.apply(fresh.match, endCrowdTurn);
    });
  }

  /** A change that is one of many. It lets waiting presses in first. */
  async changeInBulk(id: string, command: Command): Promise<ChangeResult> {
    await loopTurn('bulk');
    return this.change({ id }, command);
  }

  /** Saves a new match, after its first command. */
  add(match: Match, command: Command): Promise<ChangeResult> {
    return this.queue.run(match.id, async () => {
      const refused = await this.lackOfRoom(
        match,
        !match.crowd && match.config.nhplayers + match.config.nzplayers === 0,
      );
      return refused ? { refused } : this.apply(match, command);
    });
  }

  private async lackOfRoom(match: Match, automatic: boolean): Promise<Refusal | undefined> {
    const { store, storageBytes } = this.options;
    if (storageBytes === undefined) return undefined;
    return storageRefusal(match, automatic, (await store.storedBytes(match.scope)) / storageBytes);
  }

  private async apply(match: Match, command: Command): Promise<ChangeResult> {
    const { store, clock } = this.options;
    const [before, drive, turn] = [phaseOf(match), match.drive, match.game?.world.turn ?? 0];
    const settled = (): number => match.seats.filter((seat) => isSettled(match, seat)).length;
    const settledBefore = settled();
    const wanted = command(match, clock.now());
    if (typeof wanted === 'string') return { match, refused: wanted };
    const effect = endIfGivenUp(match, clock.now()) ? {} : wanted;

    // A game that is about to be set up afresh says nothing of the one that will be played.
    const playsItself = !effect.open && phaseOf(match) === 'automatic' && match.drive !== 'paused';
    const asked = match.drive !== drive;
    const step = playsItself && Boolean(effect.play?.actions);
    const noRoom = step || (playsItself && asked) ? await this.lackOfRoom(match, true) : undefined;
    if (noRoom && asked) return { match: (await this.find(match)).match, refused: noRoom };
    if (noRoom) match.drive = 'paused';

    const { notes = [] } = effect;
    const charge: Charge = { scope: match.scope, user: match.host.id, urgency: step && !asked ? 'automatic' : 'press' };
    if (effect.open) await this.open(match, effect.open, charge);
    if (effect.play) await giveWay(match);
    const began = clock.elapsed();
    // With no room it still goes as far as the next choice of anybody who is there.
    const history = await this.play(match, noRoom ? { play: {} } : effect, charge, step && !noRoom);
    // Notes go last, or the moves that follow a timeout would push it off the board.
    match.log = [...match.log, ...notes].slice(-LOG_LENGTH);
    recordOutcomes(match, turn);
    const changed =
      effect.seated || settled() !== settledBefore || before === 'lobby' || (before === 'ended') === !match.ending;
    const parts = changed ? participations(match) : undefined;
    if (parts) match.results = match.ending ? parts : [];
    passHosting(match);
    match.revision++;
    const wakeAt = wakeTime(match);
    const rest = step && !match.ending ? this.rests.after(match, clock.elapsed() - began) : 0;
    if (effect.play) await giveWay(match);
    await store.save(match, {
      wakeAt: wakeAt !== undefined && rest > 0 ? Math.max(wakeAt, clock.now() + rest) : wakeAt,
      history,
      notes,
      participations: parts,
      rated: match.ranked && isDuel(match),
      erased: wanted.erased,
      resting: isResting(match),
    });
    if (match.crowd) this.crowds.set(match.id, match);
    for (const listener of this.listeners) listener(match);
    return { match };
  }

  private async open(match: Match, config: Config, charge: Charge): Promise<void> {
    const { game, unsafeStart } = (await this.options.open?.(config, charge)) ?? openGame(config);
    match.game = game;
    match.config = game.config;
    match.unsafeStart = unsafeStart;
  }

  private async play(match: Match, { play }: Effect, charge: Charge, oneSlice: boolean): Promise<ChapterUpdate[]> {
    if (!play || !match.game) return [];
    const { advance, clock, actionLimit } = this.options;
    const before = match.game.world.actions;
    const { endsWithItsPlayers, terse } = modeOf(match);
    const untilOut = endsWithItsPlayers && match.seats.length > 0;
    const request: AdvanceRequest = {
      picks: new Map([...match.picks, ...(play.picks ?? [])]),
      script: play.script,
      attended: attended(match),
      actions: Math.min(play.actions ?? 0, actionLimit - before),
      untilOut,
      terse,
      journal: match.journal,
      oneSlice,
    };
    const { game, history, news, journal } = await advance(match.game, request, charge);
    match.game = game;
    match.journal = journal;
    match.log.push(...news);
    const { actions, winner } = match.game.world;
    if (actions > before) {
      match.prompt++;
      match.picks = [];
      restartWait(match, clock.now());
    }
    const out = match.puzzle
      ? puzzleResult(game.world, game.config) !== undefined
      : untilOut && !hasPlayers(game.world);
    if (winner || out || actions >= actionLimit)
      match.ending = { reason: winner ? 'won' : out ? 'out' : 'actionLimit', at: clock.now() };
    return history;
  }
}
