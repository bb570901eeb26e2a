import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Match } from '../../match/match.js';
import { MISSING_PERMISSIONS, type MissingPermission } from '../ports.js';

export const BLOCKED_BY_FILTER = 200_000;
const NO_MUTUAL_SERVERS = 50_278;
const GONE: readonly number[] = [
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.CannotSendMessagesToThisUser,
  NO_MUTUAL_SERVERS,
];

export function isChannelGone(code: number): boolean {
  return GONE.includes(code);
}

/**
 * What the bot must be missing, given Discord's refusal of a board, what it was missing before, and what the
 * gateway says. `undefined` if the refusal is not about permissions.
 */
export function missingAfterRefusal(
  code: number,
  before: readonly MissingPermission[],
  reported: readonly MissingPermission[],
): MissingPermission[] | undefined {
  const cause = causeOf(code, before, reported);
  return cause && MISSING_PERMISSIONS.filter((permission) => [...before, ...cause].includes(permission));
}

function causeOf(
  code: number,
  before: readonly MissingPermission[],
  reported: readonly MissingPermission[],
): readonly MissingPermission[] | undefined {
  if (code === Code.ThreadLocked) return ['unlocked'];
  if (code !== Code.MissingAccess && code !== Code.MissingPermissions) return undefined;
  if (reported.some((permission) => !before.includes(permission))) return reported;
  // The gateway has not told us what changed, so the mildest cause is assumed first.
  return [code === Code.MissingAccess ? 'view' : before.includes('attach') ? 'send' : 'attach'];
}

/** The match as it can be shown when a server's filter objects to a title or a name. */
export function withoutUsersWords(match: Match): Match {
  const seats = match.seats.map((seat, index) => ({ ...seat, person: { ...seat.person, name: `P${index + 1}` } }));
  return { ...match, seats, config: { ...match.config, title: undefined } };
}
