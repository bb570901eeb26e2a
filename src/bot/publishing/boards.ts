import { type Command, close } from '../../match/commands/command.js';
import { setSuspended } from '../../match/commands/controls.js';
import type { Match } from '../../match/match.js';
import { phaseOf } from '../../match/phase.js';
import { BackgroundWork } from '../../match/runtime/background-work.js';
import type { ChangeResult, MatchRef } from '../../match/runtime/matches.js';
import { lineUp } from '../../match/seating.js';
import { blocksPlay } from '../discord/permissions.js';
import type { Forecaster } from '../features/odds/forecaster.js';
import type { MissingPermission } from '../ports.js';
import type { Services } from '../services.js';
import type { BoardPublisher, Publication, PublishRequest } from './publisher.js';
import { isChannelGone, missingAfterRefusal } from './refusals.js';

// Together these stay under Discord's 50 requests a second, which leaves room for deadlines and pings.
const BOARDS_PER_SWEEP = 150;
const AUTOMATIC_FRAMES_PER_SECOND = 20;

export interface BoardsServices extends Pick<Services, 'matches' | 'store' | 'clock' | 'log'> {
  readonly publisher: BoardPublisher;
  readonly forecaster: Forecaster;
  /** What the bot is missing in a channel by the gateway's account, if that knows the channel. */
  readonly missingIn: (channel: string) => readonly MissingPermission[] | undefined;
}

export interface ShowOptions extends Pick<PublishRequest, 'answer' | 'missingPermissions'> {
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
  private frames = { second: 0, sent: 0 };
  private leftBehind: string[] | undefined;

  constructor(private readonly services: BoardsServices) {
    this.background = new BackgroundWork((error) =>
      services.log.warn({ err: error }, 'board not delivered; it will be tried again'),
    );
  }

  get busy(): boolean {
    return this.background.busy;
  }

  show(match: Match, { answer, missingPermissions, oldButton }: ShowOptions = {}): Promise<void> {
    return this.background.run(async () => {
      const outOfStep = oldButton && this.services.publisher.isLongSinceWritten(match.id);
      const current = (missingPermissions && (await this.suspendFor(match, missingPermissions))) ?? match;
      await this.publish(match.id, { match: current, answer, missingPermissions, outOfStep });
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
    const second = Math.floor(this.services.clock.now() / 1000);
    if (this.frames.second !== second) this.frames = { second, sent: 0 };
    if (phaseOf(match) !== 'automatic' || ++this.frames.sent <= AUTOMATIC_FRAMES_PER_SECOND) void this.show(match);
  }

  /** Shows what has changed in many matches at once. Those of other shards are left to them. */
  showBehind(): Promise<void> {
    return this.background.run(async () =>
      this.publishAll(await this.services.store.deliveries.behind(BOARDS_PER_SWEEP)),
    );
  }

  /** Mends the boards that a crash, a fault or another process left behind. */
  async sweep(): Promise<void> {
    const behind = await this.services.store.deliveries.behind(BOARDS_PER_SWEEP);
    // A request that the last process had on its way may land after ours, so those boards are written twice.
    const again = this.leftBehind ?? [];
    this.leftBehind = this.leftBehind ? [] : behind;
    this.publishAll(again, { outOfStep: true });
    this.publishAll(behind);
  }

  /** Keeps sweeps and timers off a new match's board while the place for it is being made. */
  async withhold(id: string, work: () => Promise<void>): Promise<void> {
    this.withheld.add(id);
    await work().finally(() => this.withheld.delete(id));
  }

  private publishAll(ids: readonly string[], request: PublishRequest = {}): void {
    for (const id of ids) void this.background.run(() => this.publish(id, request));
  }

  private async publish(id: string, request: PublishRequest): Promise<void> {
    const oddsKnown = request.match !== undefined && this.hasOdds(request.match);
    const publication = this.withheld.has(id) ? undefined : await this.services.publisher.publish(id, request);
    if (!publication) return;
    const { match, missingPermissions, refusal } = publication;
    if (refusal) return this.afterRefusal(publication, refusal);
    const changed = await this.suspendFor(match, missingPermissions);
    if (changed) await this.show(changed);
    else if (!oddsKnown) void this.background.run(() => this.addOdds(match));
  }

  private async afterRefusal(
    { match, missingPermissions: before }: Publication,
    { code, error }: NonNullable<Publication['refusal']>,
  ): Promise<void> {
    if (isChannelGone(code)) return void (await this.change(match, close('channelGone')));
    const missingPermissions = missingAfterRefusal(code, before, this.services.missingIn(match.channel) ?? []);
    if (!missingPermissions) this.services.log.error({ err: error, game: match.id }, 'Discord refused a board');
    else if (missingPermissions.length > before.length) await this.show(match, { missingPermissions });
  }

  /** Stops or starts a match's clocks to fit the bot's permissions. Gives the match back if that changed it. */
  private async suspendFor(match: Match, missing: readonly MissingPermission[]): Promise<Match | undefined> {
    if (match.ending || match.suspended === blocksPlay(missing)) return undefined;
    const { match: changed, refused } = await this.services.matches.change(match, setSuspended(blocksPlay(missing)));
    return refused ? undefined : changed;
  }

  private hasOdds(match: Match): boolean {
    return phaseOf(match) === 'lobby' && this.services.forecaster.peek(lineUp(match).config) !== undefined;
  }

  /** A lobby is shown at once, and again when its odds are known. */
  private async addOdds(match: Match): Promise<void> {
    const { forecaster } = this.services;
    if (phaseOf(match) === 'lobby' && (await forecaster.find(lineUp(match).config, match.scope, match.host.id)))
      await this.show(match);
  }
}
