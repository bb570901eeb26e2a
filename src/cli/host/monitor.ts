import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Metrics } from '../../bot/services.js';
import type { MatchStore } from '../../match/ports.js';

interface Watched {
  readonly bot: { readonly healthy: boolean; readonly stalled: boolean };
  readonly store: { readonly matches: Pick<MatchStore, 'openCount' | 'mostStoredBytes'> };
}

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

  /** `serving` gives nothing while the process is a standby. */
  async listen(port: number, host: string, serving: () => Watched | undefined): Promise<Server> {
    collectDefaultMetrics({ register: this.registry });
    const server = createServer(async ({ url }, response) => {
      const watched = serving();
      const open = watched ? await watched.store.matches.openCount().catch(() => undefined) : 0;
      if (open !== undefined) this.openGames.set(open);
      const fullest = await watched?.store.matches.mostStoredBytes().catch(() => undefined);
      if (fullest !== undefined) this.fullest.set(fullest);
      if (url === '/metrics')
        response.setHeader('content-type', this.registry.contentType).end(await this.registry.metrics());
      else if (url !== '/health') response.writeHead(404).end();
      else if (!watched) response.end('standby\n');
      else if (open === undefined) response.writeHead(503).end('the database cannot be read\n');
      else if (watched.bot.stalled) response.writeHead(503).end('moves cannot be saved\n');
      else if (!watched.bot.healthy) response.writeHead(503).end('not connected\n');
      else response.end('ok\n');
    });
    await once(server.listen(port, host), 'listening');
    return server;
  }
}
