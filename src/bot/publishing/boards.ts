import { countFromShowing, resume } from '../../match/commands/alarms.js';
import { type Command, close } from '../../match/commands/command.js';
import { setSuspended, unlinkRematch } from '../../match/commands/controls.js';
import { SECOND } from '../../match/durations.js';
import type { Match } from '../../match/match.js';
import { phaseOf } from '../../match/phase.js';
import { BackgroundWork } from '../../match/runtime/background-work.js';
import type { ChangeResult, MatchRef } from '../../match/runtime/matches.js';
import { lineUp } from '../../match/seating.js';
import { deadlineOf, goesOnByItself } from '../../match/timers.js';
import { isChannelGone } from '../discord/error-codes.js';
import type { Forecaster } from '../features/odds/forecaster.js';
import { blocksPlay, type Restriction } from '../restrictions.js';
import type { Services } from '../services.js';
import type { BoardAnswer } from './board-writer.js';
import { showingOf } from './delivery.js';
import type { Followers } from './followers.js';
import { PerSecond } from './per-second.js';
import type { BoardPublisher, Publication, PublishRequest } from './publisher.js';
import { restrictionsBehind } from './refusals.js';

// Together these stay under Discord's 50 requests a second, which leaves room for deadlines and pings.
const BOARDS_PER_SWEEP = 150;
const AUTOMATIC_FRAMES_PER_SECOND = 20;
/** A prompt that is shown later than this has its deadline moved at once, so that the board tells the true one. */
const SLOW_SHOWING = 2 * SECOND;

export interface BoardsServices extends Pick<Services, 'matches' | 'store' | 'clock' | 'log'> {
  readonly publisher: BoardPublisher;
  readonly forecaster: Forecaster;
  readonly followers: Followers;
  /** What the bot is missing in a channel by the gateway's account, if that knows the channel. */
  readonly missingIn: (channel: string) => readonly Restriction[] | undefined;
}

export interface ShowOptions extends Pick<PublishRequest, 'answer' | 'restrictions'> {
  /** A button was pressed that the board should no longer have. */
  readonly oldButton?: boolean;
}

/**
 * Has saved matches published, and acts on how that went: it suspends a match that can't be shown, and closes
 * one whose channel is gone. Nothing here fails. What is saved and not shown is left for the sweep.
 */
export class Boards {
  private readonly background: BackgroundWork;
  private readonly withheld = new Set<string>();
  private readonly frames: PerSecond;

  constructor(private readonly services: BoardsServices) {
    this.frames = new PerSecond(AUTOMATIC_FRAMES_PER_SECOND, services.clock);
    this.background = new BackgroundWork((error) =>
      services.log.warn({ err: error }, 'board not delivered; it will be tried again'),
    );
  }

  get busy(): boolean {
    return this.background.busy;
  }

  show(match: Match, { answer, restrictions, oldButton }: ShowOptions = {}): Promise<void> {
    return this.background.run(async () => {
      const outOfStep = oldButton && this.services.publisher.isLongSinceWritten(match.id);
      // Settling this first saves an edit, where an interaction brings a game back or finds it blocked.
      const current =
        (restrictions && (await this.suspend(match, blocksPlay(restrictions), answer !== undefined))) ?? match;
      await this.publish(match.id, { match: current, answer, restrictions, outOfStep });
    });
  }

  /** Changes a match, and has its board follow in the background. */
  async change(ref: MatchRef, command: Command): Promise<ChangeResult> {
    const result = await this.services.matches.change(ref, command);
    if (!result.refused) void this.show(result.match);
    return result;
  }

  /** Shows what a timer did. With very many games playing themselves, frames are left for the sweep. */
  showTimed(match: Match): void {
    if (phaseOf(match) !== 'automatic' || this.frames.take()) void this.show(match);
  }

  /** Shows the boards that a crash, a fault, another process or a change to many matches has left behind. */
  async sweep(): Promise<void> {
    this.publishAll(await this.services.store.deliveries.behind(this.services.clock.now(), BOARDS_PER_SWEEP));
  }

