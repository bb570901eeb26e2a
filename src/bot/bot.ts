import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, type REST } from 'discord.js';
import type { Match } from '../match/match.js';
import { modeOf } from '../match/modes/index.js';
import { wasPlayedOut } from '../match/outcomes.js';
import { isBetweenPeople, phaseOf } from '../match/phase.js';
import { BackgroundWork } from '../match/runtime/background-work.js';
import { giveWay } from '../match/runtime/loop-queue.js';
import { RateLimit } from '../match/runtime/rate-limit.js';
import { Scheduler } from '../match/runtime/scheduler.js';
import { lineUp } from '../match/seating.js';
import { catalogueFor } from '../text/index.js';
import { Api } from './discord/api.js';
import { newClient, newTokenRest } from './discord/client.js';
import { missingInChannel } from './discord/permissions.js';
import { boardView } from './features/board/view.js';
import { postFilm } from './features/crowd/posts.js';
import { Forecaster } from './features/odds/forecaster.js';
import { postView } from './features/posts.js';
import { Timetables } from './features/schedule/timetables.js';
import type { BoardView } from './publishing/board-writer.js';
import { Boards } from './publishing/boards.js';
import { showingOf } from './publishing/delivery.js';
import { Followers } from './publishing/followers.js';
import { Posts } from './publishing/posts.js';
import { BoardPublisher } from './publishing/publisher.js';
import { ServerWatch } from './publishing/server-watch.js';
import { Application, type Connection } from './registration.js';
import type { Restriction } from './restrictions.js';
import { Router } from './router.js';
import type { Services } from './services.js';
import { sendOnlyDuring, type Tenure } from './tenure.js';

/** How long a shutdown waits for work in hand. What is left is saved already, and is shown after the next start. */
const SHUTDOWN_WAIT = 8000;

export interface BotOptions extends Connection {
  readonly shards: { readonly count: number; readonly ids: readonly number[] };
  /** Without one, the shards are taken to be this process's for good. */
  readonly claim?: Tenure;
  /** Called when Discord ends the connection for good. */
  readonly onFatal: (closeCode: number) => void;
}

/** The bot on Discord: one gateway client, and the parts that serve it. */
export class Bot {
  private readonly client: Client;
  private readonly tokenRest: REST;
  private readonly scheduler: Scheduler;
  private readonly boards: Boards;
  private readonly publisher: BoardPublisher;
  private readonly forecaster: Forecaster;
  private readonly posts: Posts;
  private readonly afterSaves: BackgroundWork;
  private readonly servers: ServerWatch;
  private readonly router: Router;
  private readonly connected = new Set<number>();
  private readonly tenure: Tenure;
  private stopping = false;

