import type { RateLimit } from '../match/runtime/rate-limit.js';
import type { Scheduler } from '../match/runtime/scheduler.js';
import type { Caller } from './caller.js';
import type { Link } from './discord/api.js';
import type { Responder } from './discord/responder.js';
import type { Timetables } from './features/schedule/timetables.js';
import type { Boards } from './outbox/boards.js';
import type { CloseUps } from './outbox/close-ups.js';
import type { Posts } from './outbox/posts.js';
import type { Services } from './services.js';

/** The running bot, as its handlers see it. */
export interface BotServices extends Services {
  readonly link: Link;
  readonly boards: Boards;
  readonly closeUps: CloseUps;
  readonly scheduler: Scheduler;
  readonly rates: Readonly<Record<'solves' | 'exports', RateLimit>>;
  readonly posts: Posts;
  readonly timetables: Timetables;
}

/** One interaction being handled. */
export interface Context extends Caller {
  readonly services: BotServices;
  readonly responder: Responder;
  /** It is the second half of a double tap, so a refusal needs no explaining. */
  readonly repeated: boolean;
}

/** The caller, with what has been found out about uploads since their press. */
export function viewerNow(context: Context): Caller {
  return { ...context, restrictions: context.services.link.uploads.restrict(context.scope, context.restrictions) };
}
