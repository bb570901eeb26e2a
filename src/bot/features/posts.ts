import { catalogueFor } from '../../text/index.js';
import type { Post, PostKey, PostView } from '../outbox/posts.js';
import type { Services } from '../services.js';
import { CALL, callPost, FILM, filmPost } from './crowd/posts.js';
import { PODIUM, podiumPost } from './leaderboard/view.js';
import { challengePost } from './puzzle/challenge-view.js';

/** What any post says now. Those that are not listed here are about a challenge. */
export function postView(services: Services, key: PostKey, post: Post): Promise<PostView | undefined> {
  const t = catalogueFor(post.language ?? '');
  if (key.mode === CALL) return callPost(services, key, t);
  if (key.mode === FILM) return filmPost(services, key, t);
  return key.mode === PODIUM ? podiumPost(services, key, t) : challengePost(services, key, post);
}
