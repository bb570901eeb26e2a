import { MINUTE } from '../../../match/durations.js';
import type { Match } from '../../../match/match.js';
import type { Context } from '../../context.js';

/** Where the bot is not a member, a press is spent on the public board once its token has less life than this. */
const RENEW_WITHIN = 10 * MINUTE;

/** Presses in a crowd are answered in private. One is used for the public board only if that can't go on without. */
export async function boardNeedsPress(
  { services: { store, clock }, restrictions }: Context,
  match: Match,
): Promise<boolean> {
  if (match.suspended || !restrictions.includes('membership')) return match.suspended;
  const { token } = (await store.deliveries.get(match.id))?.delivery.board ?? {};
  return (token?.expiresAt ?? 0) - clock.now() < RENEW_WITHIN;
}
