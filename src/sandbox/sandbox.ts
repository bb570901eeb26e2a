import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server as HttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Application } from './discord/application.js';
import { Refused } from './discord/errors.js';
import { Faults } from './discord/faults.js';
import { Gateway } from './discord/gateway.js';
import { Interactions } from './discord/interactions.js';
import { Messages } from './discord/messages.js';
import { Buckets, type RateLimits } from './discord/rate-limits.js';
import { type Exchange, restServer } from './discord/rest.js';
import { wireChannel, wireServer } from './discord/wire.js';
import { sendJson } from './http.js';
import { Person } from './person.js';
import { hasBot } from './places.js';
import { type Channel, GROUP_CHAT, HOME_SERVER, type Restrictions, type Server, State, type User } from './state.js';
import { REAL_TIME, type Time } from './time.js';
import { Web } from './web.js';

const LOOPBACK = '127.0.0.1';
const CHANNELS = ['general', 'games'];

/** The local players. Their ids differ only in the last digit, which a JavaScript number would lose. */
export const USERS: readonly User[] = ['Red', 'Blue', 'Gold', 'Mint', 'Plum', 'Teal'].map((name, index) => ({
  id: `130000000000000000${index + 1}`,
  name,
  moderator: index === 0,
}));

export interface SandboxOptions {
  readonly time?: Time;
  /** Where the channels are kept across restarts. Without it they live in memory. */
  readonly folder?: string;
  readonly mostMessages?: number;
  readonly botName?: string;
  readonly examples?: readonly string[];
  /** There are none unless they are given. */
  readonly rateLimits?: RateLimits;
  readonly onExchange?: (exchange: Exchange) => void;
}

/** A local Discord: its HTTP API, its gateway and a page to use it from. Any bot connects to it unchanged. */
export class Sandbox {
  readonly token = `sandbox.${randomUUID()}`;
  readonly users = USERS;
  readonly faults: Faults;
  readonly state: State;
  readonly application: Application;
  readonly buckets: Buckets;
  readonly messages: Messages;
  readonly gateway: Gateway;
  readonly interactions: Interactions;
  readonly botName: string;
  readonly examples: readonly string[];
  readonly onExchange: SandboxOptions['onExchange'];
  origin = '';
  private readonly server: HttpServer;
  private readonly web = new Web(this);

  constructor(options: SandboxOptions = {}) {
    this.botName = options.botName ?? 'Bot';
    this.examples = options.examples ?? [];
    this.onExchange = options.onExchange;
    const time = options.time ?? REAL_TIME;
    this.faults = new Faults(time);
    this.state = new State(time, options.folder);
    this.application = new Application(this.state);
    this.buckets = new Buckets(options.rateLimits ?? {});
    this.messages = new Messages(this.state, options.mostMessages ?? 300);
    this.server = createServer();
    this.gateway = new Gateway(
      this.server,
      this.state,
      this.token,
      () => this.origin.replace('http', 'ws'),
      this.buckets,
    );
    this.interactions = new Interactions(this.state, this.messages, this.gateway, this.application, () => this.origin);
    this.addServer(HOME_SERVER);
    for (const { id } of USERS) this.addChannel({ id: `14${id.slice(2)}`, name: 'dm', recipient: id, denied: [] });
    this.addChannel({ id: GROUP_CHAT, name: 'group chat', group: true, denied: [] });

    const rest = restServer(this);
    this.server.on('request', async (request, response) => {
      try {
        const url = this.checkedUrl(request, response);
        if (url.pathname.startsWith('/api/')) await rest(request, response, url);
        else if (url.pathname.startsWith('/attachments/')) await this.serveAttachment(response, url);
        else await this.web.serve(request, response, url);
      } catch (error) {
        const { status, code } = error instanceof Refused ? error : { status: 500, code: 0 };
        if (!response.headersSent)
          sendJson(response, status, { code, message: error instanceof Error ? error.message : String(error) });
      }
    });
  }

  /** The value for `DISCORD_API_URL`. */
  get api(): string {
    return `${this.origin}/api`;
  }

