import { LRUCache } from 'lru-cache';
import type { MessageToken } from '../../match/delivery.js';
import type { Match } from '../../match/match.js';
import { loopTurn } from '../../match/runtime/loop-queue.js';
import { Api } from '../discord/api.js';
import { errorCode, UPLOADS_LIMITED } from '../discord/error-codes.js';
import { type Draft, finish } from '../messages/message.js';
import type { Sender } from './sender.js';

const GAMES_KEPT = 2000;
/** Besides one for each seat. */
const MOST_WATCHERS = 30;
/** A crowd's hundreds of views are sent this many at a time. At 200 ms for each, 500 take four seconds. */
const AT_ONCE = 25;

interface CloseUp {
  readonly token: MessageToken;
  readonly view: (match: Match) => Draft;
  /** What it shows now. */
  moment: number;
}

interface Followed {
  latest: Match;
  readonly byUser: Map<string, CloseUp>;
}

/** It only ever grows, so a view is never put back to an earlier turn. */
function momentOf({ prompt, game, ending }: Match): number {
  return 3 * prompt + (ending ? 2 : Number(game !== undefined));
}

/**
 * Keeps each person's latest private view of a game on the present turn, for as long as its token lives. On a
 * phone it may be the only picture in sight. They are not saved: after a restart, or where Discord limits such edits, a press
 * brings a view up to date.
 */
export class CloseUps {
  private readonly games = new LRUCache<string, Followed>({ max: GAMES_KEPT });

  constructor(private readonly sender: Sender) {}

  /** Sends a view in place of the person's last, and keeps it up. With `tidy`, that last one is deleted. */
  async follow(
    match: Match,
    user: string,
    send: () => Promise<{ token?: MessageToken | undefined } | undefined>,
    view: CloseUp['view'],
    tidy = false,
  ): Promise<void> {
    const game = this.games.get(match.id) ?? { latest: match, byUser: new Map<string, CloseUp>() };
    const last = this.unfollow(match.id, user);
    if (!match.ending) this.games.set(match.id, game);
    const { token } = (await send()) ?? {};
    if (tidy && last) void this.sender.background.run(() => this.remove(game, last));
    if (!token || match.ending || game.byUser.size >= match.seats.length + MOST_WATCHERS) return;
    const closeUp = { token, view, moment: momentOf(match) };
    game.byUser.set(user, closeUp);
    // The turn may have ended while this was on its way.
    await this.redraw(game, user, closeUp);
  }

  unfollow(id: string, user: string): MessageToken | undefined {
    const { byUser } = this.games.get(id) ?? {};
    const { token } = byUser?.get(user) ?? {};
    byUser?.delete(user);
    return token;
  }

  update(match: Match): void {
    const { background, queue } = this.sender;
    const game = this.games.get(match.id);
    if (!game || match.revision < game.latest.revision) return;
    game.latest = match;
    const redrawAll = async (): Promise<void> => {
      // All share one iterator, which skips a view that has been replaced since.
      const closeUps = game.byUser.entries();
      const redrawSome = async (): Promise<void> => {
        for (const [user, closeUp] of closeUps) await this.redraw(game, user, closeUp);
      };
      await Promise.all(Array.from({ length: Math.min(AT_ONCE, game.byUser.size) }, redrawSome));
      if (match.ending) this.games.delete(match.id);
    };
    void background.run(() => queue.runNewest(`close-ups ${match.id}`, redrawAll));
  }

  /** Where edits by token are limited, what is allowed is kept for the answers to presses. */
  private mayGoUnasked({ latest }: Followed): boolean {
    const { refused, tokenLimits } = this.sender.services.link;
    return refused.allows('optional') && !tokenLimits.isWary(latest.scope, 'edit');
  }

  private async remove(game: Followed, { value, message, expiresAt }: MessageToken): Promise<void> {
    const { link, clock } = this.sender.services;
    if (expiresAt > clock.now() && this.mayGoUnasked(game))
      await new Api(link, game.latest.scope).deleteByToken(value, message).catch(() => undefined);
  }

  private async redraw(game: Followed, user: string, closeUp: CloseUp): Promise<void> {
    const { link, clock, jobs } = this.sender.services;
    const { latest: match, byUser } = game;
    const { token, view, moment } = closeUp;
    const isCurrent = (): boolean => byUser.get(user) === closeUp && this.mayGoUnasked(game);
    if (token.expiresAt <= clock.now()) return void byUser.delete(user);
    if (moment >= momentOf(match)) return;
    closeUp.moment = momentOf(match);
    const edit = async (): Promise<void> => {
      await loopTurn('bulk');
      // A press may have redrawn it during either wait.
      if (!isCurrent()) return;
      const drawn = await finish(view(match), (picture) =>
        jobs.draw(picture, { scope: match.scope, user, urgency: 'automatic' }),
      );
      if (isCurrent()) await new Api(link, match.scope).editByToken(token.value, drawn, token.message);
    };
    await edit()
      .catch((error: unknown) => (errorCode(error) === UPLOADS_LIMITED ? edit() : Promise.reject(error)))
      .catch((error: unknown) => {
        // A refusal usually means that it was dismissed.
        if (errorCode(error) !== undefined && isCurrent()) byUser.delete(user);
      });
  }
}