  constructor(
    private readonly services: Services,
    private readonly options: BotOptions,
  ) {
    const { matches, store, log, metrics, limits, clock } = services;
    const client = newClient(options.api, options.shards);
    this.tokenRest = newTokenRest(options.api);
    this.tenure = options.claim ?? { standing: 'held', listeners: new Set() };
    this.tenure.listeners.add((error) => this.noteStanding(error));
    for (const rest of [client.rest, this.tokenRest]) sendOnlyDuring(this.tenure, rest);
    const api = new Api({ bot: client.rest, tokens: this.tokenRest }, () => client.application?.id ?? '', metrics);
    const forecaster = new Forecaster(services);
    const followers = new Followers({ ...services, api });
    const publisher = new BoardPublisher({
      ...services,
      api,
      find: async (id) => (await matches.find({ id })).match,
      showLater: (id) => !this.stopping && this.boards.publishAll([id]),
      viewOf: (match, missing) => this.viewOf(match, missing),
    });
    const missingIn = (id: string): Restriction[] | undefined => missingInChannel(client, id);
    const boards = new Boards({ ...services, publisher, forecaster, followers, missingIn });
    this.client = client;
    this.forecaster = forecaster;
    this.boards = boards;
    this.publisher = publisher;
    this.posts = new Posts({ ...services, api, viewOf: (key, post) => postView(services, key, post) });
    const timetables = new Timetables({ ...services, posts: this.posts, boards, missingIn });
    this.afterSaves = new BackgroundWork((error) => log.warn({ err: error }, 'a post could not be saved'));
    matches.listeners.add((match) => {
      if (match.attempt && match.ending) void this.posts.show(match);
      if (match.crowd && wasPlayedOut(match)) void this.afterSaves.run(() => postFilm(services, this.posts, match));
    });
    this.servers = new ServerWatch(client, services, boards);
    this.router = new Router(
      {
        ...services,
        followers,
        api,
        boards,
        forecaster,
        posts: this.posts,
        timetables,
        rates: { solves: new RateLimit(limits.solves, clock), exports: new RateLimit(limits.exports, clock) },
      },
      this.tenure,
      () => this.scheduler.stall(),
    );
    this.scheduler = new Scheduler({
      matches,
      clock,
      schedule: store.schedule,
      showingOf: async (id) => showingOf((await store.deliveries.get(id))?.delivery, clock.now()),
      onChange: (match) => boards.showTimed(match),
      onHeartbeat: async () => {
        await boards.sweep();
        await this.posts.sweep();
        await timetables.sweep();
        await this.servers.purge();
        await store.erasure.finishErasing();
        await store.challenges.purgeErasedTries(clock.now());
      },
      onError: (error) => {
        if (this.tenure.standing === 'held') log.error({ err: error }, 'a timed change failed; it will be tried again');
      },
    });

    client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: unknown) => this.router.noteRaw(payload));
    client.on(Events.InteractionCreate, (interaction) => void this.router.handle(interaction));
    client.on(Events.ShardReady, (shard) => this.setConnected(shard, true));
    client.on(Events.ShardResume, (shard) => this.setConnected(shard, true));
    client.on(Events.ShardReconnecting, (shard) => this.setConnected(shard, false));
    client.on(Events.ShardDisconnect, ({ code }, shard) => {
      this.setConnected(shard, false);
      if (!this.stopping) options.onFatal(code);
    });
    client.on(Events.Error, (error) => log.error({ err: error }, 'client error'));
    client.on(Events.ShardError, (error) => log.warn({ err: error }, 'gateway error'));
    for (const rest of [client.rest, this.tokenRest])
      rest.on('response', (_, { status }) => status === 429 && metrics.discordError('429'));
  }

  /** Its moves can't be saved just now. */
  get stalled(): boolean {
    return this.scheduler.stalled;
  }

  /** Every shard is connected. */
  get healthy(): boolean {
    return this.connected.size === this.options.shards.ids.length && !this.stopping;
  }

  /** Something is being answered, played or sent. */
  get busy(): boolean {
    return [
      this.router,
      this.boards,
      this.posts,
      this.afterSaves,
      this.scheduler,
      this.servers,
      this.forecaster,
      this.services.matches,
    ].some((part) => part.busy);
  }

  /** Connects, and returns the application's id. Commands are global, so only shard 0 registers them. */
  async start(): Promise<string> {
    const ready = new Promise<Client<true>>((resolve) => this.client.once(Events.ClientReady, resolve));
    // The database may be away just now, and the sweep still finds those boards later.
    await this.publisher.noteLeftBehind().catch(() => undefined);
    await this.client.login(this.options.token);
    const { id } = (await ready).application;
    if (this.options.shards.ids.includes(0)) await new Application(this.options).registerCommands(id);
    this.servers.catchUp();
    return id;
  }

  /** Finishes the work in hand, then disconnects. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.scheduler.stop();
    const until = performance.now() + SHUTDOWN_WAIT;
    // Whoever has taken over needs the gateway to itself.
    while (this.busy && this.tenure.standing !== 'lost' && performance.now() < until) await sleep(10);
    this.client.removeAllListeners(Events.InteractionCreate);
    await this.client.destroy();
    this.tokenRest.clearHashSweeper();
    this.tokenRest.clearHandlerSweeper();
    while (this.router.busy && performance.now() < until) await sleep(10);
  }

  private setConnected(shard: number, connected: boolean): void {
    const { log } = this.services;
    if (connected) this.connected.add(shard);
    else this.connected.delete(shard);
    if (!this.stopping) log.info({ shard }, connected ? 'connected' : 'disconnected');
    this.setClocks();
  }

  private noteStanding(error: unknown): void {
    const { log } = this.services;
    const { standing } = this.tenure;
    if (standing === 'held') log.info('the database is back');
    else if (standing === 'lost') log.warn('another process has taken over the shard');
    else log.error({ err: error }, 'the database is away; presses are refused and no clock runs');
    this.setClocks();
  }

  /** Clocks run only while presses can reach us and be saved. */
  private setClocks(): void {
    if (this.healthy && this.tenure.standing === 'held') this.scheduler.start();
    else this.scheduler.stop();
  }

  private async viewOf(match: Match, restrictions: readonly Restriction[]): Promise<BoardView> {
    await giveWay(match);
    const phase = phaseOf(match);
    const t = catalogueFor(match.language);
    return boardView(match, {
      restrictions,
      odds: phase === 'lobby' && !match.crowd ? this.forecaster.peek(lineUp(match).config) : undefined,
      ratings:
        phase === 'ended' && isBetweenPeople(match)
          ? await this.services.store.scores.ratingChanges(match.id)
          : new Map(),
      closingLines: phase === 'ended' ? await modeOf(match).closingLines(match, this.services.store, t) : [],
    });
  }
}
