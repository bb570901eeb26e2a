import { ApplicationCommandOptionType as Type } from 'discord.js';
import { isPrivate } from '../../match/kinds/index.js';
import type { Match } from '../../match/match.js';
import { agentsOf, awaited, takesPart } from '../../match/seats.js';
import type { Caller } from '../caller.js';
import type { Services } from '../services.js';
import type { CommandOption } from './feature.js';

/** An option that names a game. The router suggests `openGames` for it. */
export const GAME_OPTION: CommandOption = { name: 'game', type: Type.String, autocomplete: true };
const MOST_CANDIDATES = 25;

/** The open games that someone most likely means: this channel's and its threads', then their own elsewhere. */
export async function openGames({ store, matches }: Services, { scope, origin, person }: Caller): Promise<Match[]> {
  const here = (await store.matches.open(scope))
    .filter(({ channel, parentChannel }) => channel === origin.channel || parentChannel === origin.channel)
    .slice(0, MOST_CANDIDATES);
  const mine = await store.history.list({
    scope,
    viewer: person.id,
    player: person.id,
    offset: 0,
    limit: MOST_CANDIDATES,
  });
  const found = await Promise.all(
    [...new Set([...here.map(({ id }) => id), ...mine])].map((id) => matches.find({ id })),
  );
  const nearness = (match: Match): number =>
    4 * Number(match.channel === origin.channel) +
    2 * Number(takesPart(match, person)) +
    Number(agentsOf(person, awaited(match)).length > 0);
  return found
    .flatMap(({ match }) => match ?? [])
    .filter((match) => !match.ending && (!isPrivate(match) || takesPart(match, person)))
    .sort((a, b) => nearness(b) - nearness(a));
}