  /** A sweep that never fails. */
  showBehind(): Promise<void> {
    return this.background.run(() => this.sweep());
  }

  /** Keeps sweeps and timers off a new match's board while the place for it is being made. */
  async withhold(id: string, work: () => Promise<void>): Promise<void> {
    this.withheld.add(id);
    await work().finally(() => this.withheld.delete(id));
  }

  publishAll(ids: readonly string[]): void {
    for (const id of ids) void this.background.run(() => this.publish(id, {}));
  }

  private async publish(id: string, request: PublishRequest): Promise<void> {
    const oddsKnown = request.match !== undefined && this.hasOdds(request.match);
    const publication = this.withheld.has(id) ? undefined : await this.services.publisher.publish(id, request);
    // Private views need not wait for a board that has been put off.
    const latest = publication?.match ?? request.match;
    if (latest) void this.background.run(() => this.services.followers.update(latest));
    if (!publication) return;
    if (publication.refusal) return this.afterRefusal(publication, request.answer);
    const changed = await this.afterShowing(publication);
    if (changed) await this.show(changed);
    else if (!oddsKnown) void this.background.run(() => this.addOdds(publication.match));
  }

  /** Makes the change, if any, that follows from how a match was shown. */
  private async afterShowing({ match, delivery, shown }: Publication): Promise<Match | undefined> {
    const { clock } = this.services;
    const { rematchOf, ending, game } = match;
    if (rematchOf && ending && !game) return this.apply({ id: rematchOf }, unlinkRematch(match.id));
    if (phaseOf(match) === 'lobby' && delivery.board?.hidden) return this.apply(match, close('unseenLobby'));
    const showing = showingOf(delivery, clock.now());
    const late = deadlineOf(match) !== undefined && (showing.prompt?.at ?? 0) - match.since > SLOW_SHOWING;
    const stuck = blocksPlay(delivery.restrictions) || (!showing.reachable && goesOnByItself(match));
    return (
      (await this.suspend(match, stuck, shown)) ?? (late ? this.apply(match, countFromShowing(showing)) : undefined)
    );
  }

  private async afterRefusal(
    { match, delivery, refusal }: Publication,
    answer: BoardAnswer | undefined,
  ): Promise<void> {
    if (isChannelGone(refusal)) return void (await this.change(match, close('channelGone')));
    const found = restrictionsBehind(refusal, this.services.missingIn(match.channel));
    if (!found) this.services.log.error({ err: refusal, game: match.id }, 'Discord refused a board');
    else if (found.some((name) => !delivery.restrictions.includes(name)))
      await this.show(match, { answer, restrictions: [...delivery.restrictions, ...found] });
  }

  /** Stops the clocks of a match that is stuck, and starts those of one that can be seen again. */
  private async suspend(match: Match, stuck: boolean, seen: boolean): Promise<Match | undefined> {
    if (match.ending || match.suspended === stuck || (!stuck && !seen)) return undefined;
    if (stuck) return this.apply(match, setSuspended(true));
    const { store, clock } = this.services;
    return this.apply(match, resume(showingOf((await store.deliveries.get(match.id))?.delivery, clock.now())));
  }

  /** Gives the match back if the command changed it. */
  private async apply(ref: MatchRef, command: Command): Promise<Match | undefined> {
    const { match, refused } = await this.services.matches.change(ref, command);
    return refused ? undefined : match;
  }

  private hasOdds(match: Match): boolean {
    return (
      phaseOf(match) === 'lobby' && !match.crowd && this.services.forecaster.peek(lineUp(match).config) !== undefined
    );
  }

  /** A lobby is shown at once, and again when its odds are known. */
  private async addOdds(match: Match): Promise<void> {
    const { forecaster } = this.services;
    if (
      phaseOf(match) === 'lobby' &&
      !match.crowd &&
      (await forecaster.find(lineUp(match).config, match.scope, match.host.id))
    )
      await this.show(match);
  }
}
