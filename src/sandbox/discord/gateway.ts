import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { BOT, type State } from '../state.js';
import type { Buckets } from './rate-limits.js';
import { wireServer, wireUser } from './wire.js';

const Op = {
  dispatch: 0,
  heartbeat: 1,
  identify: 2,
  resume: 6,
  invalidSession: 9,
  hello: 10,
  heartbeatAck: 11,
} as const;
const Close = {
  decodeError: 4002,
  badToken: 4004,
  badShard: 4010,
  disallowedIntents: 4014,
  unknownError: 4000,
} as const;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const EVENTS_KEPT = 500;

const packetSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.heartbeat) }),
  z.object({
    op: z.literal(Op.identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);

interface Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  readonly sent: { sequence: number; text: string }[];
  sequence: number;
  socket: WebSocket | undefined;
}

/** Discord's event stream: identify, heartbeats, shards, and resuming with a replay of what was missed. */
export class Gateway {
  identifies = 0;
  recommendedShards = 1;
  private readonly sockets: WebSocketServer;
  private sessions: Session[] = [];
  private repeatOnResume = 0;

  constructor(
    server: Server,
    private readonly state: State,
    private readonly token: string,
    private readonly url: () => string,
    private readonly buckets: Buckets,
  ) {
    // Only browsers send an Origin, and no page has any business here.
    this.sockets = new WebSocketServer({
      server,
      maxPayload: 4096,
      verifyClient: ({ origin }: { origin?: string }) => !origin,
    });
    this.sockets.on('error', () => undefined);
    this.sockets.on('connection', (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => this.receive(socket, String(data)));
      socket.on('close', (code) => this.detach(socket, code));
      socket.send(JSON.stringify({ op: Op.hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** The ids of the shards that are connected. */
  get shards(): number[] {
    return this.sessions.flatMap(({ socket, shard }) => (socket ? shard[0] : [])).sort((a, b) => a - b);
  }

  /** The number of the latest event, added up over the connected shards. */
  get sequence(): number {
    return this.sessions.reduce((sum, { socket, sequence }) => sum + (socket ? sequence : 0), 0);
  }

  /** Sends an event to the shard that owns a server. DMs have no server, and go to shard 0. */
  dispatch(server: string | undefined, name: string, data: object): void {
    for (const session of this.sessions) if (serves(session, server)) this.send(session, name, data);
  }

  /** Cuts every connection. When it resumes, `repeat` events that it already had are sent again. */
  drop(repeat = 0): void {
    this.repeatOnResume = repeat;
    for (const session of this.sessions) {
      session.socket?.close(Close.unknownError);
      session.socket = undefined;
    }
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private receive(socket: WebSocket, text: string): void {
    let packet: z.infer<typeof packetSchema>;
    try {
      packet = packetSchema.parse(JSON.parse(text));
    } catch {
      socket.close(Close.decodeError);
      return;
    }
    if (packet.op === Op.heartbeat) socket.send(JSON.stringify({ op: Op.heartbeatAck }));
    else if (packet.d.token !== this.token) socket.close(Close.badToken);
    else if (packet.op === Op.resume) this.resume(socket, packet.d.session_id, packet.d.seq);
    else if (packet.d.intents & PRIVILEGED_INTENTS) socket.close(Close.disallowedIntents);
    else if (packet.d.shard[0] < 0 || packet.d.shard[0] >= packet.d.shard[1]) socket.close(Close.badShard);
    else this.identify(socket, packet.d.shard);
  }

  private identify(socket: WebSocket, shard: Session['shard']): void {
    this.identifies++;
    if (!this.buckets.admitLogin(shard[0])) {
      socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
      return;
    }
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, sent: [] };
    this.sessions = [...this.sessions.filter((other) => other.socket || other.shard[0] !== shard[0]), session];
    const servers = [...this.state.servers].flatMap(([id, { install }]) =>
      install === 'bot' && serves(session, id) ? id : [],
    );
    this.send(session, 'READY', {
      v: 10,
      user: wireUser(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: servers.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url(),
      shard,
    });
    for (const id of servers) this.send(session, 'GUILD_CREATE', wireServer(this.state, id));
  }

  private resume(socket: WebSocket, id: string, seen: number): void {
    const session = this.sessions.find((known) => known.id === id);
    if (!session) {
      socket.send(JSON.stringify({ op: Op.invalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const { sequence, text } of session.sent) if (sequence > seen - this.repeatOnResume) socket.send(text);
    this.send(session, 'RESUMED', {});
  }

  private detach(socket: WebSocket, code: number): void {
    if (code === 1000 || code === 1001) this.sessions = this.sessions.filter((session) => session.socket !== socket);
    for (const session of this.sessions) if (session.socket === socket) session.socket = undefined;
  }

  private send(session: Session, name: string, data: object): void {
    const sequence = ++session.sequence;
    const text = JSON.stringify({ op: Op.dispatch, s: sequence, t: name, d: data });
    if (name !== 'READY' && name !== 'RESUMED') session.sent.push({ sequence, text });
    if (session.sent.length > EVENTS_KEPT) session.sent.shift();
    session.socket?.send(text);
  }
}

function serves({ shard: [id, count] }: Session, server: string | undefined): boolean {
  return Number((BigInt(server ?? 0) >> 22n) % BigInt(count)) === id;
}
