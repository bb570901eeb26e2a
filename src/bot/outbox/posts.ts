import { z } from 'zod';
import { NOBODY } from '../../match/core.js';
import { deliverySchema, isTokenOnly } from '../../match/delivery.js';
import { postId, type Task } from '../../match/due.js';
import { MINUTE } from '../../match/durations.js';
import type { ChallengeKey } from '../../match/ports.js';
import { blocksPictures } from '../../match/restrictions.js';
import type { Responder } from '../discord/responder.js';
import type { Attached, Message } from '../messages/message.js';
import { type Letter, type Sender, soonest } from './sender.js';
import { fingerprint } from './writer.js';

/** Discord drops a repeated nonce only for a few minutes. */
const NONCE_LIFE = 2 * MINUTE;

/** A public message that is no game's board. This is a stored format. */
const postSchema = deliverySchema.extend({
  channel: z.string(),
  /** Set while it is being posted, so that only a crash leaves it behind. */
  sendingSince: z.number().optional(),
});

export type Post = z.infer<typeof postSchema>;

/** What a post is about. */
export type PostKey = ChallengeKey;

/** What a post says now. Its picture never changes. */
export interface PostView {
  readonly text: Message;
  /** The text with nobody's own words in it, for a server whose filter objects to them. */
  readonly bare?: Message;
  readonly picture?: () => Attached | Promise<Attached | undefined>;
  /** When it will say something else, even if nobody plays. */
  readonly changesAt?: number | undefined;
  /** It is too late to post it unasked, or it has nothing to tell. A message that it has already is still edited. */
  readonly skip?: boolean;
}

export type PostPlace = Pick<Post, 'channel' | 'language' | 'restrictions'>;

/** Where to put a post, and the interaction that asks for it. */
export interface PostRequest extends PostPlace {
  readonly responder?: Responder | undefined;
  /** The message that was pressed. */
  readonly pressed?: string | undefined;
}

/** Keeps posts up to date with what is saved. */
export class Posts {
  constructor(
    private readonly sender: Sender,
    private readonly viewOf: (key: PostKey, post: Post) => Promise<PostView | undefined>,
  ) {}

  async find(key: PostKey): Promise<Post | undefined> {
    return (await this.read(key))?.post;
  }

  /** Brings a post up to date. With a request, it is also posted if it has no message. It never fails. */
  show(key: PostKey, request?: PostRequest): Promise<void> {
    const { background, queue } = this.sender;
    return background.run(() => queue[request ? 'run' : 'runNewest'](postId(key), () => this.write(key, request)));
  }

  /** Has a post appear once. One that Discord has been refusing gets another chance in another channel. */
  add(key: PostKey, place: PostPlace): Promise<void> {
    return this.sender.queue.run(postId(key), async () => {
      const known = await this.find(key);
      if (!known || (known.posts === 0 && !known.ended && known.channel !== place.channel)) await this.want(key, place);
    });
  }

  /** The scheduler's job. */
  async serve({ id }: Task): Promise<void> {
    const [scope = '', mode = '', variant = ''] = id.split(' ');
    await this.sender.budget.take('post');
    await this.show({ scope, mode, variant });
  }

  private async read(key: PostKey): Promise<{ task: Task; post: Post } | undefined> {
    const task = await this.sender.services.store.due.get({ job: 'post', id: postId(key) });
    return task && { task, post: postSchema.parse(JSON.parse(task.data ?? '')) };
  }

  private want(key: PostKey, { channel, language, restrictions }: PostPlace, posts = 0): Promise<void> {
    const post: Post = { channel, language, restrictions, posts };
    return this.sender.services.store.due.want({ job: 'post', id: postId(key) }, key.scope, 0, JSON.stringify(post));
  }

  private async write(key: PostKey, request: PostRequest | undefined): Promise<void> {
    const known = await this.read(key);
    const there = known && (known.post.board || !request) && (await this.send(key, known.task, known.post, request));
    if (there || !request) return;
    await this.want(key, request, known?.post.posts);
    const fresh = await this.read(key);
    if (fresh) await this.send(key, fresh.task, fresh.post, request);
  }

  /** False if it turns out to have no message. */
  private async send(key: PostKey, task: Task, post: Post, request: PostRequest | undefined): Promise<boolean> {
    const { store, clock } = this.sender.services;
    const view = await this.viewOf(key, post);
    const note = (wanted: number, next?: number): Promise<void> =>
      store.due.done({ ...task, wanted, next, data: JSON.stringify(post) });
    // It may be in the channel already, and Discord would no longer tell. To post it twice is worse than not at all.
    post.ended ||= clock.now() - (post.sendingSince ?? Infinity) > NONCE_LIFE;
    if (!view || (!post.board && !request && (view.skip || post.ended))) return note(task.wanted).then(() => false);
    // Only an edit finds out that a message was deleted, so somebody's asking for it brings one now and then.
    if (post.board && request && clock.now() - (post.writtenAt ?? 0) >= MINUTE)
      post.board = { ...post.board, text: '' };
    const { text, bare = text, picture: draw } = view;
    const { channel } = post;
    const letter: Letter = {
      ...{ nonce: `n${fingerprint(task.id)}`, scope: key.scope, channel, user: '', usersWords: text.content },
      ...{ isPrivate: false, ticking: false, final: view.changesAt === undefined },
      mayHold: () => false,
      keep: () => note(-1),
      async contents(isBare) {
        const words = isBare ? bare : text;
        const { board } = post;
        if (board) {
          // Its picture stays whatever else happens, and is never sent again.
          post.board = { ...board, picture: fingerprint('') };
          return { text: words };
        }
        const file = blocksPictures(post.restrictions) ? undefined : await draw?.();
        post.sendingSince = clock.now();
        await note(-1);
        return { text: words, picture: file && { key: '', draw: () => file } };
      },
    };
    const { responder, pressed } = request ?? {};
    const how =
      pressed && pressed === post.board?.message
        ? ({ as: 'update', message: pressed, hidden: false } as const)
        : ({ as: 'lastResort' } as const);
    const answer =
      responder && request && isTokenOnly(post)
        ? { ...how, responder, person: NOBODY, channel: request.channel }
        : undefined;
    post.ended = post.board !== undefined;
    const reachable = !isTokenOnly(post) || (post.board?.token?.expiresAt ?? 0) > clock.now();
    const { shown, retryAt } = await this.sender.send(letter, post, { answer });
    post.sendingSince = undefined;
    post.ended ||= shown;
    if (!shown && retryAt === Infinity && reachable) post.board = undefined;
    await note(task.wanted, soonest(retryAt, view.changesAt));
    return post.board !== undefined;
  }
}
