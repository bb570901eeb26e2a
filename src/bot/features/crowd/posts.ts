import { roleMention } from 'discord.js';
import type { Match } from '../../../match/match.js';
import { USUAL_FILE_LIMIT } from '../../../render/replay.js';
import type { Catalogue } from '../../../text/index.js';
import { message, timestamp } from '../../messages/message.js';
import type { PostKey } from '../../ports.js';
import { isTokenOnly } from '../../publishing/delivery.js';
import type { Posts, PostView } from '../../publishing/posts.js';
import type { Services } from '../../services.js';
import { isWordsOnly } from '../board/view.js';
import { replayOf } from '../exports/replay.js';

// The messages that go with a crowd's board. The variant of each is the match's id.

export const CALL = 'crowdCall';
export const FILM = 'crowdFilm';

/** Notifies a server's chosen role. An edit of the lobby could notify nobody. */
export async function callPost(
  { store, matches }: Services,
  { scope, variant: id }: PostKey,
  t: Catalogue,
): Promise<PostView | undefined> {
  const { role } = (await store.timetables.get(scope)) ?? {};
  const { match } = await matches.find({ id });
  if (!role || !match?.crowd || match.game || match.ending) return undefined;
  const text = { ...message([t.crowd.call(roleMention(role), timestamp(match.crowd.startsAt))]), roles: [role] };
  return { text, bare: text };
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
    bare: text,
    async picture() {
      const replay = await replayOf(services, match, world, USUAL_FILE_LIMIT, t);
      return replay && { name: `zombies-${id}.gif`, data: replay.gif, description: t.picture.gifAlt(world.turn) };
    },
  };
}

/** Asks for the GIF once a crowd has been played out, where the bot can post one unasked. */
export async function postFilm({ store }: Services, posts: Posts, match: Match): Promise<void> {
  const { scope, id: variant, channel, language } = match;
  const { delivery } = (await store.deliveries.get(match.id)) ?? {};
  if (delivery && !isTokenOnly(delivery) && !isWordsOnly(match, delivery.restrictions))
    await posts.add({ scope, mode: FILM, variant }, { channel, language, tokenOnly: false, textOnly: false });
}
