import type { Chapter } from '../../../game/history.js';
import type { World } from '../../../game/world.js';
import type { Match } from '../../../match/match.js';
import { loopTurn } from '../../../match/runtime/loop-queue.js';
import { type Replay, replayTurns } from '../../../render/endings/replay.js';
import type { Catalogue } from '../../../text/index.js';
import { titleOf } from '../../messages/narration.js';
import type { Services } from '../../services.js';
import { viewsOf } from '../views.js';

/** A game as a GIF, if one fits. */
export async function replayOf(
  services: Pick<Services, 'store' | 'jobs'>,
  match: Match,
  world: World,
  mostBytes: number,
  t: Catalogue,
  user = '',
): Promise<Replay | undefined> {
  const { config, id } = match;
  const turns = replayTurns(world);
  const chapters: Chapter[] = [];
  // From the end, so that each chapter is read once, however many of the turns it holds.
  for (const turn of turns.toReversed()) {
    if ((chapters[0]?.firstTurn ?? Infinity) > Math.max(1, turn))
      chapters.unshift(await services.store.history.chapter(id, turn));
    await loopTurn('bulk');
  }
  const request = {
    config,
    language: t.language,
    title: titleOf(match, t),
    ...viewsOf(match).look(match),
    verdict: viewsOf(match).replay(match, t).verdict,
    turns,
    chapters,
    mostBytes,
  };
  return services.jobs.animate(request, { scope: match.scope, user });
}
