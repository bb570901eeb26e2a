import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Person } from '../../match/core.js';
import type { Match } from '../../match/match.js';
import { blocksPlay, type Restriction } from '../../match/restrictions.js';
import { peopleIn } from '../../match/seats.js';
import { errorCode, hadFiles, isChannelGone, isClosedToBot, UPLOADS_LIMITED } from '../discord/error-codes.js';

/**
 * What Discord's refusal of a board shows the restriction to be, or `undefined` if it is about something else.
 * `reported` is what the gateway says, if it knows the channel.
 */
export function restrictionsBehind(
  error: unknown,
  reported: readonly Restriction[] | undefined,
): readonly Restriction[] | undefined {
  const code = errorCode(error);
  if (isChannelGone(error)) return ['channel'];
  if (code === Code.ThreadLocked) return ['unlocked'];
  if (code === UPLOADS_LIMITED) return ['uploads'];
  if (isClosedToBot(error) || (code === Code.MissingAccess && !reported)) return ['membership'];
  if (code !== Code.MissingAccess && code !== Code.MissingPermissions) return undefined;
  if (reported && blocksPlay(reported)) return reported;
  // The gateway has not told us what changed, so the mildest cause that fits is assumed first.
  return [code === Code.MissingAccess ? 'view' : hadFiles(error) ? 'attach' : 'timeout'];
}

/** The match as it can be shown when a server's filter objects to a title or a name. */
export function withoutUsersWords(match: Match): Match {
  const places = new Map(peopleIn(match).map(({ id }, index) => [id, index + 1]));
  const numbered = (person: Person): Person => ({
    ...person,
    name: `P${places.get(person.id) ?? 0}`,
  });
  return {
    ...match,
    host: numbered(match.host),
    seats: match.seats.map((seat) => ({ ...seat, person: numbered(seat.person) })),
    ending: match.ending && { ...match.ending, by: undefined },
    config: { ...match.config, title: undefined },
  };
}
