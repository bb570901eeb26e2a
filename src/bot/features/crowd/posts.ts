import { roleMention } from 'discord.js';
import { isTokenOnly } from '../../../match/delivery.js';
import { MINUTE } from '../../../match/durations.js';
import { startsAt } from '../../../match/kinds/crowd/crowd.js';
import type { Match } from '../../../match/match.js';
import { wasPlayedOut } from '../../../match/outcomes.js';
import { USUAL_FILE_LIMIT } from '../../../render/endings/replay.js';
import type { Catalogue } from '../../../text/index.js';
import { message, timestamp } from '../../messages/message.js';
import type { PostKey, Posts, PostView } from '../../outbox/posts.js';
import type { Services } from '../../services.js';
import { isWordsOnly } from '../board/prompt-view.js';
import { replayOf } from '../exports/replay.js';

// The messages that go with a crowd's board. The variant of each is the match's id.

export const CALL = 'crowdCall';
export const FILM = 'crowdFilm';

/** Notifies a server's chosen role. An edit of the lobby could notify nobody. */
export async function callPost(
  { store, matches, clock }: Services,
  { scope, variant: id }: PostKey,
  t: Catalogue,
): Promise<PostView | undefined> {
  const { role } = (await store.timetables.get(scope)) ?? {};
  const { match } = await matches.find({ id });
  if (!role || match?.kind !== 'crowd') return undefined;
  const mention = roleMention(role);
  if (match.game || match.ending)
    return { text: message([t.crowd[match.game ? 'callBegun' : 'callClosed']({ role: mention })]), skip: true };
  // An outage or a lost permission puts the start off.
  return {
    text: { ...message([t.crowd.call({ role: mention, when: timestamp(startsAt(match)) })]), roles: [role] },
    changesAt: clock.now() + MINUTE,
  };
}

/** The GIF of a finished crowd, for all to see. */
export async function filmPost(
  services: Services,
  { variant: id }: PostKey,
  t: Catalogue,
): Promise<PostView | undefined> {
  const { match } = await services.matches.find({ id });
  const world = match?.game?.world;
  if (!match || !world) return undefined;
  const text = message([`🎞️ ${t.crowd.film}`]);
  return {
    text,

    async picture() {
      const replay = await replayOf(services, match, world, USUAL_FILE_LIMIT, t);
      return (
        replay && { name: `zombies-${id}.gif`, data: replay.gif, description: t.picture.gifAlt({ turns: world.turn }) }
      );
    },
  };
}

/** Has the call follow its lobby, and asks for the GIF once a crowd has been played out, where one can be posted unasked. */
export async function afterCrowd({ posts }: { posts: Posts }, match: Match): Promise<void> {
  const { scope, id: variant, channel, language, found } = match;
  if (match.kind !== 'crowd') return;
  if (!match.host.id && (match.game || match.ending)) await posts.show({ scope, mode: CALL, variant });
  if (wasPlayedOut(match) && !isTokenOnly(found.delivery) && !isWordsOnly(match, found.delivery.restrictions))
    await posts.add({ scope, mode: FILM, variant }, { channel, language, restrictions: [] });
}