  /** Listens on loopback. Port 0 takes any that is free. */
  async listen(port = 0): Promise<this> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    const address = this.server.address();
    this.origin = `http://${LOOPBACK}:${typeof address === 'object' ? address?.port : port}`;
    return this;
  }

  async close(): Promise<void> {
    this.web.dismissCrowd();
    this.gateway.close();
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  /** Any user will do, also one who is not in `USERS`. `crowdOf` makes hundreds. */
  person(user: User, channel: string): Person {
    return new Person(this, user, channel);
  }

  /** Adds the app to a server, and returns its channels' ids. Only a `bot` install makes the bot a member. */
  addServer(id: string, locale = 'en-US', install: Server['install'] = 'bot'): string[] {
    this.state.servers.set(id, { name: 'Sandbox', locale, install });
    const ids = CHANNELS.map((name, index) =>
      this.addChannel({ id: String(BigInt(id) + BigInt(index + 1)), name, server: id, denied: [] }),
    );
    if (install === 'bot') this.gateway.dispatch(id, 'GUILD_CREATE', wireServer(this.state, id));
    return ids;
  }

  /** Imposes or lifts restrictions. No event tells of either. */
  changeServer(id: string, change: Restrictions): void {
    const server = this.state.servers.get(id);
    if (!server) throw new Error(`There is no server ${id}.`);
    Object.assign(server, change);
  }

  /** Opens a thread as a person would, and returns its id. The bot is not added to a private one. */
  addThread(parent: string, options: { readonly private?: boolean } = {}): string {
    const thread: Channel = {
      id: this.state.newId(),
      name: 'thread',
      server: this.state.channel(parent).server,
      thread: { parent, archived: false, locked: false, private: options.private },
      denied: [],
    };
    this.addChannel(thread);
    this.announce(thread, 'CREATE');
    this.state.changed();
    return thread.id;
  }

  /** Removes the app from a server. */
  removeServer(id: string): void {
    const wasMember = this.state.servers.get(id)?.install === 'bot';
    this.state.servers.delete(id);
    for (const channel of this.state.channels.values())
      if (channel.server === id) this.state.channels.delete(channel.id);
    if (wasMember) this.gateway.dispatch(id, 'GUILD_DELETE', { id });
  }

  /** Changes the bot's permissions in a channel, or archives or locks a thread. */
  changeChannel(id: string, change: Partial<Pick<Channel, 'denied' | 'allowed' | 'thread'>>, announce = true): void {
    const channel = Object.assign(this.state.channel(id), change);
    if (announce) this.announce(channel, 'UPDATE');
  }

  /** Its threads go with it, and no event tells of them. */
  deleteChannel(id: string, announce = true): void {
    const channel = this.state.channel(id);
    this.state.channels.delete(id);
    for (const other of this.state.channels.values())
      if (other.thread?.parent === id) this.state.channels.delete(other.id);
    if (announce) this.announce(channel, 'DELETE');
  }

  private announce(channel: Channel, event: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    if (hasBot(this.state, channel))
      this.gateway.dispatch(channel.server, `${channel.thread ? 'THREAD' : 'CHANNEL'}_${event}`, wireChannel(channel));
  }

  private addChannel(channel: Channel): string {
    if (!this.state.channels.has(channel.id)) this.state.channels.set(channel.id, channel);
    return channel.id;
  }

  /** Refuses other sites' pages, also when their name has been pointed at this machine. */
  private checkedUrl({ headers, url = '/' }: IncomingMessage, response: ServerResponse): URL {
    const own = `http://${headers.host}`;
    const local = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
    const foreign =
      (headers.origin ?? own) !== own || (url !== '/' && /^(cross|same)-site$/.test(String(headers['sec-fetch-site'])));
    if (!local || foreign) throw new Refused('missingAccess');
    response.setHeader('content-security-policy', "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
    response.setHeader('x-content-type-options', 'nosniff');
    return new URL(own + url);
  }

  private async serveAttachment(response: ServerResponse, { pathname }: URL): Promise<void> {
    const fault = this.faults.take(`GET ${pathname}`);
    if (fault?.kind === 'delay') await this.faults.delay(fault.milliseconds);
    const data = this.state.file(pathname.split('/')[2] ?? '');
    if (!data || fault?.kind === 'refuse') throw new Refused('noRoute');
    const picture = /\.(png|gif)$/.exec(pathname)?.[1];
    response
      .writeHead(200, {
        'content-type': picture ? `image/${picture}` : 'application/octet-stream',
        'cache-control': 'max-age=86400',
      })
      .end(data);
  }
}
