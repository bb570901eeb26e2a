import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../match/durations.js';
import { BackgroundWork } from '../../match/runtime/background-work.js';
import { KeyedQueue } from '../../match/runtime/keyed-queue.js';
import { errorCode, hadFiles, isChannelGone, isFiltered, needsRepost, orIfFiltered } from '../discord/error-codes.js';
import type { Reply, Responder } from '../discord/responder.js';
import { type Attached, finish, type Message } from '../messages/message.js';
import type { BoardMessage, Post, PostKey } from '../ports.js';
import type { WriterServices } from './board-writer.js';
import { fingerprint } from './board-writer.js';

const POSTS_PER_SWEEP = 30;

/** What a post says now. Its picture never changes. */
export interface PostView {
  readonly text: Message;
  /** The text with nobody's own words in it, for a server whose filter objects to them. */
  readonly bare: Message;
  readonly picture?: () => Attached | Promise<Attached | undefined>;
  /** When it will say something else, even if nobody plays. */
  readonly changesAt?: number | undefined;
  /** It is too late to post it unasked, or it has nothing to tell. A message that it has already is still edited. */
  readonly skip?: boolean;
}

export interface PostsServices extends WriterServices {
  readonly viewOf: (key: PostKey, post: Post) => Promise<PostView | undefined>;
}

export type PostPlace = Pick<Post, 'channel' | 'language' | 'tokenOnly' | 'textOnly'>;

/** Where to put a post, and the interaction that asks for it. */
export interface PostRequest extends PostPlace {
  readonly responder?: Responder | undefined;
  /** The message that was pressed, if it is the post. */
  readonly pressed?: string | undefined;
}

/** The one writer of each post. It always sends what is saved now, and what it could not send is left for the sweep. */
export class Posts {
  private readonly queue = new KeyedQueue();
  private readonly seenAt = new LRUCache<string, number>({ max: 5000 });
  private readonly waiting = new Set<string>();
  private readonly background: BackgroundWork;

  constructor(private readonly services: PostsServices) {
    this.background = new BackgroundWork((error) =>
      services.log.warn({ err: error }, 'post not delivered; it will be tried again'),
    );
  }

  get busy(): boolean {
    return this.background.busy;
  }

  /** Brings a post up to date. With a request, it is also posted if it has no message. */
  async show(key: PostKey, request?: PostRequest): Promise<void> {
    const name = nameOfPost(key);
    // One write that has yet to begin will show this change too.
    if (!request && this.waiting.has(name)) return;
    if (!request) this.waiting.add(name);
    await this.background.run(() =>
      this.queue.run(name, () => {
        this.waiting.delete(name);
        return this.write(key, request);
      }),
    );
  }

  /** Saves a post that is to appear once, unless it has been saved before, and sends it in the background. */
  async add(key: PostKey, place: PostPlace): Promise<void> {
    const { posts } = this.services.store;
    await this.queue.run(nameOfPost(key), async () => {
      const known = (await posts.get(key))?.post;
      // One that Discord refused gets another chance in another channel.
      const refused = known?.lost && known.posts === 0 && known.channel !== place.channel;
      if (!known || refused) await posts.set(key, { ...place, posts: 0, lost: false });
    });
    void this.show(key);
  }

  sweep(): Promise<void> {
    const { store, clock } = this.services;
    return this.background.run(async () => {
      for (const key of await store.posts.due(clock.now(), POSTS_PER_SWEEP)) void this.show(key);
    });
  }

  private async write(key: PostKey, request: PostRequest | undefined): Promise<void> {
    const { store, viewOf } = this.services;
    const stored = await store.posts.get(key);
    let post = stored?.post;
    if (request && (!post || post.lost)) {
      post = { ...placeOf(request), posts: post?.posts ?? 0, lost: false };
      await store.posts.set(key, post);
    }
    if (!post) return;
    const view = await viewOf(key, post);
    if (view?.skip && !post.message && !request) post = { ...post, lost: true };
    if (view && !post.lost) post = await this.deliver(key, post, view, request);
    await store.posts.set(key, post, { changes: stored?.changes ?? 0, next: view?.changesAt });
  }

  private async deliver(key: PostKey, post: Post, view: PostView, request: PostRequest | undefined): Promise<Post> {
    const { message: current } = post;
    const text = fingerprint(JSON.stringify(view.text));
    const send = (words: Message): Promise<BoardMessage | undefined> =>
      current ? this.edit(post, current, words, text, request) : this.create(key, post, words, view, request);
    try {
      const message = await orIfFiltered(send(view.text), () => send(view.bare));
      return { ...post, message, lost: !message, posts: post.posts + Number(!current) };
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      if (current && !needsRepost(error) && !isChannelGone(error)) return post;
      const gone = { ...post, message: undefined, lost: true };
      return current && request ? this.deliver(key, { ...gone, ...placeOf(request) }, view, request) : gone;
    }
  }

  private async create(
    key: PostKey,
    post: Post,
    words: Message,
    view: PostView,
    request: PostRequest | undefined,
  ): Promise<BoardMessage | undefined> {
    const { api, jobs } = this.services;
    const nonce = `n${fingerprint(nameOfPost(key))}${post.posts}`;
    const responder = request?.responder;
    const send = (whole: Message): Promise<Reply> | undefined =>
      post.tokenOnly ? responder?.send(whole, 'public') : api.post(post.channel, whole, nonce);
    const picture = post.textOnly ? undefined : await view.picture?.();
    const whole = await finish({ ...words, files: picture ? [picture] : [] }, (large) =>
      jobs.draw(large, { scope: key.scope, user: '', urgency: 'awaited' }),
    );
    const sent = await send(whole)?.catch((error: unknown) =>
      hadFiles(error) && !isFiltered(error) ? send(words) : Promise.reject(error),
    );
    if (!sent || sent.hidden) return undefined;
    // A repeated nonce gives back an earlier post, which may be out of date.
    const text = sent.content.trim() === words.content.trim() ? fingerprint(JSON.stringify(view.text)) : '';
    return {
      channel: sent.channel,
      message: sent.id,
      attachments: sent.attachments,
      token: sent.token,
      text,
      picture: '',
    };
  }

  private async edit(
    post: Post,
    current: BoardMessage,
    words: Message,
    text: string,
    request: PostRequest | undefined,
  ): Promise<BoardMessage> {
    const { api, clock } = this.services;
    const { channel, message: id, token, attachments: keep } = current;
    const changes = { ...words, keep };
    // Where the bot is not a member, a press on the post is the only way to a new token for it.
    if (post.tokenOnly && request?.responder && request.pressed === id)
      return { ...current, ...(await request.responder.edit(changes)), attachments: keep, text };
    // Only an edit finds out that a message was deleted, so somebody's asking for it brings one now and then.
    const unsure = request !== undefined && clock.elapsed() - (this.seenAt.get(id) ?? -Infinity) > MINUTE;
    if (current.text === text && !unsure) return current;
    this.seenAt.set(id, clock.elapsed());
    if (!post.tokenOnly) await api.edit(channel, id, changes);
    else if (token && token.expiresAt > clock.now()) await api.editByToken(token.value, changes, token.message);
    else return current;
    return { ...current, text };
  }
}

function placeOf({ channel, language, tokenOnly, textOnly }: PostRequest): PostPlace {
  return { channel, language, tokenOnly, textOnly };
}

function nameOfPost({ scope, mode, variant }: PostKey): string {
  return `${scope} ${mode} ${variant}`;
}
