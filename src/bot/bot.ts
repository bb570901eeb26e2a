import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, type REST } from 'discord.js';
import type { Restriction } from '../match/restrictions.js';
import { RateLimit } from '../match/runtime/rate-limit.js';
import { Scheduler } from '../match/runtime/scheduler.js';
import { newClient, newTokenRest, type OwnShards, requestsPerSecond } from './discord/client.js';
import { loginsInTurn } from './discord/logins.js';
import { missingInChannel } from './discord/permissions.js';
import { RefusedRequests } from './discord/refused.js';
import { TokenLimits } from './discord/token-limits.js';
import { backOff, Uploads } from './discord/uploads.js';
import { pingView } from './features/board/ping-view.js';
import { SEQUELS } from './features/index.js';
import { postView } from './features/posts.js';
import { checkForDeadEnd } from './features/puzzle/handlers.js';
import { Timetables } from './features/schedule/timetables.js';
import { boardView, viewsOf } from './features/views.js';
import { Boards } from './outbox/boards.js';
import { CloseUps } from './outbox/close-ups.js';
import { servePing } from './outbox/pings.js';
import { Posts } from './outbox/posts.js';
import { Sender } from './outbox/sender.js';
import { Application, type Connection } from './registration.js';
import { Router } from './router.js';
import { ServerWatch } from './server-watch.js';
import type { Services } from './services.js';
import { sendOnlyDuring, type Tenure } from './tenure.js';

/** How long a shutdown waits for work in hand. What is left is saved already, and is shown after the next start. */
const SHUTDOWN_WAIT = 8000;

export interface BotOptions extends Connection {
  readonly shards: OwnShards;
  /** Without one, the shards are taken to be this process's for good. */
  readonly claim?: Tenure;
  /** Called when Discord ends the connection for good. */
  readonly onFatal: (closeCode: number) => void;
}

/** The bot on Discord: one gateway client, and the parts that serve it. */
export class Bot {
  readonly refused: RefusedRequests;
  private readonly client: Client;
  private readonly tokenRest: REST;
  private readonly scheduler: Scheduler;
  private readonly sender: Sender;
  private readonly servers: ServerWatch;
  private readonly router: Router;
  private readonly connected = new Set<number>();
  private readonly tenure: Tenure;
  private stopping = false;
  private cancelRegistering: (() => void) | undefined;

  constructor(
    private readonly services: Services,
    private readonly options: BotOptions,
  ) {
    const { matches, store, log, metrics, limits, clock } = services;
    const client = newClient(options.api, options.shards, loginsInTurn(options.shards.count, services));
    this.tokenRest = newTokenRest(options.api);
    this.tenure = options.claim ?? { standing: 'held', listeners: new Set() };
    this.tenure.listeners.add((error) => this.noteStanding(error));
    this.refused = new RefusedRequests(options.shards.ids.length / options.shards.count, services);
    for (const rest of [client.rest, this.tokenRest]) {
      rest.options.makeRequest = this.refused.watch(rest.options.makeRequest);
      sendOnlyDuring(this.tenure, rest);
    }
    const link = {
      rest: { bot: client.rest, tokens: this.tokenRest },
      applicationId: () => client.application?.id ?? '',
      metrics,
      uploads: new Uploads(clock),
      tokenLimits: new TokenLimits(clock),
      refused: this.refused,
    };
    const missingIn = (id: string): Restriction[] | undefined => missingInChannel(client, id);
    const sender = new Sender({ ...services, link, missingIn, requestsPerSecond: requestsPerSecond(options.shards) });
    const closeUps = new CloseUps(sender);
    const boards = new Boards(sender, {
      view: (match) => boardView(match, store),
      leastGap: (match) => viewsOf(match).leastGap,
      onShow: (match) => closeUps.update(match),
    });
    const posts = new Posts(sender, (key, post) => postView(services, key, post));
    const localeOf = (scope: string): string => client.guilds.cache.get(scope)?.preferredLocale ?? '';
    const timetables = new Timetables({ ...services, posts, boards, missingIn, localeOf });
    this.client = client;
    this.sender = sender;
    this.servers = new ServerWatch(client, services, boards);
    this.scheduler = new Scheduler({
      matches,
      store,
      clock,
      jobs: {
        board: (task) => boards.serve(task),
        ping: (task) => servePing(sender, pingView, task),
        post: (task) => posts.serve(task),
        timetable: ({ id }) => timetables.change(id),
      },
      onChange: (match) => void boards.show(match),
      onHeartbeat: async () => {
        await this.servers.purge();
        await store.erasure.finishErasing();
        await store.challenges.purgeErasedTries(clock.now());
      },
      onError: (error) => {
        if (this.tenure.standing === 'held') log.error({ err: error }, 'due work failed; it will be tried again');
      },
    });
    const rates = { solves: new RateLimit(limits.solves, clock), exports: new RateLimit(limits.exports, clock) };
    const all = { ...services, link, boards, posts, closeUps, timetables, rates, scheduler: this.scheduler };
    this.router = new Router(all, this.tenure);
    matches.listeners.add((match, { participations }) => {
      void sender.background.run(() => checkForDeadEnd(all, match));
      if (participations) for (const follow of SEQUELS) void sender.background.run(() => follow(all, match));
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
  }

  /** Its moves can't be saved just now. */
  get stalled(): boolean {
    return this.scheduler.stalled;
  }

  /** Every shard is connected. */
  get healthy(): boolean {
    return this.connected.size === this.options.shards.ids.length && !this.stopping;
  }

  /** Something is being answered, played or sent, and is not just waiting for its second. */
  get busy(): boolean {
    const { router, scheduler, servers, sender, services } = this;
    const working = scheduler.tasksInHand + sender.background.running > sender.budget.waiting;
    return working || router.busy || servers.busy || services.matches.busy;
  }

  /** Connects, and returns the application's id. Commands are global, so only shard 0 registers them. */
  async start(): Promise<string> {
    const ready = new Promise<Client<true>>((resolve) => this.client.once(Events.ClientReady, resolve));
    await this.client.login(this.options.token);
    const { id } = (await ready).application;
    this.servers.catchUp();
    if (this.options.shards.ids.includes(0)) await this.register(id);
    return id;
  }

  /** Finishes the work in hand, then disconnects. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.cancelRegistering?.();
    this.scheduler.stop();
    this.sender.budget.close();
    const until = performance.now() + SHUTDOWN_WAIT;
    // Whoever has taken over needs the gateway to itself.
    while (this.busy && this.tenure.standing !== 'lost' && performance.now() < until) await sleep(10);
    this.client.removeAllListeners(Events.InteractionCreate);
    await this.client.destroy();
    this.tokenRest.clearHashSweeper();
    this.tokenRest.clearHandlerSweeper();
    while (this.router.busy && performance.now() < until) await sleep(10);
  }

  /** Games go on without it, from their buttons and the commands that Discord already has. */
  private async register(id: string, failures = 0): Promise<void> {
    const { clock, log } = this.services;
    await new Application(this.options, this.client.rest).registerCommands(id).catch((error: unknown) => {
      log.warn({ err: error }, 'the commands were not registered; they will be tried again');
      if (!this.stopping)
        this.cancelRegistering = clock.at(clock.now() + backOff(failures), () =>
          this.sender.background.run(() => this.register(id, failures + 1)),
        );
    });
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
}
