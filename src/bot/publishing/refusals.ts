import { RESTJSONErrorCodes as Code } from 'discord.js';
import { type Command, close } from '../../match/commands/command.js';
import { setLacks } from '../../match/commands/controls.js';
import { LACKS, type Lack, type Match } from '../../match/match.js';

export const BLOCKED_BY_FILTER = 200_000;
const NO_MUTUAL_SERVERS = 50_278;
const GONE: readonly number[] = [
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.CannotSendMessagesToThisUser,
  NO_MUTUAL_SERVERS,
];

/** What Discord's refusal of a board means for its match, if anything. `known` is what the gateway says that we lack. */
export function stepAfterRefusal(code: number, match: Match, known: readonly Lack[]): Command | undefined {
  if (GONE.includes(code)) return close('channelGone');
  const cause = causeOf(code, match, known);
  return cause && setLacks(LACKS.filter((lack) => [...match.lacks, ...cause].includes(lack)));
}

function causeOf(code: number, match: Match, known: readonly Lack[]): readonly Lack[] | undefined {
  if (code === Code.ThreadLocked) return ['unlocked'];
  if (code !== Code.MissingAccess && code !== Code.MissingPermissions) return undefined;
  if (known.some((lack) => !match.lacks.includes(lack))) return known;
  // The gateway has not told us what changed, so the mildest cause is assumed first.
  return [code === Code.MissingAccess ? 'view' : match.lacks.includes('attach') ? 'send' : 'attach'];
}

/** The match as it can be shown when a server's filter objects to a title or a name. */
export function withoutUsersWords(match: Match): Match {
  const seats = match.seats.map((seat, index) => ({ ...seat, person: { ...seat.person, name: `P${index + 1}` } }));
  return { ...match, seats, config: { ...match.config, title: undefined } };
}
