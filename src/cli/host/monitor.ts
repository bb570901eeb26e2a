import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RefusedRequests } from '../../bot/discord/refused.js';
import type { Metrics } from '../../bot/services.js';
import type { MatchStore } from '../../match/ports.js';

interface Watched {
  readonly bot: { readonly healthy: boolean; readonly stalled: boolean; readonly refused: RefusedRequests };
  readonly store: { readonly matches: Pick<MatchStore, 'openCount' | 'mostStoredBytes'> };
}

/** Why a process is not serving. */
export type Waiting = keyof typeof WAITING;
const WAITING = { standby: 'standby', starting: 'starting', noDatabase: 'the database cannot be read' };

/** Counts what the bot does, and can serve that and its health over HTTP. */
export class Monitor implements Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];
  private readonly presses = new Counter({
    name: 'zombies_presses_total',
    help: 'Interactions answered.',
    labelNames: ['kind'],
    registers: this.registers,
  });
  private readonly errors = new Counter({
    name: 'zombies_discord_errors_total',
    help: 'Failed requests to Discord.',
    labelNames: ['code'],
    registers: this.registers,
  });
  private readonly refused = new Gauge({
    name: 'zombies_invalid_requests',
    help: 'Replies of 401, 403 and 429 in the last ten minutes. Discord bans an address at 10,000.',
    registers: this.registers,
  });
  private readonly waits = new Counter({
    name: 'zombies_rate_limited_seconds_total',
    help: 'The waits that Discord has asked for with a 429.',
    registers: this.registers,
  });
  private readonly openGames = new Gauge({
    name: 'zombies_open_games',
    help: 'Games and lobbies that are open.',
    registers: this.registers,
  });
  private readonly fullest = new Gauge({
    name: 'zombies_fullest_server_bytes',
    help: 'What the fullest server has stored, to compare with its quota.',
    registers: this.registers,
  });
  private readonly answerTime = new Histogram({
    name: 'zombies_answer_seconds',
    help: 'From an interaction to Discord having its answer.',
    buckets: [0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2, 3],
    registers: this.registers,
  });

  answered(kind: string, seconds: number): void {
    this.presses.inc({ kind });
    this.answerTime.observe(seconds);
  }

  discordError(code: string): void {
    this.errors.inc({ code });
  }

  rateLimited(seconds: number): void {
    this.discordError('429');
    this.waits.inc(seconds);
  }

  async listen(port: number, host: string, state: () => Watched | Waiting): Promise<Server> {
    collectDefaultMetrics({ register: this.registry });
    const server = createServer(async ({ url }, response) => {
      const current = state();
      if (typeof current === 'string') this.openGames.set(0);
      const health = typeof current === 'string' ? WAITING[current] : await this.measure(current);
      if (url === '/metrics')
        response.setHeader('content-type', this.registry.contentType).end(await this.registry.metrics());
      else if (url !== '/health') response.writeHead(404).end();
      else response.writeHead(health === 'ok' || current === 'standby' ? 200 : 503).end(`${health}\n`);
    });
    await once(server.listen(port, host), 'listening');
    return server;
  }

  /** Brings the gauges up to date, and says how the bot is. */
  private async measure({ bot, store }: Watched): Promise<string> {
    this.refused.set(bot.refused.count);
    try {
      this.openGames.set(await store.matches.openCount());
      this.fullest.set(await store.matches.mostStoredBytes());
    } catch {
      return WAITING.noDatabase;
    }
    if (!bot.refused.allows('needed')) return 'Discord refuses too many requests';
    return bot.stalled ? 'moves cannot be saved' : bot.healthy ? 'ok' : 'not connected';
  }
}
